// Scanners that replace the regular expressions with which the encodings split text into pieces. Each
// function's comment shows the part of the expression that it implements. A RegExp would depend on Node's
// Unicode version, and would overflow the stack on a very long piece.
import {
  CASELESS,
  characterSize,
  END,
  LOWER,
  MARK,
  NEWLINE,
  NUMBER,
  SPACE,
  SYMBOL,
  UPPER,
} from './character-classes.js';

/** Gives the end of the piece that starts at `start`. */
export type Splitter = (bytes: Uint8Array, classes: Uint8Array, start: number) => number;

const LETTER = UPPER | LOWER | CASELESS;
const EITHER_CASE = CASELESS | MARK;
const PUNCTUATION = SYMBOL | MARK;

const BLANK = 0x20;
const APOSTROPHE = 0x27;
const SLASH = 0x2f;
const TO_LOWER_CASE = 0x20;

/** `CONTRACTION | [^\r\n\p{L}\p{N}]?\p{L}+ | NUMBER | PUNCTUATION[\r\n]* | WHITE_SPACE` */
export const splitCl100k: Splitter = (bytes, classes, start) => {
  const first = classes[start]!;
  if (first & LETTER) return skip(classes, start, LETTER);
  if (first === NUMBER) return numberEnd(bytes, classes, start);
  const contraction = contractionEnd(bytes, start);
  if (contraction > start) return contraction;
  const second = start + characterSize(bytes[start]!);
  if (first !== NEWLINE && classes[second]! & LETTER) return skip(classes, second, LETTER);
  if (!startsPunctuation(bytes, classes, start)) return whiteSpaceEnd(bytes, classes, start);
  return skip(classes, skip(classes, second, PUNCTUATION), NEWLINE);
};

/** `[^\r\n\p{L}\p{N}]?WORD | NUMBER | PUNCTUATION[\r\n/]* | WHITE_SPACE` */
export const splitO200k: Splitter = (bytes, classes, start) => {
  const first = classes[start]!;
  if (first & (LETTER | MARK)) return wordEnd(bytes, classes, start);
  if (first === NUMBER) return numberEnd(bytes, classes, start);
  const second = start + characterSize(bytes[start]!);
  if (first !== NEWLINE && classes[second]! & (LETTER | MARK)) return wordEnd(bytes, classes, second);
  if (!startsPunctuation(bytes, classes, start)) return whiteSpaceEnd(bytes, classes, start);
  let end = skip(classes, second, PUNCTUATION);
  while (classes[end] === NEWLINE || bytes[end] === SLASH) end++;
  return end;
};

function skip(classes: Uint8Array, start: number, mask: number): number {
  let end = start;
  while (classes[end]! & mask) end++;
  return end;
}

/** `(UPPER*LOWER+ | UPPER+LOWER*) CONTRACTION?`. Caseless letters and marks count as both cases. */
function wordEnd(bytes: Uint8Array, classes: Uint8Array, start: number): number {
  const capitalsEnd = skip(classes, start, UPPER | EITHER_CASE);
  let end = skip(classes, capitalsEnd, LOWER | EITHER_CASE);
  if (end === capitalsEnd) {
    // No lower-case letter follows, so backtrack to the last caseless letter or mark, as the pattern would.
    while (end > start && classes[end - 1] === UPPER) end--;
    if (end === start) end = capitalsEnd;
  }
  return contractionEnd(bytes, end);
}

/** `(?i:'s|'t|'re|'ve|'m|'ll|'d)?` */
function contractionEnd(bytes: Uint8Array, start: number): number {
  if (bytes[start] !== APOSTROPHE) return start;
  const first = bytes[start + 1]!;
  const second = bytes[start + 2]!;
  // Case-insensitive matching treats U+017F (long s) as `s`. No other non-ASCII character matches here.
  if (first === 0xc5 && second === 0xbf) return start + 3;
  const letters = String.fromCharCode(first | TO_LOWER_CASE, second | TO_LOWER_CASE);
  if (letters === 're' || letters === 've' || letters === 'll') return start + 3;
  return 'stmd'.includes(letters[0]!) ? start + 2 : start;
}

/** `\p{N}{1,3}` */
function numberEnd(bytes: Uint8Array, classes: Uint8Array, start: number): number {
  let end = start;
  for (let digits = 0; digits < 3 && classes[end] === NUMBER; digits++) end += characterSize(bytes[end]!);
  return end;
}

/** ` ?[^\s\p{L}\p{N}]+` */
function startsPunctuation(bytes: Uint8Array, classes: Uint8Array, start: number): boolean {
  return (classes[bytes[start] === BLANK ? start + 1 : start]! & PUNCTUATION) !== 0;
}

/** `\s*[\r\n]+ | \s+(?!\S) | \s+` */
function whiteSpaceEnd(bytes: Uint8Array, classes: Uint8Array, start: number): number {
  let end = start;
  let lineStart = start;
  for (; classes[end]! & (SPACE | NEWLINE); end++) if (classes[end] === NEWLINE) lineStart = end + 1;
  if (lineStart > start) return lineStart;
  if (classes[end] === END) return end;
  // Leave the last space out: it becomes the start of the next piece.
  let last = end - 1;
  while ((bytes[last]! & 0xc0) === 0x80) last--;
  return last > start ? last : end;
}
