import { rowKeyOf } from '../../../model/row.js';
import type { GateReport, Row } from '../../../report/gate.js';
import { plural } from '../../../support/text.js';
import { type Block, fold, heading, type Medium, section, smallPrint } from '../../document.js';
import { historySection } from '../history.js';
import { noticeList } from '../notices.js';
import { fileNote } from './files.js';
import { headline } from './headline.js';
import { deltaOf, isChanged } from './moves.js';
import { nextStep } from './next-step.js';
import { caveats, conditions, priceNote } from './notes.js';
import { listedProblems, problemBlocks } from './problems.js';
import { replySection } from './replies.js';
import { changesTable, costsTable, pageTable, terminalTable } from './table.js';
import { variantsTable } from './variants.js';
import { causeBlocks, causeGroups, isCoveredByLeadCause, leadCause } from './why.js';

/**
 * A PR comment folds the changed rows after this many, so that the advice below the table stays on screen.
 */
const MOST_ROWS_IN_SIGHT = 8;

const VIEWS: Record<Medium, (report: GateReport) => Block[]> = {
  terminal: terminalView,
  comment: commentView,
  page: pageView,
};

export function gateView(report: GateReport, medium: Medium): Block[] {
  return VIEWS[medium](report);
}

/** A terminal scrolls and leaves the end in view, so the verdict and the next step come last. */
function terminalView(report: GateReport): Block[] {
  const medium = 'terminal';
  const listed = listedProblems(report, medium);
  return [
    ...terminalTable(report),
    ...fileNote(report, report.rows, medium),
    ...variantsTable(report, medium),
    ...conditions(report, medium),
    ...priceNote(report),
    ...caveats(report, medium),
    ...section('Why it changed', causeBlocks(causeGroups(report), report, medium)),
    ...section('Problems', problemBlocks(report, listed, medium)),
    ...section('Warnings', noticeList(report.warnings, 'warn', medium)),
    headline(report, listed, medium),
    ...nextStep(report, medium),
  ];
}

/** A reviewer reads the verdict, the cause, one table and the next step. The rest is folded or small. */
function commentView(report: GateReport): Block[] {
  const medium = 'comment';
  const [listed, groups] = [listedProblems(report, medium), causeGroups(report)];
  const changed = changedRows(report);
  const [inSight, more] = [changed.slice(0, MOST_ROWS_IN_SIGHT), changed.slice(MOST_ROWS_IN_SIGHT)];
  const unchanged = report.rows.filter((row) => !isChanged(row));
  const variants = variantsTable(report, medium);
  return [
    headline(report, listed, medium),
    ...problemBlocks(report, listed, medium),
    ...leadCause(groups, medium),
    ...changesTable(report, inSight),
    ...fold(plural(more.length, 'more row'), changesTable(report, more)),
    ...priceNote(report),
    ...nextStep(report, medium),
    ...section('Warnings', noticeList(report.warnings, 'warn', medium)),
    ...(changed.length > 0 ? fold('Variants side by side', variants) : variants),
    ...fold(
      groups.length > 1 ? `All ${groups.length} causes` : 'More on the cause',
      isCoveredByLeadCause(groups, medium) ? [] : causeBlocks(groups, report, medium),
    ),
    ...fold(plural(unchanged.length, 'unchanged row'), [
      ...costsTable(report, unchanged),
      ...fileNote(report, unchanged, medium),
    ]),
    ...smallPrint([...caveats(report, medium), ...conditions(report, medium)]),
  ];
}

function pageView(report: GateReport): Block[] {
  const medium = 'page';
  const [listed, groups] = [listedProblems(report, medium), causeGroups(report)];
  const rows = [...changedRows(report), ...report.rows.filter((row) => !isChanged(row))];
  return [
    headline(report, listed, medium),
    ...conditions(report, medium),
    ...problemBlocks(report, listed, medium),
    ...leadCause(groups, medium),
    ...nextStep(report, medium),
    ...section('Warnings', noticeList(report.warnings, 'warn', medium)),
    heading('Rows'),
    ...pageTable(report, rows),
    ...fileNote(report, rows, medium),
    ...priceNote(report),
    ...caveats(report, medium),
    ...section('Variants', variantsTable(report, medium)),
    ...section('Why it changed', causeBlocks(groups, report, medium)),
    ...historySection(report),
    ...replySection(report),
  ];
}

/**
 * The changed rows. Those with a problem that is not inherited come first. Within each of the two groups,
 * savings and new rows come last, and ties go to the larger change.
 */
function changedRows({ rows, problems }: GateReport): Row[] {
  const failing = new Set(problems.filter(({ inherited }) => !inherited).map(rowKeyOf));
  const rank = (row: Row) =>
    Number(failing.has(rowKeyOf(row))) * 2 + Number(!['improved', 'new'].includes(row.status));
  return rows.filter(isChanged).sort((a, b) => rank(b) - rank(a) || sizeOfChange(b) - sizeOfChange(a));
}

function sizeOfChange(row: Row): number {
  const { status, changes, clientChanges = [], stepChanges = [], scrubbedChange, ceilingChange } = row;
  if (status === 'error') return Number.MAX_SAFE_INTEGER;
  if (status === 'new' || status === 'removed') return row.returned ?? row.baseline ?? 0;
  const moves = [...changes, ...clientChanges, ...stepChanges, scrubbedChange, ceilingChange];
  return Math.max(0, ...moves.map((move) => (move ? Math.abs(deltaOf(move)) : 0)));
}
