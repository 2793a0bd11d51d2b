import type { EveryLine } from '../../../report/explanation.js';
import { groupBy } from '../../../support/collections.js';
import { hashJson } from '../../../support/hash.js';
import { sum } from '../../../support/numbers.js';
import { clip } from '../../../support/text.js';
import type { Segment } from '../cost/segments.js';
import { GUTTER } from '../waste/text-rules.js';
import { align, findDifferences, hashWords, type Pair, sharedEnd, sharedStart } from './diff.js';

const FEWEST_LINES = 3;
const LEAST_SHARE_OF_LINES = 0.6;
const LONGEST_EXAMPLE = 60;
/**
 * Tokens that moved outside the main edit are ignored up to this share of the whole change. For example,
 * adding a field also shifts a few punctuation tokens to the fields next to it.
 */
export const MOST_SHARE_ELSEWHERE = 0.1;

/**
 * Finds an edit repeated on most lines, or, if the edit is to the line numbers, on most numbered lines. `edit`
 * hashes it, with any other changes that are a notable share of `total`, the channel's change in tokens.
 */
export function findRepeatedEdit(before: readonly Segment[], after: readonly Segment[], total: number) {
  const edits = pairLines(before, after)
    .filter(([left, right]) => isEdited(before[left]!.key, after[right]!.key))
    .map(([left, right]) => describeEdit(before[left]!, after[right]!));
  const [alike = []] = [...groupBy(edits, ({ shape }) => shape).values()].sort((a, b) => b.length - a.length);
  if (alike.length < FEWEST_LINES) return undefined;

  const { gutter, ...example } = alike[0]!;
  const numbered = (segments: readonly Segment[]) => segments.filter(({ key }) => GUTTER.test(key)).length;
  const candidates = gutter ? Math.max(numbered(before), numbered(after)) : after.length;
  if (alike.length < candidates * LEAST_SHARE_OF_LINES) return undefined;
  const delta = sum(alike.map((edit) => edit.delta));
  const [from, to] = [clip(example.from, LONGEST_EXAMPLE), clip(example.to, LONGEST_EXAMPLE)];
  const everyLine: EveryLine = { lines: alike.length, of: after.length, delta, from, to, gutter };

  const edited = new Set(alike.flatMap(({ segments }) => segments));
  const untouched = (side: readonly Segment[]) => side.filter((segment) => !edited.has(segment));
  const isAll = Math.abs(total - delta) <= Math.abs(total) * MOST_SHARE_ELSEWHERE;
  const rest = isAll ? '' : hashWords(findDifferences(untouched(before), untouched(after)));
  // Padding is ignored, unless white space is the whole edit.
  const form = (text: string) => text.replace(/ *\d+/g, '0').trim() || text.replace(/ +/g, ' ');
  return { everyLine, edit: hashJson([form(from), form(to), rest]) };
}

/** Pairs lines by position. If the line count changed, it matches lines by their letters alone. */
function pairLines(before: readonly Segment[], after: readonly Segment[]): Pair[] {
  if (before.length === after.length) return before.map((_, index) => [index, index]);
  const letters = (segments: readonly Segment[]) => segments.map(({ key }) => key.replace(/\P{L}+/gu, ''));
  return align(letters(before), letters(after));
}

/** Edits that differ only in their numbers and padding have the same `shape`. */
function describeEdit(before: Segment, after: Segment) {
  const delta = after.tokens - before.tokens;
  const segments = [before, after];
  // The first line of a JSON string follows its key, which would hide its gutter.
  const [opening = ''] = /^[\s[{]*"[^"]*": ?"/.exec(before.key) ?? [];
  const start = after.key.startsWith(opening) ? opening.length : 0;
  const [was, is] = [before.key.slice(start), after.key.slice(start)];
  const tail = sharedEnd(was, is);
  const [wasEnd, isEnd] = [was.length - tail, is.length - tail];
  const [oldGutter = '', newGutter = ''] = [was, is].map((line) => GUTTER.exec(line)?.[0]);
  const beyondGutters = was.slice(oldGutter.length, wasEnd) + is.slice(newGutter.length, isEnd);
  const isInGutter = oldGutter !== newGutter && beyondGutters.trim() === '';
  if (isInGutter) {
    // A space after a line number can belong to the gutter or to the line's indent. If either version of the
    // line treats it as indent, it is left out of both gutters.
    const content = Math.min(tail, Math.max(was.length - oldGutter.length, is.length - newGutter.length));
    const cutGutter = (line: string) => line.slice(0, line.length - content);
    return { from: cutGutter(was), to: cutGutter(is), gutter: true, delta, shape: 'gutter', segments };
  }
  const head = Math.min(sharedStart(was, is), wasEnd, isEnd);
  const [from, to] = [was.slice(head, wasEnd), is.slice(head, isEnd)];
  return { from, to, gutter: false, delta, shape: `${blurNumbers(from)}\n${blurNumbers(to)}`, segments };
}

/** A line is not edited if only the values of its numbers changed: it was renumbered, or has new data. */
function isEdited(was: string, is: string): boolean {
  if (was === is) return false;
  const form = (line: string) => blurNumbers(line).replaceAll(' 0', '0');
  const numbers = (line: string) => line.match(/\d+/g)?.map(Number).join();
  return form(was) !== form(is) || numbers(was) === numbers(is);
}

function blurNumbers(text: string): string {
  return text.replace(/\d+/g, '0').replace(/ +/g, ' ');
}
