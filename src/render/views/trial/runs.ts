import { type Arm, ARMS } from '../../../config/sections/trial.js';
import type { Slot, TrialReport, TrialRun } from '../../../report/trial.js';
import { cellId, slotName, totalCalls } from '../../../report/trial-helpers.js';
import { groupBy } from '../../../support/collections.js';
import { dollars, grouped } from '../../../support/numbers.js';
import { byCodeUnit, clip, plural, shellWord } from '../../../support/text.js';
import type { Block, ColumnOf, ListItem, Medium } from '../../document.js';
import { code, fold, list, muted, note, paragraph, section, table } from '../../document.js';
import { numberColumn, numberText } from '../common.js';
import { fieldColumns } from '../savings.js';

const MOST_FAILURES_SHOWN = 5;
const MOST_TOOLS_SHOWN = 20;

const SLOT_COLUMNS: ColumnOf<Slot>[] = [
  { title: 'task', cell: (slot) => code(clip(cellId(slot), 200)) },
  { title: 'repeat', numeric: true, cell: ({ repeat }) => ({ text: String(repeat), sortKey: repeat }) },
  { title: 'arm', cell: ({ arm }) => arm },
];

export function dryRunBlocks({ plan, pending, runs }: TrialReport): Block[] {
  const commands = Object.entries(plan.commands).map(([arm, words]) => ({
    text: [`${arm}: `, code(words.map(shellWord).join(' '))],
  }));
  const budget =
    plan.maxDollars === null ? 'No maxDollars is set.' : `maxDollars is ${dollars(plan.maxDollars)}.`;
  const saved = runs.length > 0 ? ` ${plural(runs.length, 'saved run')} would be resumed.` : '';
  return [...table(pending, SLOT_COLUMNS), ...list(commands), paragraph(budget + saved)];
}

export function runBlocks(report: TrialReport, medium: Medium): Block[] {
  return [toolCallTable, runTotals, failedRuns, runList].flatMap((part) => part(report, medium));
}

/** Shows how often each arm called each tool, in all runs. The most called tool comes first. */
function toolCallTable({ runs }: TrialReport, medium: Medium): Block[] {
  const callsIn = (arms: readonly Arm[]) =>
    totalCalls(runs.flatMap((run) => (arms.includes(run.arm) ? (run.toolCalls ?? []) : [])));
  const tools = callsIn(ARMS).sort((a, b) => b.succeeded + b.failed - a.succeeded - a.failed);
  const armColumn = (arm: Arm): ColumnOf<{ name: string }> => {
    const byName = new Map(callsIn([arm]).map((calls) => [calls.name, calls]));
    const cell = ({ name }: { name: string }) => {
      const { succeeded = 0, failed = 0 } = byName.get(name) ?? {};
      const text = numberText(succeeded + failed, medium) + (failed > 0 ? ` (${failed} failed)` : '');
      return { text, sortKey: succeeded + failed };
    };
    return { title: arm, numeric: true, cell };
  };
  const more = tools.length - MOST_TOOLS_SHOWN;
  return [
    ...table(tools.slice(0, MOST_TOOLS_SHOWN), [
      { title: 'tool calls', cell: ({ name }) => code(name) },
      ...ARMS.map(armColumn),
    ]),
    ...note(more > 0 && `…and ${plural(more, 'more tool')}, which the JSON report lists.`),
  ];
}

function runTotals({ summary, runs, plan }: TrialReport): Block[] {
  const { finishedRuns, plannedRuns, failedRuns, resumedRuns, spentDollars } = summary;
  const unpriced = runs.filter((run) => run.dollars === null).length;
  const budget = plan.maxDollars === null ? '' : ` of ${dollars(plan.maxDollars)}`;
  const rest = unpriced > 0 ? `, and ${plural(unpriced, 'run')} of unknown cost` : '';
  const facts = [
    `${grouped(finishedRuns)} of ${plural(plannedRuns, 'run')} made`,
    `${grouped(failedRuns)} failed`,
    `${grouped(resumedRuns)} resumed`,
    spentDollars === null ? 'cost not reported' : `about ${dollars(spentDollars)}${budget} spent${rest}`,
  ];
  return [paragraph(facts.join(' · ')), ...listResumedRuns(runs)];
}

function listResumedRuns(runs: readonly TrialRun[]): Block[] {
  const resumed = runs.filter((run) => run.resumed);
  if (resumed.length === 0) return [];
  const name = (run: TrialRun) => `${cellId(run)} ${run.arm}`;
  resumed.sort((a, b) => byCodeUnit(name(a), name(b)) || a.repeat - b.repeat);
  const items = [...groupBy(resumed, name)].map(([id, group]) => ({
    text: [code(id), `: repeat ${group.map(({ repeat }) => repeat).join(', ')}`],
  }));
  const oldest = resumed.map((run) => run.finishedAt).sort()[0]!;
  const summary = `Resumed from an earlier attempt, the oldest from ${oldest.slice(0, 16).replace('T', ' ')} UTC`;
  return fold(summary, list(items));
}

function failedRuns({ runs }: TrialReport): Block[] {
  const failed = runs.filter(({ status }) => status !== 'completed');
  const items: ListItem[] = failed.slice(0, MOST_FAILURES_SHOWN).map((run, index) => ({
    text: code(clip(`${slotName(run)}: ${run.message ?? run.status}`, 700)),
    // Failures often have the same detail, so each detail is shown only once.
    detail: failed.slice(0, index).some(({ detail }) => detail === run.detail) ? undefined : run.detail,
  }));
  const more = failed.length - items.length;
  if (more > 0) items.push({ text: `and ${grouped(more)} more, under runs in the JSON report` });
  return section('Failed runs', list(items));
}

/** Lists every run. Only the HTML page has room for this. */
function runList({ runs }: TrialReport, medium: Medium): Block[] {
  if (medium !== 'page') return [];
  const blocks = table<TrialRun>(runs, [
    ...SLOT_COLUMNS,
    ...(['input', 'cached', 'output'] as const).map((part) =>
      numberColumn<TrialRun>(part, medium, ({ usage }) => usage?.[part] ?? null),
    ),
    ...(runs.some(({ turns }) => turns !== null) ? fieldColumns(medium, 'turns') : []),
    ...fieldColumns(medium, 'seconds'),
    {
      title: 'cost',
      numeric: true,
      cell: (run) =>
        run.dollars === null ? muted('-') : { text: dollars(run.dollars), sortKey: run.dollars },
    },
    {
      title: 'status',
      cell: ({ status, resumed }) => ({
        text: resumed ? `${status}, resumed` : status,
        tone: status === 'completed' ? undefined : 'bad',
      }),
    },
  ]);
  return fold(`All ${plural(runs.length, 'run')}`, blocks);
}
