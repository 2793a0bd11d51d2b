import { listMeasuredSteps } from '../../../config/scenarios.js';
import { listTasks } from '../../../engine/measure/again.js';
import type { Harness } from '../../../engine/measure/harness.js';
import type { MeasuredRun, Offer } from '../../../engine/measure/run.js';
import { nothingSelected } from '../../../engine/measure/spec.js';
import type { Definition } from '../../../model/definition.js';
import type { Run } from '../../../model/entry.js';
import { isScenario, rowIdOf } from '../../../model/row.js';
import { type Problem, rowProblem, type Warning } from '../../../report/common.js';
import type { ExplainRow, ExplainSummary } from '../../../report/explain.js';
import { type Saving, WASTE_CODES } from '../../../report/explanation.js';
import { InputError } from '../../../support/errors.js';
import { idMatcher } from '../../../support/id-matcher.js';
import { atPointer } from '../../../support/json.js';
import { sum } from '../../../support/numbers.js';
import { quote, suggestion } from '../../../support/text.js';
import { describeFailedCall, listLiveWarnings } from '../live.js';
import { loadCounters } from '../payload.js';
import { byLargestSaving, savingBy } from '../waste/waste.js';
import { RowBuilder } from './row-builder.js';
import { timeScenario } from './timing.js';

export interface InspectionOptions {
  /** Ids of scenarios, names of tools or prompts, or globs of them. Without any, every row is searched for waste. */
  ids: string[];
  only?: string[];
  /** The ids of the scenarios that `--call` made. They are broken down even without `ids`. */
  called: string[];
  repeat: number;
  without?: string[];
  forPage: boolean;
}

export interface Inspection {
  rows: ExplainRow[];
  problems: Problem[];
  warnings: Warning[];
  offers: Offer[];
  summary: ExplainSummary;
}

/** Explains a run's rows. Timing them comes after the run, so that repeated calls cannot change a reply that is shown. */
export async function inspect(
  harness: Harness,
  run: MeasuredRun,
  baseline: Run | undefined,
  options: InspectionOptions,
): Promise<Inspection> {
  const { project } = harness;
  const inDetail = options.ids.length > 0;
  const measured = [...run.rows.values()];
  const coversPrompts = project.config.cover.includes('prompts');
  const offered = run.offers.flatMap(({ variant, tools, prompts, scenarios }) =>
    [...scenarios, ...tools, ...(coversPrompts ? prompts : [])].map((name) => rowIdOf(name, variant)),
  );
  requireKnown(options.ids, [...new Set([...offered, ...measured.map(({ id }) => id)])]);
  if (measured.length === 0) throw nothingSelected(harness.spec);

  const counters = await loadCounters(project, harness.count);
  const builder = new RowBuilder({ ...options, project, counters, baseline });
  const tasks = new Map(
    listTasks(harness, run).map((task) => [rowIdOf(task.scenario.id, task.runner.variant), task]),
  );
  const [rows, warnings]: [ExplainRow[], Warning[]] = [[], []];
  for (const measurement of measured.filter(({ figures }) => figures)) {
    const task = isScenario(measurement) ? tasks.get(measurement.id) : undefined;
    const replies = run.replies.load(measurement)!;
    const { definitions } = run.offers.find(({ variant }) => variant === measurement.variant)!;
    const steps = (task ? listMeasuredSteps(task.scenario) : []).map(({ target }, index) => ({
      ...replies[index]!,
      figures: (measurement.steps?.[index] ?? measurement).figures!,
      isTool: target.kind === 'tool',
      definition: definitions.find(({ name }) => name === target.name),
    }));
    const isCalled = task && options.called.includes(task.scenario.id);
    if (isCalled && measurement.error)
      measurement.problems = [
        rowProblem(measurement, 'expectation', describeFailedCall(replies[0]!, definitions)),
      ];
    const row = await builder.build(measurement, replies, inDetail || isCalled ? steps : undefined);
    const isTimed = inDetail && task && measurement.problems.length === 0;
    const { warning, ...timing } = isTimed ? await timeScenario(task, measurement, options.repeat) : {};
    rows.push({ ...row, ...timing });
    if (warning) warnings.push(warning);
  }
  warnings.push(...builder.listWarnings(rows));
  if (harness.spec.isLive) warnings.push(...listLiveWarnings(run));
  const problems = [...run.problems, ...measured.flatMap((row) => row.problems)];
  if (!inDetail) rows.sort(byMostWaste);
  const summary = summariseWaste(rows, project.config.tokenizer, run.offers);
  return { rows, summary, problems, warnings, offers: run.offers };
}

function requireKnown(ids: readonly string[], known: readonly string[]): void {
  const unknown = ids.find((id) => !known.some(idMatcher([id])));
  if (unknown !== undefined)
    throw new InputError(`There is no scenario or tool ${quote(unknown)}. ${suggestion(unknown, known)}`);
}

function byMostWaste(a: ExplainRow, b: ExplainRow): number {
  const waste = ({ together }: ExplainRow) => ({ saves: together ?? savingBy(() => 0) });
  return byLargestSaving(waste(a), waste(b));
}

export function summariseWaste(
  rows: readonly ExplainRow[],
  tokenizer: string,
  offers: readonly Offer[],
): ExplainSummary {
  const found = rows.flatMap(({ waste }) => waste ?? []);
  const byKind = WASTE_CODES.map((code) => {
    const own = found.filter((waste) => waste.code === code);
    const saves = addSavings(own.map((waste) => waste.saves));
    return { code, saves, fields: own[0]?.fields, rows: own.length };
  });
  return {
    tokenizer,
    returned: sum(rows.map(({ returned }) => returned)),
    waste: byKind.filter((kind) => kind.rows > 0).sort(byLargestSaving),
    together: addSavings(rows.flatMap(({ together }) => together ?? [])),
    sdk: findSdk(offers.flatMap(({ definitions }) => definitions)),
  };
}

function addSavings(savings: readonly Saving[]): Saving {
  return savingBy((figure) => sum(savings.map((saving) => saving[figure])));
}

/** No server names its SDK, but these two leave marks on the definitions that they generate. */
function findSdk(tools: readonly Definition[]): ExplainSummary['sdk'] {
  const marks = ['/_meta/fastmcp', '/_meta/_fastmcp', '/outputSchema/x-fastmcp-wrap-result'];
  if (tools.some((tool) => marks.some((mark) => atPointer(tool, mark) !== undefined))) return 'fastmcp';
  const isTitled = (tool: Definition) => atPointer(tool, '/inputSchema/title') === `${tool.name}Arguments`;
  return tools.some(isTitled) ? 'python-sdk' : undefined;
}
