// What a reply says, apart from its layout. Baselines hold the hash, so these rules are frozen. They name ranges
// of characters, because Unicode's own classes differ between versions of Node.

import { channelsOf, type Reply } from '../../model/reply.js';
import { kindOf, type RowKind } from '../../model/row.js';
import { tally } from '../../support/collections.js';
import { definitionTexts } from './definition.js';

const ESCAPE = /\\+(?:u([\da-fA-F]{4})|([nrt]))/g;
const GUTTER = /(?:^|")[ \t]*L?(\d{1,9})(?= *[|│→\t]| {2}|[:-](?!\d)|[.)] )/gm;

const [LAYOUT, IN_WORD, WHOLE_WORD] = [0, 1, 2];
/** The part that each UTF-16 unit plays. In a script without spaces, and for a symbol, a character is a word. */
const ROLES = new Uint8Array(0x10000).fill(IN_WORD, 0xc0, 0x2000).fill(WHOLE_WORD, 0x2070);
for (const [role, ranges] of [
  [IN_WORD, '09AZaz'],
  [WHOLE_WORD, '¢¥°³¼¾\u0e00\u109f\u1780\u17ff'],
  // Arabic and Indic punctuation; arrows, boxes and bullets; CJK and full-width punctuation; a byte-order mark.
  [LAYOUT, '،،؛؟۔۔।॥←⇿─◿\u3000\u303f\uff01\uff0f\uff1a\uff20\ufeff\ufeff'],
] as const)
  for (let at = 0; at < ranges.length; at += 2)
    ROLES.fill(role, ranges.charCodeAt(at), ranges.charCodeAt(at + 1) + 1);

/** The number of words, and a hash of them that ignores their order, as in `12:9f3c…`. */
export function hashWords(kind: RowKind, replies: readonly Reply[]): string {
  let [count, low, high, open] = [0, 0, 0, 0];
  const add = (text: string, start: number, end: number) => {
    let [a, b] = [0x811c9dc5, 0x9e3779b9];
    for (let at = start; at < end; at++) {
      a = Math.imul(a ^ text.charCodeAt(at), 0x01000193);
      b = Math.imul(b ^ text.charCodeAt(at), 0x85ebca6b) ^ (b >>> 13);
    }
    count++;
    low = (low + Math.imul(a ^ (a >>> 15), 0xc2b2ae35)) | 0;
    high = (high + Math.imul(b ^ (b >>> 16), 0x27d4eb2f)) | 0;
  };
  const { texts, blobs } = listTexts(kind, replies);
  for (const text of texts) open += eachWord(text, add);
  for (const blob of blobs) add(blob, 0, blob.length);
  // Brackets are layout, but JSON that lost only its last ones was cut off.
  return `${count}:${[low + open, high].map((part) => (part >>> 0).toString(16).padStart(8, '0')).join('')}`;
}

/** The words that `after` has fewer of than `before`, in the order in which they first came. */
export function findWordsGone(kind: RowKind, before: readonly Reply[], after: readonly Reply[]): string[] {
  const [had, has] = [before, after].map((replies) => {
    const words: string[] = [];
    for (const text of listTexts(kind, replies).texts)
      eachWord(text, (all, start, end) => words.push(all.slice(start, end)));
    return tally(words);
  });
  return [...had!].flatMap(([word, times]) => (times > (has!.get(word) ?? 0) ? word : []));
}

function listTexts(kind: RowKind, replies: readonly Reply[]): { texts: string[]; blobs: string[] } {
  if (kindOf({ kind }).form === 'definition') {
    const texts = replies.map(({ result }) => definitionTexts(kind, result));
    return { texts: texts.flatMap(({ text, outputSchema }) => [text, outputSchema]), blobs: [] };
  }
  const channels = replies.map(({ result }) => channelsOf(result));
  return {
    texts: channels.flatMap(({ text, structured }) => [text, structured]),
    blobs: channels.flatMap(({ media }) => media.map(({ base64 }) => base64)),
  };
}

/** Visits each word and number. Returns how many brackets are left open. */
function eachWord(written: string, visit: (text: string, start: number, end: number) => void): number {
  const text = dropLineNumbers(written.replace(ESCAPE, unescape));
  const isDigit = (at: number) => text.charCodeAt(at) >= 0x30 && text.charCodeAt(at) <= 0x39;
  let [start, open] = [-1, 0];
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 0;
    const role = ROLES[code];
    // A number keeps its sign and its decimal point.
    if (
      role === IN_WORD ||
      ((start < 0 ? code === 0x2d : code === 0x2e && isDigit(at - 1)) && isDigit(at + 1))
    ) {
      if (start < 0) start = at;
      continue;
    }
    if (start >= 0) visit(text, start, at);
    start = -1;
    if (role === WHOLE_WORD) visit(text, at, (code >= 0xd800 && code < 0xdc00 ? ++at : at) + 1);
    else if ((code | 0x20) === 0x7b) open++;
    else if ((code | 0x20) === 0x7d) open--;
  }
  return open;
}

/** A text says the same inside a JSON string as outside it. */
function unescape(_: string, hex: string | undefined, letter: string | undefined): string {
  return hex ? String.fromCharCode(parseInt(hex, 16)) : letter === 't' ? '\t' : '\n';
}

/** A number in a gutter is a line number if the line before or after it has the next one. */
function dropLineNumbers(text: string): string {
  const found = [...text.matchAll(GUTTER)];
  const areNeighbours = (a?: RegExpExecArray, b?: RegExpExecArray) =>
    a && b && Number(b[1]) - Number(a[1]) === 1 && text.indexOf('\n', a.index) === b.index - 1;
  let [kept, position] = ['', 0];
  for (const [index, match] of found.entries()) {
    if (!areNeighbours(found[index - 1], match) && !areNeighbours(match, found[index + 1])) continue;
    kept += `${text.slice(position, match.index)} `;
    // The mark after the number goes too, or a dash would become the sign of a number.
    position = match.index + match[0].length + 1;
  }
  return kept + text.slice(position);
}
