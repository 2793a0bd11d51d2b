import type { Base, FindBase } from '../baseline/base.js';
import type { Baseline } from '../baseline/baseline.js';
import { baselineName } from '../baseline/file.js';
import { type Findings, rowsAgainst, rowsAgainstBase } from '../compare/judge.js';
import { summarise } from '../compare/summary.js';
import type { Project } from '../config/project.js';
import { withBench } from '../measure/bench.js';
import type { Measurement } from '../measure/measurement.js';
import { nothingSelected, select } from '../measure/selection.js';
import { confirmStable } from '../measure/stability.js';
import { Survey } from '../measure/survey.js';
import { type Problem, reportBase, type Run, type Warning } from '../report/common.js';
import type { GateReport } from '../report/gate.js';
import type { KeyPath } from '../support/json.js';
import type { CommonOptions } from './command.js';

// What `check` and `bless` share.

export interface GateOptions extends CommonOptions {
  keepFixtures?: boolean;
  base?: FindBase;
  /** Adds what only the HTML page shows: every reply, and the history. */
  forPage?: boolean;
}

export interface Surveyed {
  findings: Findings;
  survey: Survey;
}

interface Plan<Result> {
  recording: boolean;
  /** Whether a row is to be measured a second time. */
  isSuspect(measurement: Measurement): boolean;
  /** Runs while the project's turn is still held. */
  conclude(surveyed: Surveyed): Promise<Result>;
}

export async function surveyProject<Result>(
  project: Project,
  options: GateOptions,
  plan: Plan<Result>,
): Promise<Result> {
  const selection = await select(project, options);
  // An `--only` that matches no scenario may yet match a definition.
  const mayMatchDefinition = Boolean(options.only?.length) && selection.all.length > 0;
  if (selection.scenarios.length === 0 && !mayMatchDefinition) throw nothingSelected(project, options);

  return withBench(project, options, async (bench) => {
    const survey = new Survey(bench, selection);
    const { measurements, advertised } = await survey.measure(plan);
    if (measurements.length === 0) throw nothingSelected(project, options);
    if (plan.recording) await bench.fixtures.confirmFrozen();
    await confirmStable(
      survey,
      measurements.filter((measurement) => plan.isSuspect(measurement)),
    );
    const { tokenizer, ratchet, waive } = project.config;
    const findings = {
      measurements,
      selection,
      tokenizer,
      ratchet,
      fixtureHashes: bench.fixtures.hashes,
      advertised: advertised.tools.map(({ name }) => name),
      waived: [...waive.keys()],
    };
    return plan.conclude({ findings, survey });
  });
}

export interface Judged extends Surveyed {
  command: GateReport['command'];
  run: Run;
  checkout: Baseline | undefined;
  base: Base | undefined;
  problems: Problem[];
  settled: Problem[] | null;
}

export async function gateReport(
  project: Project,
  options: GateOptions,
  judged: Judged,
): Promise<GateReport> {
  const { base, checkout, survey } = judged;
  const { forPage = false } = options;
  const report = figuresReport(project, judged);
  if (!forPage && report.rows.every(({ changes }) => changes.length === 0)) return report;

  const { withExplanations } = await import('../explain/annotate.js');
  const earlier = base?.state === 'found' ? base.baseline : checkout;
  const explained = await withExplanations(report, { survey, earlier, forPage });
  if (!forPage) return explained;
  const { historyForPage } = await import('../history/read.js');
  return { ...explained, history: await historyForPage(project) };
}

function figuresReport(project: Project, judged: Judged): GateReport {
  const { findings, base, checkout, problems } = judged;
  const rows =
    base && base.state !== 'unreadable'
      ? rowsAgainstBase(
          findings,
          { base: base.state === 'found' ? base.baseline : undefined, checkout },
          problems,
        )
      : rowsAgainst(findings, checkout, problems);
  const warnings = [...judged.survey.warnings];
  if (base?.state === 'unreadable') {
    const message = `The baseline of ${base.ref} could not be read, so the table compares with the checkout's. ${base.reason}`;
    warnings.push({ code: 'unreadable-base', kind: null, id: null, message });
  }
  const placed = <Notice extends Problem | Warning>(notice: Notice) => ({
    ...notice,
    ...placeOf(notice, project),
  });
  return {
    ...reportBase(judged.command, judged.run, problems.map(placed), warnings.map(placed)),
    rows,
    summary: summarise(rows, findings.tokenizer),
    baselineFile: baselineName(project),
    base: base ? { ref: base.ref, commit: base.commit, state: base.state } : null,
    fixtures: Object.fromEntries(findings.fixtureHashes),
    waived: Object.fromEntries(project.config.waive),
    economics: project.config.economics ?? null,
    settled: judged.settled,
  };
}

/** The scenario's line in the config; for what is about a tool, its waiver's or the server's. */
function placeOf(
  { kind, id, code }: Problem | Warning,
  { source, config }: Project,
): { file?: string; line?: number } {
  if (id === null) return {};
  const path: KeyPath =
    kind === 'scenario' || code === 'uncovered-tool'
      ? ['scenarios', id]
      : config.waive.has(id)
        ? ['waive', id]
        : ['server'];
  return { file: source.name, line: source.lineOf(path) };
}
