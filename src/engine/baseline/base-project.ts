import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Project } from '../../config/project.js';
import { CONFIG_NAMES, deriveFiles } from '../../config/project-files.js';
import { DEFAULT_BASELINE } from '../../config/schema.js';
import { parseSource } from '../../config/source.js';
import type { Run } from '../../model/entry.js';
import { InputError } from '../../support/errors.js';
import { relativePath } from '../../support/files.js';
import type { CommittedFiles } from '../../support/git.js';
import { isObject, type JsonObject } from '../../support/json.js';
import { decodeSavedText } from '../../support/saved-text.js';
import { readBaseline } from './file.js';
import { parseBaseline } from './parse.js';

/** A config as the base has it. */
interface BaseConfig {
  value: JsonObject;
  path: string;
  baseline: string;
  snapshots: string;
}

interface BaseProject {
  config: BaseConfig | undefined;
  baseline: Run;
}

/** The search for a moved config tries at most this many files, since each can cost an API request. */
const MOST_CANDIDATES = 20;

/** Finds the project on the base, even if the change has moved or renamed its config or its baseline. */
export async function findOnBase(
  project: Project,
  files: CommittedFiles,
  ref: string,
): Promise<BaseProject | undefined> {
  const baselineAt = async (path: string) => {
    const bytes = await files.read(path);
    const name = `${relativePath(project.context.cwd, path)} on ${ref}`;
    return bytes && parseBaseline(name, decodeSavedText(bytes, name));
  };
  const inPlace = await baselineAt(project.files.baseline);
  const config = await configInPlace(project, files);
  if (inPlace) return { config, baseline: inPlace };
  if (!config) return findMoved(project, files, baselineAt);

  const baseline = await readOwnBaseline(config, files, baselineAt);
  return baseline && { config, baseline };
}

/** Earlier releases gave the default baseline to a config of any name, unless the folder's default config had it. */
async function readOwnBaseline(
  { path, value, baseline }: BaseConfig,
  files: CommittedFiles,
  baselineAt: (path: string) => Promise<Run | undefined>,
): Promise<Run | undefined> {
  const own = await baselineAt(baseline);
  if (own || value.baseline !== undefined) return own;
  const earlier = join(dirname(path), DEFAULT_BASELINE);
  for (const name of CONFIG_NAMES)
    if ((await configAt(join(dirname(path), name), files))?.baseline === earlier) return undefined;
  return baselineAt(earlier);
}

async function configInPlace(project: Project, files: CommittedFiles): Promise<BaseConfig | undefined> {
  const own = basename(project.source.name);
  for (const name of new Set([own, ...(hasUsualName(own) ? CONFIG_NAMES : [])])) {
    const config = await configAt(join(project.folder, name), files);
    if (config) return config;
  }
  return undefined;
}

async function configAt(path: string, files: CommittedFiles): Promise<BaseConfig | undefined> {
  const bytes = await files.read(path);
  const value = bytes && unlessInvalid(() => parseSource(path, decodeSavedText(bytes, path)).value);
  if (!isObject(value) || !('server' in value)) return undefined;
  return { value, path, ...deriveFiles(path, value) };
}

/**
 * Finds a project that has moved. Among the configs that the change deleted, it picks the one whose baseline
 * shares the most rows with the checkout's.
 */
async function findMoved(
  project: Project,
  files: CommittedFiles,
  baselineAt: (path: string) => Promise<Run | undefined>,
): Promise<BaseProject | undefined> {
  const own = unlessInvalid(() => readBaseline(project));
  if (!own) return undefined;
  let best: BaseProject | undefined;
  let mostShared = 0;
  for (const candidate of candidatesAmong(await files.list(), project)) {
    const config = await configAt(candidate, files);
    const baseline = config && (await readOwnBaseline(config, files, baselineAt));
    const shared = [...(baseline?.rows.keys() ?? [])].filter((key) => own.rows.has(key)).length;
    if (baseline && shared > mostShared) [best, mostShared] = [{ config, baseline }, shared];
  }
  return best;
}

/** The files of the base that could be the config before it moved, most likely first. */
function candidatesAmong(paths: readonly string[], project: Project): string[] {
  const deleted = new Set(paths.filter((path) => /\.(ya?ml|json)$/.test(path) && !existsSync(path)));
  const isLikely = (path: string) => hasUsualName(path) || basename(path) === basename(project.source.name);
  const lostItsBaseline = (path: string) => deleted.has(deriveFiles(path, {}).baseline);
  const likely = paths.filter((path) => isLikely(path) && (deleted.has(path) || lostItsBaseline(path)));
  const yaml = [...deleted].filter((path) => !path.endsWith('.json'));
  return [...new Set([...likely, ...yaml, ...deleted])].slice(0, MOST_CANDIDATES);
}

function hasUsualName(path: string): boolean {
  return CONFIG_NAMES.some((name) => name === basename(path));
}

function unlessInvalid<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
