import { UNICODE_RANGES } from './unicode-classes.generated.js';

// Every character is in exactly one class. Each class is one bit, so a set of classes is a bit mask.
export const UPPER = 1;
export const LOWER = 2;
export const CASELESS = 4;
export const MARK = 8;
export const NUMBER = 16;
/** White space other than CR and LF. */
export const SPACE = 32;
export const NEWLINE = 64;
export const SYMBOL = 128;
/** The class past the end of the text. It is in no mask, so every scan stops there. */
export const END = 0;

/** Bytes of padding after the text. The contraction check and `ShortPieces` both read past its end. */
const LOOKAHEAD = 8;
const SHARED_BYTES = 1 << 20;
/** The high bit of each byte of a word. */
const NOT_ASCII = 0x80808080 | 0;

/**
 * A text as UTF-8. `classes[i]` is the class of the character that byte `i` belongs to. Both arrays have a
 * zero at `length`.
 */
export interface ClassifiedText {
  bytes: Uint8Array;
  classes: Uint8Array;
  length: number;
}

const encoder = new TextEncoder();
const CLASS_OF = buildClassTable();
const shared = { bytes: new Uint8Array(SHARED_BYTES), classes: new Uint8Array(SHARED_BYTES) };

/** Encodes and classifies a text. A lone surrogate becomes U+FFFD, as it does in `tiktoken`. */
export function classify(text: string): ClassifiedText {
  const size = Buffer.byteLength(text) + LOOKAHEAD;
  return classifyInto(text, new Uint8Array(size), new Uint8Array(size));
}

/** Like `classify`, but it reuses its buffers, so the result is valid only until the next call. */
export function classifyShared(text: string): ClassifiedText {
  const fits = text.length * 3 + LOOKAHEAD <= SHARED_BYTES;
  return fits ? classifyInto(text, shared.bytes, shared.classes) : classify(text);
}

/** The size in bytes of the character that starts with this byte. */
export function characterSize(lead: number): number {
  if (lead < 0x80) return 1;
  if (lead < 0xe0) return 2;
  return lead < 0xf0 ? 3 : 4;
}

export function utf16Length(bytes: Uint8Array, start: number, end: number): number {
  let units = 0;
  for (let at = start; at < end; at += characterSize(bytes[at]!)) units += bytes[at]! < 0xf0 ? 1 : 2;
  return units;
}

function classifyInto(text: string, bytes: Uint8Array, classes: Uint8Array): ClassifiedText {
  const length = encoder.encodeInto(text, bytes).written;
  bytes.fill(0, length, length + LOOKAHEAD);
  fillClasses(bytes, classes, length);
  classes[length] = END;
  return { bytes, classes, length };
}

/** Takes four bytes at a time, because storing a class costs more than finding it. */
function fillClasses(bytes: Uint8Array, classes: Uint8Array, length: number): void {
  const count = (length + 3) >> 2;
  const [words, classWords] = [
    new Int32Array(bytes.buffer, 0, count),
    new Int32Array(classes.buffer, 0, count),
  ];
  const classOf = CLASS_OF;
  for (let index = 0; index < count; index++) {
    const word = words[index]!;
    if (word & NOT_ASCII) fillEachClass(bytes, classes, index * 4, index * 4 + 4);
    else
      classWords[index] =
        classOf[word & 0xff]! |
        (classOf[(word >> 8) & 0xff]! << 8) |
        (classOf[(word >> 16) & 0xff]! << 16) |
        (classOf[word >> 24]! << 24);
  }
}

function fillEachClass(bytes: Uint8Array, classes: Uint8Array, start: number, end: number): void {
  for (let at = start; at < end; at++) {
    const byte = bytes[at]!;
    if (byte < 0x80) classes[at] = CLASS_OF[byte]!;
    else classes[at] = byte < 0xc0 ? classes[at - 1]! : CLASS_OF[multibyteCodePoint(bytes, at)]!;
  }
}

function multibyteCodePoint(bytes: Uint8Array, start: number): number {
  const size = characterSize(bytes[start]!);
  let codePoint = bytes[start]! & (0x7f >> size);
  for (let at = start + 1; at < start + size; at++) codePoint = (codePoint << 6) | (bytes[at]! & 0x3f);
  return codePoint;
}

function buildClassTable(): Uint8Array {
  const table = new Uint8Array(0x110000).fill(SYMBOL);
  const setClass = (bounds: number[], characterClass: number) => {
    for (let at = 0; at < bounds.length; at += 2) table.fill(characterClass, bounds[at], bounds[at + 1]);
  };
  setClass(UNICODE_RANGES.upper, UPPER);
  setClass(UNICODE_RANGES.lower, LOWER);
  setClass(UNICODE_RANGES.caseless, CASELESS);
  setClass(UNICODE_RANGES.mark, MARK);
  setClass(UNICODE_RANGES.number, NUMBER);
  setClass(UNICODE_RANGES.space, SPACE);
  table[0x0a] = table[0x0d] = NEWLINE;
  return table;
}
