import type { TokenizerName } from '../../model/tokenizer.js';

export interface MeterOptions {
  config?: string;
  ledger?: string;
  tokenizer?: TokenizerName;
  /** The folder that a relative path in a call starts from. */
  root?: string;
  /** Into a call's arguments. */
  pathPointer?: string;
  /** Into a call's result. */
  routePointer?: string;
  /** Globs of the tools whose reply stands in for reading a file. */
  readTool?: string[];
}

/** Tells the user of a fault in metering, which must never become the agent's or the server's. */
export type Warn = (message: string) => void;
