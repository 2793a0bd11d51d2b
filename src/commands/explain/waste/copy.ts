import { tally } from '../../../support/collections.js';
import { readSource } from '../json-tree.js';
import type { Payload } from '../payload.js';
import { rewriter } from './rewrite.js';

const LEAST_SHARE_OF_STRUCTURED = 0.9;
const LEAST_SHARE_OF_CONTENT = 0.5;

/**
 * Whether `structuredContent` repeats the content blocks. It compares words rather than bytes, because a copy
 * is often wrapped in a field, indented, or formatted as a list.
 */
export function isCopy({ text, structured, media }: Payload): boolean {
  if (structured === '') return false;
  const splitWords = (texts: string[]) => texts.flatMap((each) => each.match(/[\w+\u0080-\uffff]+/g) ?? []);
  const blobs = media.flatMap(({ mimeType, base64 }) => [mimeType, base64]);
  const [inContent, inStructured] = [
    splitWords([...listValues(text), ...blobs]),
    splitWords(listValues(structured)),
  ];
  const usesInContent = tally(inContent);
  let shared = 0;
  for (const [word, uses] of tally(inStructured))
    shared += word.length * Math.min(uses, usesInContent.get(word) ?? 0);
  const covers = (words: string[], share: number) => shared >= words.join('').length * share;
  return (
    shared > 0 && covers(inStructured, LEAST_SHARE_OF_STRUCTURED) && covers(inContent, LEAST_SHARE_OF_CONTENT)
  );
}

/** The prose of a text, and the values of its JSON without their keys. */
function listValues(text: string): string[] {
  const values: string[] = [];
  rewriter({
    prose(prose) {
      values.push(prose);
      return prose;
    },
    container({ members }, printer) {
      for (const { value } of members)
        if (value.type === 'literal') values.push(readSource(printer.text, value));
      return undefined;
    },
  })(text);
  return values;
}
