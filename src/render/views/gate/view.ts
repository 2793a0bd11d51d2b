import { rowKeyOf } from '../../../model/row.js';
import { tokenizerCaveat, tokenValue } from '../../../report/economics.js';
import type { GateReport, Row } from '../../../report/gate.js';
import { dollars } from '../../../support/numbers.js';
import { plural } from '../../../support/text.js';
import {
  type Block,
  code,
  fold,
  heading,
  type Medium,
  muted,
  note,
  paragraph,
  section,
  smallPrint,
  type Words,
} from '../../document.js';
import { assumptionsText, measuredAt, numberText, rowName } from '../common.js';
import { passageBlocks } from '../explain/evidence.js';
import { historySection } from '../history/view.js';
import { noticeList } from '../notices.js';
import { headline, isFirstRun } from './headline.js';
import { deltaOf, isChanged } from './moves.js';
import { nextStep, problemBlocks, selectProblems } from './next-step.js';
import { changeNotes } from './notes.js';
import { fileNote, rowsTable, terminalTable } from './table.js';
import { variantsTable } from './variants.js';
import { causeBlocks, groupByCause, isCoveredByLeadCause, leadCause } from './why.js';

/** A PR comment folds the changed rows after this many, so that the advice below stays on screen. */
const MOST_ROWS_IN_SIGHT = 8;
const MOST_WAIVERS_NAMED = 20;

export function gateView(report: GateReport, medium: Medium): Block[] {
  const [listed, groups] = [selectProblems(report, medium), groupByCause(report)];
  const [verdict, problems] = [headline(report, listed, medium), problemBlocks(report, listed, medium)];
  const [causes, variants] = [causeBlocks(groups, report, medium), variantsTable(report, medium)];
  const warnings = section('Warnings', noticeList(report.warnings, 'warn', medium));
  const [changed, unchanged] = [changedRows(report), report.rows.filter((row) => !isChanged(row))];
  const notes = changeNotes(report, changed, medium);
  switch (medium) {
    // A terminal scrolls and leaves the end in view, so the verdict and the next step come last.
    case 'terminal':
      return [
        ...terminalTable(report),
        ...fileNote(report, report.sides ? [] : report.rows, medium),
        ...variants,
        ...conditions(report, medium),
        ...priceNote(report),
        ...caveats(report, medium),
        ...notes,
        ...section('Why it changed', causes),
        ...section('Problems', problems),
        ...warnings,
        verdict,
        ...nextStep(report, medium),
      ];
    // A reviewer reads the verdict, the cause, one table and the next step. The rest is folded or small.
    case 'comment': {
      const [inSight, more] = [changed.slice(0, MOST_ROWS_IN_SIGHT), changed.slice(MOST_ROWS_IN_SIGHT)];
      const costs = [...rowsTable(report, unchanged, 'costs'), ...fileNote(report, unchanged, medium)];
      const causesTitle = groups.length > 1 ? `All ${groups.length} causes` : 'More on the cause';
      return [
        verdict,
        ...problems,
        ...leadCause(groups, medium),
        ...rowsTable(report, inSight, 'changes'),
        ...fold(plural(more.length, 'more row'), rowsTable(report, more, 'changes')),
        ...notes,
        ...priceNote(report),
        ...nextStep(report, medium),
        ...warnings,
        ...(changed.length > 0 ? fold('Variants side by side', variants) : variants),
        ...fold(causesTitle, isCoveredByLeadCause(groups, medium) ? [] : causes),
        ...fold(plural(unchanged.length, 'unchanged row'), costs),
        ...smallPrint([...caveats(report, medium), ...conditions(report, medium)]),
      ];
    }
    case 'page':
      return [
        verdict,
        ...conditions(report, medium),
        ...problems,
        ...leadCause(groups, medium),
        ...notes,
        ...nextStep(report, medium),
        ...warnings,
        heading('Rows'),
        ...rowsTable(report, [...changed, ...unchanged], 'page'),
        ...fileNote(report, report.rows, medium),
        ...priceNote(report),
        ...caveats(report, medium),
        ...section('Variants', variants),
        ...section('Why it changed', causes),
        ...historySection(report),
        ...replySection(report),
      ];
  }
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

/** The section of the gate's HTML page that shows the replies, as many as the report holds. */
function replySection({ rows, replies = [] }: GateReport): Block[] {
  const passagesByRow = new Map(replies.map((reply) => [rowKeyOf(reply), reply.passages]));
  const measured = rows.filter(({ returned }) => returned !== null);
  const folds = measured.flatMap((row): Block[] => {
    const passages = passagesByRow.get(rowKeyOf(row));
    if (!passages) return [];
    const blocks = passages.length > 0 ? passageBlocks(passages) : [paragraph(muted('It holds no text.'))];
    const cost = muted(` · ${row.media ? '~' : ''}${plural(row.returned!, 'token')}`);
    return [{ type: 'fold', summary: [rowName(row), cost], blocks }];
  });
  if (folds.length === 0) return [];
  const leftOut = measured.length - folds.length;
  const more = `Left out to keep the page small: ${plural(leftOut, 'row')}. Choose rows with `;
  return [heading('Replies'), ...folds, ...(leftOut > 0 ? [paragraph(more, code('--only'), '.')] : [])];
}

/** One line with the commit, the tokenizer and the baseline compared with. A terminal omits the commit. */
function conditions(report: GateReport, medium: Medium): Block[] {
  const { run, summary, approvedBy } = report;
  const upFront =
    summary.upFront === undefined
      ? ''
      : ` (${numberText(summary.upFront, medium)} up front, if tools load on demand)`;
  const definitions = `definitions and instructions: ${numberText(summary.definitions, medium)} tokens${upFront}`;
  const facts = [
    ['counted in ', code(summary.tokenizer)],
    ...(report.protocol ? [[`MCP ${report.protocol}`]] : []),
    ...comparedWith(report),
    ...(summary.definitions > 0 ? [[definitions]] : []),
    ...(approvedBy ? [['approved by the label ', code(approvedBy)]] : []),
  ];
  return measuredAt(medium === 'terminal' ? { ...run, commit: null } : run, ...facts);
}

function comparedWith(report: GateReport): Words[] {
  const { base, sides } = report;
  if (sides)
    return [
      ['before: ', code(sides.before)],
      ['after: ', code(sides.after)],
    ];
  if (!base || base.state === 'unreadable')
    return isFirstRun(report) ? [] : [['against the committed baseline']];
  const at = base.commit ? [' at ', code(base.commit.slice(0, 7))] : [];
  return [['against ', code(base.ref), ...at, base.state === 'absent' ? ', which has no baseline yet' : '']];
}

/** Notes on what is not measured or is only estimated. */
function caveats({ command, rows, summary, waived, definitionsOnly }: GateReport, medium: Medium): Block[] {
  const scrubbed = rows.filter((row) => row.scrubbed !== 0).length;
  const effect = `${summary.scrubbed < 0 ? 'added' : 'removed'} ${numberText(Math.abs(summary.scrubbed), medium)} tokens`;
  const notes = [
    ...note(scrubbed > 0 && `Scrub rules ${effect} in ${plural(scrubbed, 'row')}.`),
    ...note(rows.some(({ media }) => media) && '~ includes images, estimated from their dimensions.'),
  ];
  const ungated =
    command === 'diff'
      ? 'Only the definitions are compared. Add --call to compare a reply.'
      : 'No reply is gated: the config has no scenario, so only the definitions are measured.';
  if (definitionsOnly) return [paragraph(ungated), ...notes];
  const tools = Object.keys(waived);
  if (tools.length === 0) return notes;
  const named = code(tools.slice(0, MOST_WAIVERS_NAMED).join(', '));
  const more = tools.length > MOST_WAIVERS_NAMED ? ` and ${tools.length - MOST_WAIVERS_NAMED} more` : '';
  return [...notes, paragraph(muted('Waived, so not measured: '), named, more)];
}

function priceNote({ summary, economics }: GateReport): Block[] {
  if (!economics || !summary.delta) return [];
  const amount = dollars(Math.abs(summary.delta) * tokenValue(economics) * 1000);
  const price = `The change ${summary.delta > 0 ? 'costs' : 'saves'} about ${amount} for every 1,000 times that an agent gets all of these replies. `;
  const assumptions = [assumptionsText(economics), tokenizerCaveat(economics, summary.tokenizer)];
  return [paragraph(price, muted(assumptions.filter(Boolean).join(' ')))];
}
