import type { Problem } from '../../report/common.js';
import type { BaseFacts } from './base-table.js';

const README_OR_SIMILAR =
  /(?:^|\/)(?:readme|changelog|changes|contributing|licen[cs]e|security|code_of_conduct)(?:[\w.-]*\.(?:md|rst|txt|adoc))?$/i;
const IN_DOCS_FOLDER = /(?:^|\/)(?:docs?|\.github)\/.*\.(?:mdx?|rst|adoc|png|jpe?g|gif|svg)$/i;

/** Not every Markdown file counts as documentation, because servers often keep prompts and instructions in Markdown. */
export function isDocumentation(path: string): boolean {
  return README_OR_SIMILAR.test(path) || IN_DOCS_FOLDER.test(path);
}

/** Marks the problems that the base has too. They still fail the gate. */
export function markInherited(
  problems: readonly Problem[],
  { baseline, run, isDocsOnly }: BaseFacts,
): Problem[] {
  const identityOf = ({ code, kind, id, message }: Problem) => JSON.stringify([code, kind, id, message]);
  const onBase = new Set(run?.problems.map(identityOf));
  return problems.map((problem) => {
    if (onBase.has(identityOf(problem))) return { ...problem, inherited: 'measured' };
    // If the change touches only documentation, its problems probably come from the base. The exception is
    // `not-comparable`, which editing a document can cause if a fixture copies that document.
    const isLikely = baseline && !run && isDocsOnly && problem.code !== 'not-comparable';
    return isLikely ? { ...problem, inherited: 'likely' } : problem;
  });
}
