import { isObject, type JsonObject } from '../support/json.js';

/** A result after normalising and scrubbing. This is the form that is counted, stored and explained. */
export interface Reply {
  /** The name of the tool or prompt, or the URI of the resource. */
  tool: string;
  /**
   * The call's normalised arguments. Set only if the call failed, since some clients quote them in the error.
   */
  args?: JsonObject;
  result: JsonObject;
  /** The rest of the JSON-RPC message, around the result. The gate does not count it. */
  envelope?: JsonObject;
}

export interface MediaBlock {
  mimeType: string;
  base64: string;
}

/** The parts of a result, grouped by how they reach a model. */
export interface Channels {
  /** The text of each non-media block. The `text` field joins them with newlines. */
  textBlocks: string[];
  text: string;
  /** `structuredContent` as compact JSON; empty without one. */
  structured: string;
  media: MediaBlock[];
}

/** The fields of a resource link that are counted, in order. */
export const LINK_FIELDS = ['uri', 'name', 'title', 'description', 'mimeType'];

export function channelsOf(result: JsonObject): Channels {
  const textBlocks: string[] = [];
  const media: MediaBlock[] = [];
  if (result.content === undefined && isObject(result.error)) {
    const { message, data } = result.error;
    textBlocks.push(typeof message === 'string' ? message : JSON.stringify(result.error));
    if (typeof message === 'string' && data !== undefined)
      textBlocks.push(typeof data === 'string' ? data : JSON.stringify(data));
  }
  for (const block of blocksOf(result)) {
    const payload = mediaOf(block);
    if (payload) media.push(payload);
    else textBlocks.push(textOfBlock(block));
  }
  const structured = result.structuredContent === undefined ? '' : JSON.stringify(result.structuredContent);
  return { textBlocks, text: textBlocks.join('\n'), structured, media };
}

export function blocksOf(result: JsonObject): unknown[] {
  return Array.isArray(result.content) ? result.content : [];
}

export function mediaOf(block: unknown): MediaBlock | undefined {
  if (!isObject(block)) return undefined;
  const holder = block.type === 'resource' && isObject(block.resource) ? block.resource : block;
  const base64 =
    block.type === 'image' || block.type === 'audio'
      ? block.data
      : holder === block
        ? undefined
        : holder.blob;
  if (typeof base64 !== 'string' || typeof holder.text === 'string') return undefined;
  return { mimeType: typeof holder.mimeType === 'string' ? holder.mimeType : '', base64 };
}

function textOfBlock(block: unknown): string {
  if (isObject(block)) {
    if (block.type === 'text' && typeof block.text === 'string') return block.text;
    if (block.type === 'resource' && isObject(block.resource) && typeof block.resource.text === 'string') {
      return block.resource.text;
    }
    if (block.type === 'resource_link') {
      const fields = LINK_FIELDS.map((name) => block[name]);
      return fields.filter((field) => typeof field === 'string').join(' ');
    }
  }
  // Count an unknown kind of block as its whole JSON, so that it never costs zero tokens.
  return JSON.stringify(block);
}

/** The protocol has no block of type `error`, but some servers report a failure with one. */
export function isError(result: JsonObject): boolean {
  return (
    result.isError === true || blocksOf(result).some((block) => isObject(block) && block.type === 'error')
  );
}
