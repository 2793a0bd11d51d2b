import type { Project } from '../../../config/project.js';
import type { Baseline } from '../../../engine/baseline/baseline.js';
import { readBaseline } from '../../../engine/baseline/file.js';
import { loadCounter } from '../../../engine/count/counter.js';
import type { Observer } from '../../../engine/measure/observer.js';
import { ReplyStore } from '../../../engine/measure/reply-store.js';
import { observeRows } from '../../../engine/measure/rows.js';
import { nothingSelected, type Selection } from '../../../engine/measure/selection.js';
import { loadTokenizer } from '../../../engine/tokenizer/tokenizer.js';
import { rowIdOf } from '../../../model/row.js';
import { type Problem, runWarning, type Warning } from '../../../report/common.js';
import type { ExplainRow } from '../../../report/explain.js';
import { InputError } from '../../../support/errors.js';
import { idMatcher } from '../../../support/id-matcher.js';
import { quote, suggestion } from '../../../support/text.js';
import { byLargestSaving, savingBy } from '../waste/waste.js';
import { Examiner } from './examiner.js';
import { timeScenario } from './timing.js';

export interface InspectionOptions {
  /** Scenario ids, tool names, or globs of them. Without any, every row is searched for waste. */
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

/** Every scenario runs once before any runs again, so that no repeat can change a reply that is shown. */
export async function inspect(
  observer: Observer,
  selection: Selection,
  options: InspectionOptions,
): Promise<Inspection> {
  const { project } = observer.harness;
  const inDetail = options.ids.length > 0;
  const warnings: Warning[] = [];
  const tokenizer = await loadTokenizer(project.config.encoding);
  const count = await loadCounter(project.config.encoding);
  const baseline = inDetail ? usableBaseline(project, warnings) : undefined;
  const store = new ReplyStore(project.folder);
  const examiner = new Examiner({ tokenizer, count, store, baseline, inDetail, forPage: options.forPage });

  const observed = await observeRows(observer, selection, (observation) => {
    const { measurement } = observation;
    const called = 'outcome' in observation ? observation : undefined;
    const steps = called?.outcome.completed ? called.outcome.steps : [];
    const task = called && { runner: called.runner, scenario: called.scenario };
    return { measurement, task, row: measurement.figures && examiner.rowOf(observation, steps) };
  });
  const offered = observed.offers.flatMap(({ variant, tools, scenarios }) =>
    [...scenarios, ...tools].map((name) => rowIdOf(name, variant)),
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

/** A reply can be explained without the baseline, so a bad one is only a warning. */
function usableBaseline(project: Project, warnings: Warning[]): Baseline | undefined {
  try {
    return readBaseline(project);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const message = `Nothing is compared with the baseline. ${error.message}`;
    warnings.push(runWarning('unreadable-baseline', message));
    return undefined;
  }
}

function tooLarge({ kind, id }: ExplainRow): Warning {
  const message =
    'the reply is too large to take apart, so it was counted but not searched for waste. Try a smaller fixture.';
  return { code: 'too-large', kind, id, message };
}

function byMostWaste(a: ExplainRow, b: ExplainRow): number {
  const waste = ({ together }: ExplainRow) => ({ saves: together ?? savingBy(() => 0) });
  return byLargestSaving(waste(a), waste(b));
}
