// Decodes and encodes the files that users save, such as configs, baselines and ledgers.

import { isUtf8 } from 'node:buffer';
import { createReadStream, readFileSync, statSync } from 'node:fs';
import { errnoOf, InputError } from './errors.js';
import { cannotRead } from './files.js';
import { mebibytes } from './limits.js';

const BYTE_ORDER_MARK = '\ufeff';

/** Loaded on demand: iconv-lite takes about 30 ms to load, and most commands never need it. */
const loadIconv = async () => (await import('iconv-lite')).default;

/** Detects UTF-16 by its byte-order mark, or by the zero byte that it has if the first character is ASCII. */
function sniffEncoding([first, second]: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}

/**
 * Decodes UTF-8 or UTF-16 into text with LF line ends. Invalid bytes are an error, since a wrong guess at the
 * encoding could change a figure.
 */
export function decodeSavedText(bytes: Uint8Array, name: string): string {
  return withLineFeeds(decodeStrictly(bytes, name));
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
  const encoding = sniffEncoding(bytes);
  const addBOM = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes).startsWith(BYTE_ORDER_MARK);
  return {
    text: decodeStrictly(bytes, name),
    encode: async (text) => (await loadIconv()).encode(text, encoding, { addBOM }),
  };
}

/**
 * Streams a file as chunks of whole lines, with LF line ends. Only the last chunk can lack a final line end.
 * A line that is not valid UTF-8 is read as Windows-1252, the encoding of Excel's plain CSV.
 */
export async function* streamSavedLines(
  path: string,
  longestLine: { length: number; error: () => Error },
): AsyncGenerator<string> {
  const iconv = await loadIconv();
  let decoder: ReturnType<typeof iconv.getDecoder> | undefined;
  let isUtf16 = false;
  // Unless the file is UTF-16, it is first read as Latin-1, which keeps every byte. This function then
  // decodes each complete line as UTF-8 or Windows-1252, because a concatenated file can mix the two.
  const decodeLines = (lines: string): string => {
    const bytes = Buffer.from(lines, 'latin1');
    if (isUtf8(bytes)) return bytes.toString();
    return /[\r\n]/.test(lines) ? lines.replace(/.+/g, decodeLines) : iconv.decode(bytes, 'windows-1252');
  };
  // Strip byte-order marks from every line, since each part of a concatenated file can start with one.
  const finish = (lines: string) =>
    withLineFeeds(isUtf16 ? lines : decodeLines(lines)).replace(/^\ufeff/gm, '');

  let rest = '';
  for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
    if (!decoder) {
      isUtf16 = sniffEncoding(chunk) !== 'utf-8';
      decoder = iconv.getDecoder(isUtf16 ? 'utf-16' : 'binary');
    }
    const text = rest + decoder.write(chunk);
    // A CR at the very end may be the first half of a CRLF.
    const end = Math.max(text.lastIndexOf('\n'), text.slice(0, -1).lastIndexOf('\r')) + 1;
    rest = text.slice(end);
    if (end > 0) yield finish(text.slice(0, end));
    if (rest.length > longestLine.length) throw longestLine.error();
  }
  rest += decoder?.end() ?? '';
  if (rest !== '') yield finish(rest);
}

function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

function decodeStrictly(bytes: Uint8Array, name: string): string {
  const encoding = sniffEncoding(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const [readable = ''] = new TextDecoder(encoding).decode(bytes).split('\ufffd');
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
