import { resolve } from 'node:path';
import { listCalledTools, type Scenario } from '../../config/scenarios.js';
import { readWhole } from '../../engine/count/whole-file.js';
import type { Harness } from '../../engine/measure/harness.js';
import type { Measurement } from '../../engine/measure/run.js';
import { measureScenario } from '../../engine/measure/scenario-row.js';
import type { Definition } from '../../model/definition.js';
import type { Problem } from '../../report/common.js';
import type { CorpusRow } from '../../report/corpus.js';
import { divide } from '../../report/ratios.js';
import { InputError } from '../../support/errors.js';
import type { Secrets } from '../../support/secrets.js';
import { plural, suggestion, withLf } from '../../support/text.js';

/**
 * A scenario is abandoned after this many server faults in a row, because each one can take a whole timeout.
 */
const MOST_FAULTS_IN_A_ROW = 3;
const MOST_FAILURES_LISTED = 20;

const NO_FIGURES = {
  returned: null,
  saved: null,
  ratio: null,
  steps: [],
  media: 0,
  scrubbed: 0,
  micros: null,
};

type FileFacts = Pick<CorpusRow, 'path' | 'lines' | 'full'>;

/** Runs every scenario on every file, holding one file in memory at a time. */
export async function measureCorpus(
  { project, runners: [runner], selection, count, problems }: Harness,
  paths: readonly string[],
): Promise<{ rows: CorpusRow[]; problems: Problem[] }> {
  const { folder, context } = project;
  context.progress.status('Starting the server');
  const tools = [...(await runner.list()).raw.tools];
  const results = selection.scenarios.map((scenario) => new ScenarioResults(scenario, context.secrets));

  for (const [index, path] of paths.entries()) {
    context.progress.status(`Measuring ${index + 1}/${paths.length} ${path}`);
    const file = readWhole(resolve(folder, path));
    if (file.text === undefined)
      throw new InputError(`${path} changed during the run, and is now ${file.reason}. Run it again.`);
    const facts = { path, lines: file.lines, full: await count(withLf(file.text)) };
    for (const result of results) {
      const outcome = result.stop
        ? undefined
        : await measureScenario({ runner, scenario: result.scenario }, { path, text: file.text });
      if (outcome && index === 0) {
        // Tool names are checked after running the first file, not before, because one step can make the
        // server add the tool that the next step calls.
        tools.push(...outcome.laterTools.map(({ raw }) => raw));
        result.stop = unknownTool(result.scenario, tools);
      }
      if (outcome && !result.stop) result.add(facts, outcome.row);
      else result.skip(facts);
    }
  }
  return {
    rows: results.flatMap(({ rows }) => rows),
    problems: [...problems.values(), ...results.flatMap((result) => result.problems())],
  };
}

function unknownTool(scenario: Scenario, tools: readonly Definition[]): Problem | undefined {
  const known = tools.map(({ name }) => name);
  const unknown = listCalledTools(scenario).find((tool) => !known.includes(tool));
  if (unknown === undefined) return undefined;
  const message = `the server has no tool "${unknown}". ${suggestion(unknown, known)}`;
  return { code: 'unknown-tool', kind: 'scenario', id: scenario.id, message };
}

/** Collects one scenario's rows and failures. */
class ScenarioResults {
  readonly rows: CorpusRow[] = [];
  /** Once this is set, the scenario is skipped for the remaining files. */
  stop: Problem | undefined;
  private readonly failures: Problem[] = [];
  private faultsInARow = 0;

  constructor(
    readonly scenario: Scenario,
    private readonly secrets: Secrets,
  ) {}

  skip(file: FileFacts): void {
    this.rows.push(this.blankRow(file, 'not run'));
  }

  add(file: FileFacts, measured: Measurement): void {
    const failure = findFailure(measured);
    if (!failure) this.rows.push({ ...this.blankRow(file, null), ...rowFigures(measured, file.full) });
    else {
      const { code, message, detail } = failure;
      const row = this.blankRow(file, this.secrets.mask(message));
      this.rows.push(row);
      this.failures.push({ code, kind: row.kind, id: row.id, message, detail });
    }
    this.faultsInARow = failure?.code === 'server-fault' ? this.faultsInARow + 1 : 0;
    if (this.faultsInARow < MOST_FAULTS_IN_A_ROW) return;
    const message = `the server broke on ${MOST_FAULTS_IN_A_ROW} files in a row, so no later file was tried.`;
    this.stop = this.problem('server-fault', message);
  }

  problems(): Problem[] {
    const problems = this.failures.slice(0, MOST_FAILURES_LISTED);
    const rest = this.failures.slice(MOST_FAILURES_LISTED);
    if (rest.length > 0) {
      const code = rest.some((failure) => failure.code === 'server-fault') ? 'server-fault' : 'expectation';
      const message = `${plural(rest.length, 'more file')} failed. --format json gives each row's \`failure\`.`;
      problems.push(this.problem(code, message));
    }
    return this.stop ? [...problems, this.stop] : problems;
  }

  private problem(code: Problem['code'], message: string): Problem {
    return { code, kind: 'scenario', id: this.scenario.id, message };
  }

  private blankRow(file: FileFacts, failure: string | null): CorpusRow {
    const { id } = this.scenario;
    return { id: `${id}:${file.path}`, kind: 'file', scenario: id, ...file, ...NO_FIGURES, failure };
  }
}

/**
 * Returns a failure if the reply is an error, misses an expectation or holds a blob. None of those is a
 * saving.
 */
function findFailure({ problems, error, figures }: Measurement): Omit<Problem, 'kind' | 'id'> | undefined {
  const failed = (message: string) => ({ code: 'expectation' as const, message });
  if (!figures) return problems[0];
  if (problems.length > 0) return failed(problems.map(({ message }) => message).join(' '));
  if (error) return failed('the call failed, which is never a saving. Give that step `measure: false`.');
  if (figures.blobBytes === 0) return undefined;
  return failed(
    `the reply holds a blob of ${plural(figures.blobBytes, 'byte')}, which has no count in tokens.`,
  );
}

function rowFigures(row: Measurement, full: number) {
  const { steps = [row], scrubbed, micros } = row;
  const { returned, media } = row.figures!;
  const perStep = steps.map(({ figures }) => figures!.returned);
  return {
    returned,
    saved: full - returned,
    ratio: divide(returned, full),
    steps: perStep,
    media,
    scrubbed,
    micros,
  };
}
