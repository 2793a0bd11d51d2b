import escapeRegExp from 'escape-string-regexp';
import { SCRUB_NAMES, type ScrubRule } from '../../config/sections/scrub.js';
import { blocksOf, channelsOf, type Reply } from '../../model/reply.js';
import type { RowKind } from '../../model/row.js';
import { isObject, type JsonObject, type KeyPath, mapStrings, toPointer } from '../../support/json.js';
import { userPattern } from '../../support/pattern.js';
import { quote } from '../../support/text.js';
import { mapResultText } from './result.js';
import { builtInCovers, scrubPointers, textScrubber } from './scrub.js';

interface Run {
  replies: readonly Reply[];
  pins: JsonObject;
}

interface Difference {
  path: KeyPath;
  first: unknown;
  second: unknown;
}

export interface Instability {
  detail: string;
  /** Rules, as YAML, that were tried and make the two runs equal. */
  scrub?: string;
  /** The same rules, as values. */
  rules?: ScrubRule[];
  /** The same words came in another order. */
  isReordered?: boolean;
}

const MOST_RULES = 8;
const WORD = /[A-Za-z\d.-]/;

/** Where two runs first differ, and what would make them equal. */
export function describeDifference(first: Run, second: Run, kind: RowKind): Instability {
  const view = (run: Run, rules: ScrubRule[]) => comparable(run, rules, kind);
  const rules: ScrubRule[] = [];
  const unscrubbed = [view(first, []), view(second, [])] as const;
  const shown = firstDifference(...unscrubbed, []);
  let left = shown;
  // A rule that hid a change of order would have to hide the content too.
  const isReordered = shown !== undefined && sortedWords(unscrubbed[0]) === sortedWords(unscrubbed[1]);
  while (left && !isReordered && rules.length < MOST_RULES) {
    const rule = ruleFor(left, kind);
    if (!rule) break;
    rules.push(rule);
    left = firstDifference(view(first, rules), view(second, rules), []);
  }
  return {
    detail: shown ? spanOf(shown) : 'The earlier reply could not be kept for comparison.',
    isReordered,
    rules: shown && !left ? rules : undefined,
    scrub: shown && !left ? rules.map(asYaml).join(', ') : undefined,
  };
}

/** What the gate holds still, as a list of results. */
function comparable({ replies, pins }: Run, rules: ScrubRule[], kind: RowKind): unknown[] {
  const scrub = textScrubber(rules);
  if (kind === 'definition') return replies.map(({ result }) => mapStrings(result, scrub));
  const counted = replies.map(({ result }) => {
    const scrubbed = scrubPointers(mapResultText(result, scrub), rules);
    const { textBlocks, media } = channelsOf({ ...scrubbed, structuredContent: undefined });
    const { structuredContent, isError } = scrubbed;
    return { isError, text: textBlocks, structuredContent, media, blocks: blocksOf(scrubbed).length };
  });
  return [...counted, { pins: mapStrings(pins, scrub) }];
}

function sortedWords(value: unknown): string {
  return JSON.stringify(value)
    .split(/\\[nrt]|[^\w\u0080-\uffff]/)
    .filter(Boolean)
    .sort()
    .join(' ');
}

function firstDifference(first: unknown, second: unknown, path: KeyPath): Difference | undefined {
  if (first === second) return undefined;
  const bothNested = (isObject(first) && isObject(second)) || (Array.isArray(first) && Array.isArray(second));
  if (!bothNested) return { path, first, second };
  const [a, b] = [Object.entries(first), Object.entries(second)] as [
    [string, unknown][],
    [string, unknown][],
  ];
  for (let index = 0; index < Math.max(a.length, b.length); index++) {
    const [[keyA, valueA] = [], [keyB, valueB] = []] = [a[index], b[index]];
    if (keyA !== keyB) return { path, first: keyA ?? first, second: keyB ?? second };
    const found = firstDifference(valueA, valueB, [...path, keyA!]);
    if (found) return found;
  }
  return undefined;
}

function ruleFor({ path, first, second }: Difference, kind: RowKind): ScrubRule | undefined {
  if (kind !== 'definition' && path[1] === 'media') return undefined;
  if (typeof first === 'string' && typeof second === 'string')
    return builtInFor(first, second) ?? patternFor(first, second);
  if (path[1] !== 'structuredContent' || typeof first !== 'number' || typeof second !== 'number')
    return undefined;
  return {
    pointer: toPointer(path.slice(1).map((key) => (/^\d+$/.test(String(key)) ? '*' : key))),
    with: first,
  };
}

function commonLength(first: string, second: string): number {
  let length = 0;
  while (length < first.length && first[length] === second[length]) length++;
  return length;
}

/** A built-in rule whose match, in both texts, covers the place where the two part. */
function builtInFor(first: string, second: string): ScrubRule | undefined {
  const at = commonLength(first, second);
  return SCRUB_NAMES.find((name) => builtInCovers(name, first, at) && builtInCovers(name, second, at));
}

/** The differing word, known by what stands before it on its line, or else after it. */
function patternFor(first: string, second: string): ScrubRule | undefined {
  let start = commonLength(first, second);
  while (start > 0 && WORD.test(first[start - 1]!)) start--;
  const [a = '', b = ''] = [first, second].map(
    (text) => /^[\w.-]+/.exec(text.slice(start, start + 500))?.[0],
  );
  if (!a || !b) return undefined;
  const characters = [String.raw`[\d.]`, '[0-9a-f-]', String.raw`[\w.-]`].find((set) =>
    new RegExp(`^${set}+$`).test(a + b),
  );
  const before = /[A-Za-z]*[^A-Za-z\d\n]*$/.exec(first.slice(Math.max(0, start - 24), start))![0];
  const after = /[A-Za-z]/.test(before)
    ? ''
    : /^[^A-Za-z\d\n]*[A-Za-z]*/.exec(first.slice(start + a.length, start + a.length + 24))![0];
  const word = `${characters}+`;
  const pattern = before || after ? literally(before) + word + literally(after) : `^${word}$`;
  return mostlyHitsWhatVaries(pattern, first, second)
    ? { pattern, with: (before + a + after).replaceAll('$', '$$$$') }
    : undefined;
}

/** A pattern that also rewrites what both runs agree on would hide real changes from the gate. */
function mostlyHitsWhatVaries(pattern: string, first: string, second: string): boolean {
  const hitsIn = (text: string): string[] => text.match(userPattern(pattern, 'g')) ?? [];
  const [hits, agreed] = [hitsIn(first), new Set(hitsIn(second))];
  return hits.filter((hit) => agreed.has(hit)).length * 2 <= hits.length;
}

function literally(text: string): string {
  return escapeRegExp(text).replaceAll('\\x2d', '-');
}

function asYaml(rule: ScrubRule): string {
  if (typeof rule === 'string') return rule;
  return `{ ${Object.entries(rule)
    .map(([key, value]) => `${key}: ${JSON.stringify(value)}`)
    .join(', ')} }`;
}

function spanOf({ path, first, second }: Difference): string {
  const at = typeof first === 'string' && typeof second === 'string' ? commonLength(first, second) : 0;
  const from = Math.max(0, at - 40);
  const show = (value: unknown) =>
    quote(typeof value === 'string' && from > 0 ? `…${value.slice(from)}` : value, 110);
  const place = path[1] === 'text' ? 'the text' : toPointer(path.slice(1)) || 'the reply';
  return `in ${place}:\n  first run:  ${show(first)}\n  second run: ${show(second)}`;
}
