import pLimit from 'p-limit';
import { pricesFor } from '../../config/sections/trial.js';
import type { RunOutcome, Slot, Stop, TrialRun } from '../../report/trial.js';
import { slotKey, slotName, totalTokens } from '../../report/trial-slots.js';
import { registerCleanup } from '../../support/cleanup.js';
import { UserError } from '../../support/errors.js';
import { dollars } from '../../support/numbers.js';
import { plural } from '../../support/text.js';
import type { PreparedTrial } from './prepare.js';
import { runAgent } from './run-agent.js';
import type { SavedRuns } from './saved-runs.js';
import { budgetStop, earlyStop, hasTriedEveryTask, treatedRuns } from './stop-rules.js';
import { isUnused, unusedText } from './tool-use.js';

export interface Results {
  runs: TrialRun[];
  pending: Slot[];
  stops: Stop[];
}

/** The saved and the pending runs, before anything is started. */
export function savedResults(trial: PreparedTrial, saved: SavedRuns | undefined): Results {
  const runs = trial.slots.flatMap((slot) => {
    const outcome = saved?.load(slot);
    return outcome ? [runOf(trial, slot, outcome, true)] : [];
  });
  return resultsOf(trial, runs, undefined);
}

/** Makes the runs that are not saved yet, `jobs` at a time. After a stop, those under way end and are saved. */
export async function runTrial(trial: PreparedTrial, saved: SavedRuns, jobs: number): Promise<Results> {
  const { progress, secrets } = trial.project.context;
  const { runs, pending } = savedResults(trial, saved);
  const count = () => `${runs.length}/${trial.slots.length}`;
  if (runs.length > 0) progress.note(`Resuming an unfinished trial: ${count()} runs are saved.`);

  let stop: Stop | undefined;
  let bug: Error | undefined;
  // A treatment need not be an MCP server, so this does not stop the trial. It lets the user stop it early.
  let isNoted = false;
  const noteIfUnused = () => {
    const treated = treatedRuns(runs);
    if (isNoted || !hasTriedEveryTask(trial.plan, treated) || !isUnused(trial.plan, treated)) return;
    isNoted = true;
    progress.note(unusedText(trial.plan));
  };
  const make = async (slot: Slot) => {
    if (bug || (stop ??= budgetStop(trial, runs))) return;
    progress.status(`[${count()}] running ${slotName(slot)}`);
    try {
      const outcome = await runAgent(trial, slot);
      const run = runOf(trial, slot, outcome, false);
      runs.push(run);
      saved.save(slot, outcome);
      progress.note(`[${count()}] ${slotName(slot)}: ${outcomeText(run)}`);
      const early = earlyStop(trial.plan, runs);
      if (early) saved.discard(early.discarded);
      stop ??= early?.stop;
      if (!stop) noteIfUnused();
    } catch (error) {
      if (error instanceof UserError) stop ??= { reason: 'fault', message: secrets.mask(error.message) };
      else bug ??= error as Error;
    }
  };

  let isUnderWay = true;
  const release = registerCleanup(() => {
    if (isUnderWay) progress.note(`Interrupted after ${count()} runs. The same command resumes the trial.`);
  });
  await pLimit(jobs).map(pending, make);
  isUnderWay = false;
  release();
  if (bug) throw bug;
  return resultsOf(trial, runs, stop);
}

function resultsOf({ slots }: PreparedTrial, runs: readonly TrialRun[], stop: Stop | undefined): Results {
  const bySlot = new Map(runs.map((run) => [slotKey(run), run]));
  return {
    runs: slots.flatMap((slot) => bySlot.get(slotKey(slot)) ?? []),
    pending: slots.filter((slot) => !bySlot.has(slotKey(slot))),
    stops: stop ? [stop] : [],
  };
}

function runOf({ config }: PreparedTrial, slot: Slot, outcome: RunOutcome, resumed: boolean): TrialRun {
  const [prices, { usage }] = [pricesFor(config.agent, slot.model), outcome];
  const priced =
    prices && usage
      ? (usage.input * prices.inputPerM +
          usage.cached * prices.cachedPerM +
          usage.output * prices.outputPerM) /
        1e6
      : null;
  // Release 1.0 saved a turn count for Codex, which was always 1.
  const turns = config.agent.format === 'codex' ? null : outcome.turns;
  return { ...slot, ...outcome, turns, dollars: outcome.dollars ?? priced, resumed };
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
