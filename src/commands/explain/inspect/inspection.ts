import type { Baseline } from '../../../engine/baseline/baseline.js';
import type { Observer } from '../../../engine/measure/observer.js';
import { observeRows } from '../../../engine/measure/rows.js';
import { nothingSelected, type Selection } from '../../../engine/measure/selection.js';
import { rowIdOf } from '../../../model/row.js';
import type { Problem, Warning } from '../../../report/common.js';
import type { ExplainRow } from '../../../report/explain.js';
import { InputError } from '../../../support/errors.js';
import { idMatcher } from '../../../support/id-matcher.js';
import { quote, suggestion } from '../../../support/text.js';
import { loadCounters } from '../counters.js';
import { byLargestSaving, savingBy } from '../waste/waste.js';
import { RowBuilder } from './row-builder.js';
import { timeScenario } from './timing.js';

export interface InspectionOptions {
  /** Ids of scenarios, names of tools or prompts, or globs of them. Without any, every row is searched for waste. */
  ids: string[];
  only?: string[];
  repeat: number;
  forPage: boolean;
}

export interface Inspection {
  rows: ExplainRow[];
  problems: Problem[];
  warnings: Warning[];
}

/**
 * Measures the selected rows, and then times them. Timing comes last, so that its repeated calls cannot
 * change a reply that the report shows.
 */
export async function inspect(
  observer: Observer,
  selection: Selection,
  baseline: Baseline | undefined,
  options: InspectionOptions,
): Promise<Inspection> {
  const { project, worker } = observer.harness;
  const inDetail = options.ids.length > 0;
  const warnings: Warning[] = [];
  const counters = await loadCounters(project, worker.count);
  const builder = new RowBuilder({ project, counters, baseline, inDetail, forPage: options.forPage });

  const observed = await observeRows(observer, selection, async (observation) => {
    const { measurement } = observation;
    const called = 'outcome' in observation ? observation : undefined;
    const steps = called?.outcome.completed ? called.outcome.steps : [];
    const task = called && { runner: called.runner, scenario: called.scenario };
    return { measurement, task, row: measurement.figures && (await builder.rowOf(observation, steps)) };
  });
  const coversPrompts = project.config.cover.includes('prompts');
  const offered = observed.offers.flatMap(({ variant, tools, prompts, scenarios }) =>
    [...scenarios, ...tools, ...(coversPrompts ? prompts : [])].map((name) => rowIdOf(name, variant)),
  );
  requireKnown(options.ids, [
    ...new Set([...offered, ...observed.rows.map(({ measurement }) => measurement.id)]),
  ]);
  if (observed.rows.length === 0) throw nothingSelected(project, options);

  for (const { measurement, task, row } of observed.rows) {
    if (!inDetail || !task || !row || measurement.problems.length > 0) continue;
    const { warning, ...timing } = await timeScenario(observer, task, measurement, options.repeat);
    Object.assign(row, timing);
    if (warning) warnings.push(warning);
  }
  const rows = observed.rows.flatMap(({ row }) => row ?? []);
  warnings.push(...rows.filter(({ waste }) => waste === null).map(tooLarge));
  const problems = [
    ...observer.problems,
    ...observed.rows.flatMap(({ measurement }) => measurement.problems),
  ];
  return { rows: inDetail ? rows : rows.toSorted(byMostWaste), problems, warnings };
}

function requireKnown(ids: readonly string[], known: readonly string[]): void {
  const unknown = ids.find((id) => !known.some(idMatcher([id])));
  if (unknown !== undefined)
    throw new InputError(`There is no scenario or tool ${quote(unknown)}. ${suggestion(unknown, known)}`);
}

function tooLarge({ kind, id }: ExplainRow): Warning {
  const message =
    'the reply is too large to break down, so it was counted but not searched for waste. Try a smaller fixture.';
  return { code: 'too-large', kind, id, message };
}

function byMostWaste(a: ExplainRow, b: ExplainRow): number {
  const waste = ({ together }: ExplainRow) => ({ saves: together ?? savingBy(() => 0) });
  return byLargestSaving(waste(a), waste(b));
}
