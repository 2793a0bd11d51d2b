import type { Definition, Target } from '../../model/definition.js';
import type { JsonObject } from '../../support/json.js';

/** What came back for one call, before it is normalised. */
export interface RawReply {
  /**
   * The result, in the shape of a tool result. A prompt's `messages` and a resource's `contents` are kept, and are
   * also given as `content`. A JSON-RPC error is given as `{ isError: true, error: { code, message, data } }`.
   */
  result: JsonObject;
  /** The whole JSON-RPC response, as the server sent it. */
  envelope: JsonObject;
  /** The server asked for `roots/list` during the call, and was refused because the config has no roots. */
  refusedRoots: boolean;
}

export interface ResourceLists {
  resources: JsonObject[];
  resourceTemplates: JsonObject[];
}

/** A running server, however it is reached. Each method throws a `ServerFault` if the server breaks. */
export interface Dispatcher {
  readonly instructions: string | undefined;
  /**
   * Lists the tools that the server offers now, and returns the same array until they change. If the server
   * announces changes to its tools, this waits up to a second for the `expected` ones to appear.
   */
  listTools(expected?: readonly string[]): Promise<Definition[]>;
  /** Empty if the server does not declare the capability. */
  listPrompts(): Promise<Definition[]>;
  /** Empty if the server does not declare the capability. */
  listResources(): Promise<ResourceLists>;
  call(target: Target, args: JsonObject): Promise<RawReply>;
  close(): Promise<void>;
}
