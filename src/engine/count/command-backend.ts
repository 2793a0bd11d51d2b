import { createInterface } from 'node:readline';
import { expand } from '../../config/placeholders.js';
import type { Project } from '../../config/project.js';
import { ServerFault } from '../../support/errors.js';
import { nativeToPosix } from '../../support/files.js';
import { Child } from '../../support/process/child.js';
import { pinnedEnvironment } from '../../support/process/environment.js';
import { makeScratch } from '../../support/process/scratch.js';
import { quote } from '../../support/text.js';
import { LONGEST_DELAY } from '../../support/timing.js';
import type { Backend, BackendListener } from './backend.js';

const DEFAULT_TIMEOUT_SECONDS = 60;
const CONTRACT = 'It must read one JSON string a line, and print and flush one whole number for each.';

/** Counts with the user's `tokenizer.command`. Bad output fails the run, and is never read as zero. */
export function commandBackend(project: Project, command: string[], listener: BackendListener): Backend {
  const { folder, config, context } = project;
  const seconds = config.server?.timeout ?? DEFAULT_TIMEOUT_SECONDS;
  const scratch = makeScratch();
  const child = new Child({
    command: expand(command, { project: nativeToPosix(folder) }, context.env),
    cwd: folder,
    env: pinnedEnvironment(context.env, scratch.system, {}),
    secrets: context.secrets,
    privateFolder: scratch.system,
  });
  const fail = (cause: string) => {
    const message = `The tokenizer ${config.tokenizer} (${command.join(' ')}) ${cause}. ${CONTRACT}`;
    listener.failed(new ServerFault(message, { detail: child.outputTail() }));
  };

  /** One item for each text that is waiting for its count: true if the text is not blank. */
  const unanswered: boolean[] = [];
  let timer: NodeJS.Timeout | undefined;
  const restartTimer = () => {
    clearTimeout(timer);
    if (unanswered.length === 0) return;
    timer = setTimeout(
      fail,
      Math.min(seconds * 1000, LONGEST_DELAY),
      `gave no count within server.timeout (${seconds} s)`,
    );
  };

  createInterface({ input: child.process.stdout }).on('line', (line) => {
    const hasWords = unanswered.shift();
    restartTimer();
    if (hasWords === undefined) fail(`printed ${quote(line)} when nothing had been asked`);
    else if (!/^\d{1,15}$/.test(line.trim())) fail(`printed ${quote(line)} in place of a count`);
    else if (hasWords && Number(line) === 0) fail('counted 0 tokens for a text that is not blank');
    else listener.counted(Number(line));
  });
  void child.exited.then(({ description }) => fail(description));

  return {
    send(text) {
      if (unanswered.push(/\S/.test(text)) === 1) restartTimer();
      child.process.stdin.write(`${asciiJson(text)}\n`);
    },
    async close() {
      clearTimeout(timer);
      await child.stop({ patient: false });
      scratch.remove();
    },
  };
}

/**
 * Escapes everything outside ASCII, so that the command reads the same text in every locale and does not
 * mistake a character such as U+2028 for a line end.
 */
function asciiJson(text: string): string {
  return JSON.stringify(text).replace(
    /[\u007f-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
