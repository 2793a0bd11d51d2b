import { readFileSync, statSync } from 'node:fs';
import { errnoOf, InputError } from './errors.js';
import { cannotRead } from './files.js';
import { mebibytes } from './limits.js';

/** The encoding of a file as editors and shells save it, from its first bytes. */
export function sniffEncoding(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}

/** Decodes a saved file: UTF-8 or UTF-16, with or without a byte-order mark, with any line ends. */
export function decodeSavedText(bytes: Uint8Array, name: string): string {
  const encoding = sniffEncoding(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n');
  } catch {
    const [readable = ''] = new TextDecoder(encoding).decode(bytes).split('\ufffd');
    const line = readable.split('\n').length;
    throw new InputError(
      `${name}:${line}: this is not valid ${encoding.toUpperCase()}. Save the file as UTF-8.`,
      {
        file: name,
        line,
      },
    );
  }
}

/** Reads a saved file; undefined when it does not exist. `name` is how messages refer to it. */
export function readSavedText(path: string, name: string, maxBytes: number): string | undefined {
  try {
    const { size } = statSync(path);
    if (size > maxBytes) {
      throw new InputError(
        `${name} is ${mebibytes(size)}, above the limit of ${mebibytes(maxBytes)}. Split it up.`,
      );
    }
    return decodeSavedText(readFileSync(path), name);
  } catch (error) {
    if (error instanceof InputError) throw error;
    if (errnoOf(error) === 'ENOENT') return undefined;
    throw cannotRead(name, error);
  }
}
