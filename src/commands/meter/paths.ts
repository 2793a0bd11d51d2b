import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { atPointer, isObject } from '../../support/json.js';

/**
 * Patterns for the names of arguments that hold a path, most likely first. Before matching, a name is
 * lowercased and stripped of `_` and `-`, so `file_path` becomes `filepath`.
 */
const PATH_NAMES = [
  /^filepaths?$/,
  /^paths?$/,
  /^file(?:name)?s?$/,
  /(?:path|file|filename)s?$/,
  /^ur[il]s?$/,
];
const LONGEST_PATH = 4096;

/** The absolute paths of the files that a call's arguments name. */
export function pathsIn(args: unknown, root: string, pointer?: string): string[] {
  const candidates = pointer === undefined ? pathLike(args) : [atPointer(args, pointer)];
  const lists = candidates.map((value) => [value].flat().flatMap((item) => absolute(item, root) ?? []));
  return [...new Set(lists.find((paths) => paths.length > 0))];
}

function pathLike(args: unknown): unknown[] {
  const entries = Object.entries(isObject(args) ? args : {});
  return PATH_NAMES.flatMap((pattern) =>
    entries
      .filter(([name]) => pattern.test(name.toLowerCase().replace(/[_-]/g, '')))
      .map(([, value]) => value),
  );
}

/**
 * Resolves a local path or a file URL. Returns undefined for multi-line or very long text and for other URLs,
 * which could put a file's content or a secret in the ledger.
 */
function absolute(value: unknown, root: string): string | undefined {
  if (typeof value !== 'string' || !/^[^\n\0]+$/.test(value) || value.length > LONGEST_PATH) return undefined;
  if (!/^[a-z][\w+.-]+:\/\//i.test(value)) return resolve(root, value.replace(/^~(?=[/\\])/, homedir));
  try {
    return fileURLToPath(value);
  } catch {
    return undefined;
  }
}
