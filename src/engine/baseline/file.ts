import { existsSync } from 'node:fs';
import type { Project } from '../../config/project.js';
import type { Run } from '../../model/entry.js';
import { rowKeyOf } from '../../model/row.js';
import { relativePath, writeAtomically } from '../../support/files.js';
import { LIMITS } from '../../support/limits.js';
import { readSavedText } from '../../support/saved-text.js';
import { parseBaseline } from './parse.js';
import { serialiseBaseline } from './serialise.js';

/** The path as the user would type it. */
export function baselineName(project: Project): string {
  return relativePath(project.context.cwd, project.files.baseline);
}

/** Undefined if there is no baseline yet. */
export function readBaseline(project: Project): Run | undefined {
  const { baseline, sharedBaseline } = project.files;
  if (sharedBaseline === undefined || existsSync(baseline)) return readBaselineAt(baseline, project);
  const shared = readBaselineAt(sharedBaseline, project);
  return shared && holdsScenarioOf(shared, project) ? shared : undefined;
}

/**
 * Whether the baseline has an entry for one of this config's scenarios. If two configs share a folder, this
 * tells which of them owns the baseline.
 */
export function holdsScenarioOf({ rows }: Run, { config }: Project): boolean {
  return [...config.scenarios.keys()].some((id) => rows.has(rowKeyOf({ kind: 'scenario', id })));
}

/**
 * Skips the write if the file exists and `earlier`, which was read from it, is equal. That keeps any
 * formatting that the user gave it.
 */
export function writeBaseline(project: Project, baseline: Run, earlier?: Run): void {
  const text = serialiseBaseline(baseline);
  const path = project.files.baseline;
  if (!earlier || !existsSync(path) || serialiseBaseline(earlier) !== text) writeAtomically(path, text);
}

function readBaselineAt(path: string, { context }: Project): Run | undefined {
  const name = relativePath(context.cwd, path);
  const text = readSavedText(path, name, LIMITS.baselineBytes);
  return text === undefined ? undefined : parseBaseline(name, text);
}
