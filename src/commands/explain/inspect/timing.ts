import { median } from 'simple-statistics';
import type { Measurement } from '../../../engine/measure/run.js';
import { measureScenario } from '../../../engine/measure/scenario-row.js';
import type { ScenarioTask } from '../../../engine/measure/schedule.js';
import type { Warning } from '../../../report/common.js';

export interface Timing {
  micros: number;
  runs: number;
  warning?: Warning;
}

/**
 * Repeats the scenario until it has `wanted` durations, including that of `first`, and returns their median.
 * A run counts only if its reply is the same as the first. Once a reply differs, the server is restarted
 * before each further run. If the reply still differs in a new process, timing stops.
 */
export async function timeScenario(task: ScenarioTask, first: Measurement, wanted: number): Promise<Timing> {
  const times = [first.micros!];
  const timing = (code?: string, message = '') => ({
    micros: Math.round(median(times)),
    runs: times.length,
    warning: code === undefined ? undefined : { code, kind: first.kind, id: first.id, message },
  });
  task.runner.project.context.progress.status(`Timing ${first.id}`);
  await task.runner.harness.stopServers(task.runner);
  let restarts = false;
  while (times.length < wanted) {
    if (restarts) await task.runner.stopServer();
    const { row: again } = await measureScenario(task);
    if (isSameReply(first, again)) times.push(again.micros!);
    else if (!restarts && !task.scenario.fresh) restarts = true;
    else {
      const cause = again.figures ? 'gave another reply' : `failed (${again.problems[0]?.message})`;
      const message = `a run in a new process ${cause}, so timing stopped there. What is shown is the first reply.`;
      return timing('varying-reply', message);
    }
  }
  if (!restarts) return timing();
  const message =
    'the reply changed when the call was repeated, so each run had a new server process. What is shown is the first reply.';
  return timing('stateful-reply', message);
}

/** A reply with a ceiling gate is expected to vary, so any run without a problem counts as the same. */
function isSameReply(first: Measurement, again: Measurement): boolean {
  return first.gate === 'ceiling' ? again.problems.length === 0 : again.digest === first.digest;
}
