import type { ReplyTraits } from '../../model/entry.js';
import { type Channels, isError } from '../../model/reply.js';
import { isObject, type JsonObject, parseJson } from '../../support/json.js';
import { errorExcerptOf } from './error-like.js';

const LONGEST_BLANK_JSON = 400;
const CODE_FENCE = /^```\w*$/gm;
const BLOCK_TYPES: readonly unknown[] = ['text', 'image', 'audio', 'resource'];

/** `result` is normalised and scrubbed. */
export function traitsOf(result: JsonObject, channels: Channels): ReplyTraits {
  const { textBlocks, structured, media } = channels;
  const filled: ReplyTraits['filled'] = [];
  if (!textBlocks.every(isBlank)) filled.push('text');
  if (!isBlank(structured)) filled.push('structured');
  if (media.some(({ base64 }) => base64 !== '')) filled.push('media');
  const errorExcerpt = isError(result) ? undefined : errorExcerptOf(channels);
  return errorExcerpt === undefined ? { filled } : { filled, errorExcerpt };
}

/** White space is blank, and so are Python's `None` and JSON that only wraps nothing, such as `{"rows":[],"total":0}`. */
function isBlank(text: string): boolean {
  if (!/\S/.test(text) || text === 'None') return true;
  const value = text.length <= LONGEST_BLANK_JSON ? parseJson(text.replace(CODE_FENCE, '')) : undefined;
  const leaves = value === undefined ? [] : leavesOf(isBlockAsJson(value) ? payloadOf(value) : value);
  return leaves.every((leaf) => !leaf) && leaves.some((leaf) => leaf === null || leaf === '');
}

/** A content block that lacks its text or data is counted as its JSON, as in `{"type":"text"}`. */
function isBlockAsJson(value: unknown): value is JsonObject {
  return isObject(value) && BLOCK_TYPES.includes(value.type);
}

function payloadOf({ type, mimeType, annotations, ...payload }: JsonObject): JsonObject {
  return payload;
}

/** An empty list or object counts as null. */
function leavesOf(value: unknown): unknown[] {
  if (typeof value !== 'object' || value === null) return [value];
  const items = Object.values(value);
  return items.length > 0 ? items.flatMap(leavesOf) : [null];
}
