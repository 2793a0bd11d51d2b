import type { Definition } from '../../model/definition.js';
import type { JsonObject } from '../../support/json.js';

/** What came back for one call, untouched. */
export interface RawReply {
  /** The tool result. A JSON-RPC error is given as `{ isError: true, error: { code, message } }`. */
  result: JsonObject;
  /** The whole JSON-RPC message around it. */
  envelope: JsonObject;
}

/** A running tool server, however it is reached. Each method throws a `ServerFault` where the server breaks. */
export interface Dispatcher {
  readonly instructions: string | undefined;
  listTools(): Promise<Definition[]>;
  callTool(name: string, args: JsonObject): Promise<RawReply>;
  close(): Promise<void>;
}
