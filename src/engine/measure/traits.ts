import type { ReplyTraits } from '../../model/entry.js';
import { type Channels, isError } from '../../model/reply.js';
import type { JsonObject } from '../../support/json.js';
import { errorExcerptOf } from './error-like.js';

const BLANK = /^\s*(?:(?:\[\s*\]|\{\s*\}|""|null)\s*)?$/;

/** `result` is normalised and scrubbed. */
export function traitsOf(result: JsonObject, channels: Channels): ReplyTraits {
  const { text, structured, media } = channels;
  const filled: ReplyTraits['filled'] = [];
  if (!BLANK.test(text)) filled.push('text');
  if (!BLANK.test(structured)) filled.push('structured');
  if (media.some(({ base64 }) => base64 !== '')) filled.push('media');
  const errorExcerpt = isError(result) ? undefined : errorExcerptOf(channels);
  return errorExcerpt === undefined ? { filled } : { filled, errorExcerpt };
}
