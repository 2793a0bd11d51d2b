import type { EveryLine, FieldChange } from '../../../report/explanation.js';
import { hashJson } from '../../../support/hash.js';
import type { Segment } from '../cost/segments.js';
import { tally } from '../tally.js';
import type { Gap } from './gaps.js';

// Each hash is equal for rows to which the same edit was made, whatever else the rows hold.

/** A field that came or went may shift the cost of its neighbours' punctuation by about this share. */
const MOST_SHARE_ELSEWHERE = 0.1;

export function hashOfEveryLine({ from, to }: EveryLine): string {
  return hashJson([from, to].map((text) => text.replace(/ *\d+/g, '0').trim()));
}

/** New and removed fields are the same edit whatever their values. Returns undefined if values changed too. */
export function hashOfFields(changes: readonly FieldChange[]): string | undefined {
  const sizeOf = (fields: readonly FieldChange[]) =>
    fields.reduce((size, { delta }) => size + Math.abs(delta), 0);
  const cameOrWent = changes.filter(({ state }) => state !== 'changed');
  const isAll = cameOrWent.length > 0 && sizeOf(cameOrWent) >= sizeOf(changes) * (1 - MOST_SHARE_ELSEWHERE);
  return isAll ? hashJson(cameOrWent.map(({ pointer, state }) => `${state} ${pointer}`).sort()) : undefined;
}

/** The words that were added and removed, without their order, so that the text around them does not matter. */
export function hashOfWords(gaps: readonly Gap[]): string {
  const edits = gaps.map(({ removed, added }) => {
    const [before, after] = [wordsIn(removed), wordsIn(added)];
    const surplus = (words: Map<string, number>, others: Map<string, number>) =>
      [...words].flatMap(([word, uses]) => (uses > (others.get(word) ?? 0) ? [word] : [])).sort();
    const edit = [surplus(before, after), surplus(after, before)];
    // If words only moved, nothing but the text itself tells one such edit from another.
    return JSON.stringify(edit.flat().length > 0 ? edit : added.map(({ key }) => key));
  });
  return hashJson([...new Set(edits)].sort());
}

function wordsIn(segments: readonly Segment[]): Map<string, number> {
  return tally(segments.flatMap(({ key }) => key.match(/[\p{L}\p{N}]+|\s+|./gu) ?? []));
}
