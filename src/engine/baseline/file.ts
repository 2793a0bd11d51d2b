import { resolve } from 'node:path';
import type { Project } from '../../config/project.js';
import { relativePath, writeAtomically } from '../../support/files.js';
import { LIMITS } from '../../support/limits.js';
import { readSavedText } from '../../support/saved-text.js';
import type { Baseline } from './baseline.js';
import { parseBaseline } from './parse.js';
import { serialiseBaseline } from './serialise.js';

export function baselinePath(project: Project): string {
  return resolve(project.folder, project.config.baseline);
}

/** The path as the user would type it. */
export function baselineName(project: Project): string {
  return relativePath(project.context.cwd, baselinePath(project));
}

export function readBaselineText(project: Project): string | undefined {
  return readSavedText(baselinePath(project), baselineName(project), LIMITS.baselineBytes);
}

/** Undefined where there is no baseline yet. */
export function readBaseline(project: Project): Baseline | undefined {
  const text = readBaselineText(project);
  return text === undefined ? undefined : parseBaseline(baselineName(project), text);
}

export function writeBaseline(project: Project, baseline: Baseline): void {
  writeAtomically(baselinePath(project), serialiseBaseline(baseline));
}
