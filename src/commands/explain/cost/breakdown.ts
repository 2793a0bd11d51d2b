import type { Tokenizer } from '../../../model/tokenizer.js';
import type { Breakdown } from '../../../report/explanation.js';
import { clip } from '../../../support/text.js';
import { fieldCosts } from './fields.js';
import { segmentsOf, tokensIn } from './segments.js';

export const LONGEST_EXCERPT = 160;

export function breakdownOf(
  texts: readonly string[],
  most: { fields: number; lines: number },
  tokenizer: Tokenizer,
): Breakdown {
  const fields = costliestFirst([...fieldCosts(texts, tokenizer).values()]);
  const segments = segmentsOf(texts, tokenizer);
  const lines = costliestFirst(segments).slice(0, most.lines);
  return {
    tokens: tokensIn(segments),
    fields: fields.slice(0, most.fields),
    omittedFields: Math.max(0, fields.length - most.fields),
    lines: lines.map(({ place, tokens, text }) => ({ place, tokens, text: clip(text, LONGEST_EXCERPT) })),
  };
}

function costliestFirst<Item extends { tokens: number }>(items: readonly Item[]): Item[] {
  return items.filter(({ tokens }) => tokens > 0).sort((a, b) => b.tokens - a.tokens);
}
