import type { EveryLine } from '../../../report/explanation.js';
import { groupBy } from '../../../support/collections.js';
import { sum } from '../../../support/numbers.js';
import { clip } from '../../../support/text.js';
import type { Segment } from '../cost/segments.js';
import { GUTTER } from '../waste/text-rules.js';
import { align, type Pair, sharedEnd, sharedStart } from './diff.js';

const FEWEST_LINES = 3;
const LEAST_SHARE_OF_LINES = 0.6;
const LONGEST_EXAMPLE = 60;

interface Edit {
  from: string;
  to: string;
  gutter: boolean;
  delta: number;
  /** Edits that differ only in their numbers and padding have the same shape. */
  shape: string;
  segments: [before: Segment, after: Segment];
}

export interface RepeatedEdit {
  everyLine: EveryLine;
  /** The segments of the earlier and the present text that this edit did not touch. */
  untouched: [before: Segment[], after: Segment[]];
}

/** Finds an edit repeated on most lines, or, if the edit is to the line numbers, on most numbered lines. */
export function findRepeatedEdit(
  before: readonly Segment[],
  after: readonly Segment[],
): RepeatedEdit | undefined {
  const edits = pairLines(before, after)
    .filter(([left, right]) => isEdited(before[left]!.key, after[right]!.key))
    .map(([left, right]) => describeEdit(before[left]!, after[right]!));
  const [alike = []] = [...groupBy(edits, ({ shape }) => shape).values()].sort((a, b) => b.length - a.length);
  if (alike.length < FEWEST_LINES) return undefined;

  const { from, to, gutter } = alike[0]!;
  const numbered = (segments: readonly Segment[]) => segments.filter(({ key }) => GUTTER.test(key)).length;
  const candidates = gutter ? Math.max(numbered(before), numbered(after)) : after.length;
  if (alike.length < candidates * LEAST_SHARE_OF_LINES) return undefined;
  const example = { from: clip(from, LONGEST_EXAMPLE), to: clip(to, LONGEST_EXAMPLE), gutter };
  const everyLine = {
    lines: alike.length,
    of: after.length,
    delta: sum(alike.map(({ delta }) => delta)),
    ...example,
  };
  const edited = new Set(alike.flatMap(({ segments }) => segments));
  const untouchedIn = (side: readonly Segment[]) => side.filter((segment) => !edited.has(segment));
  return { everyLine, untouched: [untouchedIn(before), untouchedIn(after)] };
}

/** Pairs lines by position. If the line count changed, it matches lines by their letters alone. */
function pairLines(before: readonly Segment[], after: readonly Segment[]): Pair[] {
  if (before.length === after.length) return before.map((_, index) => [index, index]);
  const letters = (segments: readonly Segment[]) => segments.map(({ key }) => key.replace(/\P{L}+/gu, ''));
  return align(letters(before), letters(after));
}

function describeEdit(before: Segment, after: Segment): Edit {
  const delta = after.tokens - before.tokens;
  const segments: Edit['segments'] = [before, after];
  const [was, is] = [before.key, after.key];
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
