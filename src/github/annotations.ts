import * as core from '@actions/core';
import { visible, withoutRunnerCommands } from '../render/plain-text.js';
import { noticeText } from '../render/views/common.js';
import type { Problem, ReportBase, Warning } from '../report/common.js';
import { clip, plural } from '../support/text.js';

/** A step may have ten of each level. Some warnings are left for the comment's and the cache's. */
const [MOST_ERRORS, MOST_WARNINGS] = [10, 6];
const MOST_CHARACTERS = 4000;

export function annotate({ problems, warnings }: ReportBase): void {
  annotateAll(problems, core.error, MOST_ERRORS, 'more problem');
  annotateAll(warnings, core.warning, MOST_WARNINGS, 'more warning');
}

export function warn(message: string): void {
  core.warning(inert(message), { title: 'lumen-bench' });
}

function annotateAll(
  notices: readonly (Problem | Warning)[],
  issue: typeof core.error,
  most: number,
  noun: string,
): void {
  const shown = notices.length > most ? notices.slice(0, most - 1) : notices;
  for (const notice of shown) {
    const { code, file, line } = notice;
    issue(inert(noticeText(notice)), {
      title: inert(`lumen-bench: ${code}`),
      file: file && inert(file),
      startLine: line,
    });
  }
  const rest = notices.length - shown.length;
  if (rest > 0) issue(`${plural(rest, noun)}: see the job summary.`, { title: 'lumen-bench' });
}

function inert(text: string): string {
  return clip(withoutRunnerCommands(visible(text)), MOST_CHARACTERS);
}
