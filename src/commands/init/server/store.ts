import { readdirSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Environment } from '../../../support/context.js';
import { atPointer, isObject } from '../../../support/json.js';
import { type ServerSection, settingsOf } from '../../flags/section.js';
import { foldersUpFrom, type Place } from '../place.js';
import { manifestIn } from '../workflow/node.js';
import { entryOf, entryPathOf } from './entry.js';

// A server's store is the file or folder in which it keeps what it is given.

const NAMES_STORE =
  /^(?!XDG_)(.*[-_])?(memory|data|store|storage|state|db|database)([-_]\w+)?[-_](file|path|dir|root)=?$|_FILE_PATH$/i;
const READ_VARIABLE = /\b(?:env\.|env\[["']|[gG]etenv\(["']|environ(?:\.get\(|\[)["'])([A-Z][A-Z\d_]+)/g;

/** The variable or flag, if any, that points the server at a store outside the scratch folders. */
export function ownStoreSetting(section: ServerSection): string | undefined {
  return settingsOf(section).find(
    ([name, value]) => NAMES_STORE.test(name) && !/\$\{(tmp|fixtures)/.test(value),
  )?.[0];
}

/**
 * Searches the server's main file for variables that set its store, and points them at `${tmp}`. A scratch
 * home is not enough if the server keeps its store beside its own code by default.
 */
export function scratchStoreVariables(
  section: ServerSection,
  place: Place,
  env: Environment,
): Record<string, string> {
  const file = [resolve(place.folder, entryPathOf(section)), ...packagePrograms(section, place, env)].find(
    (path) => statSync(path, { throwIfNoEntry: false })?.isFile(),
  );
  const names = [...(file ? readFileSync(file, 'latin1') : '').matchAll(READ_VARIABLE)].map(
    ([, name]) => name!,
  );
  return Object.fromEntries(
    names
      .filter((name) => NAMES_STORE.test(name))
      .map((name) => [name, /(DIR|ROOT)$/.test(name) ? '${tmp}' : '${tmp}/store']),
  );
}

/** The paths at which `npx NAME` could find its program: first in the project, then in npm's cache. */
function packagePrograms(section: ServerSection, place: Place, env: Environment): string[] {
  const name = /^(@[\w.-]+\/)?\w[\w.-]*(?=@|$)/.exec(entryOf(section))?.[0];
  if (!name) return [];
  const defaultCache = env.LOCALAPPDATA
    ? join(env.LOCALAPPDATA, 'npm-cache')
    : join(env.HOME ?? homedir(), '.npm');
  const cache = join(env.npm_config_cache ?? env.NPM_CONFIG_CACHE ?? defaultCache, '_npx');
  const cached = statSync(cache, { throwIfNoEntry: false })
    ? readdirSync(cache).map((id) => join(cache, id))
    : [];
  return [...foldersUpFrom(place), ...cached].flatMap((folder) => {
    const installed = join(folder, 'node_modules', name);
    const bin = atPointer(manifestIn(installed), '/bin');
    const programs = (isObject(bin) ? Object.values(bin) : [bin]).filter((path) => typeof path === 'string');
    return [join(folder, 'node_modules/.bin', name), ...programs.map((path) => join(installed, path))];
  });
}
