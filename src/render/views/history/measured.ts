import type { HistoryCommit, HistoryReport } from '../../../report/history.js';
import { groupBy } from '../../../support/collections.js';
import { clip, plural } from '../../../support/text.js';
import { type Block, code, list, type Medium, note, paragraph, section } from '../../document.js';
import { causeSentence } from '../explain/causes.js';
import { sameEditKey } from '../gate/why.js';
import { nameRows } from '../notices.js';

const MOST_CAUSES: Record<Medium, number> = { terminal: 3, comment: 5, page: 40 };

/** The commits that moved a row. Failed commits that follow each other share a line. */
export function listMeasured({ commits }: HistoryReport): HistoryCommit[] {
  return commits.flatMap((commit, index) => {
    if (commit.state === 'found') return commit.effects.length > 0 ? commit : [];
    if (commits[index - 1]?.state === 'failed') return [];
    const more = [...commits.slice(index + 1), undefined].findIndex((next) => next?.state !== 'failed');
    return more === 0 ? commit : { ...commit, subject: `(and ${more} more) ${commit.subject}` };
  });
}

/** Why each measured commit moved its rows. Of rows with the same edit, the first stands for all. */
export function causeBlocks({ commits }: HistoryReport, medium: Medium): Block[] {
  const blocks = commits.flatMap(({ commit, subject, explanations = [] }, index) => {
    const groups = [...groupBy(explanations, sameEditKey).values()];
    if (groups.length === 0) return [];
    const skipped = index - 1 - commits.slice(0, index).findLastIndex(({ state }) => state === 'found');
    const doubt = skipped > 0 ? `, or the ${plural(skipped, 'skipped commit')} before it` : '';
    const shown = groups.slice(0, MOST_CAUSES[medium]);
    const lines = shown.map((group) => [...nameRows(group, 1), ': ', ...causeSentence(group[0]!, medium)]);
    if (groups.length > shown.length) lines.push([`and ${groups.length - shown.length} more`]);
    return [
      paragraph(code(`${commit.slice(0, 7)} ${clip(subject, 80)}`), doubt),
      ...list(lines.map((text) => ({ text }))),
    ];
  });
  return section('Causes', blocks);
}

export function methodBlocks({ measured, commits }: HistoryReport): Block[] {
  if (!measured) return [];
  const reused = measured.reused > 0 ? `, ${measured.reused} of them by an earlier run` : '';
  return note(
    `Tried ${plural(commits.length, 'commit')}${reused}. A stretch is halved only if its ends differ, so changes that cancel out are missed.` +
      (measured.live
        ? ' With no config, the server ran with your environment and network, so these figures are not frozen.'
        : ''),
  );
}
