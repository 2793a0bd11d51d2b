import { sum } from '../../../support/numbers.js';
import { sourceOf } from '../json-tree.js';
import type { Payload } from '../payload.js';
import { tally } from '../tally.js';
import { rewriter } from './rewrite.js';

const LEAST_SHARE_OF_STRUCTURED = 0.9;
const LEAST_SHARE_OF_CONTENT = 0.5;

/**
 * Whether `structuredContent` repeats the content blocks. It compares words rather than bytes, because a copy
 * is often wrapped in a field, indented, or formatted as a list.
 */
export function isCopy({ text, structured, media }: Payload): boolean {
  if (structured === '') return false;
  const blobs = media.flatMap(({ mimeType, base64 }) => [mimeType, base64]);
  const inContent = wordsOf([...valuesIn(text), ...blobs]);
  const inStructured = wordsOf(valuesIn(structured));
  const shared = sizeOf(
    [...inStructured].map(([word, uses]) => [word, Math.min(uses, inContent.get(word) ?? 0)]),
  );
  return (
    shared > 0 &&
    shared >= sizeOf([...inStructured]) * LEAST_SHARE_OF_STRUCTURED &&
    shared >= sizeOf([...inContent]) * LEAST_SHARE_OF_CONTENT
  );
}

/** The prose of a text, and the values of its JSON without their keys. */
function valuesIn(text: string): string[] {
  const values: string[] = [];
  rewriter({
    prose(prose) {
      values.push(prose);
      return prose;
    },
    container({ members }, printer) {
      for (const { value } of members)
        if (value.type === 'literal') values.push(sourceOf(printer.text, value));
      return undefined;
    },
  })(text);
  return values;
}

function wordsOf(texts: readonly string[]): Map<string, number> {
  return tally(texts.flatMap((text) => text.match(/[\w+\u0080-\uffff]+/g) ?? []));
}

function sizeOf(words: readonly (readonly [string, number])[]): number {
  return sum(words.map(([word, uses]) => word.length * uses));
}
