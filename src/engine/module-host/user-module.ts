import { existsSync } from 'node:fs';
import nodeModule from 'node:module';
import { pathToFileURL } from 'node:url';
import { isObject, type JsonObject } from '../../support/json.js';
import { bundledFile } from '../../support/package.js';

export function exitWithError(message: string): never {
  console.error(message);
  process.exit(1);
}

/**
 * Returns a module's exports, merged with the members of its default export. A CommonJS module might have
 * only a default export.
 */
export async function importUserModule(file: string): Promise<JsonObject> {
  if (!existsSync(file))
    exitWithError(`There is no module ${file}. Check its path, which is relative to the config.`);
  if (/\.[cm]?tsx?$/.test(file)) nodeModule.register(pathToFileURL(bundledFile('typescript-hooks.js')));
  const exports = (await import(/* webpackIgnore: true */ pathToFileURL(file).href)) as JsonObject;
  const bound = isObject(exports.default) ? boundMembers(exports.default) : {};
  return { ...bound, ...exports };
}

function boundMembers(object: JsonObject): JsonObject {
  const names = [...Object.keys(object), 'listTools', 'callTool'];
  const bind = (member: unknown): unknown => (typeof member === 'function' ? member.bind(object) : member);
  return Object.fromEntries(names.map((name) => [name, bind(object[name])]));
}
