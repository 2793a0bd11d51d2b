import type { ScrubRule } from '../../config/sections/scrub.js';
import { blocksOf, channelsOf, type Reply } from '../../model/reply.js';
import { kindOf, type RowKind } from '../../model/row.js';
import {
  atPointer,
  fromPointer,
  isObject,
  type JsonObject,
  type KeyPath,
  mapStrings,
  toPointer,
} from '../../support/json.js';
import { quote } from '../../support/text.js';
import { mapResultText } from './result.js';
import { inOrderOfUse, scrubStructure, scrubText } from './scrub.js';
import { commonLength, pointerRuleFor, textRuleFor, type Views } from './suggest.js';

/** What one measurement of a row gave. */
interface Sample {
  replies: readonly Reply[];
  pins: JsonObject;
}

/** The first place at which two samples differ. */
interface Difference {
  path: KeyPath;
  first: unknown;
  second: unknown;
}

export interface Instability {
  detail: string;
  /** Scrub rules that were checked to make the two samples equal. */
  rules?: ScrubRule[];
  /** The same rules as the items of a YAML list on one line. */
  scrub?: string;
  /** The same words came in another order. */
  isReordered?: boolean;
}

const MOST_RULES = 8;

/** Says where two samples first differ, and what would make them equal. */
export function describeDifference(first: Sample, second: Sample, kind: RowKind): Instability {
  const isReply = kindOf({ kind }).form === 'reply';
  const viewsUnder = (rules: ScrubRule[]): Views => [
    gatedView(first, rules, isReply),
    gatedView(second, rules, isReply),
  ];
  const shown = firstDifference(...viewsUnder([]));
  if (!shown) return { detail: 'They differ in a part that is not shown.', isReordered: false };

  const { rules, isReordered } = findRules(viewsUnder, isReply);
  if (!rules) return { detail: showExcerpts(shown), isReordered };
  // Drop each rule that the other rules make unnecessary.
  const needed = rules.reduce((kept, rule) => {
    const others = kept.filter((other) => other !== rule);
    return firstDifference(...viewsUnder(others)) ? kept : others;
  }, inOrderOfUse(rules));
  return {
    detail: showExcerpts(shown),
    rules: needed,
    scrub: needed.map(asYaml).join(', '),
    isReordered: needed.includes('line-order'),
  };
}

/**
 * Collects scrub rules, each for the first remaining difference, until the samples are equal or no rule fits.
 */
function findRules(viewsUnder: (rules: ScrubRule[]) => Views, isReply: boolean) {
  const rules: ScrubRule[] = [];
  let isReordered = false;
  while (rules.length <= MOST_RULES) {
    const views = viewsUnder(rules);
    const difference = firstDifference(...views);
    if (!difference) return { rules, isReordered };
    // If words were only reordered, suggest `line-order`. A pattern would hide the words as well as their
    // order.
    const isOnlyOrder = isReordering(difference, views);
    isReordered ||= isOnlyOrder;
    const rule = isOnlyOrder ? 'line-order' : ruleFor(difference, views, isReply);
    if (!rule || rules.includes(rule)) break;
    rules.push(rule);
  }
  return { isReordered };
}

function gatedView({ replies, pins }: Sample, rules: ScrubRule[], isReply: boolean): JsonObject[] {
  const ordered = inOrderOfUse(rules);
  const scrub = (text: string) => ordered.reduce(scrubText, text);
  if (!isReply) return replies.map(({ result }) => mapStrings(result, scrub));
  const counted = replies.map(({ result }) => {
    const scrubbed = scrubStructure(mapResultText(result, scrub), rules);
    const { textBlocks, media } = channelsOf({ ...scrubbed, structuredContent: undefined });
    const { structuredContent, isError } = scrubbed;
    return { isError, text: textBlocks, structuredContent, media, blocks: blocksOf(scrubbed).length };
  });
  // A pin's key is like `/a/b`, or `2:/a/b` for step 2. Its value is nested at that pointer, so that scrub
  // rules with a `pointer` can reach it.
  const scrubPin = ([key, value]: [string, unknown]) => {
    const keys = fromPointer(key.slice(key.indexOf('/')));
    const nested = keys.reduceRight((inner, name) => ({ [name]: inner }), mapStrings(value, scrub));
    return [key, atPointer(scrubStructure(nested as JsonObject, rules), toPointer(keys))];
  };
  return [...counted, { pins: Object.fromEntries(Object.entries(pins).map(scrubPin)) as JsonObject }];
}

function firstDifference(first: unknown, second: unknown, path: KeyPath = []): Difference | undefined {
  if (first === second) return undefined;
  const areLists = Array.isArray(first) && Array.isArray(second);
  if (!areLists && !(isObject(first) && isObject(second))) return { path, first, second };
  const [a, b] = [Object.entries(first as JsonObject), Object.entries(second as JsonObject)];
  for (let index = 0; index < Math.max(a.length, b.length); index++) {
    const [[keyA, valueA] = [], [keyB, valueB] = []] = [a[index], b[index]];
    if (keyA !== keyB) return { path, first: keyA ?? first, second: keyB ?? second };
    const found = firstDifference(valueA, valueB, [...path, areLists ? index : keyA!]);
    if (found) return found;
  }
  return undefined;
}

/**
 * Whether the differing words were only reordered, which is assumed if each occurs equally often in both
 * samples.
 */
function isReordering({ first, second }: Difference, views: Views): boolean {
  const [wordsA, wordsB] = [listWords(views[0]), listWords(views[1])];
  const [a, b] = [listWords(first), listWords(second)];
  const at = a.findIndex((word, index) => word !== b[index]);
  const countItems = (word: string, words: string[]) => words.filter((other) => other === word).length;
  const differing = [a[at], b[at < 0 ? a.length : at]].filter((word) => word !== undefined);
  if (
    differing.length === 0 ||
    !differing.every((word) => countItems(word, wordsA) === countItems(word, wordsB))
  )
    return false;
  // Small numbers can match by chance, so for them the two samples must have exactly the same words.
  return differing.some((word) => !/^\d{1,2}$/.test(word)) || wordsA.sort().join() === wordsB.sort().join();
}

function listWords(value: unknown): string[] {
  return (JSON.stringify(value) ?? '').split(/\\[nrt]|[^\w\u0080-\uffff]/).filter(Boolean);
}

function ruleFor({ path, first, second }: Difference, views: Views, isReply: boolean): ScrubRule | undefined {
  if (isReply && path[1] === 'media') return undefined;
  if (typeof first === 'string' && typeof second === 'string') return textRuleFor(first, second, views);
  const areNumbers = typeof first === 'number' && typeof second === 'number';
  return areNumbers && path[1] === 'structuredContent' ? pointerRuleFor(path, first, views) : undefined;
}

function asYaml(rule: ScrubRule): string {
  if (typeof rule === 'string') return rule;
  const fields = Object.entries(rule).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  return `{ ${fields.join(', ')} }`;
}

function showExcerpts({ path, first, second }: Difference): string {
  const at = typeof first === 'string' && typeof second === 'string' ? commonLength(first, second) : 0;
  const from = Math.max(0, at - 40);
  const show = (value: unknown) =>
    quote(typeof value === 'string' && from > 0 ? `…${value.slice(from)}` : value, 110);
  const place = path[1] === 'text' ? 'the text' : toPointer(path.slice(1)) || 'the reply';
  return `in ${place}:\n  first run:  ${show(first)}\n  second run: ${show(second)}`;
}
