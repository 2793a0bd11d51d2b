import { existsSync } from 'node:fs';
import { basename, dirname, join, parse, resolve } from 'node:path';
import type { Project } from '../../config/project.js';
import { CONFIG_NAMES } from '../../config/project-files.js';
import { DEFAULT_BASELINE } from '../../config/schema.js';
import { parseSource } from '../../config/source.js';
import { InputError } from '../../support/errors.js';
import { backslashesToSlashes, relativePath } from '../../support/files.js';
import type { CommittedFiles } from '../../support/git.js';
import { isObject, type JsonObject } from '../../support/json.js';
import { decodeSavedText } from '../../support/saved-text.js';
import type { Baseline } from './baseline.js';
import { holdsScenarioOf, readBaseline } from './file.js';
import { parseBaseline } from './parse.js';

/** A config as the base has it. */
interface BaseConfig {
  value: JsonObject;
  /** Where its baseline may be, most likely first. */
  baselines: string[];
  snapshots: string;
}

interface BaseProject {
  config: BaseConfig | undefined;
  baseline: Baseline;
}

/** At most this many files are tried as the moved config, since each can cost a request. */
const MOST_CANDIDATES = 20;

/** Finds the project on the base, also if the change has moved or renamed its config or its baseline. */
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

  for (const path of config.baselines.filter((other) => other !== project.files.baseline)) {
    const baseline = await baselineAt(path);
    // A second config uses the default baseline only if that holds one of its scenarios.
    if (baseline && (path !== project.files.sharedBaseline || holdsScenarioOf(baseline, project)))
      return { config, baseline };
  }
  return undefined;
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
  const { dir, name } = parse(path);
  const baselines =
    typeof value.baseline === 'string'
      ? [backslashesToSlashes(value.baseline)]
      : [...new Set([`${name}.baseline.json`, DEFAULT_BASELINE])];
  return {
    value,
    baselines: baselines.map((baseline) => resolve(dir, baseline)),
    snapshots: join(dir, `${name}.snapshots`),
  };
}

/** Looks among the configs that the change deleted, and picks the one whose baseline shares most rows with ours. */
async function findMoved(
  project: Project,
  files: CommittedFiles,
  baselineAt: (path: string) => Promise<Baseline | undefined>,
): Promise<BaseProject | undefined> {
  const own = unlessInvalid(() => readBaseline(project));
  if (!own) return undefined;
  let best: BaseProject | undefined;
  let mostShared = 0;
  for (const candidate of candidatesAmong(await files.list(), project)) {
    const config = await configAt(candidate, files);
    for (const path of config?.baselines ?? []) {
      const baseline = await baselineAt(path);
      const shared = [...(baseline?.entries.keys() ?? [])].filter((key) => own.entries.has(key)).length;
      if (baseline && shared > mostShared) [best, mostShared] = [{ config, baseline }, shared];
    }
  }
  return best;
}

/** The files of the base that may be a config that has moved, most likely first. */
function candidatesAmong(paths: readonly string[], project: Project): string[] {
  const deleted = new Set(paths.filter((path) => /\.(ya?ml|json)$/.test(path) && !existsSync(path)));
  const isLikely = (path: string) => hasUsualName(path) || basename(path) === basename(project.source.name);
  const lostItsBaseline = (path: string) => deleted.has(join(dirname(path), DEFAULT_BASELINE));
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
