import { oneLine, withoutRunnerCommands } from '../render/plain-text.js';
import type { Progress } from '../support/context.js';
import { clip } from '../support/text.js';
import type { Host } from './host.js';

const CLEAR_LINE = '\r\x1b[2K';

export interface TerminalProgress extends Progress {
  clear(): void;
}

/** On a terminal, the status is one line that is rewritten in place. Any other stream gets only the notes. */
export function terminalProgress({ stderr: stream, env }: Host): TerminalProgress {
  const isLive = stream.isTTY && env.TERM !== 'dumb';
  const clear = () => void (isLive && stream.write(CLEAR_LINE));
  return {
    clear,
    status(text) {
      if (isLive) stream.write(CLEAR_LINE + clip(oneLine(text), (stream.columns || 80) - 1));
    },
    note(text) {
      clear();
      stream.write(`${withoutRunnerCommands(oneLine(text))}\n`);
    },
  };
}
