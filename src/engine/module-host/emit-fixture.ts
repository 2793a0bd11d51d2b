import { writeFileSync } from 'node:fs';
import type { JsonObject } from '../../support/json.js';
import { suggestion } from '../../support/text.js';
import { exitWithError } from './user-module.js';

/**
 * Writes an export to `destination`, calling it first if it is a function. Text and bytes are written
 * unchanged, and any other value as JSON.
 */
export async function emitFixture(exports: JsonObject, name: string, destination: string): Promise<void> {
  const exported = exports[name];
  const names = Object.keys(exports).filter((key) => exports[key] !== undefined);
  if (exported === undefined) exitWithError(`The module has no export "${name}". ${suggestion(name, names)}`);
  const value: unknown = await (typeof exported === 'function' ? (exported as () => unknown)() : exported);
  if (value === undefined)
    exitWithError(`The export "${name}" returned nothing. Return a string, bytes or a JSON value.`);
  const isVerbatim = typeof value === 'string' || value instanceof Uint8Array;
  writeFileSync(destination, isVerbatim ? value : `${JSON.stringify(value, null, 2)}\n`);
}
