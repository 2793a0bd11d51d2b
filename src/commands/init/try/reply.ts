import type { ScrubRule } from '../../../config/sections/scrub.js';
import { findTraits } from '../../../engine/replies/traits.js';
import { blocksOf, channelsOf, isError, mediaOf } from '../../../model/reply.js';
import { isObject, type JsonObject, toPointer } from '../../../support/json.js';
import { clip } from '../../../support/text.js';

// These functions judge a reply that `--try` got, and derive a scenario's `expect` and `scrub` from it.

const SHORT_REPLY = 300;
const SAYS_NOTHING_FOUND =
  /^\W*(there (are|is) )?(no|none|nothing)\b|\bno ([\w'"-]+ ){0,4}(found|results?|match\w*|available|yet)\b|\b(found|total( \w+)?|count|results?)\W{1,4}0\b(?!\.)|\b0 (results?|matches|items)\b|\bis empty\b|\bnot (found|available|supported)\b/i;

export function textOf(result: JsonObject): string {
  const { text, structured } = channelsOf(result);
  return text || structured;
}

export function excerptOf(result: JsonObject): string {
  const [media] = channelsOf(result).media;
  return oneLine(textOf(result)) || (media ? `(${media.mimeType})` : '(nothing)');
}

export function oneLine(text: string): string {
  return clip(
    text
      .slice(0, 2000)
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim(),
    160,
  );
}

/** Returns 'failed' if a reply reports a failure, 'empty' if it has no content, and otherwise undefined. */
export function flawOf(result: JsonObject): 'failed' | 'empty' | undefined {
  const channels = channelsOf(result);
  const { filled, errorExcerpt } = findTraits(result, channels);
  if (isError(result) || errorExcerpt !== undefined) return 'failed';
  if (filled.includes('media')) return undefined;
  // A short reply that starts with "undefined" usually means that an argument was missing. The rest is not
  // matched, since it may not be in English.
  if (/^undefined .{0,80}$/.test(channels.text)) return 'failed';
  // A reply counts as empty if it has only headings, or a single line that ends in a colon.
  const text = textOf(result)
    .replace(/^#+ .*$/gm, '')
    .trim();
  const hasOnlyEmptyLists = /\[\s*\]/.test(text) && !/\[\s*[^\s\]]/.test(text);
  const isShortAndEmpty = text.length <= SHORT_REPLY && (SAYS_NOTHING_FOUND.test(text) || hasOnlyEmptyLists);
  const saysNothing = /^$|^.*[:：]$/.test(text) || isShortAndEmpty || /^No (matches|results)\b/.test(text);
  return saysNothing || !filled.includes(channels.text ? 'text' : 'structured') ? 'empty' : undefined;
}

/**
 * Builds an `expect` from one word of the reply, since a single word survives a change of format. It prefers
 * a long, rare word that is not a key and was not among the arguments in `sent`.
 */
export function expectFor(result: JsonObject, sent: string): JsonObject | undefined {
  const text = textOf(result);
  const counts = new Map<string, number>();
  const words = [...text.matchAll(/(?<![\p{L}\p{N}_\\/-])[\p{L}\p{N}_]{1,40}(?![\p{L}\p{N}_/-])/gu)].map(
    (match) => {
      counts.set(match[0], (counts.get(match[0]) ?? 0) + 1);
      return { word: match[0], at: match.index };
    },
  );
  const scoreOf = ({ word, at }: (typeof words)[number]) =>
    (/^[\p{L}_]{3}/u.test(word) && !/^(true|false|null|[\da-f]{6,})$/i.test(word) ? 16 : 0) +
    (/^["']?[:=]/.test(text.slice(at + word.length, at + word.length + 2)) ? 0 : 8) +
    (sent.includes(word) ? 0 : 4) +
    (counts.get(word) === 1 ? 2 : 0) +
    (at >= text.length / 2 ? 1 : 0) +
    Math.min(word.length, 12) / 4;
  const best = words.reduce<(typeof words)[number] | undefined>(
    (chosen, next) => (chosen && scoreOf(chosen) >= scoreOf(next) ? chosen : next),
    undefined,
  );
  const blocks = blocksOf(result);
  const index = blocks.findIndex((block) => mediaOf(block));
  const block = blocks[index];
  const media = isObject(block) && { json: { [toPointer(['content', index, 'type'])]: block.type } };
  return best || media ? { ...(best && { contains: best.word }), ...media } : undefined;
}

const DAY_MS = 86_400_000;

/**
 * Scrub rules for the dates and timings in a reply. Comparing two runs can miss these, because they are often
 * equal in runs that are moments apart.
 */
export function clockRulesFor(result: JsonObject, now: number): ScrubRule[] {
  const { text, structured } = channelsOf(result);
  const all = `${text}\n${structured}`;
  const today = new Date(now).toISOString().slice(0, 10);
  const hasEpoch = (digits: number, unit: number) =>
    [...all.matchAll(new RegExp(String.raw`(?<![\d.])\d{${digits}}(?!\d)`, 'g'))].some(
      ([number]) => Math.abs(Number(number) * unit - now) < DAY_MS,
    );
  const epochRule = (digits: number) => ({
    pattern: String.raw`(?<![\d.])[12]\d{${digits - 1}}(?!\d)`,
    with: '1'.padEnd(digits, '0'),
  });
  const timing = String.raw`(?<="(?:\w*(?:[dD]uration|[eE]lapsed|[uU]ptime|[tT]ook)\w*|\w*[tT]ime_?[mM]s|(?:execution|search|processing|query)_?[tT]ime)": ?)[\d.]+`;
  return [
    all.includes(today) && ('dates' as const),
    /\b(took|elapsed|duration|time|in)\W{1,4}[\d.]+ ?(ms|[uµn]s|s|(milli)?seconds?)\b/i.test(all) &&
      all.length < 4000 &&
      ('durations' as const),
    new RegExp(timing).test(text) && { pattern: timing, with: '1' },
    hasEpoch(10, 1000) && epochRule(10),
    hasEpoch(13, 1) && epochRule(13),
  ].filter((rule) => rule !== false);
}
