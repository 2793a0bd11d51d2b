import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import picomatch from 'picomatch';
import { parseArgsStringToArgv } from 'string-argv';
import { expand } from '../config/placeholders.js';
import { findConfig, loadProject, type Project } from '../config/project.js';
import { CONFIG_NAMES } from '../config/project-files.js';
import { DEFAULT_BASELINE } from '../config/schema.js';
import { isAborted, type Report } from '../report/report.js';
import type { Context, Environment } from '../support/context.js';
import { InputError } from '../support/errors.js';
import {
  backslashesToSlashes,
  DEFAULT_LEDGER_FILE,
  isWithin,
  realPathOf,
  relativePath,
  STATE_FOLDER,
} from '../support/files.js';
import { eachString } from '../support/json.js';
import { LIMITS } from '../support/limits.js';

/** What a command was asked to work on. */
export interface Request {
  /** The value of `--output`. */
  output: string;
  config: string | undefined;
  /** The words of the command line. */
  words: readonly string[];
  /** The saved reports that the command reads. */
  reports: readonly string[];
}

/** Config keys whose value can be a folder or a glob. Every file that such a value covers is protected. */
const FOLDER_KEYS = ['copy', 'inputs', 'include', 'fixture'];
/** `--output` never replaces a script, because the server or a fixture's module could import any of them. */
const SCRIPT = /\.([cm]?[jt]sx?|py)$/;
/**
 * Patterns for lumen-bench's own output in each format, which `--output` may replace. Each is anchored to the
 * start of the file, so that a document which only quotes such output does not match.
 */
const RESULTS = [
  /^\{\n {2}"format": \d+,\n {2}"command": /,
  /^<!doctype html>\n[^]*<title>lumen-bench /,
  /^### \S+ lumen-bench /,
  /^ERROR lumen-bench \w+ could not run\n/,
  /^(?=scenario {2}|definition {2}|counted in )([^]*?\n)?counted in [^]*\n(PASS|FAIL|ERROR) /,
];

/**
 * Throws if `--output` would overwrite a file that lumen-bench maintains, such as the baseline, or one that
 * the command might read. It is called before the run, using only the config and the command line. It is
 * called again with the report, which adds checks for `init` and for an aborted run.
 */
export function refuseOverwrite(request: Request, context: Context, report?: Report): void {
  const { cwd } = context;
  const output = resolve(cwd, request.output);
  const { project, folder, isBroken } = projectOf(request, context);
  const refuse = (what: string) => {
    throw new InputError(`--output ${request.output} would overwrite ${what}. Name another file.`);
  };

  for (const [what, paths] of Object.entries(keptPaths(request, cwd, folder, project, report)))
    if (paths.some((path) => path !== undefined && holds(path, output))) refuse(what);

  const existing = statSync(output, { throwIfNoEntry: false });
  if (!existing?.isFile()) return;
  const reason =
    (isOnCommandLine(request, cwd, output) && 'a file that this command reads') ||
    (project && isInConfig(project, output) && `a file that ${project.source.name} names`) ||
    (SCRIPT.test(realPathOf(output)) && 'a script') ||
    (existing.size > 0 && report?.command === 'init' && 'a file that init may have read') ||
    (existing.size > 0 &&
      isBroken &&
      report &&
      isAborted(report) &&
      'a file that the broken config may name');
  if (!reason) return;
  const text = existing.size <= LIMITS.baselineBytes ? readFileSync(output, 'utf8') : '';
  if (!RESULTS.some((result) => result.test(text))) refuse(reason);
}

/**
 * Loads the config. An invalid config sets `isBroken` instead of throwing, because the command loads it again
 * and reports the error.
 */
function projectOf({ config }: Request, context: Context) {
  let path: string | undefined;
  try {
    path = findConfig(config, context.cwd);
    const project = path === undefined ? undefined : loadProject(config, context);
    return { project, folder: project?.folder ?? context.cwd, isBroken: false };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { project: undefined, folder: path ? dirname(path) : context.cwd, isBroken: true };
  }
}

/**
 * The paths that `--output` must not name, even if they do not exist yet, keyed by their description in the
 * error message. A folder protects every file in it.
 */
function keptPaths(request: Request, cwd: string, folder: string, project?: Project, report?: Report) {
  const inFolder = (name: string | undefined) => name && resolve(folder, name);
  const files = project?.files;
  return {
    'the config': request.config ? [findConfig(request.config, cwd)] : CONFIG_NAMES.map(inFolder),
    'the baseline': [files?.baseline, files?.sharedBaseline, inFolder(DEFAULT_BASELINE)],
    'the snapshots': [files?.snapshots],
    'the recordings': [files?.recordings],
    'the ledger': [inFolder(project?.config.ledger?.file), inFolder(DEFAULT_LEDGER_FILE)],
    'the stored replies': [join(folder, STATE_FOLDER, 'replies')],
    "a trial's saved runs": [join(folder, STATE_FOLDER, 'trial')],
    'a saved report that this command reads': [...request.reports],
    'a file that init writes':
      report?.command === 'init' && !isAborted(report)
        ? report.files.map(({ path }) => resolve(cwd, path))
        : [],
  };
}

function isOnCommandLine({ words }: Request, cwd: string, output: string): boolean {
  return words
    .filter((word, index) => words[index - 1] !== '--output' && !word.startsWith('--output='))
    .some((word) => isSameFile(pathOf(word, cwd), output));
}

/**
 * Whether the config names the file. Every word of every value is tried as a path, so no key can be missed.
 */
function isInConfig({ source, folder, config, context }: Project, output: string): boolean {
  const folders = [folder, resolve(folder, withKnownValues(config.server?.cwd ?? '.', context.env))];
  const isExcluded = config.corpus?.exclude.some((glob) => matches(glob, folder, output));
  let isNamed = false;
  eachString(source.value, (text, keys) => {
    if (isNamed || keys.includes('exclude') || keys.at(-1) === text) return;
    const written = withKnownValues(text, context.env);
    const words = new Set([written, ...parseArgsStringToArgv(written)]);
    isNamed = [...words].some((word) => folders.some((from) => isSameFile(pathOf(word, from), output)));
    const key = String(keys.findLast((each) => typeof each === 'string'));
    if (written && FOLDER_KEYS.includes(key) && !(key === 'include' && isExcluded))
      isNamed ||= holds(pathOf(written, folder), output) || matches(written, folder, output);
  });
  return isNamed;
}

/** Fills in `${project}` and `${env.NAME}`. Other placeholders and unset variables stay as written. */
function withKnownValues(text: string, env: Environment): string {
  return text.replace(/\$\{(project|env\.[^}]*)\}/g, (placeholder) => {
    try {
      return expand(placeholder, { project: '.' }, env);
    } catch {
      return placeholder;
    }
  });
}

/** Resolves a word as a path. For a flag such as `--data=rows.csv`, it uses the part after `=`. */
function pathOf(word: string, from: string): string {
  return resolve(from, backslashesToSlashes(word.replace(/^--?[\w-]+=/, '')));
}

function matches(glob: string, folder: string, output: string): boolean {
  const name = relativePath(realPathOf(folder), withLinksResolved(output));
  return !glob.startsWith('!') && picomatch.isMatch(name, backslashesToSlashes(glob), { dot: true });
}

function isSameFile(path: string, output: string): boolean {
  return existsSync(path) && realPathsOf(output).includes(realPathOf(path));
}

/** Whether `output` is `path` or lies in it, by its own name or through links. */
function holds(path: string, output: string): boolean {
  return (
    isWithin(path, output) || realPathsOf(output).some((name) => isWithin(withLinksResolved(path), name))
  );
}

/**
 * The file's real path, and for a SQLite journal also the path of its database. Overwriting a journal would
 * lose the database's newest rows.
 */
function realPathsOf(output: string): string[] {
  const real = withLinksResolved(output);
  return [real, real.replace(/-(wal|shm|journal)$/, '')];
}

/** Resolves the links in the part of the path that exists, and appends the rest. */
function withLinksResolved(path: string): string {
  return existsSync(path) || dirname(path) === path
    ? realPathOf(path)
    : join(withLinksResolved(dirname(path)), basename(path));
}
