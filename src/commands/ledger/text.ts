import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { errnoOf, InputError } from '../../support/errors.js';
import { cannotRead } from '../../support/files.js';
import { mebibytes, MIB } from '../../support/limits.js';
import { sniffEncoding } from '../../support/saved-text.js';

export const LONGEST_ROW = MIB;

const [LF, CR] = [0x0a, 0x0d];

/**
 * Streams a saved file as text with LF line ends. Each piece holds whole lines, and only the last may lack its
 * line end. `name` is how messages refer to the file.
 */
export async function* savedLines(path: string, name: string): AsyncGenerator<string> {
  let rest: Buffer = Buffer.alloc(0);
  try {
    for await (const chunk of withoutUtf16(createReadStream(path))) {
      const bytes = Buffer.concat([rest, chunk]);
      // A CR at the very end may be the first half of a CRLF.
      const end = Math.max(bytes.lastIndexOf(LF), bytes.subarray(0, -1).lastIndexOf(CR)) + 1;
      rest = bytes.subarray(end);
      if (end > 0) yield decode(bytes.subarray(0, end));
      if (rest.length > LONGEST_ROW)
        throw new InputError(
          `${name} has a line of over ${mebibytes(LONGEST_ROW)}. A ledger has one call a line.`,
        );
    }
  } catch (error) {
    throw error instanceof InputError ? error : unreadable(name, error);
  }
  if (rest.length > 0) yield decode(rest);
}

async function* withoutUtf16(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let transcode: ((chunk: Buffer) => Buffer) | undefined;
  for await (const chunk of chunks) yield (transcode ??= transcoderFor(chunk))(chunk);
}

function transcoderFor(firstChunk: Buffer): (chunk: Buffer) => Buffer {
  const encoding = sniffEncoding(firstChunk);
  if (encoding === 'utf-8') return (chunk) => chunk;
  const decoder = new TextDecoder(encoding);
  return (chunk) => Buffer.from(decoder.decode(chunk, { stream: true }));
}

function decode(bytes: Buffer): string {
  const text = isUtf8(bytes) ? bytes.toString('utf8') : bytes.toString('latin1').replace(/.+/g, decodeLine);
  // Files that were joined have a byte-order mark at each seam.
  return text.replace(/\r\n?/g, '\n').replace(/^\ufeff/gm, '');
}

/** Excel's plain CSV is Windows-1252. A wrong guess can misspell a path, and cannot change a figure. */
function decodeLine(latin1: string): string {
  const bytes = Buffer.from(latin1, 'latin1');
  return isUtf8(bytes) ? bytes.toString('utf8') : new TextDecoder('windows-1252').decode(bytes);
}

function unreadable(name: string, error: unknown): InputError {
  if (errnoOf(error) === 'ENOENT') {
    const remedy = 'Record one with `lumen-bench meter`, or name the right file in ledger.file';
    return new InputError(`There is no ledger at ${name}. ${remedy}.`);
  }
  return cannotRead(name, error);
}
