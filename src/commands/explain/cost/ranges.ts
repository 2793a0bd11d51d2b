import type { Tokenizer } from '../../../model/tokenizer.js';

const NEWLINE = 10;

/**
 * Counts each range of a text. `starts` are the ranges' offsets, in order and from 0, and the counts add up to the
 * text's. A piece that spans two ranges is charged at its first line break, or else at its end. So a line pays
 * for its own break, and a JSON field for the punctuation that opens it.
 */
export function tokensOfRanges(text: string, starts: readonly number[], tokenizer: Tokenizer): number[] {
  const totals = starts.map(() => 0);
  let index = 0;
  tokenizer.eachPiece(text, (start, end, tokens) => {
    let chargedAt = start;
    while (chargedAt < end - 1 && text.charCodeAt(chargedAt) !== NEWLINE) chargedAt++;
    while (index + 1 < starts.length && starts[index + 1]! <= chargedAt) index++;
    totals[index]! += tokens;
  });
  return totals;
}

/** A final line break ends a line, and starts none. */
export function lineStartsOf(text: string): number[] {
  const starts = text === '' ? [] : [0];
  for (let at = text.indexOf('\n'); at !== -1 && at < text.length - 1; at = text.indexOf('\n', at + 1))
    starts.push(at + 1);
  return starts;
}
