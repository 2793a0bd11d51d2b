import { isAbsolute, posix, resolve } from 'node:path';
import { globby } from 'globby';
import picomatch from 'picomatch';
import { configError, type Project } from '../../config/project.js';
import type { CorpusConfig } from '../../config/sections/corpus.js';
import { readWhole } from '../../engine/count/whole-file.js';
import { runWarning } from '../../report/common.js';
import type { CorpusReport } from '../../report/corpus.js';
import { messageOf } from '../../support/errors.js';
import { relativePath } from '../../support/files.js';
import { byCodeUnit, plural, quote } from '../../support/text.js';

const INCLUDE = ['corpus', 'include'];
const LEADING_PARENTS = /^(?:\.\.\/)*/;

/** Lists the files that the config selects, relative to the project. Throws if none is left to measure. */
export async function findFiles(project: Project, corpus: CorpusConfig) {
  const { matched, idleGlobs } = await match(project, corpus);
  const paths: string[] = [];
  const unmeasurable: CorpusReport['unmeasurable'] = [];
  let underThreshold = 0;
  for (const path of matched) {
    const file = readWhole(resolve(project.folder, path));
    if (file.text === undefined) unmeasurable.push({ path, reason: file.reason });
    else if (file.lines < corpus.minLines) underThreshold++;
    else paths.push(path);
  }
  const warnings = idleGlobs.map((message) => runWarning('idle-glob', message));
  if (paths.length > 0) return { paths, underThreshold, unmeasurable, warnings };

  const short = `${underThreshold} under minLines ${corpus.minLines}, ${unmeasurable.length} unmeasurable`;
  const causes = matched.length > 0 ? [`of ${plural(matched.length, 'matching file')}, ${short}.`] : [];
  throw configError(project, INCLUDE, `nothing to measure: ${[...causes, ...idleGlobs].join(' ')}`);
}

async function match(project: Project, { include, exclude, gitignore }: CorpusConfig) {
  const negated = include.flatMap((glob) => (glob.startsWith('!') ? glob.slice(1) : []));
  const isExcluded = excluder(
    [...exclude, ...negated, project.config.fixtureDir].map((glob) => fromProject(project, glob)),
  );
  const matched = new Set<string>();
  const idleGlobs: string[] = [];
  for (const glob of include.filter((glob) => !glob.startsWith('!'))) {
    const found = await expandGlob(project, glob, gitignore);
    const kept = found.filter((path) => !isExcluded(path));
    for (const path of kept) matched.add(path);
    if (kept.length > 0) continue;
    const why = found.length > 0 ? 'only files that are excluded.' : await whyNoMatch(project, glob);
    idleGlobs.push(`${quote(glob)} matches ${why}`);
  }
  return { matched: [...matched].sort(byCodeUnit), idleGlobs };
}

async function whyNoMatch(project: Project, glob: string): Promise<string> {
  const ignored = await expandGlob(project, glob, false);
  return ignored.length > 0
    ? `only ${plural(ignored.length, 'file')} that a .gitignore names. To measure such files, set corpus.gitignore to false.`
    : "no file. A glob starts from the config's folder, and takes forward slashes.";
}

function fromProject({ folder }: Project, glob: string): string {
  return isAbsolute(glob) ? relativePath(folder, glob) : posix.normalize(glob).replace(/\/$/, '');
}

/**
 * Lists the files that match a glob. Any leading `../` is moved from the glob to `cwd`, because globby
 * applies .gitignore only to files under `cwd`.
 */
async function expandGlob(project: Project, written: string, gitignore: boolean): Promise<string[]> {
  const glob = fromProject(project, written);
  const [parents] = LEADING_PARENTS.exec(glob)!;
  const cwd = resolve(project.folder, parents);
  try {
    const found = await globby(glob.slice(parents.length), { cwd, gitignore, followSymbolicLinks: false });
    return found.map((path) => relativePath(project.folder, resolve(cwd, path)));
  } catch (error) {
    throw configError(project, INCLUDE, `cannot search ${quote(written)}: ${messageOf(error)}.`);
  }
}

/**
 * Returns a test for excluded paths. A glob that matches a folder also excludes the folder's contents. A glob
 * that starts with `**` also matches paths outside the project.
 */
function excluder(globs: readonly string[]): (path: string) => boolean {
  const withContents = globs.flatMap((glob) => [glob, `${glob}/**`]);
  const inPlace = picomatch(withContents, { dot: true });
  const anywhere = picomatch(
    withContents.filter((glob) => glob.startsWith('**/')),
    { dot: true },
  );
  return (path) => inPlace(path) || anywhere(path.replace(LEADING_PARENTS, ''));
}
