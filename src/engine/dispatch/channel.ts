import type { JsonObject } from '../../support/json.js';
import { LIMITS, mebibytes } from '../../support/limits.js';

export interface ChannelListener {
  message(message: JsonObject): void;
  /** The channel is of no more use. `cause` completes "the server …". */
  broken(cause: string): void;
}

/** Carries JSON-RPC messages to and from a server. */
export interface Channel {
  /** Never throws: a failure goes to the listener. */
  send(message: JsonObject, headers?: Record<string, string>): void;
  /** Tells the channel which protocol revision was agreed on. */
  useRevision?(revision: string): void;
  /** What the server last printed, to back up a fault. */
  diagnostics(): string | undefined;
  close(options: { patient: boolean }): Promise<void>;
}

export type OpenChannel = (listener: ChannelListener) => Channel;

export const OVERSIZED = `sent a reply above the limit of ${mebibytes(LIMITS.replyBytes)}`;
