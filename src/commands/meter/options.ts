import type { TokenizerName } from '../../model/tokenizer.js';

export interface MeterOptions {
  config?: string;
  ledger?: string;
  tokenizer?: TokenizerName;
  /** The folder that a relative path in a call starts from. */
  root?: string;
  /** A JSON pointer to the path in a call's arguments. */
  pathPointer?: string;
  /** A JSON pointer to the route in a call's result. */
  routePointer?: string;
  /** Globs that name the tools that an agent calls instead of reading a file. */
  readTool?: string[];
}

/** Reports a fault in metering. Such a fault must never stop the agent or the server. */
export type Warn = (message: string) => void;

/** Returns a function that prints each warning only once, because a fault usually recurs with every call. */
export function warnOnce(command: string): Warn {
  const said = new Set<string>();
  process.stderr.on('error', () => undefined);
  return (message) => {
    if (!said.has(message)) process.stderr.write(`lumen-bench ${command}: ${message}\n`);
    said.add(message);
  };
}
