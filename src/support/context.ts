import type { Secrets } from './secrets.js';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Progress {
  /** Sets the status line. The next call overwrites it, so the user may never see this text. */
  status(text: string): void;
  /** Prints a message that stays visible. */
  note(text: string): void;
}

/** What the CLI or the action passes to a command. */
export interface Context {
  cwd: string;
  env: Environment;
  progress: Progress;
  secrets: Secrets;
  /**
   * If true, servers get the real values of `upstream.secrets` instead of stand-ins. Only `record` sets it.
   */
  usesRealSecrets?: boolean;
  /** If true, an exported HAR file that holds secrets is cleaned instead of refused. Only `bless` sets it. */
  cleansExports?: boolean;
}

export function isSwitchedOn(value: string | undefined): boolean {
  return value !== undefined && !['', '0', 'false'].includes(value.toLowerCase());
}
