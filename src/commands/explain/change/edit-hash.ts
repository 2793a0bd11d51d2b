import type { FieldChange } from '../../../report/explanation.js';
import { hashJson } from '../../../support/hash.js';
import type { Segment } from '../cost/segments.js';
import { tally } from '../tally.js';
import { type Difference, differencesBetween } from './differences.js';
import type { RepeatedEdit } from './every-line.js';

// These hashes group rows in a report. Rows that had the same edit get the same hash, whatever else they
// hold.

/**
 * Tokens that moved outside the main edit are ignored up to this share of the whole change. For example,
 * adding a field also shifts a few punctuation tokens to the fields next to it.
 */
const MOST_SHARE_ELSEWHERE = 0.1;

/**
 * Hashes the repeated edit. Other changes are included if they are a notable share of `total`, the channel's
 * change in tokens.
 */
export function hashOfEveryLine({ everyLine, untouched }: RepeatedEdit, total: number): string {
  // Padding is ignored, unless white space is the whole edit.
  const form = (text: string) => text.replace(/ *\d+/g, '0').trim() || text.replace(/ +/g, ' ');
  const isAll = Math.abs(total - everyLine.delta) <= Math.abs(total) * MOST_SHARE_ELSEWHERE;
  const rest = isAll ? '' : hashOfWords(differencesBetween(...untouched));
  return hashJson([form(everyLine.from), form(everyLine.to), rest]);
}

/**
 * Hashes which fields were added or removed, and ignores their values. Returns undefined if there are none,
 * or if existing fields account for more than `MOST_SHARE_ELSEWHERE` of the change.
 */
export function hashOfFields(changes: readonly FieldChange[]): string | undefined {
  const sizeOf = (fields: readonly FieldChange[]) =>
    fields.reduce((size, { delta }) => size + Math.abs(delta), 0);
  const cameOrWent = changes.filter(({ state }) => state !== 'changed');
  const isAll = cameOrWent.length > 0 && sizeOf(cameOrWent) >= sizeOf(changes) * (1 - MOST_SHARE_ELSEWHERE);
  return isAll ? hashJson(cameOrWent.map(({ pointer, state }) => `${state} ${pointer}`).sort()) : undefined;
}

/** Hashes the sets of added and removed words, so that the text around them does not matter. */
export function hashOfWords(differences: readonly Difference[]): string {
  const edits = differences.map(({ removed, added }) => {
    const [before, after] = [wordsIn(removed), wordsIn(added)];
    const surplus = (words: Map<string, number>, others: Map<string, number>) =>
      [...words].flatMap(([word, uses]) => (uses > (others.get(word) ?? 0) ? [word] : [])).sort();
    const edit = [surplus(before, after), surplus(after, before)];
    // If words were only reordered, both sets are empty, so the new text itself is hashed.
    return JSON.stringify(edit.flat().length > 0 ? edit : added.map(({ key }) => key));
  });
  return hashJson([...new Set(edits)].sort());
}

function wordsIn(segments: readonly Segment[]): Map<string, number> {
  return tally(segments.flatMap(({ key }) => key.match(/[\p{L}\p{N}]+|\s+|./gu) ?? []));
}
