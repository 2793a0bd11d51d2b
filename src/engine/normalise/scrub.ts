import type { ScrubName, ScrubRule } from '../../config/sections/scrub.js';
import { fromPointer, isObject } from '../../support/json.js';
import { userPattern } from '../../support/pattern.js';

type Replacement = [pattern: RegExp, replacement: string];

const DAY = '(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)';
const MONTH = '(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)';
const CLOCK = String.raw`\d\d:\d\d:\d\d`;

function everywhere(source: string, replacement: string): Replacement {
  return [new RegExp(source, 'g'), replacement];
}

// Each replacement has the shape of what it replaces, and so about its cost. Changing one changes counts.
const BUILT_IN: Record<ScrubName, Replacement[]> = {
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
    everywhere(String.raw`(?<![\w.])\d+(?:\.\d+)? ?(?:ns|[uµ]s|ms|s|(?:milli)?seconds?)\b`, '10ms'),
  ],
};

export function builtInCovers(name: ScrubName, text: string, offset: number): boolean {
  return BUILT_IN[name].some(([pattern]) =>
    [...text.matchAll(pattern)].some(
      (match) => match.index <= offset && offset < match.index + match[0].length,
    ),
  );
}

/** The rules that work on text, as one function. */
export function textScrubber(rules: readonly ScrubRule[]): (text: string) => string {
  const replacements = rules.flatMap((rule): Replacement[] => {
    if (typeof rule === 'string') return BUILT_IN[rule];
    return 'pattern' in rule ? [[userPattern(rule.pattern, 'g'), rule.with]] : [];
  });
  return (text) => replacements.reduce((scrubbed, [pattern, to]) => scrubbed.replace(pattern, to), text);
}

/** Applies the rules that name a pointer, which can reach numbers too. */
export function scrubPointers<T>(value: T, rules: readonly ScrubRule[]): T {
  return rules.reduce(
    (scrubbed, rule) =>
      typeof rule === 'object' && 'pointer' in rule
        ? (replaceAt(scrubbed, fromPointer(rule.pointer), rule.with) as T)
        : scrubbed,
    value,
  );
}

function replaceAt(value: unknown, [wanted, ...rest]: string[], replacement: unknown): unknown {
  if (wanted === undefined) return replacement;
  const change = (item: unknown, key: string | number) =>
    wanted === '*' || wanted === String(key) ? replaceAt(item, rest, replacement) : item;
  if (Array.isArray(value)) return value.map(change);
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, change(item, key)]));
}
