import pLimit from 'p-limit';
import { pricesFor } from '../../config/sections/trial.js';
import type { RunOutcome, Slot, Stop, TrialRun } from '../../report/trial.js';
import { slotKey, slotName, totalTokens } from '../../report/trial-helpers.js';
import { registerCleanup } from '../../support/cleanup.js';
import { UserError } from '../../support/errors.js';
import { dollars } from '../../support/numbers.js';
import { plural } from '../../support/text.js';
import type { PreparedTrial } from './prepare.js';
import type { TrialResults } from './report.js';
import { runAgent } from './run-agent.js';
import type { SavedRuns } from './saved-runs.js';
import { budgetStop, earlyStop, hasTriedEveryTask, treatmentRunsIn } from './stop-rules.js';
import { isUnused, unusedText } from './tool-use.js';

/** Loads the saved runs, and lists the other slots as pending. It starts nothing. */
export function savedResults(trial: PreparedTrial, saved?: SavedRuns): TrialResults {
  const runs = trial.slots.flatMap((slot) => {
    const outcome = saved?.load(slot);
    return outcome ? [priceRun(trial, slot, outcome, true)] : [];
  });
  return orderResults(trial, runs);
}

/**
 * Runs the slots that have no saved run, `jobs` at a time. Once a stop rule applies, no new run starts, but
 * those in progress finish.
 */
export async function runTrial(trial: PreparedTrial, saved: SavedRuns, jobs: number): Promise<TrialResults> {
  const { progress, secrets } = trial.project.context;
  const { runs, pending } = savedResults(trial, saved);
  const count = () => `${runs.length}/${trial.slots.length}`;
  if (runs.length > 0) progress.note(`Resuming an unfinished trial: ${count()} runs are saved.`);

  let stop: Stop | undefined;
  let bug: Error | undefined;
  // A treatment that makes no MCP call does not always stop the trial, because it may add only a prompt or a
  // hook. Warn as soon as this is known, so that the user can interrupt before more money is spent.
  let hasWarned = false;
  const warnIfUnused = () => {
    const treatmentRuns = treatmentRunsIn(runs);
    if (hasWarned || !hasTriedEveryTask(trial.plan, treatmentRuns) || !isUnused(trial.plan, treatmentRuns))
      return;
    hasWarned = true;
    progress.note(unusedText(trial.plan));
  };
  const runSlot = async (slot: Slot) => {
    if (bug || (stop ??= budgetStop(trial, runs))) return;
    progress.status(`[${count()}] running ${slotName(slot)}`);
    try {
      const outcome = await runAgent(trial, slot);
      const run = priceRun(trial, slot, outcome, false);
      runs.push(run);
      saved.save(slot, outcome);
      progress.note(`[${count()}] ${slotName(slot)}: ${outcomeText(run)}`);
      const early = earlyStop(trial.plan, runs);
      if (early) saved.discard(early.discarded);
      stop ??= early?.stop;
      if (!stop) warnIfUnused();
    } catch (error) {
      if (error instanceof UserError) stop ??= { reason: 'fault', message: secrets.mask(error.message) };
      else bug ??= error as Error;
    }
  };

  let isRunning = true;
  const release = registerCleanup(() => {
    if (isRunning) progress.note(`Interrupted after ${count()} runs. The same command resumes the trial.`);
  });
  await pLimit(jobs).map(pending, runSlot);
  isRunning = false;
  release();
  if (bug) throw bug;
  return orderResults(trial, runs, stop);
}

function orderResults({ slots }: PreparedTrial, runs: TrialRun[], stop?: Stop): TrialResults {
  const bySlot = new Map(runs.map((run) => [slotKey(run), run]));
  return {
    runs: slots.flatMap((slot) => bySlot.get(slotKey(slot)) ?? []),
    pending: slots.filter((slot) => !bySlot.has(slotKey(slot))),
    stops: stop ? [stop] : [],
  };
}

function priceRun({ config }: PreparedTrial, slot: Slot, outcome: RunOutcome, resumed: boolean): TrialRun {
  const run = { ...slot, ...outcome, resumed };
  const prices = pricesFor(config.agent, slot.model);
  if (run.dollars !== null || !run.usage || !prices) return run;
  const { input, cached, output } = run.usage;
  const micros = input * prices.inputPerM + cached * prices.cachedPerM + output * prices.outputPerM;
  return { ...run, dollars: micros / 1e6 };
}

function outcomeText(run: TrialRun): string {
  const facts = [
    ...(run.message ? [`failed (${run.message})`] : []),
    ...(run.usage ? [plural(totalTokens(run.usage), 'token')] : []),
    ...(run.dollars === null ? [] : [dollars(run.dollars)]),
    `${run.seconds.toFixed(1)} s`,
  ];
  return facts.join(', ');
}
