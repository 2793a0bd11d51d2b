// These rules decide when a trial must start no more runs.

import { type Arm, ARMS } from '../../config/sections/trial.js';
import type { Stop, TrialPlan, TrialRun } from '../../report/trial.js';
import { cellKey, plannedRuns, slotName } from '../../report/trial-helpers.js';
import { dollars, sum } from '../../support/numbers.js';
import { isCompleted } from './pairs.js';
import type { PreparedTrial } from './prepare.js';
import { PATH_HINT } from './run-agent.js';
import { isMcpTool, toolFault } from './tool-use.js';

/** An arm's setup is assumed wrong if this many runs on a model never reported token usage. */
const SETUP_FAILURES = 3;
/** If this many runs in a row report no token usage, the model's service is assumed to be down. */
const OUTAGE_FAILURES = 6;
const SETUP_HINT = `${PATH_HINT} It gets an API key only through \`agent.env\`.`;
const RESUME_HINT = 'Fix that and run again: other finished runs are resumed.';

interface EarlyStop {
  stop: Stop;
  /** The saved runs to delete. The fault spoiled their results, so the next trial must not resume them. */
  discarded: readonly TrialRun[];
}

/** Returns a stop if the runs, of which the latest is last, show that the agent or its tools do not work. */
export function earlyStop(plan: TrialPlan, runs: readonly TrialRun[]): EarlyStop | undefined {
  return agentStop(runs) ?? toolStop(plan, runs);
}

function agentStop(runs: readonly TrialRun[]): EarlyStop | undefined {
  const latest = runs.at(-1)!;
  const stopped = (discarded: readonly TrialRun[], cause: string, hint = ''): EarlyStop => {
    const message = `Stopped, since ${cause}. In ${slotName(latest)} ${latest.message}.${hint} ${RESUME_HINT}`;
    return { discarded, stop: { reason: 'fault', message, detail: latest.detail } };
  };
  const sameSetup = runs.filter(({ arm, model }) => arm === latest.arm && model === latest.model);
  // `streak` holds the consecutive runs, up to the latest, that reported no token usage. A timed-out run
  // breaks the streak, because a slow task is not a sign of an outage.
  const streak = runs.slice(runs.findLastIndex(({ usage, status }) => usage || status === 'timed-out') + 1);
  const hasEnoughRuns = (arm: Arm) => runs.filter((run) => run.arm === arm).length >= SETUP_FAILURES;

  if (sameSetup.length >= SETUP_FAILURES && sameSetup.every(({ usage }) => !usage)) {
    const cause = `the first ${sameSetup.length} ${latest.arm} runs gave no usage`;
    return stopped([...sameSetup, ...streak], cause, ` ${SETUP_HINT}`);
  }
  if (streak.length >= OUTAGE_FAILURES)
    return stopped(streak, `${streak.length} runs in a row gave no usage`);
  if (!runs.some(isCompleted) && ARMS.every(hasEnoughRuns))
    return stopped(runs, `none of the first ${runs.length} runs completed its task`);
  return undefined;
}

function toolStop(plan: TrialPlan, runs: readonly TrialRun[]): EarlyStop | undefined {
  const latest = runs.at(-1)!;
  if (latest.arm !== 'treatment' || !latest.usage) return undefined;
  const treatmentRuns = treatmentRunsIn(runs);
  const fault = toolFault(plan, treatmentRuns);
  if (!fault) return undefined;
  const withMcpCalls = treatmentRuns.filter((run) => run.toolCalls?.some(({ name }) => isMcpTool(name)));
  const hasEnoughEvidence = {
    'not-shown': isCompleted(latest),
    'calls-failed': withMcpCalls.length >= SETUP_FAILURES || hasTriedEveryTask(plan, treatmentRuns),
    unused: hasTriedEveryTask(plan, treatmentRuns),
  }[fault.cause];
  if (!hasEnoughEvidence) return undefined;
  const message = `${fault.message} The trial was stopped, and the next one resumes only the control's runs.`;
  return { discarded: treatmentRuns, stop: { reason: 'tools', message } };
}

/** Returns the treatment's runs that reported token usage, whether or not they completed the task. */
export function treatmentRunsIn(runs: readonly TrialRun[]): TrialRun[] {
  return runs.filter(({ arm, usage }) => arm === 'treatment' && usage);
}

/**
 * Whether the agent's output lists tool calls (even zero) for at least three runs, covering every task on
 * every model. Before that, the tools may be unused only because the tasks so far did not need them.
 */
export function hasTriedEveryTask({ cells }: TrialPlan, treatmentRuns: readonly TrialRun[]): boolean {
  const shown = treatmentRuns.filter(({ toolCalls }) => toolCalls);
  return shown.length >= SETUP_FAILURES && new Set(shown.map(cellKey)).size === cells.length;
}

/**
 * Returns a stop if the budget is spent. Spending includes the cost of resumed runs. A shard's budget is
 * proportional to its number of runs.
 */
export function budgetStop({ plan, slots }: PreparedTrial, runs: readonly TrialRun[]): Stop | undefined {
  if (plan.maxDollars === null) return undefined;
  const unpriced = runs.find((run) => run.usage && run.dollars === null);
  if (unpriced) {
    const message = `Stopped, since ${slotName(unpriced)} reported no cost and so maxDollars cannot be kept. Add \`agent.prices\`, or remove the limit.`;
    return { reason: 'fault', message };
  }
  // A run that was cut off reports no cost, so it is charged as much as the most expensive run.
  const highest = runs.reduce((most, run) => Math.max(most, run.dollars ?? 0), 0);
  const spent = sum(runs.map((run) => run.dollars ?? highest));
  const share = slots.length / plannedRuns(plan);
  const allowed = plan.maxDollars * share;
  if (spent < allowed - 1e-9) return undefined;
  const limit = `${share < 1 ? "this shard's share of " : ''}maxDollars, ${dollars(allowed)}`;
  const message = `Spending came to ${dollars(spent)} and reached ${limit}. Raise it and run again: finished runs are resumed.`;
  return { reason: 'budget', message };
}
