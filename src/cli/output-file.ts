import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { findConfig, loadProject, type Project } from '../config/project.js';
import { CONFIG_NAMES } from '../config/project-files.js';
import { DEFAULT_BASELINE } from '../config/schema.js';
import type { Format } from '../render/formats.js';
import type { Context } from '../support/context.js';
import { InputError } from '../support/errors.js';
import { DEFAULT_LEDGER_FILE, isWithin, realPathOf, STATE_FOLDER } from '../support/files.js';
import { LIMITS } from '../support/limits.js';
import { withLf } from '../support/text.js';
import { isStream, writeAtomically } from '../support/write.js';

/** What a command was asked to work on. */
export interface Request {
  /** The value of `--output`. */
  output: string;
  config: string | undefined;
  /** The saved reports that the command reads. */
  reports: readonly string[];
}

/** The first line of a saved report whose own start does not show what it is. */
const SIGNATURES: Partial<Record<Format, string>> = {
  terminal: '[lumen-bench report]\n',
  markdown: '<!-- lumen-bench report -->\n',
};

/** How reports start in each format. A document that only quotes one does not match. */
const REPORTS = [
  /^\{\n {2}"format": \d+,\n {2}"command": /,
  /^<!doctype html>\n[^]*<title>lumen-bench /,
  /^### \S+ lumen-bench /,
  /^ERROR lumen-bench \w+ could not run\n/,
  /^(?=scenario {2}|definition {2}|counted in )([^]*?\n)?counted in [^]*\n(PASS|FAIL|ERROR) /,
];

/** Writes a report to `--output`. The file is checked again, since the run may have made it. */
export function writeOutput(request: Request, context: Context, format: Format, text: string): void {
  refuseOverwrite(request, context);
  const path = resolve(context.cwd, request.output);
  writeAtomically(path, isStream(path) || isReport(text) ? text : (SIGNATURES[format] ?? '') + text);
}

/** Throws unless `--output` names a new file, an empty one or an earlier report, and nothing that the project keeps. */
export function refuseOverwrite(request: Request, context: Context): void {
  const output = resolve(context.cwd, request.output);
  const refuse = (what: string, remedy = 'Name another file.') => {
    throw new InputError(`--output ${request.output} would overwrite ${what}. ${remedy}`);
  };
  for (const [what, paths] of Object.entries(listKeptPaths(request, context)))
    if (paths.some((path) => path !== undefined && holds(path, output))) refuse(what);

  const existing = existsSync(output) && !isStream(output) ? statSync(output) : undefined;
  if (!existing?.isFile() || existing.size === 0) return;
  if (existing.size > LIMITS.baselineBytes || !isReport(readFileSync(output, 'utf8')))
    refuse('a file that is not a report of lumen-bench', 'Name another file, or delete that one first.');
}

function isReport(saved: string): boolean {
  const text = withLf(saved).replace(/^\ufeff/, '');
  return (
    Object.values(SIGNATURES).some((line) => text.startsWith(line)) ||
    REPORTS.some((start) => start.test(text))
  );
}

/** What `--output` must not name even before it exists, by its description. A folder protects every file in it. */
function listKeptPaths({ output, config, reports }: Request, context: Context) {
  let path: string | undefined;
  let project: Project | undefined;
  try {
    path = findConfig(config, context.cwd);
    if (path) project = loadProject(config, context);
  } catch (error) {
    // The command loads the config again, and reports this.
    if (!(error instanceof InputError)) throw error;
  }
  const inFolder = (name: string | undefined) => name && resolve(path ? dirname(path) : context.cwd, name);
  const files = project?.files;
  return {
    'the config': [path, ...CONFIG_NAMES.map(inFolder)],
    'the baseline': [files?.baseline, inFolder(DEFAULT_BASELINE)],
    'the snapshots': [files?.snapshots],
    'the recordings': [files?.recordings],
    'the ledger': [project?.config.ledger?.file, DEFAULT_LEDGER_FILE].map(inFolder),
    'the stored replies': [inFolder(`${STATE_FOLDER}/replies`)],
    "a trial's saved runs": [inFolder(`${STATE_FOLDER}/trial`)],
    'a saved report that this command reads': reports,
    "git's rules": [resolve(context.cwd, output, '../.gitignore')],
  };
}

/** Whether `output` is `path`, lies in it or is its SQLite journal, by its own name or through links. */
function holds(path: string, output: string): boolean {
  const real = withLinksResolved(output);
  const names = [real, real.replace(/-(wal|shm|journal)$/, '')];
  return isWithin(path, output) || names.some((name) => isWithin(withLinksResolved(path), name));
}

/** Resolves the links in the part of the path that exists, and appends the rest. */
function withLinksResolved(path: string): string {
  return existsSync(path) || dirname(path) === path
    ? realPathOf(path)
    : join(withLinksResolved(dirname(path)), basename(path));
}
