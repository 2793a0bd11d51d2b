import { existsSync } from 'node:fs';
import { basename, join, parse, resolve } from 'node:path';
import { InputError } from '../support/errors.js';
import { isObject } from '../support/json.js';
import { LIMITS } from '../support/limits.js';
import { readSavedText } from '../support/saved-text.js';
import { type Config, DEFAULT_BASELINE } from './schema.js';
import { parseSource, type Source } from './source.js';

export const CONFIG_NAMES = ['lumen-bench.yml', 'lumen-bench.yaml', 'lumen-bench.json'] as const;

/** The absolute paths of the files and folders that are committed beside a config. */
export interface ProjectFiles {
  baseline: string;
  /**
   * Set only if another config in the folder owns the default baseline, and is that file's path. Release 1.0
   * let both configs share the file, so it is the fallback until this config's own `baseline` exists.
   */
  sharedBaseline: string | undefined;
  snapshots: string;
  recordings: string;
}

/** Derives the names from the config's name, so that two configs in a folder never write the same file. */
export function locateProjectFiles(folder: string, source: Source, config: Config): ProjectFiles {
  const { name: stem } = parse(source.name);
  const namesBaseline = isObject(source.value) && source.value.baseline !== undefined;
  const isSecond = !namesBaseline && isDefaultBaselineTaken(folder, basename(source.name));
  return {
    baseline: resolve(folder, isSecond ? `${stem}.baseline.json` : config.baseline),
    sharedBaseline: isSecond ? resolve(folder, DEFAULT_BASELINE) : undefined,
    snapshots: resolve(folder, `${stem}.snapshots`),
    recordings: resolve(folder, config.upstream?.recordings ?? `${stem}.recordings`),
  };
}

/** Whether another config in the folder has one of `CONFIG_NAMES` and uses the default baseline file. */
function isDefaultBaselineTaken(folder: string, ownName: string): boolean {
  if (CONFIG_NAMES.some((name) => name === ownName)) return false;
  const name = CONFIG_NAMES.find((candidate) => existsSync(join(folder, candidate)));
  if (name === undefined) return false;
  try {
    const { value } = parseSource(name, readSavedText(join(folder, name), name, LIMITS.configBytes) ?? '');
    return isObject(value) && 'server' in value && (value.baseline ?? DEFAULT_BASELINE) === DEFAULT_BASELINE;
  } catch (error) {
    // If the other config cannot be read, assume that it uses the default baseline.
    if (error instanceof InputError) return true;
    throw error;
  }
}
