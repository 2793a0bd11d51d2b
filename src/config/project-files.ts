import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, parse, resolve } from 'node:path';
import { InputError } from '../support/errors.js';
import { backslashesToSlashes, realPathOf } from '../support/files.js';
import { atPointer, isObject, type JsonObject } from '../support/json.js';
import { LIMITS } from '../support/limits.js';
import { readSavedText } from '../support/saved-text.js';
import { DEFAULT_BASELINE } from './schema.js';
import { parseSource, type Source } from './source.js';

export const CONFIG_NAMES = ['lumen-bench.yml', 'lumen-bench.yaml', 'lumen-bench.json'] as const;
const USUAL_EXTENSION = /\.(ya?ml|json)$/i;

/** The absolute paths of the files and folders that are committed beside a config. */
export interface ProjectFiles {
  baseline: string;
  snapshots: string;
  recordings: string;
}

interface ConfigFile {
  path: string;
  value: JsonObject;
}

/** `slim.yml` has `slim.baseline.json`, `slim.snapshots` and `slim.recordings`, unless it names others. */
export function deriveFiles(configPath: string, value: JsonObject): ProjectFiles {
  const { dir, name } = parse(configPath);
  const locate = (named: unknown, suffix: string) =>
    resolve(dir, typeof named === 'string' ? backslashesToSlashes(named) : `${name}.${suffix}`);
  return {
    baseline: locate(value.baseline, 'baseline.json'),
    snapshots: locate(undefined, 'snapshots'),
    recordings: locate(atPointer(value, '/upstream/recordings'), 'recordings'),
  };
}

/** Throws if another config would have one of the same files without asking for it. */
export function locateProjectFiles(folder: string, source: Source): ProjectFiles {
  const own = {
    path: join(folder, basename(source.name)),
    value: isObject(source.value) ? source.value : {},
  };
  const files = deriveFiles(own.path, own.value);
  if (source.isUnsaved) return files;
  refuseSharing(own);
  return { ...files, baseline: findEarlierBaseline(own) ?? files.baseline };
}

function refuseSharing(own: ConfigFile): void {
  // Names that differ only in case are one file on Windows and macOS.
  const hasSameStem = (name: string) => parse(name).name.toLowerCase() === parse(own.path).name.toLowerCase();
  for (const other of listOtherConfigs(own, hasSameStem)) {
    const shared = listDerivedParts(own).filter((part) => listDerivedParts(other).includes(part));
    if (shared.length === 0) continue;
    throw new InputError(
      `${basename(own.path)} and ${basename(other.path)} would share their ${shared.join(' and ')}, since such files are named after the config without its extension. Rename one of the two.`,
    );
  }
}

function listDerivedParts({ value }: ConfigFile): string[] {
  const parts = {
    baseline: value.baseline === undefined,
    snapshots: value.snapshots === true,
    recordings: 'upstream' in value && atPointer(value, '/upstream/recordings') === undefined,
  };
  return Object.entries(parts).flatMap(([part, isDerived]) => (isDerived ? part : []));
}

/** Earlier releases gave the default baseline to a config of any name. It stays with the only one that can own it. */
function findEarlierBaseline(own: ConfigFile): string | undefined {
  const earlier = join(dirname(own.path), DEFAULT_BASELINE);
  const locate = ({ path, value }: ConfigFile) => deriveFiles(path, value).baseline;
  const hasNone = (config: ConfigFile) => config.value.baseline === undefined && !existsSync(locate(config));
  if (!hasNone(own) || !existsSync(earlier)) return undefined;
  const others = listOtherConfigs(own, () => true);
  if (others.some((other) => locate(other) === earlier)) return undefined;
  const rival = others.find(hasNone);
  if (!rival) return earlier;
  const [name, other] = [basename(own.path), basename(rival.path)];
  throw new InputError(
    `${name} and ${other} would share ${DEFAULT_BASELINE}. Rename it after the config that it was blessed for: ${basename(locate(own))} or ${basename(locate(rival))}.`,
  );
}

function listOtherConfigs({ path: own }: ConfigFile, isWanted: (name: string) => boolean): ConfigFile[] {
  const folder = dirname(own);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => isWanted(name) && (USUAL_EXTENSION.test(name) || !USUAL_EXTENSION.test(own)))
    .map((name) => join(folder, name))
    .filter((path) => realPathOf(path) !== realPathOf(own))
    .flatMap((path) => {
      const value = readIfConfig(path);
      return value ? { path, value } : [];
    });
}

function readIfConfig(path: string): JsonObject | undefined {
  let text = '';
  try {
    if (!existsSync(path) || !statSync(path).isFile()) return undefined;
    text = readSavedText(path, path, LIMITS.configBytes) ?? '';
    const value = /server|scenarios/.test(text) ? parseSource(path, text).value : undefined;
    const startsServer = ['command', 'url', 'module'].some((key) => atPointer(value, `/server/${key}`));
    return startsServer ? (value as JsonObject) : undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // A config that is broken for the moment still owns its files.
    return /^\s*"?scenarios"?:/m.test(text) ? {} : undefined;
  }
}
