import type { WasteCode } from '../../../report/explanation.js';
import { tally } from '../../../support/collections.js';
import { sum } from '../../../support/numbers.js';
import { type Rewrite, rewriter } from './rewrite.js';

/** A gutter is a line number with its padding and its separator. */
export const GUTTER = /^ {0,12}L?(\d{1,9})(?: {0,2}[|│→] ?|: ?|\t)/;

const COLOUR_CODE = new RegExp(String.raw`\x1b\[[\d;:]*[mK]`, 'g');
const UNICODE_ESCAPES = /(?<!\\)(?:\\{1,4}u[\da-fA-F]{4}){1,512}/g;
/** Matches at the start of a word, including just after a `\n` escape in a JSON string. */
const WORD_START = String.raw`(?:(?<![\w.@~+/\\-])|(?<=\\n))`;
const BASE64 = new RegExp(String.raw`${WORD_START}[\w+/-]{60,}(?:(?:\n|\\n)[\w+/-]{60,})*={0,2}`, 'g');
const PATH_PART = String.raw`[\w.@~-]{1,100}`;
const PATH = new RegExp(`${WORD_START}(?:[a-z]{2,8}://)?(?:${PATH_PART})?(?:/${PATH_PART}){1,30}`, 'g');

const FEWEST_REPEATS = 3;
const SHORTEST_BASE64 = 100;
const SHORTEST_SCATTERED_LINE = 20;
const LEAST_SHARE_SCATTERED = 0.4;
const SHORTEST_PREFIX = 12;

/** How to write a text without each kind of waste that lies in its characters and lines. */
export const TEXT_RULES = {
  base64: (text) => text.replace(BASE64, (match) => (isBase64(match) ? '' : match)),
  'colour-codes': rewriter({ prose: (text) => text.replace(COLOUR_CODE, '') }),
  'unicode-escapes': withoutUnicodeEscapes,
  'line-numbers': rewriter({ prose: withoutLineNumbers }),
  'repeated-lines': rewriter({ prose: withoutRepeatedLines }),
  'path-prefixes': withoutPathPrefixes,
} satisfies Partial<Record<WasteCode, Rewrite>>;

/** Decodes `\uXXXX` escapes, except those that JSON needs: control characters, quotes and backslashes. */
function withoutUnicodeEscapes(text: string): string {
  return text.replace(UNICODE_ESCAPES, (escapes) => {
    const decoded = escapes.replace(/\\+u(.{4})/g, (escape, hex: string) => {
      const character = String.fromCharCode(parseInt(hex, 16));
      return /[\p{Cc}"\\]/u.test(character) ? escape : character;
    });
    return /\p{Cs}/u.test(decoded) ? escapes : decoded;
  });
}

/** Base64 has many capitals. Hashes, long names and paths use the same characters, but have few capitals. */
function isBase64(candidate: string): boolean {
  const sample = candidate.slice(0, 4000);
  const capitals = sample.replace(/[^A-Z]/g, '').length;
  return candidate.length >= SHORTEST_BASE64 && capitals >= sample.length / 4 && /[a-z]/.test(sample);
}

/** A leading number is a line number only if an adjacent line continues the sequence. */
function withoutLineNumbers(text: string): string {
  const lines = text.split('\n');
  const numbers = lines.map((line) => Number(GUTTER.exec(line)?.[1]));
  const isNumbered = numbers.map(
    (number, at) => numbers[at - 1] === number - 1 || numbers[at + 1] === number + 1,
  );
  if (isNumbered.filter(Boolean).length < FEWEST_REPEATS) return text;
  // A space after the separator is part of the gutter only if every numbered line with content has one.
  // Otherwise it is the line's own indentation, and is kept.
  const isSpaced = lines.every(
    (line, at) => !isNumbered[at] || [line, ' '].some((end) => GUTTER.exec(line)![0].endsWith(end)),
  );
  const indentIn = (gutter: string) => (!isSpaced && gutter.endsWith(' ') ? ' ' : '');
  return lines.map((line, at) => (isNumbered[at] ? line.replace(GUTTER, indentIn) : line)).join('\n');
}

/** Replaces the copies of a repeated line with one copy and a count. */
function withoutRepeatedLines(text: string): string {
  const lines = text.split('\n');
  if (lines.length < FEWEST_REPEATS) return text;
  const scattered = scatteredLines(lines);
  const seen = new Set<string>();
  const kept: string[] = [];
  for (let at = 0, consecutive = 1; at < lines.length; at += consecutive) {
    const line = lines[at]!;
    for (consecutive = 1; line.trim() !== '' && lines[at + consecutive] === line;) consecutive++;
    const times = scattered.get(line) ?? consecutive;
    if (times < FEWEST_REPEATS) kept.push(...lines.slice(at, at + consecutive));
    else if (!seen.has(line)) kept.push(`${line} (x${times})`);
    if (scattered.has(line)) seen.add(line);
  }
  return kept.join('\n');
}

/**
 * Finds long lines that recur anywhere in the text, as in a log. It returns none unless they make up a large
 * share of all lines, because source code always repeats a few.
 */
function scatteredLines(lines: readonly string[]): Map<string, number> {
  const recurring = [...tally(lines)].filter(
    ([line, times]) => times >= FEWEST_REPEATS && line.trim().length >= SHORTEST_SCATTERED_LINE,
  );
  const share = sum(recurring.map(([, times]) => times)) / lines.length;
  return new Map(share >= LEAST_SHARE_SCATTERED ? recurring : []);
}

/** Removes the prefix whose repeats take the most characters from all paths but the first. */
function withoutPathPrefixes(text: string): string {
  let [prefix, mostRepeated] = ['', 0];
  for (const [candidate, uses] of tally(prefixesIn(text))) {
    const repeated = (uses - 1) * candidate.length;
    if (uses >= FEWEST_REPEATS && repeated > mostRepeated) [prefix, mostRepeated] = [candidate, repeated];
  }
  if (prefix === '') return text;
  let uses = 0;
  return text.replace(PATH, (path) =>
    path.startsWith(prefix) && uses++ > 0 ? path.slice(prefix.length) : path,
  );
}

function* prefixesIn(text: string): Generator<string> {
  for (const [path] of text.matchAll(PATH)) {
    for (let at = path.indexOf('/', SHORTEST_PREFIX - 1); at !== -1; at = path.indexOf('/', at + 1))
      yield path.slice(0, at + 1);
  }
}
