import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import ignore from 'ignore';
import { splitWords } from '../../model/definition.js';
import { isWithin, realPathOf, textOf } from '../../support/files.js';
import { atPointer, eachString, toPointer } from '../../support/json.js';
import { MIB } from '../../support/limits.js';

/** A path among a call's arguments or a server's settings, and what was there. */
export interface NamedPath {
  /** A JSON pointer to the text that names it. */
  at: string;
  path: string;
  /** `served` is relative to the folder that the server serves, and `relative` to its working folder. */
  form: 'absolute' | 'url' | 'relative' | 'served';
  state: 'file' | 'folder' | 'absent' | 'too-large';
  /** The hash of each file, by its path within a folder. A lone file has the path "". */
  files: Record<string, string>;
  /** Set if nothing suggests that the text is a path, unless the call makes it. */
  isUnlikely?: boolean;
}

/** The folders that a server's relative paths start from. */
export interface Folders {
  cwd: string;
  served?: string;
  /** The server's own temporary folders. A path in there came from a reply, and is no input. */
  scratch?: string;
}

export const MOST_KEPT = { files: 1000, bytes: 32 * MIB };
const MOST_PATHS = 200;
const NAMES_PATH = /path|file|dir|folder|root|cwd|repo|project|source|dest|output/i;
export const NEVER_KEPT = /^(\.git|node_modules|__pycache__|\.?lumen-bench.*|bench-fixtures)$/;

/** Keeps files as they are now, by their hash. They stay in memory until `flush`, so that a call need not wait. */
export class FileStore {
  private readonly hashes = new Map<string, string>();
  private readonly unwritten = new Map<string, Buffer>();

  constructor(
    readonly folder: string,
    private readonly redact: (text: string) => string,
  ) {}

  /** Finds the paths among `values`, and keeps what is there. If the call may write, a file's bare name counts too. */
  keepPaths(tool: string, values: unknown, folders: Folders, mayWrite: boolean): NamedPath[] {
    const found: NamedPath[] = [];
    eachString(values, (text, keys) => {
      const at = toPointer(keys);
      if (found.length >= MOST_PATHS || !/^[^\n\0*]{1,1000}$/.test(text) || atPointer(values, at) !== text)
        return;
      const place = locate(text, folders);
      if (!place || dirname(place.path) === place.path) return;
      if (folders.scratch && isWithin(folders.scratch, place.path)) return;
      const isThere = existsSync(place.path);
      const hasPathName = NAMES_PATH.test(String(keys.findLast((key) => typeof key === 'string')));
      const isLikely = /^(absolute|url)$/.test(place.form)
        ? existsSync(join('/', place.path.split(/[\\/]/)[1]!))
        : isThere
          ? hasPathName || (mayWrite ? /.[./]./ : /.\/./).test(text)
          : hasPathName && mayWrite && /.[./]./.test(text);
      if (isLikely || !isThere)
        found.push({
          at,
          ...place,
          ...this.keep(place.path, splitWords(tool).includes('git')),
          ...(!isLikely && { isUnlikely: true }),
        });
    });
    return found;
  }

  /** A repository's history is large and private, so it is kept only `withHistory`. */
  keep(path: string, withHistory = false): Pick<NamedPath, 'state' | 'files'> {
    if (!existsSync(path)) return { state: 'absent', files: {} };
    const isFolder = statSync(path).isDirectory();
    const files: [string, string][] = [];
    let bytes = 0;
    const hasHistory = withHistory && existsSync(join(path, '.git/HEAD'));
    for (const name of isFolder ? walk(path, '', () => false, hasHistory) : ['']) {
      const stats = statSync(join(path, name));
      bytes += stats.size;
      if (!stats.isFile() || files.length === MOST_KEPT.files || bytes > MOST_KEPT.bytes)
        return { state: 'too-large', files: {} };
      files.push([name, this.hashFile(join(path, name), `${stats.size} ${stats.ctimeMs}`)]);
    }
    return { state: isFolder ? 'folder' : 'file', files: Object.fromEntries(files) };
  }

  /** Writes the files of these paths, without their secrets. */
  flush(paths: readonly NamedPath[]): void {
    for (const hash of paths.flatMap(({ files }) => Object.values(files))) {
      const bytes = this.unwritten.get(hash);
      if (!bytes) continue;
      const text = textOf(bytes);
      mkdirSync(this.folder, { recursive: true });
      writeFileSync(join(this.folder, hash), text === undefined ? bytes : this.redact(text));
      this.unwritten.delete(hash);
    }
  }

  private hashFile(path: string, version: string): string {
    const key = `${version} ${path}`;
    if (!this.hashes.has(key)) {
      const bytes = readFileSync(path);
      const hash = createHash('sha1').update(bytes).digest('hex');
      this.hashes.set(key, hash);
      this.unwritten.set(hash, bytes);
    }
    return this.hashes.get(key)!;
  }
}

/** Whether a call made this path, or a file with that name and an extension. */
export function wasMade({ path, state }: NamedPath): boolean {
  if (state !== 'absent' || !existsSync(dirname(path))) return false;
  return existsSync(path) || readdirSync(dirname(path)).some((name) => name.startsWith(`${basename(path)}.`));
}

function locate(text: string, { cwd, served }: Folders): Pick<NamedPath, 'path' | 'form'> | undefined {
  if (/^file:\/\/\//.test(text)) return { path: followLinks(fileURLToPath(text)), form: 'url' };
  if (/^[a-z][\w+.-]+:\/\//i.test(text)) return undefined;
  const written = text.replace(/^~(?=[/\\])/, homedir);
  if (isAbsolute(written)) return { path: followLinks(resolve(written)), form: 'absolute' };
  const isServed = served && (existsSync(resolve(served, text)) || !existsSync(resolve(cwd, text)));
  return { path: resolve(isServed ? served : cwd, text), form: isServed ? 'served' : 'relative' };
}

/** The real path, also of a file that is still to be made. */
function followLinks(path: string): string {
  return existsSync(path) || dirname(path) === path
    ? realPathOf(path)
    : join(followLinks(dirname(path)), basename(path));
}

/** Yields a folder's plain files, but not those that its own .gitignore files hide. */
function* walk(
  root: string,
  prefix: string,
  isIgnoredAbove: (path: string) => boolean,
  withHistory = false,
): Generator<string> {
  const entries = readdirSync(join(root, prefix), { withFileTypes: true });
  const rules =
    entries.some((entry) => entry.name === '.gitignore' && entry.isFile()) &&
    ignore().add(readFileSync(join(root, prefix, '.gitignore'), 'utf8'));
  const isIgnored = (path: string) =>
    isIgnoredAbove(path) || (rules && rules.ignores(path.slice(prefix.length)));
  for (const entry of entries) {
    const path = prefix + entry.name + (entry.isDirectory() ? '/' : '');
    if (withHistory && path === '.git/') yield* walk(root, path, (inner) => inner === '.git/hooks/');
    if (NEVER_KEPT.test(entry.name) || isIgnored(path)) continue;
    if (entry.isDirectory()) yield* walk(root, path, isIgnored);
    else if (entry.isFile()) yield path;
  }
}
