import { type Arm, ARMS } from '../../config/sections/trial.js';
import type { Stop, TrialRun } from '../../report/trial.js';
import { plannedRuns, slotName } from '../../report/trial-slots.js';
import { dollars, sum } from '../../support/numbers.js';
import type { PreparedTrial } from './prepare.js';
import { isCompleted } from './pairs.js';
import { PATH_HINT } from './run-agent.js';

// The reasons to start no more runs.

/** Runs after which an arm that has never worked is taken to be set up wrongly. */
const SETUP_FAILURES = 3;
/** Runs without usage in a row after which the service is taken to be down. */
const OUTAGE_FAILURES = 6;
const SETUP_HINT = `${PATH_HINT} It gets an API key only through \`agent.env\`.`;

export interface Breakdown {
  stop: Stop;
  /** They say nothing about the tools, so they are not kept for a resume. */
  runs: readonly TrialRun[];
}

/** Where `latest`, the last of `runs`, shows that the trial does not work at all. */
export function breakdownAfter(latest: TrialRun, runs: readonly TrialRun[]): Breakdown | undefined {
  const breakdown = (failed: readonly TrialRun[], what: string, hint = ''): Breakdown => ({
    runs: failed,
    stop: {
      reason: 'fault',
      message: `Stopped, since ${what}. In ${slotName(latest)} ${latest.message}.${hint} Fix that and run again: other finished runs are resumed.`,
      detail: latest.detail,
    },
  });
  const alike = runs.filter(({ arm, model }) => arm === latest.arm && model === latest.model);
  // A timeout is the task's doing more often than the service's.
  const streak = runs.slice(runs.findLastIndex(({ usage, status }) => usage || status === 'timed-out') + 1);
  const isTried = (arm: Arm) => runs.filter((run) => run.arm === arm).length >= SETUP_FAILURES;

  if (alike.length >= SETUP_FAILURES && alike.every(({ usage }) => !usage))
    return breakdown(
      [...alike, ...streak],
      `the first ${alike.length} ${latest.arm} runs gave no usage`,
      ` ${SETUP_HINT}`,
    );
  if (streak.length >= OUTAGE_FAILURES)
    return breakdown(streak, `${streak.length} runs in a row gave no usage`);
  if (!runs.some(isCompleted) && ARMS.every(isTried))
    return breakdown(runs, `none of the first ${runs.length} runs completed its task`);
  return undefined;
}

/** A shard may spend its share of the budget, and resumed runs have spent theirs. */
export function budgetStop({ plan, slots }: PreparedTrial, runs: readonly TrialRun[]): Stop | undefined {
  if (plan.maxDollars === null) return undefined;
  const unpriced = runs.find((run) => run.usage && run.dollars === null);
  if (unpriced) {
    const message = `Stopped, since ${slotName(unpriced)} reported no cost and so maxDollars cannot be kept. Add \`agent.prices\`, or remove the limit.`;
    return { reason: 'fault', message };
  }
  // A run that was cut off has spent money too, though it never said how much.
  const highest = runs.reduce((most, run) => Math.max(most, run.dollars ?? 0), 0);
  const spent = sum(runs.map((run) => run.dollars ?? highest));
  const share = slots.length / plannedRuns(plan);
  const allowed = plan.maxDollars * share;
  if (spent < allowed - 1e-9) return undefined;
  const limit = `${share < 1 ? "this shard's share of " : ''}maxDollars, ${dollars(allowed)}`;
  const message = `Spending came to ${dollars(spent)} and reached ${limit}. Raise it and run again: finished runs are resumed.`;
  return { reason: 'budget', message };
}
