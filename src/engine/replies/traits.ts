import type { ChannelName } from '../../model/entry.js';
import { blocksOf, type Channels, isError } from '../../model/reply.js';
import { isObject, type JsonObject, parseJson } from '../../support/json.js';
import { findErrorExcerpt } from './error-like.js';

const LONGEST_BLANK_JSON = 400;
const CODE_FENCE = /^```\w*$/gm;
const TYPES_WITH_PAYLOAD: readonly unknown[] = ['text', 'image', 'audio', 'resource'];

export interface ReplyTraits {
  /** The channels that hold more than white space or an empty JSON value. */
  filled: ChannelName[];
  /** Set if a short reply looks like an error message but lacks `isError`. It is the start of that reply. */
  errorExcerpt?: string;
}

/** `result` is normalised and scrubbed. */
export function findTraits(result: JsonObject, channels: Channels): ReplyTraits {
  const { textBlocks, structured, media } = channels;
  const filled: ReplyTraits['filled'] = [];
  // A block without a payload appears in `textBlocks` as its own JSON, which must not count as content.
  const emptyBlocks = new Set(
    blocksOf(result)
      .filter(lacksPayload)
      .map((block) => JSON.stringify(block)),
  );
  if (textBlocks.some((text) => !emptyBlocks.has(text) && !isBlank(text))) filled.push('text');
  if (!isBlank(structured)) filled.push('structured');
  if (media.some(({ base64 }) => base64 !== '')) filled.push('media');
  const errorExcerpt = isError(result) ? undefined : findErrorExcerpt(channels);
  return errorExcerpt === undefined ? { filled } : { filled, errorExcerpt };
}

/**
 * Whether a text is white space, Python's `None`, or short JSON such as `{"rows":[],"total":0}`. In the JSON,
 * every value must be empty, 0 or false, and at least one must be empty (null, "", [] or {}).
 */
function isBlank(text: string): boolean {
  if (!/\S/.test(text) || text === 'None') return true;
  const value = text.length <= LONGEST_BLANK_JSON ? parseJson(text.replace(CODE_FENCE, '')) : undefined;
  const leaves = value === undefined ? [] : listLeaves(value);
  return leaves.every((leaf) => !leaf) && leaves.some((leaf) => leaf === null || leaf === '');
}

/** Whether a block lacks the text or data that its type needs, as `{"type":"text"}` does. */
function lacksPayload(block: unknown): boolean {
  if (!isObject(block) || !TYPES_WITH_PAYLOAD.includes(block.type)) return false;
  const { text, data, blob } = isObject(block.resource) ? block.resource : block;
  return (text ?? data ?? blob ?? null) === null;
}

/** Lists the primitive values inside a JSON value. An empty list or object is listed as null. */
function listLeaves(value: unknown): unknown[] {
  if (typeof value !== 'object' || value === null) return [value];
  const items = Object.values(value);
  return items.length > 0 ? items.flatMap(listLeaves) : [null];
}
