import { join, relative } from 'node:path';
import type { Project } from '../../config/project.js';
import type { Run } from '../../model/entry.js';
import { InputError, messageOf } from '../../support/errors.js';
import { isWithin } from '../../support/files.js';
import {
  type CommittedFiles,
  filesInGit,
  git,
  type ReadCommitted,
  requireRepository,
  resolveCommit,
} from '../../support/git.js';
import { findOnBase } from './base-project.js';

interface FoundBase {
  baseline: Run;
  /** The parsed value of the base's own config, if it has one that can be read. */
  config?: unknown;
  /**
   * Reads a file of the base. A snapshot's path is mapped to the base's snapshot folder, in case it has
   * moved.
   */
  read?: ReadCommitted;
  /** The absolute paths of the files that differ between the base and the checkout, if they are known. */
  changedFiles?: string[];
}

/** The baseline of the branch that a change is going into. */
export type Base = { ref: string; commit: string | null } & (
  ({ state: 'found' } & FoundBase) | { state: 'absent' } | { state: 'unreadable'; reason: string }
);

const README_OR_SIMILAR =
  /(?:^|\/)(?:readme|changelog|changes|contributing|licen[cs]e|security|code_of_conduct)(?:[\w.-]*\.(?:md|rst|txt|adoc))?$/i;
const IN_DOCS_FOLDER = /(?:^|\/)(?:docs?|\.github)\/.*\.(?:mdx?|rst|adoc|png|jpe?g|gif|svg)$/i;

/** Not every Markdown file counts as documentation, because servers often keep prompts and instructions in Markdown. */
export function isDocumentation(path: string): boolean {
  return README_OR_SIMILAR.test(path) || IN_DOCS_FOLDER.test(path);
}

export type FindBase = (project: Project) => Promise<Base>;

/** Finds the base for `--base`. It uses the merge base, so that later commits on `ref` are not counted. */
export function baseFromGit(ref: string): FindBase {
  return async (project) => {
    const tip = await resolveCommit(project.folder, ref);
    if (!tip) {
      await requireRepository(project.folder, `--base ${ref} reads the baseline from git`);
      throw new InputError(
        `--base ${ref}: git knows no such commit here. Check the name, or fetch it first.`,
      );
    }
    const commit = (await git(project.folder, ['merge-base', 'HEAD', tip])) || tip;
    return baseAt(project, { ref, commit }, filesInGit(project.folder, commit));
  };
}

/** Reads the base at one commit. If that fails, its state is `unreadable`, and never `absent`. */
export async function baseAt(
  project: Project,
  at: Pick<Base, 'ref' | 'commit'>,
  files: CommittedFiles,
): Promise<Base> {
  try {
    const found = await findOnBase(project, files, at.ref);
    if (!found) return { ...at, state: 'absent' };
    const { baseline, config } = found;
    const { snapshots } = project.files;
    const read: ReadCommitted = (path) =>
      files.read(
        config && isWithin(snapshots, path) ? join(config.snapshots, relative(snapshots, path)) : path,
      );
    return {
      ...at,
      state: 'found',
      baseline,
      config: config?.value,
      read,
      changedFiles: await files.changed(),
    };
  } catch (error) {
    return { ...at, state: 'unreadable', reason: messageOf(error) };
  }
}
