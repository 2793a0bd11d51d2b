// What a reply says, apart from its layout. Baselines hold the hash, so these rules are frozen. They name ranges
// of characters, because Unicode's own classes differ between versions of Node.

import { channelsOf, type Reply } from '../../model/reply.js';
import { kindOf, type RowKind } from '../../model/row.js';
import { tally } from '../../support/collections.js';
import { hashJson } from '../../support/hash.js';
import { sum } from '../../support/numbers.js';
import { definitionTexts } from './definition.js';

const GUTTER = /[\n"][ \t]*L?(\d{1,9})(?= *[|│→\t]| {2}|[:-](?!\d)|[.)] )/g;

const MINUS = 0x2d;
const POINT = 0x2e;

const LAYOUT = 0;
const IN_WORD = 1;
const WHOLE_WORD = 2;
/** The part that each UTF-16 unit plays. In a script without spaces, and for a symbol, a character is a word. */
const ROLES = new Uint8Array(0x10000).fill(IN_WORD, 0xc0, 0x2000).fill(WHOLE_WORD, 0x2070);
for (const [role, ranges] of [
  [IN_WORD, '09AZaz'],
  [WHOLE_WORD, '$$¢¥°³¼¾\u0e00\u109f\u1780\u17ff'],
  // Arabic and Indic punctuation; arrows, boxes and bullets; CJK and full-width punctuation; a byte-order mark.
  [LAYOUT, '،،؛؟۔۔।॥←⇿─◿\u3000\u303f\uff01\uff0f\uff1a\uff20\ufeff\ufeff'],
] as const)
  for (let at = 0; at < ranges.length; at += 2)
    ROLES.fill(role, ranges.charCodeAt(at), ranges.charCodeAt(at + 1) + 1);

/** The number of words, and a hash of them that ignores their order, as in `12:9f3c…`. */
export function hashWords(kind: RowKind, replies: readonly Reply[]): string {
  const { texts, blobs } = listTexts(kind, replies);
  const totals = [...texts, ...blobs.map((blob) => hashJson(blob))].map((text) => scan(text));
  const add = (part: keyof Scan) => sum(totals.map((total) => total[part]));
  // Brackets are layout, but JSON that lost only its last ones was cut off.
  const halves = [add('low') + add('open'), add('high')];
  return `${add('count')}:${halves.map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('')}`;
}

/** The words that `after` has fewer of than `before`, in the order in which they first came. */
export function findWordsGone(kind: RowKind, before: readonly Reply[], after: readonly Reply[]): string[] {
  const [had, has] = [before, after].map((replies) => {
    const words: string[] = [];
    for (const text of listTexts(kind, replies).texts) scan(text, words);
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

/** `low` and `high` are sums of two hashes of each word. `open` is how many brackets are left open. */
type Scan = Record<'count' | 'low' | 'high' | 'open', number>;

/** Hashes each word and number in one pass, since every reply goes through this. It also lists them in `words`. */
function scan(written: string, words?: string[]): Scan {
  const text = dropLineNumbers(`\n${unescape(written)}  `);
  let count = 0,
    low = 0,
    high = 0,
    open = 0;
  for (let at = 0; at < text.length - 1;) {
    let code = text.charCodeAt(at);
    const role = ROLES[code];
    // A number keeps its sign and its decimal point.
    if (role === LAYOUT && !(code === MINUS && isDigit(text.charCodeAt(at + 1)))) {
      if ((code | 0x20) === 0x7b) open++;
      else if ((code | 0x20) === 0x7d) open--;
      at++;
      continue;
    }
    const start = at;
    let a = 0x011c9dc5,
      b = 0x1e3779b9,
      last;
    do {
      a = Math.imul(a ^ code, 0x01000193);
      b = Math.imul(b ^ code, 0x85ebca6b) ^ (b >>> 13);
      last = code;
      code = text.charCodeAt(++at);
    } while (
      role === WHOLE_WORD
        ? last >> 10 === 0x36 && code >> 10 === 0x37
        : ROLES[code] === IN_WORD || (code === POINT && isDigit(last) && isDigit(text.charCodeAt(at + 1)))
    );
    count++;
    low = (low + Math.imul(a ^ (a >>> 15), 0xc2b2ae35)) | 0;
    high = (high + Math.imul(b ^ (b >>> 16), 0x27d4eb2f)) | 0;
    words?.push(text.slice(start, at));
  }
  return { count, low, high, open };
}

function isDigit(code: number): boolean {
  return code >= 0x30 && code <= 0x39;
}

/** A text says the same inside a JSON string as outside it. */
function unescape(text: string): string {
  return text
    .replace(/\\{1,8}[nr]/g, '\n')
    .replace(/\\{1,8}t/g, '\t')
    .replace(/\\{1,8}u([\da-fA-F]{4})/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}

/** A number in a gutter is a line number if the line before or after it has the next one. */
function dropLineNumbers(text: string): string {
  const found = [...text.matchAll(GUTTER)];
  const areNeighbours = (a?: RegExpExecArray, b?: RegExpExecArray) =>
    a && b && Number(b[1]) - Number(a[1]) === 1 && text.indexOf('\n', a.index + 1) === b.index;
  let [kept, position] = ['', 0];
  for (const [index, match] of found.entries()) {
    if (!areNeighbours(found[index - 1], match) && !areNeighbours(match, found[index + 1])) continue;
    kept += `${text.slice(position, match.index)} `;
    position = match.index + match[0].length;
  }
  return kept + text.slice(position);
}
