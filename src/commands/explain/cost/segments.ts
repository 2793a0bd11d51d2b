import type { Tokenizer } from '../../../model/tokenizer.js';
import { toPointer } from '../../../support/json.js';
import { clip } from '../../../support/text.js';
import { jsonDocumentsIn, type JsonNode, keyOf, sourceOf } from '../json-tree.js';
import { lineStartsOf, tokensOfStretches } from './stretches.js';

/** A line; or in JSON, where one line may hold everything, a field or a line of a string. */
export interface Segment {
  text: string;
  /** What it is compared by: in JSON, the text less the punctuation that depends on its neighbours. */
  key: string;
  tokens: number;
  /** As `line 3`, or a pointer. */
  place: string;
}

interface Cut {
  start: number;
  place: string;
  /** Where `key` ends, if before the segment does. */
  keyEnd?: number;
}

const LONGEST_PLACE = 160;

/** The segments of a channel, over all of a row's calls. Their tokens add up to the channel's figure. */
export function segmentsOf(texts: readonly string[], tokenizer: Tokenizer): Segment[] {
  return texts.flatMap((text, call) => {
    const cuts = cutsIn(text);
    const starts = cuts.map(({ start }) => start);
    const tokens = tokensOfStretches(text, starts, tokenizer);
    return cuts.map(({ start, place, keyEnd }, index) => {
      const shown = text.slice(start, starts[index + 1]).replace(/\n$/, '');
      return {
        text: shown,
        key: keyEnd === undefined ? shown : shown.slice(0, keyEnd - start),
        tokens: tokens[index]!,
        place: texts.length > 1 ? `call ${call + 1}, ${place}` : place,
      };
    });
  });
}

function cutsIn(text: string): Cut[] {
  const cuts = new Map<number, Cut>();
  lineStartsOf(text).forEach((start, index) => cuts.set(start, { start, place: `line ${index + 1}` }));
  const visit = (node: JsonNode, start: number, pointer: string) => {
    const place = clip(pointer, LONGEST_PLACE);
    const isLeaf = node.members.length === 0;
    // A bare bracket says nothing, so a record starts at its first field.
    if (isLeaf || start < node.start) {
      const indented = startOfIndent(text, start);
      const from = cuts.has(indented) ? indented : start;
      cuts.set(from, { start: from, place, keyEnd: isLeaf ? node.end : node.start });
    }
    if (node.type === 'string') {
      linesOfString(text, node).forEach((from, index) =>
        cuts.set(from, { start: from, place: `${place}, line ${index + 2}`, keyEnd: node.end }),
      );
    }
    node.members.forEach((member, index) =>
      visit(member.value, member.start, place + toPointer([node.type === 'array' ? index : keyOf(member)])),
    );
  };
  for (const document of jsonDocumentsIn(text)) visit(document, document.start, '');
  return [...cuts.values()].sort((a, b) => a.start - b.start);
}

function startOfIndent(text: string, at: number): number {
  while (text[at - 1] === ' ' || text[at - 1] === '\t') at--;
  return at;
}

/** Where each line of a JSON string starts, but the first. */
function linesOfString(text: string, node: JsonNode): number[] {
  return [...sourceOf(text, node).matchAll(/\\./g)]
    .filter(([escape]) => escape === '\\n')
    .map(({ index }) => node.start + index + 2)
    .filter((start) => start < node.end - 1);
}
