import escapeRegExp from 'escape-string-regexp';
import type { ScrubRule } from '../../config/sections/scrub.js';
import { describeDifference } from '../../engine/normalise/difference.js';
import { mapResultText } from '../../engine/normalise/result.js';
import { inOrderOfUse, scrubStructure, scrubText } from '../../engine/normalise/scrub.js';
import { todaysDateIn } from '../../engine/normalise/todays-date.js';
import { findErrorExcerpt } from '../../engine/replies/error-like.js';
import { blocksOf, channelsOf, isError, mediaOf } from '../../model/reply.js';
import { tally } from '../../support/collections.js';
import { isObject, type JsonObject, toPointer } from '../../support/json.js';
import { clip } from '../../support/text.js';
import { listLeaves } from './saves.js';

// These functions judge the replies of one call, and derive its `scrub` and `expect` from them.

export function readText(result: JsonObject): string {
  const { text, structured } = channelsOf(result);
  return text || structured;
}

export function oneLine(text: string, length = 160): string {
  const start = text.slice(0, 2000).replace(/[\s\p{Cc}]+/gu, ' ');
  return clip(start.trim(), length);
}

export function excerpt(result: JsonObject): string {
  const [media] = channelsOf(result).media;
  return oneLine(readText(result)) || (media ? `(${media.mimeType})` : '(nothing)');
}

export function hasFailed(result: JsonObject): boolean {
  return isError(result) || findErrorExcerpt(channelsOf(result)) !== undefined;
}

/** The share of the first reply's words that the second has too. Paths, times and ids are left out, as they vary. */
export function measureLikeness(first: JsonObject, second: JsonObject): number {
  const [wanted, found] = [first, second].map((result) => {
    const text = (['timestamps', 'uuids', 'durations'] as const).reduce(scrubText, readText(result));
    const words = text.split(/[^\p{L}\p{N}/\\_-]+|\\n/u).map((word) => word.replace(/^.*[/\\](?=.)/, ''));
    return tally(words.filter((word) => /^(\D+|\d{1,3})$/.test(word)));
  }) as [Map<string, number>, Map<string, number>];
  let [all, shared] = [0, 0];
  for (const [word, count] of wanted)
    [all, shared] = [all + count, shared + Math.min(count, found.get(word) ?? 0)];
  return all === 0 ? 1 : shared / all;
}

export function applyRules(result: JsonObject, rules: readonly ScrubRule[]): JsonObject {
  const ordered = inOrderOfUse(rules);
  return scrubStructure(
    mapResultText(result, (text) => ordered.reduce(scrubText, text)),
    rules,
  );
}

/** Whether two replies are the same in all that is counted, once `rules` have scrubbed them. */
export function countAlike(first: JsonObject, second: JsonObject, rules: readonly ScrubRule[]): boolean {
  const counted = (result: JsonObject) => JSON.stringify(channelsOf(applyRules(result, rules)));
  return counted(first) === counted(second);
}

/** Returns `known` and the further rules that make the samples equal, today and tomorrow, or else how they differ. */
export function reconcile(samples: readonly JsonObject[], known: readonly ScrubRule[]): ScrubRule[] | string {
  const rules = [...known];
  const add = (found: readonly ScrubRule[]) =>
    rules.push(...found.filter((rule) => !JSON.stringify(rules).includes(JSON.stringify(rule))));
  const view = (result: JsonObject) => ({
    replies: [{ tool: '', result: applyRules(result, rules) }],
    pins: {},
  });
  const [first, ...others] = [...new Map(samples.map((result) => [JSON.stringify(result), result])).values()];
  add(findClockRules(applyRules(first!, rules)));
  for (const other of others) {
    if (countAlike(first!, other, rules)) continue;
    const { rules: found, detail } = describeDifference(view(first!), view(other), 'scenario');
    add(found ?? []);
    if (!countAlike(first!, other, rules)) return detail;
  }
  return rules;
}

const TIMING = String.raw`(?<="(?:\w*(?:[dD]uration|[eE]lapsed|[uU]ptime|[tT]ook)\w*|\w*[tT]ime_?[mM]s|(?:execution|search|processing|query)_?[tT]ime)": ?)[\d.]+`;

/** Rules for the dates and timings in a reply, which runs that are moments apart often agree on. */
function findClockRules(result: JsonObject): ScrubRule[] {
  const rules: ScrubRule[] = [];
  const read = () => {
    const { text, structured } = channelsOf(applyRules(result, rules));
    return `${text}\n${structured}`;
  };
  for (let today; rules.length < 5 && (today = todaysDateIn(read()));) {
    if (/^\d+$/.test(today)) {
      const pattern = String.raw`(?<![\w.])[12]\d{${today.length - 1}}(?!\w)`;
      const leaves = listLeaves(result)
        .filter(([, leaf]) => leaf === Number(today))
        .map(([path]) => toPointer(path).replace(/\/\d+(?=\/|$)/g, '/*'));
      const fixed = '1'.padEnd(today.length, '0');
      rules.push({ pattern, with: fixed }, ...leaves.map((pointer) => ({ pointer, with: Number(fixed) })));
    } else if (/^\d{4}-\d\d-\d\d$/.test(today))
      rules.push(read().includes(`${today}T`) ? 'timestamps' : 'dates');
    else {
      const pattern = escapeRegExp(today).replace(/(?<!\\x?\w?)(\d+|[A-Za-z]+)/g, (part) =>
        /\d/.test(part) ? '\\d+' : '[A-Z][a-z]+',
      );
      rules.push({ pattern, with: today.replace(/\d{4}/, '2000') });
    }
  }
  const text = read();
  if (
    text.length < 4000 &&
    /\b(took|elapsed|duration|time|in)\W{1,4}[\d.]+ ?(ms|[uµn]s|s|(milli)?seconds?)\b/i.test(text)
  )
    rules.push('durations');
  if (new RegExp(TIMING).test(channelsOf(result).text)) rules.push({ pattern: TIMING, with: '1' });
  return rules;
}

/**
 * Builds an `expect` from one word of the reply, since a single word survives a change of format. It prefers a long,
 * rare word that is not a key and was not among the arguments in `sent`.
 */
export function suggestExpect(result: JsonObject, sent: string): JsonObject | undefined {
  const text = readText(result).slice(0, 100_000);
  const words = [...text.matchAll(/(?<![\p{L}\p{N}_\\/-])[\p{L}\p{N}_]{1,40}(?![\p{L}\p{N}_/-])/gu)];
  const counts = tally(words.map(([word]) => word));
  const score = ({ 0: word, index }: RegExpExecArray) =>
    (/^[\p{L}_]{3}/u.test(word) && !/^(true|false|null|[\da-f]{6,})$/i.test(word) ? 16 : 0) +
    (/^["']?[:=]/.test(text.slice(index + word.length, index + word.length + 2)) ? 0 : 8) +
    (sent.includes(word) ? 0 : 4) +
    (counts.get(word) === 1 ? 2 : 0) +
    (index >= text.length / 2 ? 1 : 0) +
    Math.min(word.length, 12) / 4;
  const [best] = words
    .map((match) => ({ word: match[0], score: score(match) }))
    .sort((a, b) => b.score - a.score);
  const blocks = blocksOf(result);
  const index = blocks.findIndex((block) => mediaOf(block));
  const block = blocks[index];
  const media = isObject(block) && { json: { [toPointer(['content', index, 'type'])]: block.type } };
  return best || media ? { ...(best && { contains: best.word }), ...media } : undefined;
}
