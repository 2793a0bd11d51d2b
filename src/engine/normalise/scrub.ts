import type { ScrubName, ScrubRule } from '../../config/sections/scrub.js';
import { blocksOf } from '../../model/reply.js';
import { fromPointer, isObject, type JsonObject } from '../../support/json.js';
import { type PatternLimit, replaceMatches, userPattern } from '../../support/pattern.js';
import { byCodeUnit } from '../../support/text.js';

type Replacement = [pattern: RegExp, replacement: string];

const DAY = '(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)';
const MONTH = '(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)';
const CLOCK = String.raw`\d\d:\d\d:\d\d`;

function everywhere(source: string, replacement: string): Replacement {
  return [new RegExp(source, 'g'), replacement];
}

// Each replacement looks like the text that it replaces, so it costs about the same. Editing one would change
// users' figures.
const BUILT_IN: Record<Exclude<ScrubName, 'line-order'>, Replacement[]> = {
  timestamps: [
    everywhere(
      String.raw`(?<!\d)\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?(?:Z|[+-]\d\d:?\d\d)?`,
      '2000-01-01T00:00:00.000Z',
    ),
    everywhere(
      String.raw`${DAY}, \d\d? ${MONTH} \d{4} ${CLOCK} (?:GMT|UTC|[+-]\d{4})`,
      'Sat, 01 Jan 2000 00:00:00 GMT',
    ),
    everywhere(
      String.raw`${DAY} ${MONTH} \d\d \d{4} ${CLOCK} GMT[+-]\d{4}(?: \([^)\n]{1,60}\))?`,
      'Sat Jan 01 2000 00:00:00 GMT+0000 (Coordinated Universal Time)',
    ),
    everywhere(
      String.raw`${DAY} ${MONTH} [ \d]?\d ${CLOCK}(?: [A-Z]{3,4})? \d{4}`,
      'Sat Jan 01 00:00:00 2000',
    ),
    everywhere(String.raw`(?<!\d)\d\d?/\d\d?/\d{4}, \d\d?:\d\d:\d\d\s[AP]M`, '1/1/2000, 12:00:00 AM'),
    everywhere(String.raw`(?<![\d:])\d\d?:\d\d:\d\d\s[AP]M`, '12:00:00 AM'),
  ],
  dates: [everywhere(String.raw`(?<!\d)\d{4}-\d\d-\d\d(?!\d)`, '2000-01-01')],
  uuids: [
    [
      /[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}/gi,
      '3f2a9c1e-7b4d-4e8a-9c5f-1d6b8e2a4c70',
    ],
  ],
  durations: [
    everywhere(String.raw`(?<![\w.])\d+(?:\.\d+)? ?(?:ns|[u\u00b5]s|ms|s|(?:milli)?seconds?)\b`, '10ms'),
  ],
};

export function builtInCovers(name: ScrubName, text: string, offset: number): boolean {
  return (
    name !== 'line-order' &&
    BUILT_IN[name].some(([pattern]) =>
      [...text.matchAll(pattern)].some(
        (match) => match.index <= offset && offset < match.index + match[0].length,
      ),
    )
  );
}

/**
 * Applies one rule to a text, with no time limit. Use `scrubTexts` for users' patterns, which may be slow.
 */
export function scrubText(text: string, rule: ScrubRule): string {
  if (rule === 'line-order') return sortLines(text);
  if (typeof rule === 'string')
    return BUILT_IN[rule].reduce((changed, [from, to]) => changed.replace(from, to), text);
  return 'pattern' in rule ? text.replace(userPattern(rule.pattern, 'g'), rule.with) : text;
}

/** Puts `line-order` last, so that text which another rule replaces cannot affect the order of the lines. */
export function inOrderOfUse(rules: readonly ScrubRule[]): ScrubRule[] {
  return rules.toSorted((a, b) => Number(a === 'line-order') - Number(b === 'line-order'));
}

/** Applies the rules that work on text to each of `texts`. */
export function scrubTexts(texts: string[], rules: readonly ScrubRule[], limit: PatternLimit): string[] {
  for (const rule of inOrderOfUse(rules)) {
    texts =
      typeof rule === 'object' && 'pattern' in rule
        ? replaceMatches(rule.pattern, rule.with, texts, limit)
        : texts.map((text) => scrubText(text, rule));
  }
  return texts;
}

/**
 * Sorts the lines, and keeps a final line break at the end. In a list, every item but the last ends in a
 * comma. So if N lines end in a comma, the commas are removed, and added to the first N lines after sorting.
 */
function sortLines(text: string): string {
  if (!text.includes('\n')) return text;
  const ending = text.endsWith('\n') ? '\n' : '';
  const lines = text.slice(0, text.length - ending.length).split('\n');
  const commas = lines.filter((line) => line.endsWith(',')).length;
  const sorted = lines.map((line) => (line.endsWith(',') ? line.slice(0, -1) : line)).sort(byCodeUnit);
  return sorted.map((line, index) => (index < commas ? `${line},` : line)).join('\n') + ending;
}

/** Applies the rules that work on a result's structure. Returns `result` itself if they change nothing. */
export function scrubStructure(result: JsonObject, rules: readonly ScrubRule[]): JsonObject {
  return inOrderOfUse(rules).reduce((scrubbed, rule) => {
    if (rule === 'line-order') return sortTextBlocks(scrubbed);
    const isPointer = typeof rule === 'object' && 'pointer' in rule;
    return isPointer ? (replaceAt(scrubbed, fromPointer(rule.pointer), rule.with) as JsonObject) : scrubbed;
  }, result);
}

/**
 * Sorts the text blocks, since some libraries send each item of a list as its own block. Other blocks keep
 * their places.
 */
function sortTextBlocks(result: JsonObject): JsonObject {
  const isText = (block: unknown): block is { text: string } =>
    isObject(block) && typeof block.text === 'string';
  const blocks = blocksOf(result);
  const sorted = blocks.filter(isText).sort((a, b) => byCodeUnit(a.text, b.text));
  let next = 0;
  const content = blocks.map((block) => (isText(block) ? sorted[next++] : block));
  return content.every((block, index) => block === blocks[index]) ? result : { ...result, content };
}

/** Returns `value` itself if nothing in it changes. */
function replaceAt(value: unknown, [wanted, ...rest]: string[], replacement: unknown): unknown {
  if (wanted === undefined) return replacement;
  if (!Array.isArray(value) && !isObject(value)) return value;
  const before = Object.entries<unknown>(value as Record<string, unknown>);
  const after = before.map(([key, item]) =>
    wanted === '*' || wanted === key ? replaceAt(item, rest, replacement) : item,
  );
  if (after.every((item, index) => item === before[index]![1])) return value;
  return Array.isArray(value) ? after : Object.fromEntries(before.map(([key], index) => [key, after[index]]));
}
