import type { RunInfo } from '../../../report/common.js';
import type { GateReport } from '../../../report/gate.js';
import type { Effect, History, HistoryCommit, HistoryReport } from '../../../report/history.js';
import { groupBy } from '../../../support/collections.js';
import { clip, plural } from '../../../support/text.js';
import type { Block, Medium, Words } from '../../document.js';
import { code, heading, joined, muted, paragraph, strong, table } from '../../document.js';
import { deltaCell, deltaText, numberColumn, numberText, rowLabel } from '../common.js';
import { noticeBlocks } from '../notices.js';
import { causeBlocks, listMeasured, methodBlocks } from './measured.js';
import { charts, trendsTable } from './trends.js';

const MOST_NAMED = 3;

const CAUSES = {
  input: 'new input',
  tokenizer: 'new tokenizer',
  gate: 'new gate',
  error: 'error state changed',
  empty: 'now empty',
  counting: 'new counting rules',
  answers: 'new answers',
  'failed-before': 'failed before',
  unmeasured: 'fails or varies',
} as const;

const GAPS = {
  absent: 'baseline deleted',
  unreadable: 'baseline unreadable',
  failed: 'does not build or start',
};

export function historyView(report: HistoryReport, medium: Medium): Block[] {
  const { measured } = report;
  const title = heading([
    measured ? 'Measured history of ' : 'History of ',
    code(measured?.range ?? report.baselineFile),
  ]);
  const commits = measured ? listMeasured(report) : relevantCommits(report, report.run);
  const log = [...commitsTable(commits, report, medium), ...causeBlocks(report, medium)];
  const moved = report.rows.filter(({ values }) => !measured || new Set(values.filter(Boolean)).size > 1);
  const trends = trendsTable({ ...report, rows: moved }, medium);
  const closing = [
    ...overview(report, medium, measured?.commits),
    ...methodBlocks(report),
    ...noticeBlocks(report, medium),
  ];
  if (medium === 'terminal') return [title, ...log, ...trends, ...closing];
  return [title, ...closing, ...charts(report), ...trends, ...log];
}

/** The section of the gate's HTML page that shows the baseline's history. */
export function historySection({ history, run }: GateReport): Block[] {
  if (!history) return [];
  const blocks = commitsTable(relevantCommits(history, run), history, 'page');
  const log: Block = { type: 'fold', summary: 'Each commit', blocks };
  return [heading('History'), ...overview(history, 'page'), ...charts(history), log];
}

/** With `--only`, drops the commits that changed none of the selected rows. */
function relevantCommits({ commits }: History, { only }: RunInfo): HistoryCommit[] {
  return commits.filter(({ effects }) => only.length === 0 || effects.length > 0);
}

function overview({ summary, commits }: History, medium: Medium, length = commits.length): Block[] {
  const { delta, total, shallow, truncated, breaks } = summary;
  const span = `${truncated ? 'the last ' : ''}${plural(length, 'commit')}`;
  const moved = ` tokens over ${span}, in the rows that can be compared.`;
  const change =
    delta === null
      ? [`Nothing to compare in ${span}.`]
      : [{ ...deltaCell(delta, medium), strong: true }, moved];
  const now = total === null ? '' : ` The rows now total ${numberText(total, medium)}.`;
  const blocks = [paragraph(...change, now)];
  if (breaks.length > 0)
    blocks.push(paragraph('The tokenizer changed on the way, so the sums add tokens of two encodings.'));
  if (truncated)
    blocks.push(paragraph('For older commits, give ', code('history'), ' a higher ', code('--limit'), '.'));
  if (shallow) {
    const warning = [strong('This clone is shallow', 'warn'), ', so older commits may be missing. '];
    const remedy = [code('git fetch --unshallow'), ', or check out with ', code('fetch-depth: 0')];
    blocks.push(paragraph(...warning, 'Run ', ...remedy, '.'));
  }
  return blocks;
}

/** A terminal gets the oldest commit first, because the end stays on the screen. Other media get the newest first. */
function commitsTable(commits: readonly HistoryCommit[], history: History, medium: Medium): Block[] {
  const start = history.commits.find(({ state }) => state === 'found');
  const longestSubject = medium === 'terminal' ? 60 : 200;
  const effect = (commit: HistoryCommit) =>
    commit === start
      ? muted(`starts with ${plural(commit.effects.length, 'row')}`)
      : describeEffects(commit, medium);
  return table(medium === 'terminal' ? commits : commits.toReversed(), [
    { title: 'commit', cell: ({ commit }) => code(commit.slice(0, 7)) },
    { title: 'date', cell: ({ date }) => ({ ...muted(date.slice(0, 10)), sortKey: Date.parse(date) }) },
    { title: 'subject', cell: (commit) => code(clip(describeSubject(commit), longestSubject)) },
    { title: 'change', numeric: true, cell: ({ delta }) => deltaCell(delta, medium) },
    'measured' in history && numberColumn('total', medium, ({ total }) => total),
    { title: 'effect', cell: effect },
  ]);
}

function describeSubject({ subject, merged }: HistoryCommit): string {
  // Shorten a merge's default subject to the part that names the pull request or the branch.
  const short = /^Merge (?:pull request #\d+|branch '[^']*')/.exec(subject)?.[0] ?? subject;
  return merged.length > 0 ? `${short}: ${merged.join('; ')}` : subject;
}

function describeEffects({ state, effects }: HistoryCommit, medium: Medium): Words {
  if (state !== 'found') return [{ text: GAPS[state], tone: 'warn' }];
  const largestFirst = effects.toSorted((a, b) => Math.abs(b.delta ?? 0) - Math.abs(a.delta ?? 0));
  const phrases = [...groupBy(largestFirst, wordFor)].map(([word, group]): Words => {
    if (word && group.length > MOST_NAMED) return [`${word}: ${plural(group.length, 'row')}`];
    const named = group.slice(0, MOST_NAMED).map((effect) => describeEffect(effect, medium));
    const more = group.length > MOST_NAMED ? [` and ${group.length - MOST_NAMED} more`] : [];
    return [word && `${word}: `, ...joined(named, ', '), ...more];
  });
  return phrases.length > 0 ? joined(phrases, '; ') : [muted('no row changed')];
}

/** The label for a commit's effect on a row. A plain change of figures gets '', since the numbers show it. */
function wordFor({ status, cause, changes, saysLess }: Effect): string {
  if (cause) return CAUSES[cause];
  if (saysLess) return 'says less';
  if (changes.length > 0 || status === 'regressed' || status === 'improved') return '';
  return status === 'unchanged' ? 'renamed' : status;
}

function describeEffect(effect: Effect, medium: Medium): Words {
  const { renamedFrom, delta, changes, clientChanges = [], stepChanges = [], scrubbedChange } = effect;
  const name = code(clip(`${renamedFrom === null ? '' : `${renamedFrom} → `}${rowLabel(effect)}`, 200));
  const moves = [
    ...changes,
    ...clientChanges.map((change) => ({ ...change, figure: change.client })),
    ...(scrubbedChange ? [{ ...scrubbedChange, figure: 'scrubbed characters' }] : []),
    ...stepChanges
      .filter(({ figure }) => figure === 'returned' || figure === 'scrubbed')
      .map((change) => ({ ...change, figure: `step ${change.step}` })),
  ];
  const unseen = moves
    .filter(({ from, to }) => to - from !== delta && (!delta || (to > from && delta < 0)))
    .map(({ figure, from, to }) => ` ${figure} ${deltaText(to - from, medium)}`);
  return [name, ...(delta ? [' ', deltaCell(delta, medium)] : []), ...unseen];
}
