// Decodes and encodes the files that users save, such as configs, baselines and ledgers.

import { isAscii } from 'node:buffer';
import { createReadStream, readFileSync, statSync } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { errnoOf, InputError } from './errors.js';
import { cannotRead } from './files.js';
import { mebibytes } from './limits.js';

/** What spreadsheets and shells write. With no such list, a few accents can be taken for another script. */
const TABLE_ENCODINGS = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16le', 'utf-16be', 'windows-1252'];

/** Loaded on demand: iconv-lite takes about 30 ms to load, and most commands never need it. */
const loadIconv = async () => (await import('iconv-lite')).default;

/**
 * Decodes UTF-8, or UTF-16 with a byte-order mark, into text with LF line ends. Invalid bytes are an error,
 * since a wrong guess at the encoding could change a figure.
 */
export function decodeSavedText(bytes: Uint8Array, name: string): string {
  return withLineFeeds(decodeStrictly(bytes, name));
}

/** Like `decodeSavedText`, but an invalid byte becomes U+FFFD. */
export function decodeLeniently(bytes: Uint8Array): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8').decode(bytes);
}

/** Reads a saved file, or returns undefined if there is none. `name` is how messages refer to it. */
export function readSavedText(path: string, name: string, maxBytes: number): string | undefined {
  const bytes = readBytes(path, name, maxBytes);
  return bytes && decodeSavedText(bytes, name);
}

export interface EditableText {
  /** The text with its original line ends, and without a byte-order mark. */
  text: string;
  /** Encodes new text the way the file was encoded, including any byte-order mark. */
  encode(text: string): Promise<Buffer>;
}

/** Reads a saved file that will be written back, or returns undefined if there is none. */
export function readEditableText(path: string, name: string, maxBytes: number): EditableText | undefined {
  const bytes = readBytes(path, name, maxBytes);
  if (!bytes) return undefined;
  const marked = getBOMEncoding(bytes);
  return {
    text: decodeStrictly(bytes, name),
    encode: async (text) => (await loadIconv()).encode(text, marked ?? 'utf-8', { addBOM: marked !== null }),
  };
}

/**
 * Streams a table, such as Excel's CSV, as chunks of whole lines with LF line ends. Only the last chunk can
 * lack a final line end.
 */
export async function* streamSavedLines(
  path: string,
  longestLine: { length: number; error: () => Error },
): AsyncGenerator<string> {
  const [iconv, { detect }] = await Promise.all([loadIconv(), import('jschardet')]);
  let encoding: string | undefined;
  let decoder = iconv.getDecoder('utf-8');
  // Each part of a concatenated file can start with a byte-order mark.
  const finish = (lines: string) => withLineFeeds(lines).replace(/^\ufeff/gm, '');

  let rest = '';
  for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
    // A file's first accent can come after thousands of rows, and only then shows its encoding.
    if (encoding === undefined || (encoding === 'ascii' && !isAscii(chunk))) {
      encoding = detect(chunk, { detectEncodings: TABLE_ENCODINGS }).encoding ?? 'utf-8';
      decoder = iconv.getDecoder(encoding.replace(/-sig$/i, ''));
    }
    const text = rest + decoder.write(chunk);
    // A CR at the very end may be the first half of a CRLF.
    const end = Math.max(text.lastIndexOf('\n'), text.slice(0, -1).lastIndexOf('\r')) + 1;
    rest = text.slice(end);
    if (end > 0) yield finish(text.slice(0, end));
    if (rest.length > longestLine.length) throw longestLine.error();
  }
  rest += decoder.end() ?? '';
  if (rest !== '') yield finish(rest);
}

function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

function decodeStrictly(bytes: Uint8Array, name: string): string {
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const [readable = ''] = decodeLeniently(bytes).split('\ufffd');
    const line = readable.split('\n').length;
    const message = `${name}:${line}: this is not valid ${encoding.toUpperCase()}. Save the file as UTF-8.`;
    throw new InputError(message, { file: name, line });
  }
}

function readBytes(path: string, name: string, maxBytes: number): Buffer | undefined {
  let size: number;
  try {
    size = statSync(path).size;
    if (size <= maxBytes) return readFileSync(path);
  } catch (error) {
    if (errnoOf(error) === 'ENOENT') return undefined;
    throw cannotRead(name, error);
  }
  throw new InputError(
    `${name} is ${mebibytes(size)}, above the limit of ${mebibytes(maxBytes)}. Split it up.`,
  );
}
