import type { Problem } from '../../report/common.js';
import type { BaseFacts } from './base-table.js';

const PROJECT_NOTES =
  /(?:^|\/)(?:readme|changelog|changes|contributing|licen[cs]e|security|code_of_conduct)(?:[\w.-]*\.(?:md|rst|txt|adoc))?$/i;
const MANUAL_PAGE = /(?:^|\/)(?:docs?|\.github)\/.*\.(?:mdx?|rst|adoc|png|jpe?g|gif|svg)$/i;

/** Other Markdown files are left out, because servers often keep their prompts and instructions in them. */
export function isDocumentation(path: string): boolean {
  return PROJECT_NOTES.test(path) || MANUAL_PAGE.test(path);
}

/** Marks the problems that the base has too. They still fail the gate. */
export function withInheritance(
  problems: readonly Problem[],
  { baseline, run, isDocsOnly }: BaseFacts,
): Problem[] {
  const identityOf = ({ code, kind, id, message }: Problem) => JSON.stringify([code, kind, id, message]);
  const onBase = new Set(run?.problems.map(identityOf));
  return problems.map((problem) => {
    if (onBase.has(identityOf(problem))) return { ...problem, inherited: 'measured' };
    // A fixture may be a copy of a page that the change edited.
    const isLikely = baseline && !run && isDocsOnly && problem.code !== 'not-comparable';
    return isLikely ? { ...problem, inherited: 'likely' } : problem;
  });
}
