import type { ReplyTraits } from '../../model/entry.js';
import { type Channels, isError } from '../../model/reply.js';
import { type JsonObject, parseJson } from '../../support/json.js';
import { errorExcerptOf } from './error-like.js';

const LONGEST_BLANK_JSON = 400;

/** `result` is normalised and scrubbed. */
export function traitsOf(result: JsonObject, channels: Channels): ReplyTraits {
  const { text, structured, media } = channels;
  const filled: ReplyTraits['filled'] = [];
  if (!isBlank(text)) filled.push('text');
  if (!isBlank(structured)) filled.push('structured');
  if (media.some(({ base64 }) => base64 !== '')) filled.push('media');
  const errorExcerpt = isError(result) ? undefined : errorExcerptOf(channels);
  return errorExcerpt === undefined ? { filled } : { filled, errorExcerpt };
}

/** White space is blank, and so is JSON that only wraps nothing, such as `{"rows":[],"total":0}`. */
function isBlank(text: string): boolean {
  if (!/\S/.test(text)) return true;
  const value = text.length <= LONGEST_BLANK_JSON ? parseJson(text) : undefined;
  const leaves = value === undefined ? [] : leavesOf(value);
  return leaves.every((leaf) => !leaf) && leaves.some((leaf) => leaf === null || leaf === '');
}

/** An empty list or object counts as null. */
function leavesOf(value: unknown): unknown[] {
  if (typeof value !== 'object' || value === null) return [value];
  const items = Object.values(value);
  return items.length > 0 ? items.flatMap(leavesOf) : [null];
}
