import * as core from '@actions/core';
import { messageWithLauncher } from '../render/launcher.js';
import { visible, withoutRunnerCommands } from '../render/plain-text.js';
import { noticeText } from '../render/views/notices.js';
import type { ReportBase, Warning } from '../report/common.js';
import { REMOTE_LAUNCHER } from '../support/package.js';
import { clip, plural } from '../support/text.js';

/**
 * GitHub shows at most ten errors and ten warnings per step. The report gets six of the warnings, leaving
 * four for the action's own, such as a failure to comment.
 */
const [MOST_ERRORS, MOST_WARNINGS] = [10, 6];
const MOST_CHARACTERS = 4000;

const ORIGINS = { measured: ' (Inherited from the base.)', likely: ' (Probably inherited from the base.)' };

export function annotate({ problems, warnings, run }: ReportBase): void {
  const launch = { launcher: REMOTE_LAUNCHER, config: run.config };
  const forReader = (notice: Warning) => {
    const origin = notice.inherited ? ORIGINS[notice.inherited] : '';
    return { ...notice, message: messageWithLauncher(notice.message, launch) + origin };
  };
  annotateAll(problems.map(forReader), core.error, MOST_ERRORS, 'more problem');
  annotateAll(warnings.map(forReader), core.warning, MOST_WARNINGS, 'more warning');
}

export function warn(message: string): void {
  core.warning(safeForLog(message), { title: 'lumen-bench' });
}

function annotateAll(notices: readonly Warning[], emit: typeof core.error, most: number, noun: string) {
  const shown = notices.length > most ? notices.slice(0, most - 1) : notices;
  for (const notice of shown) {
    const { code, file, line } = notice;
    emit(safeForLog(noticeText(notice)), {
      title: safeForLog(`lumen-bench: ${code}`),
      file: file && safeForLog(file),
      startLine: line,
    });
  }
  const rest = notices.length - shown.length;
  if (rest > 0) emit(`${plural(rest, noun)}: see the job summary.`, { title: 'lumen-bench' });
}

function safeForLog(text: string): string {
  return clip(withoutRunnerCommands(visible(text)), MOST_CHARACTERS);
}
