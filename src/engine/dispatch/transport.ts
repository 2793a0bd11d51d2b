import type { JsonObject } from '../../support/json.js';
import { LIMITS, mebibytes } from '../../support/limits.js';

export interface TransportListener {
  message(message: JsonObject): void;
  /** The transport cannot be used any more. `cause` completes "the server …". */
  broken(cause: string): void;
}

/** Carries JSON-RPC messages to and from a server. */
export interface Transport {
  /** Whether all of the server's messages arrive in the order in which it sent them. */
  readonly isOrdered: boolean;
  /** Set if the server turned a request away for now, which says nothing of what it speaks. */
  readonly wasBusy?: boolean;
  /** Never throws: a failure goes to the listener. That of an optional request goes there as an error response. */
  send(message: JsonObject, headers?: Record<string, string>, isOptional?: boolean): void;
  /** Tells the transport which protocol revision was agreed on. */
  useRevision?(revision: string): void;
  /** What the server last printed, which is shown with a fault. */
  diagnostics?(): string | undefined;
  /** A sentence on why the server may not have answered. */
  adviceOnSilence?(): string | undefined;
  close(options: { patient: boolean }): Promise<void>;
}

export type OpenTransport = (listener: TransportListener) => Transport;

export const OVERSIZED = `sent a reply above the limit of ${mebibytes(LIMITS.replyBytes)}`;

export function labelled(stream: string, tail: string | undefined): string | undefined {
  return tail && `--- end of ${stream} ---\n${tail}`;
}
