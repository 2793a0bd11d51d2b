import { isUtf8 } from 'node:buffer';
import { mkdirSync, readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { errnoOf, InputError, messageOf } from './errors.js';
import { mebibytes } from './limits.js';

export function backslashesToSlashes(path: string): string {
  return path.replaceAll('\\', '/');
}

/** A path of this system with forward slashes. Where a backslash is part of a name, it stays. */
export function nativeToPosix(path: string): string {
  return path.split(sep).join('/');
}

/** The path with its links followed; itself where that cannot be done. */
export function realPathOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}

/** `to` as seen from `from`, with forward slashes. */
export function relativePath(from: string, to: string): string {
  return nativeToPosix(relative(from, to)) || '.';
}

export function isWithin(folder: string, path: string): boolean {
  const way = relativePath(folder, path);
  return way !== '..' && !way.startsWith('../') && !isAbsolute(way);
}

/** The text of bytes that a tool could read as text; undefined for binary or non-UTF-8 data. */
export function textOf(bytes: Buffer): string | undefined {
  return bytes.includes(0) || !isUtf8(bytes) ? undefined : bytes.toString('utf8');
}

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

export function cannotRead(name: string, error: unknown): InputError {
  return new InputError(
    `Cannot read ${name}: ${errnoOf(error) === 'EISDIR' ? 'it is a folder' : messageOf(error)}.`,
  );
}

/** Replaces a file in one step, so that no reader and no kill ever finds it half written. */
export function writeAtomically(path: string, text: string | Uint8Array): void {
  let draft: string | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    const existing = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe, such as /dev/stdout, can only be written to.
    if (existing && !existing.isFile()) return writeFileSync(path, text);
    const target = existing ? realpathSync(path) : path;
    draft = `${target}.${process.pid}.tmp`;
    writeFileSync(draft, text, { flush: true, mode: existing?.mode });
    renameSync(draft, target);
  } catch (error) {
    if (draft) rmSync(draft, { force: true });
    throw new InputError(`Cannot write ${path}: ${messageOf(error)}. Check the path and its permissions.`);
  }
}

export const STATE_FOLDER = '.lumen-bench';
export const DEFAULT_LEDGER_FILE = `${STATE_FOLDER}/ledger.jsonl`;

/** A folder for private state inside the project, made on demand and ignored by git. */
export function stateFolder(projectFolder: string, name = ''): string {
  const root = join(projectFolder, STATE_FOLDER);
  const folder = join(root, name);
  try {
    mkdirSync(folder, { recursive: true });
    if (!statSync(join(root, '.gitignore'), { throwIfNoEntry: false })?.size)
      writeFileSync(join(root, '.gitignore'), '*\n');
  } catch (error) {
    throw new InputError(
      `Cannot write ${folder}: ${messageOf(error)}. The project's folder must be writable.`,
    );
  }
  return folder;
}
