import type { Project } from '../../../config/project.js';
import type { Scenario } from '../../../config/scenarios.js';
import type { Baseline } from '../../../engine/baseline/baseline.js';
import { readBaseline } from '../../../engine/baseline/file.js';
import type { Measurement } from '../../../engine/measure/measurement.js';
import type { Advertised } from '../../../engine/measure/runner.js';
import { nothingSelected } from '../../../engine/measure/selection.js';
import type { Survey } from '../../../engine/measure/survey.js';
import { loadTokenizer } from '../../../engine/tokenizer/tokenizer.js';
import { INSTRUCTIONS_ID } from '../../../model/row.js';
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
export async function inspect(survey: Survey, options: InspectionOptions): Promise<Inspection> {
  const { bench, selection, store } = survey;
  const { project } = bench;
  const inDetail = options.ids.length > 0;
  const found: Inspection = { rows: [], problems: [], warnings: [] };

  project.context.progress.status('Starting the server');
  const [advertised, count] = await Promise.all([bench.advertised(), bench.counter()]);
  await requireKnown(options.ids, selection.all, advertised);
  const definitions = await survey.observeAdvertised(advertised);
  if (selection.scenarios.length + definitions.length === 0) throw nothingSelected(project, options);
  const tokenizer = await loadTokenizer(project.config.encoding);
  const baseline = inDetail ? usableBaseline(project, found.warnings) : undefined;
  const examiner = new Examiner({ tokenizer, count, store, baseline, inDetail, forPage: options.forPage });

  const toTime: { scenario: Scenario; measurement: Measurement; row: ExplainRow }[] = [];
  for await (const { scenario, outcome, observation } of survey.observe(selection.scenarios, 'Measuring')) {
    const { measurement } = observation;
    found.problems.push(...measurement.problems);
    if (!outcome.completed) continue;
    const row = examiner.rowOf(observation, outcome.steps);
    found.rows.push(row);
    if (inDetail && measurement.problems.length === 0) toTime.push({ scenario, measurement, row });
  }
  for (const { scenario, measurement, row } of toTime) {
    const { warning, ...timing } = await timeScenario(survey, scenario, measurement, options.repeat);
    Object.assign(row, timing);
    if (warning) found.warnings.push(warning);
  }
  for (const definition of definitions) found.rows.push(examiner.rowOf(definition, []));

  found.warnings.push(...found.rows.filter(({ waste }) => waste === null).map(tooLarge));
  return inDetail ? found : { ...found, rows: found.rows.toSorted(byMostWaste) };
}

async function requireKnown(
  ids: readonly string[],
  scenarios: readonly Scenario[],
  { tools, instructions }: Advertised,
): Promise<void> {
  const names = [...scenarios.map(({ id }) => id), ...tools.map(({ name }) => name)];
  const known = [...new Set(instructions === undefined ? names : [...names, INSTRUCTIONS_ID])];
  for (const id of ids) {
    if (known.some(await idMatcher([id]))) continue;
    throw new InputError(`There is no scenario or tool ${quote(id)}. ${suggestion(id, known)}`);
  }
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
