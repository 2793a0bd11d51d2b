import escapeRegExp from 'escape-string-regexp';
import { SCRUB_NAMES, type ScrubRule } from '../../config/sections/scrub.js';
import { tally } from '../../support/collections.js';
import {
  eachString,
  fromPointer,
  isObject,
  type JsonObject,
  type KeyPath,
  toPointer,
} from '../../support/json.js';
import { userPattern } from '../../support/pattern.js';
import { builtInCovers } from './scrub.js';

/** The gated content of two measurements of a row. Each is a list with one item for each step. */
export type Views = readonly [JsonObject[], JsonObject[]];

/** A kind of value that varies. */
interface Shape {
  /** `LONGEST` in the pattern is replaced by a length a little above that of the values seen. */
  pattern: string;
  /**
   * Returns a pattern that matches the value without any surrounding text, or undefined if a value of this
   * length is too short to be distinctive.
   */
  alone?: (length: number) => string | undefined;
  /** The replacement. Without one, the value of the first run is used. */
  fixed?: (value: string) => string;
  isTime?: boolean;
}

/** A value in a text, with a little of the text around it. */
interface Found {
  start: number;
  value: string;
  before: string;
  after: string;
}

interface Candidate {
  rule: ScrubRule;
  /** How many of the values that the rule replaces differ between the runs, and how many do not. */
  varying: number;
  constant: number;
  isTime: boolean;
}

const EPOCH = String.raw`[12]\d{9}(?:\d{3}){0,3}(?:\.\d+)?`;
/** A date and a time as file names and logs write them, with any separators or none. */
const DATE_TIME = String.raw`20\d\d[-/.]?\d\d[-/.]?\d\d[T_ -]?\d\d[-:._]?\d\d[-:._]?\d\d(?:[-.,_]?\d{3,9})?`;
const CLOCK = String.raw`\d\d?:\d\d:\d\d(?:[.,]\d+)?`;
/**
 * Returns a function that overwrites a value's digits with `digits`, and then zeros: '17' turns 1-234 into
 * 1-700.
 */
const withDigitsOf = (digits: string) => (value: string) => {
  let next = 0;
  return value.replace(/\d/g, () => digits[next++] ?? '0');
};
const address = (digit: string): Shape => ({
  pattern: `0x${digit}+`,
  alone: (length) => (length >= 8 ? `0x${digit}+` : undefined),
});
const id = (character: string, shortestAlone: number): Shape => ({
  pattern: `${character}+`,
  alone: (length) =>
    length >= shortestAlone ? String.raw`\b${character}{${length - 2},${length + 2}}\b` : undefined,
});

/** From the narrowest to the widest. */
const SHAPES: Shape[] = [
  address('[0-9a-f]'),
  address('[0-9A-F]'),
  { pattern: DATE_TIME, alone: () => DATE_TIME, fixed: withDigitsOf('20000101'), isTime: true },
  {
    pattern: EPOCH,
    alone: () => String.raw`(?<![\d.])${EPOCH}\b`,
    fixed: withDigitsOf('17'),
    isTime: true,
  },
  { pattern: CLOCK, alone: () => CLOCK, fixed: withDigitsOf(''), isTime: true },
  { pattern: String.raw`\d+` },
  { pattern: String.raw`\d+(?:\.\d+)?` },
  { pattern: String.raw`-?\d+(?:\.\d+)?(?:e[+-]?\d+)?` },
  id('[0-9a-f]', 10),
  id('[0-9A-F]', 10),
  id('[A-Za-z0-9]', 20),
  // The next two shapes can span several words, so their length is bounded.
  { pattern: String.raw`[\w-]{1,LONGEST}` },
  { pattern: String.raw`[\w+/=.-]{1,LONGEST}` },
];

const TIME_WORD =
  /[Tt]ime|[Ee]lapsed|[Dd]uration|[Ll]atency|[Tt]ook|(?:\b|_)(?:[mnu]?s|sec(?:ond)?s?)\b|[a-z](?:Ms|At|_at)\b/;
const LONGEST_VALUE = 2000;
const MOST_CONTEXT_WORDS = 6;

export function commonLength(first: string, second: string): number {
  let length = 0;
  while (length < first.length && first[length] === second[length]) length++;
  return length;
}

/** The best rule for the first difference between two texts. Each candidate is scored on all of `runs`. */
export function textRuleFor(first: string, second: string, runs: Views): ScrubRule | undefined {
  const at = commonLength(first, second);
  const builtIn = SCRUB_NAMES.find(
    (name) => builtInCovers(name, first, at) && builtInCovers(name, second, at),
  );
  if (builtIn) return builtIn;
  const found = varyingValueAt(first, second, at);
  if (!found) return undefined;
  const { shape, start, value } = found;
  const replacement = shape.fixed?.(value) ?? value;
  const [firstTexts, secondTexts] = runs.map(collectTexts) as [string[], string[]];
  const candidateFor = (pattern: string, before = '', after = ''): Candidate => ({
    rule: { pattern, with: (before + replacement + after).replaceAll('$', '$$$$') },
    ...countVarying(findMatches(pattern, firstTexts), findMatches(pattern, secondTexts)),
    isTime: shape.isTime === true || (/^[\d.]+$/.test(value) && TIME_WORD.test(`${before} ${after}`)),
  });
  const inContext = findContexts(first, start, start + value.length).map(
    ({ before, after, opening, closing }) =>
      candidateFor(opening + literally(before) + shape.pattern + literally(after) + closing, before, after),
  );
  const alone = shape.alone?.(value.length);
  if (!alone) return chooseBest(inContext);
  // For an address, the pattern without context is preferred, because `0x` already identifies it.
  return chooseBest(
    value.startsWith('0x') ? [candidateFor(alone), ...inContext] : [...inContext, candidateFor(alone)],
  );
}

/** The best rule for a difference between two numbers. The first key of `path` is the step. */
export function pointerRuleFor(path: KeyPath, value: number, runs: Views): ScrubRule | undefined {
  const keys = path.slice(1);
  const isTime = new RegExp(`^${EPOCH}$`).test(String(value)) || TIME_WORD.test(String(keys.at(-1)));
  const pointers = [keys.map((key) => (typeof key === 'number' ? '*' : key)), keys].map(toPointer);
  const candidates = pointers.map((pointer): Candidate => {
    const [first, second] = runs.map((run) => valuesAt(run, ['*', ...fromPointer(pointer)]).map(String));
    return { rule: { pointer, with: value }, ...countVarying(first!, second!), isTime };
  });
  return chooseBest(candidates);
}

/**
 * Picks the rule that covers the most varying values, and prefers safe rules. A rule is unsafe if it also
 * replaces many constant values, since it would hide their changes. A rule for times always counts as safe,
 * because two runs often give the same time by chance.
 */
function chooseBest(candidates: readonly Candidate[]): ScrubRule | undefined {
  const useful = candidates.filter(({ varying }) => varying > 0);
  const safe = useful.filter(({ varying, constant, isTime }) => isTime || constant * 2 < varying);
  const fallback = useful.filter(({ varying, constant }) => constant <= varying);
  return (safe.length > 0 ? safe : fallback).toSorted((a, b) => b.varying - a.varying)[0]?.rule;
}

function countVarying(first: readonly string[], second: readonly string[]) {
  const unmatched = tally(second);
  let constant = 0;
  for (const value of first) {
    const left = unmatched.get(value) ?? 0;
    unmatched.set(value, left - 1);
    if (left > 0 && !holdsCurrentTime(value)) constant++;
  }
  return { varying: first.length - constant, constant };
}

/**
 * Whether the text holds the current Unix time. Such a value counts as varying even if both runs gave the
 * same one.
 */
function holdsCurrentTime(text: string): boolean {
  return Math.abs(Number(/\d{10}/.exec(text)?.[0]) - Date.now() / 1000) < 3600;
}

/** The narrowest shape that covers the whole of the differing value in both texts. */
function varyingValueAt(first: string, second: string, at: number) {
  for (const { pattern, ...shape } of SHAPES) {
    const upTo = (length: number) => pattern.replace('LONGEST', String(length));
    const [a, b] = [first, second].map((text) => matchAround(new RegExp(upTo(LONGEST_VALUE), 'g'), text, at));
    if (!a || !b || a.start !== b.start || isPartOfLongerValue(a) || !haveSameSuffix(a, b)) continue;
    const longest = Math.ceil(Math.max(a.value.length, b.value.length) * 1.25);
    return { shape: { ...shape, pattern: upTo(longest) }, start: a.start, value: a.value };
  }
  return undefined;
}

/**
 * Whether the match is only a piece of a decimal number or an id. Letters alone before it, as in `job123`,
 * are taken as a label, provided that the match has at least three characters.
 */
function isPartOfLongerValue({ before, value, after }: Found): boolean {
  const prefix = /[A-Za-z\d]*$/.exec(before)![0];
  const isInFraction = /^\.\d/.test(after) || (/\d\.$/.test(before) && /^\d+$/.test(value));
  return isInFraction || /\d/.test(prefix) || (prefix !== '' && value.length < 3);
}

/**
 * Whether both values are followed by the same suffix, such as a unit. Numbers may have different suffixes
 * after a `-` or `_`, as in `1234-a9f`, since the suffix may be a second varying value.
 */
function haveSameSuffix(a: Found, b: Found): boolean {
  const [restA, restB] = [a, b].map(({ after }) => /^(?:[\w+=-]+|\.\d+|[^]?)/.exec(after)![0]) as [
    string,
    string,
  ];
  return (
    restA === restB || (/^[_-]/.test(restA) && restA[0] === restB[0] && /^\d{4,}$/.test(a.value + b.value))
  );
}

/** The match that holds the character at `at`, or ends just before it. */
function matchAround(pattern: RegExp, text: string, at: number): Found | undefined {
  const from = Math.max(0, at - LONGEST_VALUE);
  for (const { index, 0: value } of text.slice(from, at + LONGEST_VALUE).matchAll(pattern)) {
    const [start, end] = [from + index, from + index + value.length];
    if (end < at) continue;
    const [before, after] = [text.slice(Math.max(0, start - 40), start), text.slice(end, end + 40)];
    return start <= at ? { start, value, before, after } : undefined;
  }
  return undefined;
}

/**
 * Lists the pieces of surrounding text that a pattern could use to locate a value, narrowest first. `opening`
 * and `closing` are the anchors `^` and `$`, if any.
 */
function findContexts(text: string, start: number, end: number) {
  const left = /[^\n]*$/.exec(text.slice(Math.max(0, start - 120), start))![0];
  const right = /^[^A-Za-z\d\n]{0,12}[A-Za-z]{0,24}/.exec(text.slice(end, end + 36))![0];
  const wordStarts = [...left.matchAll(/[A-Za-z]+/g)].map(({ index }) => index).reverse();
  const befores = wordStarts.slice(0, MOST_CONTEXT_WORDS).map((index) => left.slice(index));
  const contexts = befores.map((before) => ({ opening: '', before, after: '', closing: '' }));
  const hasWordAfter = /[A-Za-z]/.test(right);
  if (hasWordAfter)
    contexts.splice(1, 0, {
      opening: '',
      before: befores[0] ?? left.slice(-1).trim(),
      after: right,
      closing: '',
    });
  if (start === left.length || text[start - left.length - 1] === '\n') {
    const endsLine = /^\n?$/.test(text.charAt(end + right.length));
    contexts.push({ opening: '^', before: left, after: right, closing: endsLine ? '$' : '' });
  }
  return contexts;
}

function collectTexts(steps: JsonObject[]): string[] {
  const texts: string[] = [];
  eachString(steps.map(Object.values), (text) => texts.push(text));
  return texts;
}

function findMatches(pattern: string, texts: readonly string[]): string[] {
  const compiled = userPattern(pattern, 'g');
  return texts.flatMap((text) => text.match(compiled) ?? []);
}

function valuesAt(value: unknown, [wanted, ...rest]: string[]): unknown[] {
  if (wanted === undefined) return [value];
  if (!isObject(value) && !Array.isArray(value)) return [];
  return Object.entries(value).flatMap(([key, item]) =>
    wanted === '*' || wanted === key ? valuesAt(item, rest) : [],
  );
}

function literally(text: string): string {
  return escapeRegExp(text).replaceAll('\\x2d', '-');
}
