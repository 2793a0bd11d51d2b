import type { Tokenizer } from '../../../model/tokenizer.js';

const NEWLINE = 10;

/**
 * Counts the tokens in each range of a text, so that the counts add up to that of the whole text. `starts`
 * holds the ranges' offsets in order, beginning with 0. The tokenizer splits text into pieces, and a piece
 * can span two ranges. Such a piece counts where its first line break is or, if it has none, where it ends.
 * So a line includes its own line break, and a JSON field includes the punctuation before it.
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

/** The offset of each line. A line break at the very end does not start another line. */
export function findLineStarts(text: string): number[] {
  const starts = text === '' ? [] : [0];
  for (let at = text.indexOf('\n'); at !== -1 && at < text.length - 1; at = text.indexOf('\n', at + 1))
    starts.push(at + 1);
  return starts;
}
