import { existsSync } from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, join, resolve } from 'node:path';
import type { Environment } from '../../../support/context.js';
import { isWithin, nativeToPosix, realPathOf, relativePath } from '../../../support/files.js';
import { compact, mapValues, type NamedServer, splitFlag } from '../../flags/section.js';
import { foldersUpFrom, type Place } from '../place.js';

/** Rewrites each path in the repository as a relative one, so that the config works in any checkout. */
export function withPortablePaths(named: NamedServer, place: Place, env: Environment): NamedServer {
  const { section, from } = named;
  const runsIn = section.cwd ? realPathOf(section.cwd) : place.folder;
  /** Makes a path relative to `base`. It returns undefined if the text is not a path in the repository. */
  const relativeTo = (base: string, text: string): string | undefined => {
    const path = resolve(from, text);
    if (!isAbsolute(text) && !(text && existsSync(path))) return undefined;
    const inside = [path, withRealFolder(path), realPathOf(path)].find((spelling) =>
      isWithin(place.root, spelling),
    );
    return inside && relativePath(base, inside);
  };
  const withPlaceholder = (value: string) => {
    const [scheme, written] = splitScheme(value, from);
    const path = /[./\\]/.test(written) ? relativeTo(place.folder, written) : undefined;
    return path === undefined ? value : `${scheme}\${project}/${path}`.replace(/\/\.$/, '');
  };
  const argument = (word: string, base: string) => {
    const [flag, value] = splitFlag(word);
    if (splitScheme(value, from)[0]) return flag + withPlaceholder(value);
    // A bare word is not treated as a path. `build` in `npm run build` can match a folder by chance.
    const isPath = isAbsolute(value) || (realPathOf(from) !== base && /[./\\]/.test(value));
    const path = isPath ? relativeTo(base, value) : undefined;
    return path === undefined ? word : flag + (/^\.\//.test(value) ? dotted(path) : path);
  };
  const program = (word: string, base: string) => {
    if (!/[\\/]/.test(word)) return installedProgram(word, { ...place, folder: base }) ?? word;
    const path = relativeTo(base, word);
    if (path !== undefined) return dotted(path);
    return realPathOf(onPath(basename(word), env) ?? '') === realPathOf(word) ? basename(word, '.exe') : word;
  };
  const command = (words: string[] | undefined, base: string) =>
    words?.map((word, index) => (index > 0 ? argument : program)(word, base));
  const portable = {
    ...section,
    command: command(section.command, runsIn),
    cwd: runsIn === place.folder ? undefined : (relativeTo(place.folder, runsIn) ?? nativeToPosix(runsIn)),
    module: section.module && (relativeTo(place.folder, section.module) ?? section.module),
    env: mapValues(section.env, withPlaceholder),
    build: command(section.build, place.folder),
  };
  return { ...named, from: runsIn, section: compact(portable) };
}

/**
 * Splits a file DSN or URL into its scheme and its path. Libraries disagree on whether `sqlite:///a/b` is
 * absolute. Here it is relative if the folder `a` exists in `from`.
 */
function splitScheme(value: string, from: string): [scheme: string, path: string] {
  const [, name, slashes = '', rest = ''] =
    /^((?:sqlite3?|duckdb|file)(?:\+\w+)?:)(\/*)(.+)$/i.exec(value) ?? [];
  if (!name) return ['', value];
  const isFromRoot = slashes.length !== 2 && slashes !== '' && rest.includes('/') && !rest.startsWith('.');
  return isFromRoot && !existsSync(resolve(from, dirname(rest)))
    ? [name + slashes.slice(1), `/${rest}`]
    : [name + slashes, rest];
}

function onPath(program: string, env: Environment): string | undefined {
  return (env.PATH ?? env.Path ?? '')
    .split(delimiter)
    .flatMap((folder) => [join(folder, program), join(folder, `${program}.exe`)])
    .find(existsSync);
}

function dotted(path: string): string {
  return /^\.\.?(\/|$)/.test(path) ? path : `./${path}`;
}

/**
 * Resolves symbolic links in the path's folder, but not in its last part. A file such as `.venv/bin/python`
 * works only when it is run through its link.
 */
function withRealFolder(path: string): string {
  return join(realPathOf(dirname(path)), basename(path));
}

/**
 * The relative path of a program in `node_modules/.bin`. The config needs that path, because the folder is on
 * the PATH only in npm's scripts.
 */
function installedProgram(name: string, place: Place): string | undefined {
  const path = foldersUpFrom(place)
    .map((folder) => join(folder, 'node_modules/.bin', name))
    .find(existsSync);
  return path && name ? dotted(relativePath(place.folder, path)) : undefined;
}
