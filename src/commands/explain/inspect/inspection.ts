import { listTasks } from '../../../engine/measure/again.js';
import type { Harness } from '../../../engine/measure/harness.js';
import { measureOn } from '../../../engine/measure/measure.js';
import { nothingSelected } from '../../../engine/measure/spec.js';
import type { Run } from '../../../model/entry.js';
import { isScenario, rowIdOf } from '../../../model/row.js';
import type { Problem, Warning } from '../../../report/common.js';
import type { ExplainRow, ExplainSummary } from '../../../report/explain.js';
import { type Saving, WASTE_CODES } from '../../../report/explanation.js';
import { InputError } from '../../../support/errors.js';
import { idMatcher } from '../../../support/id-matcher.js';
import { sum } from '../../../support/numbers.js';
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
  harness: Harness,
  baseline: Run | undefined,
  options: InspectionOptions,
): Promise<Inspection> {
  const { project } = harness;
  const inDetail = options.ids.length > 0;
  const run = await measureOn(harness);
  const measured = [...run.rows.values()];
  const coversPrompts = project.config.cover.includes('prompts');
  const offered = run.offers.flatMap(({ variant, tools, prompts, scenarios }) =>
    [...scenarios, ...tools, ...(coversPrompts ? prompts : [])].map((name) => rowIdOf(name, variant)),
  );
  requireKnown(options.ids, [...new Set([...offered, ...measured.map(({ id }) => id)])]);
  if (measured.length === 0) throw nothingSelected(harness.spec);

  const counters = await loadCounters(project, harness.count);
  const builder = new RowBuilder({ project, run, counters, baseline, inDetail, forPage: options.forPage });
  const tasks = new Map(
    listTasks(harness, run).map((task) => [rowIdOf(task.scenario.id, task.runner.variant), task]),
  );
  const [rows, warnings]: [ExplainRow[], Warning[]] = [[], []];
  for (const measurement of measured.filter(({ figures }) => figures)) {
    const task = isScenario(measurement) ? tasks.get(measurement.id) : undefined;
    const row = await builder.build(measurement, task?.scenario);
    const isTimed = inDetail && task && measurement.problems.length === 0;
    const { warning, ...timing } = isTimed ? await timeScenario(task, measurement, options.repeat) : {};
    rows.push({ ...row, ...timing });
    if (warning) warnings.push(warning);
  }
  warnings.push(...rows.filter(({ waste }) => waste === null).map(tooLarge));
  const problems = [...run.problems, ...measured.flatMap((row) => row.problems)];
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

export function summariseWaste(rows: readonly ExplainRow[], tokenizer: string): ExplainSummary {
  const found = rows.flatMap(({ waste }) => waste ?? []);
  const byKind = WASTE_CODES.map((code) => {
    const savings = found.filter((waste) => waste.code === code).map(({ saves }) => saves);
    return { code, saves: addSavings(savings), rows: savings.length };
  });
  return {
    tokenizer,
    returned: sum(rows.map(({ returned }) => returned)),
    waste: byKind.filter((kind) => kind.rows > 0).sort(byLargestSaving),
    together: addSavings(rows.flatMap(({ together }) => together ?? [])),
  };
}

function addSavings(savings: readonly Saving[]): Saving {
  return savingBy((figure) => sum(savings.map((saving) => saving[figure])));
}
