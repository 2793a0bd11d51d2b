import { isUtf8 } from 'node:buffer';
import { existsSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { errnoOf, ifPossible, InputError, messageOf } from './errors.js';
import { withLf } from './text.js';
import { makeFolder } from './write.js';

export function backslashesToSlashes(path: string): string {
  return path.replaceAll('\\', '/');
}

/** Converts this system's separator to forward slashes. On POSIX, a backslash is part of a name and stays. */
export function nativeToPosix(path: string): string {
  return path.split(sep).join('/');
}

/** Follows the path's links. A path that cannot be resolved is returned as it is. */
export function realPathOf(path: string): string {
  return ifPossible(() => realpathSync.native(path)) ?? path;
}

/** The relative path from `from` to `to`, with forward slashes. */
export function relativePath(from: string, to: string): string {
  return nativeToPosix(relative(from, to)) || '.';
}

export function isWithin(folder: string, path: string): boolean {
  const fromFolder = relativePath(folder, path);
  return fromFolder !== '..' && !fromFolder.startsWith('../') && !isAbsolute(fromFolder);
}

/** Lists `folder` and its parents up to the root of its repository. Undefined if it lies in none. */
export function listFoldersToRepository(folder: string): string[] | undefined {
  if (existsSync(join(folder, '.git'))) return [folder];
  const above = dirname(folder) === folder ? undefined : listFoldersToRepository(dirname(folder));
  return above && [folder, ...above];
}

/** Decodes UTF-8 text. Returns undefined for binary data or any other encoding. */
export function textOf(bytes: Buffer): string | undefined {
  return bytes.includes(0) || !isUtf8(bytes) ? undefined : bytes.toString('utf8');
}

/** Gives a text file LF line ends, since git can change them. Any other bytes stay as they are. */
export function withLfIfText(bytes: Buffer): Buffer {
  const text = bytes.includes('\r\n') ? textOf(bytes) : undefined;
  return text === undefined ? bytes : Buffer.from(withLf(text));
}

export function cannotRead(name: string, error: unknown): InputError {
  return new InputError(
    `Cannot read ${name}: ${errnoOf(error) === 'EISDIR' ? 'it is a folder' : messageOf(error)}.`,
  );
}

export const STATE_FOLDER = '.lumen-bench';
export const DEFAULT_LEDGER_FILE = `${STATE_FOLDER}/ledger.jsonl`;

/** A folder for private state inside the project, made on demand and ignored by git. */
export function stateFolder(projectFolder: string, name = ''): string {
  const root = join(projectFolder, STATE_FOLDER);
  const folder = join(root, name);
  try {
    makeFolder(folder);
    if (!statSync(join(root, '.gitignore'), { throwIfNoEntry: false })?.size)
      writeFileSync(join(root, '.gitignore'), '*\n');
  } catch (error) {
    throw new InputError(
      `Cannot write ${folder}: ${messageOf(error)}. The project's folder must be writable.`,
    );
  }
  return folder;
}
