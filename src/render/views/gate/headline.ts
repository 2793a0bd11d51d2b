import { GATED_FIGURES } from '../../../model/figures.js';
import { rowKeyOf } from '../../../model/row.js';
import { isBlessable, type Problem } from '../../../report/common.js';
import type { GateReport, Mark, Row } from '../../../report/gate.js';
import { groupBy } from '../../../support/collections.js';
import { sum } from '../../../support/numbers.js';
import { plural } from '../../../support/text.js';
import { type Block, type Medium, paragraph, strong } from '../../document.js';
import { changePercent, deltaText, numberText } from '../common.js';
import { bothFigures, deltaOf, explanationFinder, isChanged, otherClients, otherFigures } from './moves.js';

const OUTCOMES = { pass: 'passed', fail: 'failed', error: 'could not measure' };

/** The marks that the headline counts, and its words for each. */
const MARK_WORDS: [Mark, (rows: number) => string][] = [
  ['raised-ceiling', (rows) => `${plural(rows, 'ceiling')} raised`],
  ['emptied', (rows) => `${plural(rows, 'reply', 'replies')} now empty`],
  ['unblessed', (rows) => `${plural(rows, 'unblessed saving')} not counted`],
  ['blessed', (rows) => `${plural(rows, 'row')} blessed`],
];

/** The verdict and the size of the change. Only the `listed` problems are counted. */
export function headline(report: GateReport, listed: readonly Problem[], medium: Medium): Block {
  const { verdict, settled, command, definitionsOnly } = report;
  const outcome = command === 'bless' ? (settled ? 'blessed' : 'blessed nothing') : OUTCOMES[verdict];
  const ungated = definitionsOnly && command !== 'diff' && 'no reply is gated';
  const parts = [reasonText(report) ?? problemsText(report, listed), changeText(report, medium), ungated];
  const text = parts.filter(Boolean).join('; ');
  // A diff judges nothing, so it gets no mark of passing.
  if (command === 'diff') return paragraph(strong(`lumen-bench diff: ${text}`));
  const lead =
    medium === 'terminal' && command === 'check' && verdict !== 'error' ? '' : `lumen-bench ${outcome}: `;
  return { type: 'verdict', verdict, text: lead + text };
}

export function isTolerated({ tolerance }: GateReport): boolean {
  return tolerance !== undefined && tolerance.used <= tolerance.limit;
}

/** Says why the check is red, or green, where the size of the change would suggest the opposite. */
function reasonText(report: GateReport): string | undefined {
  const { problems, rows, tolerance } = report;
  if (problems.length === 0) return tolerance?.used ? 'within the tolerance' : undefined;
  if (isFirstRun(report) || !problems.every((problem) => isBlessable(problem) && !problem.inherited))
    return undefined;
  if (problems.some(({ code }) => code === 'regression'))
    return tolerance && !isTolerated(report) ? 'over the tolerance' : undefined;
  const improved = new Set(rows.filter(({ status }) => status === 'improved').map(rowKeyOf));
  return problems.every((problem) => improved.has(rowKeyOf(problem)))
    ? 'a saving waits for its bless'
    : 'a change waits for its bless';
}

/**
 * Whether the checkout had no baseline. Older reports lack `firstRun`, so for them a `missing-baseline`
 * problem that names no row is the sign.
 */
export function isFirstRun({ firstRun, problems, settled }: GateReport): boolean {
  const all = [...problems, ...(settled ?? [])];
  return firstRun ?? all.some(({ code, id }) => code === 'missing-baseline' && id === null);
}

function problemsText({ problems, base }: GateReport, listed: readonly Problem[]): string | undefined {
  if (listed.length === 0) return undefined;
  const count = plural(listed.length, 'problem');
  if (!problems.every(({ inherited }) => inherited)) return count;
  const certainty = problems.every(({ inherited }) => inherited === 'measured') ? '' : 'probably ';
  return `${count}, ${certainty}inherited from ${base?.ref ?? 'the base'}`;
}

function changeText(report: GateReport, medium: Medium): string {
  const { summary, rows, command, base } = report;
  const { added, removed, statuses } = summary;
  const tokens = (value: number) => `${numberText(value, medium)} ${value === 1 ? 'token' : 'tokens'}`;
  if (isFirstRun(report) && base?.state !== 'found') {
    const size = `${tokens(added)} in ${plural(statuses.new, 'row')}`;
    return command === 'bless' ? size : `no baseline yet for ${size}`;
  }
  if (rows.length > 0 && !rows.some(isChanged)) return `no change in ${plural(rows.length, 'row')}`;

  const count = (matches: (row: Row) => boolean, words: (rows: number) => string) =>
    rows.some(matches) && words(rows.filter(matches).length);
  const isAlteredAtSameCost = (row: Row) => row.status === 'changed' && row.delta === 0 && !hasMoved(row);
  const parts = [
    ...movedText(report, medium),
    statuses.new > 0 && `${tokens(added)} added in ${plural(statuses.new, 'new row')}`,
    statuses.removed > 0 && `${tokens(removed)} removed with ${plural(statuses.removed, 'row')}`,
    count(isAlteredAtSameCost, (number) => `${plural(number, 'row')} changed at the same cost`),
    count(
      (row) => Boolean(row.saysLess) && row.delta !== null && command === 'diff',
      (number) => `${plural(number, 'row')} saying less`,
    ),
    ...uncomparedText(rows.filter(isCountedAsUncompared), medium),
    ...MARK_WORDS.map(([mark, words]) => count(({ marks }) => marks.includes(mark), words)),
  ];
  return parts.filter(Boolean).join(', ') || (summary.delta === null ? 'nothing to compare' : '0 tokens');
}

/** Rows without a delta are counted by the reason, with both figures, so that no change is hidden. */
function uncomparedText(rows: readonly Row[], medium: Medium): string[] {
  const groups = groupBy(rows, (row) =>
    row.saysLess
      ? 'saying less'
      : row.notComparable?.cause === 'answers'
        ? 'with new answers, not compared'
        : 'not compared',
  );
  return [...groups].map(([reason, group]) => {
    const figures = bothFigures(group, medium);
    return `${plural(group.length, 'row')} ${reason}${figures && ` (${figures} tokens)`}`;
  });
}

/** The total change in `returned`, followed by the changes that this total does not include. */
function movedText(report: GateReport, medium: Medium): string[] {
  const { delta, percent } = report.summary;
  const rows = report.rows.filter(({ marks }) => !marks.includes('inherited'));
  const risen = rows.filter(({ status }) => status === 'regressed');
  if (delta === null || (risen.length === 0 && !rows.some((row) => row.delta !== null && hasMoved(row))))
    return [];

  const others = [...figureTotals(rows), ...clientTotals(report)].filter(([, total]) => total !== 0);
  const showsRise = delta > 0 || others.some(([, total]) => total > 0);
  return [
    `${deltaText(delta, medium)} ${Math.abs(delta) === 1 ? 'token' : 'tokens'}${percent === null ? '' : ` (${changePercent(percent, delta)})`}`,
    ...others.map(([name, total]) => `${name} ${deltaText(total, medium)}`),
    ...(risen.length > 0 && !showsRise ? [`but ${plural(risen.length, 'row')} rose`] : []),
  ];
}

/**
 * The total change of each figure that moved differently from `returned`. For example, `structured` rises
 * alone when a reply gains a structured copy of its text.
 */
function figureTotals(rows: readonly Row[]): [string, number][] {
  const hidden = new Set(rows.flatMap(otherFigures).map(({ figure }) => figure));
  const changes = rows.flatMap(({ changes, delta }) =>
    changes.filter((change) => delta !== null || deltaOf(change) > 0),
  );
  return GATED_FIGURES.filter((figure) => hidden.has(figure)).map((figure) => [
    figure,
    sum(changes.filter((change) => change.figure === figure).map(deltaOf)),
  ]);
}

/** The highest total change of any client that moved differently from `returned`. */
function clientTotals(report: GateReport): [string, number][] {
  const findExplanation = explanationFinder(report);
  const hidden = new Set(
    report.rows.flatMap((row) => otherClients(row, findExplanation(row))).map(({ client }) => client),
  );
  const changes = report.rows.flatMap((row) => (row.delta === null ? [] : (row.clientChanges ?? [])));
  return [...groupBy(changes, ({ client }) => client)]
    .filter(([client]) => hidden.has(client))
    .map(([client, group]): [string, number] => [client, sum(group.map(deltaOf))])
    .sort(([, a], [, b]) => b - a)
    .slice(0, 1);
}

function hasMoved({ changes, clientChanges = [] }: Row): boolean {
  return changes.length + clientChanges.length > 0;
}

function isCountedAsUncompared({ delta, status, marks }: Row): boolean {
  const isCountedElsewhere =
    ['new', 'removed', 'unchanged'].includes(status) ||
    marks.includes('unblessed') ||
    marks.includes('raised-ceiling');
  return delta === null && !isCountedElsewhere;
}
