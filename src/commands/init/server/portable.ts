import { existsSync } from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, join, resolve } from 'node:path';
import type { Environment } from '../../../support/context.js';
import { isWithin, realPathOf, relativePath } from '../../../support/files.js';
import { foldersUpFrom, type Place } from '../place.js';
import { compact, mapValues, type NamedServer } from './section.js';

/** Splits `--flag=value`; a plain word has no flag. */
export function splitFlag(word: string): [flag: string, value: string] {
  const flag = /^--?[\w-]+=/.exec(word)?.[0] ?? '';
  return [flag, word.slice(flag.length)];
}

/** Spells every path of the repository from the project's folder, so that the config works in any checkout. */
export function withPortablePaths(named: NamedServer, place: Place, env: Environment): NamedServer {
  const { section, from } = named;
  /** Undefined for what is no path, or leads out of the repository. */
  const fromProject = (text: string): string | undefined => {
    const path = resolve(from, text);
    if (!isAbsolute(text) && !(text && existsSync(path))) return undefined;
    const inside = [path, withRealFolder(path), realPathOf(path)].find((spelling) =>
      isWithin(place.root, spelling),
    );
    return inside && relativePath(place.folder, inside);
  };
  const argument = (word: string) => {
    const [flag, value] = splitFlag(word);
    // A bare word, such as `build` in `npm run build`, may only happen to be a folder's name too.
    const isPath = isAbsolute(value) || (realPathOf(from) !== place.folder && /[./\\]/.test(value));
    const path = isPath ? fromProject(value) : undefined;
    return path === undefined ? word : flag + (/^\.\//.test(value) ? dotted(path) : path);
  };
  const program = (word: string) => {
    if (!/[\\/]/.test(word)) return installedProgram(word, place) ?? word;
    const path = fromProject(word);
    return path === undefined ? (isOnPath(word, env) ? basename(word, '.exe') : word) : dotted(path);
  };
  const command = (words: string[] | undefined) =>
    words?.map((word, index) => (index > 0 ? argument : program)(word));
  const variable = (value: string) => {
    const path = /^\.|[/\\]/.test(value) ? fromProject(value) : undefined;
    return path === undefined ? value : `\${project}/${path}`.replace(/\/\.$/, '');
  };
  const portable = {
    ...section,
    command: command(section.command),
    module: section.module && (fromProject(section.module) ?? section.module),
    env: mapValues(section.env, variable),
    build: command(section.build),
  };
  return { ...named, section: compact(portable) };
}

function dotted(path: string): string {
  return /^\.\.?(\/|$)/.test(path) ? path : `./${path}`;
}

/** A link such as `.venv/bin/python` must stay the link that it is. */
function withRealFolder(path: string): string {
  return join(realPathOf(dirname(path)), basename(path));
}

/** npm puts `node_modules/.bin` on the PATH of its scripts, and a runner does not. */
function installedProgram(name: string, place: Place): string | undefined {
  const path = foldersUpFrom(place)
    .map((folder) => join(folder, 'node_modules/.bin', name))
    .find(existsSync);
  return path && name ? dotted(relativePath(place.folder, path)) : undefined;
}

function isOnPath(program: string, env: Environment): boolean {
  const found = (env.PATH ?? env.Path ?? '')
    .split(delimiter)
    .map((folder) => join(folder, basename(program)))
    .find(existsSync);
  return found !== undefined && realPathOf(found) === realPathOf(program);
}
