import type { Tokenizer } from '../../../model/tokenizer.js';
import { type KeyPath, toPointer } from '../../../support/json.js';
import { sum } from '../../../support/numbers.js';
import { clip } from '../../../support/text.js';
import { documentsIn, type JsonNode, keyOf, sourceOf } from '../json-tree.js';
import { lineStartsOf, tokensOfRanges } from './ranges.js';

/** A line of text. In JSON, where one line may hold everything, it is a field or a line of a string. */
export interface Segment {
  text: string;
  /** What it is compared by. In JSON this leaves out the punctuation that depends on its neighbours. */
  key: string;
  tokens: number;
  /** As `line 3`, or a pointer. */
  place: string;
  /** As `call 2, `. It is empty if the row has one call. */
  call: string;
  /** Which JSON document it is in, and then the keys that lead to it. It is empty for prose. */
  path: KeyPath;
}

interface Cut extends Pick<Segment, 'place' | 'path'> {
  start: number;
  /** Where `key` ends, if that is before the segment ends. */
  keyEnd?: number;
}

const LONGEST_PLACE = 160;
const LONGEST_PATH = 16;
const PROSE: KeyPath = [];

/** The segments of a channel, over all of a row's calls. Their tokens add up to the channel's figure. */
export function segmentsOf(texts: readonly string[], tokenizer: Tokenizer): Segment[] {
  return texts.flatMap((text, callIndex) => {
    const call = texts.length > 1 ? `call ${callIndex + 1}, ` : '';
    const cuts = cutsIn(text);
    const starts = cuts.map(({ start }) => start);
    const tokens = tokensOfRanges(text, starts, tokenizer);
    return cuts.map(({ start, place, path, keyEnd }, index) => {
      const shown = text.slice(start, starts[index + 1]).replace(/\n$/, '');
      const key = keyEnd === undefined ? shown : shown.slice(0, keyEnd - start);
      return { text: shown, key, tokens: tokens[index]!, place: call + place, call, path };
    });
  });
}

export function tokensIn(segments: readonly Segment[]): number {
  return sum(segments.map(({ tokens }) => tokens));
}

/** The pointer to the field at the end of a segment's `path`. */
export function pointerOf(path: KeyPath): string {
  return clip(toPointer(path.slice(1)), LONGEST_PLACE);
}

function cutsIn(text: string): Cut[] {
  const cuts = new Map<number, Cut>();
  lineStartsOf(text).forEach((start, index) =>
    cuts.set(start, { start, place: `line ${index + 1}`, path: PROSE }),
  );
  const visit = (node: JsonNode, start: number, path: KeyPath, pointer: string) => {
    const place = clip(pointer, LONGEST_PLACE);
    const cutAt = (at: number, keyEnd: number, { onlyAtLineStart = false } = {}) => {
      const line = cuts.get(startOfIndent(text, at));
      if (!line && onlyAtLineStart) return;
      const from = line?.start ?? at;
      cuts.set(from, { start: from, place: place || (line?.place ?? ''), path, keyEnd });
    };
    if (node.members.length === 0) cutAt(start, node.end);
    else {
      // A bare bracket is a segment only if it starts a line. Otherwise a record starts at its first field.
      if (start < node.start) cutAt(start, node.start);
      else cutAt(start, node.start + 1, { onlyAtLineStart: true });
      cutAt(node.end - 1, node.end, { onlyAtLineStart: true });
    }
    if (node.type === 'string') {
      linesOfString(text, node).forEach((from, index) =>
        cuts.set(from, { start: from, place: `${place}, line ${index + 2}`, path, keyEnd: node.end }),
      );
    }
    node.members.forEach((member, index) => {
      const step = node.type === 'array' ? index : keyOf(member);
      const inner = path.length < LONGEST_PATH ? [...path, step] : path;
      visit(member.value, member.start, inner, place + toPointer([step]));
    });
  };
  const documents = documentsIn(text);
  // Several documents are numbered like the items of a list.
  documents.forEach((document, index) =>
    visit(document, document.start, [documents.length > 1 ? index : 'only'], ''),
  );
  return [...cuts.values()].sort((a, b) => a.start - b.start);
}

function startOfIndent(text: string, at: number): number {
  while (text[at - 1] === ' ' || text[at - 1] === '\t') at--;
  return at;
}

/** The offsets of the second and later lines of a JSON string. */
function linesOfString(text: string, node: JsonNode): number[] {
  return [...sourceOf(text, node).matchAll(/\\./g)]
    .filter(([escape]) => escape === '\\n')
    .map(({ index }) => node.start + index + 2)
    .filter((start) => start < node.end - 1);
}
