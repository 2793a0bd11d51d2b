import type { Secrets } from './secrets.js';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Progress {
  /** What is going on now. The next call replaces it, and it may never be shown. */
  status(text: string): void;
  /** Something that the user should see while waiting. */
  note(text: string): void;
}

/** What the CLI or the action passes to a command. */
export interface Context {
  cwd: string;
  env: Environment;
  progress: Progress;
  secrets: Secrets;
  /** Only `record` gives a server the real values of `upstream.secrets`. */
  usesRealSecrets?: boolean;
}

export function isSwitchedOn(value: string | undefined): boolean {
  return value !== undefined && !['', '0', 'false'].includes(value.toLowerCase());
}
