import type { FindBase } from '../../engine/baseline/base.js';
import type { Findings } from '../../engine/compare/judge.js';
import type { Measurement } from '../../engine/measure/measurement.js';
import type { ScenarioRunner } from '../../engine/measure/runner.js';
import { nothingSelected, type Selection, type SelectionOptions } from '../../engine/measure/selection.js';
import { confirmStable } from '../../engine/measure/stability.js';
import { Survey } from '../../engine/measure/survey.js';
import { type RunInfo, runWarning } from '../../report/common.js';
import { idMatcher } from '../../support/id-matcher.js';
import { suggestion } from '../../support/text.js';

export interface GateSettings extends SelectionOptions {
  keepFixtures?: boolean;
  base?: FindBase;
  /** Adds what only the HTML page shows: every reply, and the history. */
  forPage?: boolean;
}

/** A `check` or a `bless` that holds the project's turn, and whose server is starting. */
export interface GateRun {
  bench: ScenarioRunner;
  selection: Selection;
  options: GateSettings;
  facts: () => Promise<RunInfo>;
}

export interface Surveyed {
  findings: Findings;
  survey: Survey;
}

interface Plan {
  recording: boolean;
  /** Whether a row is to be measured a second time. */
  isSuspect: (measurement: Measurement) => boolean;
}

export async function surveyProject({ bench, selection, options }: GateRun, plan: Plan): Promise<Surveyed> {
  const survey = new Survey(bench, selection);
  const needsReply = options.forPage ? () => true : plan.isSuspect;
  const { measurements, advertised } = await survey.measure({ recording: plan.recording, needsReply });
  if (measurements.length === 0) throw nothingSelected(bench.project, options);
  for (const glob of options.only ?? []) {
    const matches = await idMatcher([glob]);
    if (measurements.some(({ id }) => matches(id)) || selection.all.some(({ id }) => matches(id))) continue;
    const ids = selection.all.map(({ id }) => id);
    survey.warnings.push(
      runWarning('idle-glob', `--only ${glob} matches no scenario. ${suggestion(glob, ids)}`),
    );
  }
  if (plan.recording) await bench.fixtures.confirmFrozen();
  await confirmStable(survey, measurements.filter(plan.isSuspect));
  const { tokenizer, ratchet, waive } = bench.project.config;
  const findings = {
    measurements,
    selection,
    tokenizer,
    ratchet,
    fixtureHashes: bench.fixtures.hashes,
    advertised: advertised.tools.map(({ name }) => name),
    waived: [...waive.keys()],
  };
  return { findings, survey };
}
