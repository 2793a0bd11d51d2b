import { blocksOf, type MediaBlock } from '../../model/reply.js';
import { isObject, type JsonObject } from '../../support/json.js';

/**
 * One call of a tool. `tool` and `args` must be normalised like `result`, because Gemini CLI quotes them in
 * what it sends to the model.
 */
export interface ToolCall {
  tool: string;
  args?: JsonObject;
  result: JsonObject;
  /** The tool's advertised definition. Its `_meta` can raise the size at which Claude Code cuts a reply. */
  definition?: JsonObject;
}

export interface RpcError {
  code: number;
  message: string;
  data?: unknown;
}

/** A content block with the fields that clients read. A field that the block lacks is an empty string. */
export interface Block {
  type: string;
  /** The text of a text block or of an embedded resource. */
  text: string;
  /** The bytes of an image, of audio or of an embedded resource. */
  base64: string;
  mimeType: string;
  uri: string;
  name: string;
  title: string;
  /** The block as the server sent it. */
  raw: unknown;
}

/** What a client's rule reads. */
export interface RuleInput extends ToolCall {
  blocks: Block[];
  /** `structuredContent` as compact JSON. It is empty if there is none. */
  structured: string;
  /** Set if the server answered with a JSON-RPC error in place of a result. */
  rpcError: RpcError | undefined;
}

/** One piece of what a client sends: a text, or an attachment. */
export type Part = string | MediaBlock;

/** Pass `structured` if `structuredContent` is already serialised, to avoid doing that twice. */
export function prepareRuleInput(call: ToolCall, structured?: string): RuleInput {
  const { content, structuredContent, error } = call.result;
  const isAbsent = structuredContent === undefined || structuredContent === null;
  return {
    ...call,
    blocks: blocksOf(call.result).map(readBlock),
    structured: isAbsent ? '' : (structured ?? JSON.stringify(structuredContent)),
    rpcError: content === undefined && isObject(error) ? (error as unknown as RpcError) : undefined,
  };
}

function readBlock(raw: unknown): Block {
  const block = isObject(raw) ? raw : {};
  const holder = block.type === 'resource' && isObject(block.resource) ? block.resource : block;
  const readString = (value: unknown) => (typeof value === 'string' ? value : '');
  return {
    type: readString(block.type),
    text: readString(holder.text),
    base64: readString(holder === block ? block.data : holder.blob),
    mimeType: readString(holder.mimeType),
    uri: readString(holder.uri),
    name: readString(holder.name),
    title: readString(holder.title),
    raw,
  };
}
