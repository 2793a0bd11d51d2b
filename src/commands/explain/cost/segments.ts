import type { Tokenizer } from '../../../model/tokenizer.js';
import { type KeyPath, toPointer } from '../../../support/json.js';
import { sum } from '../../../support/numbers.js';
import { clip } from '../../../support/text.js';
import { findDocuments, type JsonNode, readKey, readSource } from '../json-tree.js';

/**
 * The unit of diffs and breakdowns. In plain text it is a line. JSON is often all on one line, so there it is
 * a field, or one line of a string value.
 */
export interface Segment {
  text: string;
  /**
   * The text that a diff compares. In JSON it omits trailing commas and closing brackets, so that a field
   * does not look changed when another is added after it.
   */
  key: string;
  tokens: number;
  /** Where the segment is, such as `line 3` or a JSON pointer. */
  place: string;
  /** The prefix of `place` that names the call, such as `call 2, `. Empty if the row has one call. */
  call: string;
  /** The JSON document's number, and then the keys down to the field. Empty in plain text. */
  path: KeyPath;
}

/** The start of a segment. */
interface Boundary extends Pick<Segment, 'place' | 'path'> {
  start: number;
  /** Where `key` ends, if that is before the segment ends. */
  keyEnd?: number;
}

export const LONGEST_PLACE = 160;
const LONGEST_PATH = 16;
const PROSE: KeyPath = [];

/** The segments of a channel, over all of a row's calls. Their tokens add up to the channel's figure. */
export function splitIntoSegments(texts: readonly string[], tokenizer: Tokenizer): Segment[] {
  return texts.flatMap((text, callIndex) => {
    const call = texts.length > 1 ? `call ${callIndex + 1}, ` : '';
    const boundaries = findBoundaries(text);
    const starts = boundaries.map(({ start }) => start);
    const tokens = countRanges(text, starts, tokenizer);
    return boundaries.map(({ start, place, path, keyEnd }, index) => {
      const shown = text.slice(start, starts[index + 1]).replace(/\n$/, '');
      const key = keyEnd === undefined ? shown : shown.slice(0, keyEnd - start);
      return { text: shown, key, tokens: tokens[index]!, place: call + place, call, path };
    });
  });
}

export function tokensIn(segments: readonly Segment[]): number {
  return sum(segments.map(({ tokens }) => tokens));
}

function findBoundaries(text: string): Boundary[] {
  const boundaries = new Map<number, Boundary>();
  findLineStarts(text).forEach((start, index) =>
    boundaries.set(start, { start, place: `line ${index + 1}`, path: PROSE }),
  );
  const visit = (node: JsonNode, start: number, path: KeyPath, pointer: string) => {
    const place = clip(pointer, LONGEST_PLACE);
    const splitAt = (at: number, keyEnd: number, { onlyAtLineStart = false } = {}) => {
      const line = boundaries.get(startOfIndent(text, at));
      if (!line && onlyAtLineStart) return;
      const from = line?.start ?? at;
      boundaries.set(from, { start: from, place: place || (line?.place ?? ''), path, keyEnd });
    };
    if (node.members.length === 0) splitAt(start, node.end);
    else {
      // An opening bracket with no key before it, as in a list of objects, starts a segment only at the start
      // of a line. Elsewhere, the object's first segment is its first field.
      if (start < node.start) splitAt(start, node.start);
      else splitAt(start, node.start + 1, { onlyAtLineStart: true });
      splitAt(node.end - 1, node.end, { onlyAtLineStart: true });
    }
    if (node.type === 'string') {
      linesOfString(text, node).forEach((from, index) =>
        boundaries.set(from, { start: from, place: `${place}, line ${index + 2}`, path, keyEnd: node.end }),
      );
    }
    node.members.forEach((member, index) => {
      const pathKey = node.type === 'array' ? index : readKey(member);
      const inner = path.length < LONGEST_PATH ? [...path, pathKey] : path;
      visit(member.value, member.start, inner, place + toPointer([pathKey]));
    });
  };
  const documents = findDocuments(text);
  // Several documents are numbered like the items of a list.
  documents.forEach((document, index) =>
    visit(document, document.start, [documents.length > 1 ? index : 'only'], ''),
  );
  return [...boundaries.values()].sort((a, b) => a.start - b.start);
}

function startOfIndent(text: string, at: number): number {
  while (text[at - 1] === ' ' || text[at - 1] === '\t') at--;
  return at;
}

/** The offsets of the second and later lines of a JSON string. */
function linesOfString(text: string, node: JsonNode): number[] {
  return [...readSource(text, node).matchAll(/\\./g)]
    .filter(([escape]) => escape === '\\n')
    .map(({ index }) => node.start + index + 2)
    .filter((start) => start < node.end - 1);
}

const NEWLINE = 10;

/**
 * Counts the tokens in each range of a text, so that the counts add up to that of the whole text. `starts`
 * holds the ranges' offsets in order, beginning with 0. The tokenizer splits text into pieces, and a piece
 * can span two ranges. Such a piece counts where its first line break is or, if it has none, where it ends.
 * So a line includes its own line break, and a JSON field includes the punctuation before it.
 */
export function countRanges(text: string, starts: readonly number[], tokenizer: Tokenizer): number[] {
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
