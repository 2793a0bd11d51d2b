// The reasons to start no more runs.

import { type Arm, ARMS } from '../../config/sections/trial.js';
import type { Stop, TrialPlan, TrialRun } from '../../report/trial.js';
import { cellKey, plannedRuns, slotName } from '../../report/trial-slots.js';
import { dollars, sum } from '../../support/numbers.js';
import { isMcpTool } from './agents/tool-calls.js';
import { isCompleted } from './pairs.js';
import type { PreparedTrial } from './prepare.js';
import { PATH_HINT } from './run-agent.js';
import { toolFault } from './tool-use.js';

/** An arm that has not worked in this many runs is taken to be set up wrongly. */
const SETUP_FAILURES = 3;
/** After this many runs in a row without usage, the service is taken to be down. */
const OUTAGE_FAILURES = 6;
const SETUP_HINT = `${PATH_HINT} It gets an API key only through \`agent.env\`.`;
const RESUME_HINT = 'Fix that and run again: other finished runs are resumed.';

export interface EarlyStop {
  stop: Stop;
  /** These runs say nothing about the tools, so they are not kept for a resume. */
  discarded: readonly TrialRun[];
}

/** Stops a trial if its latest run, the last of `runs`, shows that it does not work at all. */
export function earlyStop(plan: TrialPlan, runs: readonly TrialRun[]): EarlyStop | undefined {
  return agentStop(runs) ?? toolStop(plan, runs);
}

function agentStop(runs: readonly TrialRun[]): EarlyStop | undefined {
  const latest = runs.at(-1)!;
  const stopped = (discarded: readonly TrialRun[], cause: string, hint = ''): EarlyStop => ({
    discarded,
    stop: {
      reason: 'fault',
      message: `Stopped, since ${cause}. In ${slotName(latest)} ${latest.message}.${hint} ${RESUME_HINT}`,
      detail: latest.detail,
    },
  });
  const alike = runs.filter(({ arm, model }) => arm === latest.arm && model === latest.model);
  // A timeout is more often caused by the task than by the service.
  const streak = runs.slice(runs.findLastIndex(({ usage, status }) => usage || status === 'timed-out') + 1);
  const isTried = (arm: Arm) => runs.filter((run) => run.arm === arm).length >= SETUP_FAILURES;

  if (alike.length >= SETUP_FAILURES && alike.every(({ usage }) => !usage)) {
    const cause = `the first ${alike.length} ${latest.arm} runs gave no usage`;
    return stopped([...alike, ...streak], cause, ` ${SETUP_HINT}`);
  }
  if (streak.length >= OUTAGE_FAILURES)
    return stopped(streak, `${streak.length} runs in a row gave no usage`);
  if (!runs.some(isCompleted) && ARMS.every(isTried))
    return stopped(runs, `none of the first ${runs.length} runs completed its task`);
  return undefined;
}

function toolStop(plan: TrialPlan, runs: readonly TrialRun[]): EarlyStop | undefined {
  const latest = runs.at(-1)!;
  if (latest.arm !== 'treatment' || !latest.usage) return undefined;
  const treated = treatedRuns(runs);
  const fault = toolFault(plan, treated);
  if (!fault) return undefined;
  const withMcpCalls = treated.filter(({ toolCalls }) => toolCalls?.some(({ name }) => isMcpTool(name)));
  const isCertain = {
    'not-shown': isCompleted(latest),
    'calls-failed': withMcpCalls.length >= SETUP_FAILURES || hasTriedEveryTask(plan, treated),
    unused: hasTriedEveryTask(plan, treated),
  }[fault.cause];
  if (!isCertain) return undefined;
  return {
    discarded: treated,
    stop: {
      reason: 'tools',
      message: `${fault.message} The trial was stopped, and the next one resumes only the control's runs.`,
    },
  };
}

/** The runs of the treatment in which the agent did some work. */
export function treatedRuns(runs: readonly TrialRun[]): TrialRun[] {
  return runs.filter(({ arm, usage }) => arm === 'treatment' && usage);
}

/** Only some tasks may need the tools, so their absence means nothing until each task has had a run. */
export function hasTriedEveryTask({ cells }: TrialPlan, treated: readonly TrialRun[]): boolean {
  const shown = treated.filter(({ toolCalls }) => toolCalls);
  return shown.length >= SETUP_FAILURES && new Set(shown.map(cellKey)).size === cells.length;
}

/** A shard may spend its share of the budget, and resumed runs count towards it. */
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
