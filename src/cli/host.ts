import type { Environment } from '../support/context.js';

export interface Output {
  write(text: string): unknown;
  isTTY?: boolean;
  columns?: number;
}

/** What the command line uses of `process`. It is passed in, so that a test can run a command without starting one. */
export interface Host {
  argv: readonly string[];
  env: Environment;
  cwd(): string;
  stdout: Output;
  stderr: Output;
  exitCode?: number | string | undefined;
}
