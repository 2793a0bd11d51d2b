import * as core from '@actions/core';
import { messageWithLauncher } from '../render/launcher.js';
import { visible, withoutRunnerCommands } from '../render/plain-text.js';
import { noticeText } from '../render/views/notices.js';
import type { Problem, ReportBase, Warning } from '../report/common.js';
import { REMOTE_LAUNCHER } from '../support/package.js';
import { clip, plural } from '../support/text.js';

/** A step may have ten of each level. Four warnings are kept back for failures of the comment and the cache. */
const [MOST_ERRORS, MOST_WARNINGS] = [10, 6];
const MOST_CHARACTERS = 4000;

const ORIGINS = { measured: ' (Inherited from the base.)', likely: ' (Probably inherited from the base.)' };

export function annotate({ problems, warnings, run }: ReportBase): void {
  const launch = { launcher: REMOTE_LAUNCHER, config: run.config };
  const asRead = (notice: Problem | Warning) => {
    const origin = 'inherited' in notice && notice.inherited ? ORIGINS[notice.inherited] : '';
    return { ...notice, message: messageWithLauncher(notice.message, launch) + origin };
  };
  annotateAll(problems.map(asRead), core.error, MOST_ERRORS, 'more problem');
  annotateAll(warnings.map(asRead), core.warning, MOST_WARNINGS, 'more warning');
}

export function warn(message: string): void {
  core.warning(safeForLog(message), { title: 'lumen-bench' });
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
    issue(safeForLog(noticeText(notice)), {
      title: safeForLog(`lumen-bench: ${code}`),
      file: file && safeForLog(file),
      startLine: line,
    });
  }
  const rest = notices.length - shown.length;
  if (rest > 0) issue(`${plural(rest, noun)}: see the job summary.`, { title: 'lumen-bench' });
}

function safeForLog(text: string): string {
  return clip(withoutRunnerCommands(visible(text)), MOST_CHARACTERS);
}
