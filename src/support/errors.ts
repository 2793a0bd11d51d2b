export interface ErrorDetails {
  /** Supporting text from another program, such as the tail of a server's stderr. */
  detail?: string;
  file?: string;
  line?: number;
}

/** A failure that the user can act on. It is reported by its message, with no stack, and exits 2. */
export abstract class UserError extends Error {
  abstract readonly code: 'bad-input' | 'server-fault' | 'unrecorded-request';

  constructor(
    message: string,
    readonly details: ErrorDetails = {},
  ) {
    super(message);
  }
}

/** A config, baseline, flag or other input that cannot be used. */
export class InputError extends UserError {
  readonly code = 'bad-input';
}

/** A server, or another of the user's programs, failed to start, died, hung or broke the protocol. */
export class ServerFault extends UserError {
  readonly code: 'server-fault' | 'unrecorded-request' = 'server-fault';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The result of `work`, or undefined if it throws. */
export function ifPossible<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function errnoOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}
