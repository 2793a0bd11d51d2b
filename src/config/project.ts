import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Context } from '../support/context.js';
import { InputError } from '../support/errors.js';
import { backslashesToSlashes, relativePath } from '../support/files.js';
import { hashJson } from '../support/hash.js';
import { atPointer, eachString, isObject, type JsonObject, type KeyPath } from '../support/json.js';
import { LIMITS } from '../support/limits.js';
import { grouped } from '../support/numbers.js';
import { readSavedText } from '../support/saved-text.js';
import { isStream } from '../support/write.js';
import { learnSecrets } from './known-secrets.js';
import { envUses } from './placeholders.js';
import { CONFIG_NAMES, locateProjectFiles, type ProjectFiles } from './project-files.js';
import { type Config, configSchema, resolveConfig } from './schema.js';
import { errorFor, type InputIssue, parseSource, type Source } from './source.js';
import { validate } from './validate.js';

/** A valid config, with its folder and the context that it runs in. */
export interface Project {
  folder: string;
  config: Config;
  /** A hash of the parsed config, so the file's encoding and formatting do not affect it. */
  configHash: string;
  files: ProjectFiles;
  source: Source;
  context: Context;
}

/** The path of the config to use, or undefined if none is named and the current folder has none. */
export function findConfig(named: string | undefined, cwd: string): string | undefined {
  if (named !== undefined) return resolve(cwd, backslashesToSlashes(named));
  const present = CONFIG_NAMES.filter((name) => existsSync(join(cwd, name)));
  if (present.length > 1)
    throw new InputError(`Found ${present.join(' and ')}. Remove one, or choose with --config.`);
  return present[0] && join(cwd, present[0]);
}

export function loadProject(named: string | undefined, context: Context): Project {
  const path = findConfig(named, context.cwd) ?? join(context.cwd, CONFIG_NAMES[0]);
  if (isStream(path))
    throw new InputError(
      `The config ${path} is a pipe or a device, so it has no folder for its paths and its baseline. Save it as a file.`,
    );
  const name = relativePath(context.cwd, path);
  const text = readSavedText(path, name, LIMITS.configBytes);
  if (text === undefined) {
    throw new InputError(
      `There is no ${name} in ${context.cwd}. Run \`lumen-bench init -- <server command>\`, or name a config with --config.`,
    );
  }
  return projectFrom(parseSource(name, text), dirname(path), context);
}

export function projectFrom(source: Source, folder: string, context: Context): Project {
  refuseUnreadable(source);
  const written = dropEmptyKeys(source.value);
  const result = validate(configSchema, written);
  if (result.issues) throw errorFor(source, result.issues);
  const { config, issues } = resolveConfig(result.data);
  if (issues.length > 0) throw errorFor(source, issues);

  // Except under `record`, each variable in `upstream.secrets` gets its made-up stand-in value. Counts are
  // then the same on machines with and without the real secrets.
  const standIns = context.usesRealSecrets ? {} : (config.upstream?.secrets ?? {});
  learnSecrets(config, source, folder, context);
  return {
    folder,
    config,
    files: locateProjectFiles(folder, source),
    configHash: hashJson(source.value),
    source,
    context: { ...context, env: { ...context.env, ...standIns } },
  };
}

const MAY_BE_EMPTY = ['args', 'env', 'expect', 'pin', 'scrub', 'limits'];

/** Removes keys with no value, such as a bare `args:`, and top-level `x-` keys, which hold YAML anchors. */
function dropEmptyKeys(config: unknown): unknown {
  const dropFrom = (value: unknown): unknown => {
    if (!isObject(value)) return value;
    const kept = Object.entries(value).filter(([key, item]) => item !== null || !MAY_BE_EMPTY.includes(key));
    return {
      ...Object.fromEntries(kept),
      ...(Array.isArray(value.steps) && { steps: value.steps.map(dropFrom) }),
    };
  };
  if (!isObject(config)) return config;
  const kept = dropFrom(config) as JsonObject;
  for (const key of Object.keys(kept)) if (key.startsWith('x-')) delete kept[key];
  // An empty `upstream:` switches replay on.
  if (kept.upstream === null) kept.upstream = {};
  if (kept.server) kept.server = dropFrom(kept.server);
  if (isObject(kept.scenarios))
    kept.scenarios = Object.fromEntries(
      Object.entries(kept.scenarios).map(([id, call]) => [id, dropFrom(call)]),
    );
  return kept;
}

function refuseUnreadable(source: Source): void {
  const scenarios = atPointer(source.value, '/scenarios');
  const count = isObject(scenarios) ? Object.keys(scenarios).length : 0;
  if (count > LIMITS.scenarios) {
    const excess = `${grouped(count)} scenarios, above the limit of ${grouped(LIMITS.scenarios)}`;
    throw new InputError(`${source.name} has ${excess}. Split them over several configs.`);
  }
  if (!source.text.includes('__proto__')) return;
  // Reject a `__proto__` key, because the validator would silently drop it.
  eachString(source.value, (_text, path) => {
    if (path.at(-1) === '__proto__')
      throw errorFor(source, [{ path, message: 'this name is reserved. Rename it.' }]);
  });
}

export function configError(project: Project, path: KeyPath, message: string): InputError {
  return errorFor(project.source, [{ path, message }]);
}

/** Returns a section that the command needs, or throws if the config lacks it. */
export function requireSection<Key extends keyof Config>({ config, source }: Project, key: Key) {
  const section = config[key];
  if (section !== undefined) return section as NonNullable<Config[Key]>;
  throw new InputError(`${source.name} has no \`${key}\` section, which this command needs. Add one.`);
}

/** Fails, before any work is done, if these parts of the config use a variable that has no value. */
export function requireEnv(project: Project, parts: [value: unknown, path: KeyPath][]): void {
  const issues = new Map<string, InputIssue>();
  for (const { name, fallback, path } of parts.flatMap(([value, at]) => envUses(value, at))) {
    if (project.context.env[name] || fallback !== undefined || issues.has(name)) continue;
    const message =
      `the environment variable ${name} is not set, or is empty. Set it, or give it a default: \${env.${name}:-value}. ` +
      'Pull requests from forks and Dependabot get no secrets: a maintainer can push the branch to this repository, ' +
      'where the run has them. If it is the key of an API that the server calls, list it under `upstream.secrets`.';
    issues.set(name, { path, message });
  }
  if (issues.size > 0) throw errorFor(project.source, [...issues.values()]);
}
