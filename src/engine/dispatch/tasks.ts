import { setTimeout as sleep } from 'node:timers/promises';
import { isObject, type JsonObject } from '../../support/json.js';
import { quote } from '../../support/text.js';
import { withTimeout } from '../../support/timing.js';
import { answerInputRequests } from './input.js';
import type { Session } from './session.js';

const FIRST_PAUSE_MILLISECONDS = 10;
const USUAL_PAUSE_MILLISECONDS = 1000;

/**
 * Polls a task until it ends, and returns the response that a plain call would have got. The stateless revision
 * has the outcome in `tasks/get`, and 2025-11-25 in `tasks/result`.
 */
export async function finishTask(session: Session, created: JsonObject, during: string): Promise<JsonObject> {
  const { timeout } = session.options;
  const deadline = performance.now() + timeout * 1000;
  const params = { taskId: created.taskId };
  const request = async (method: string, more?: JsonObject) => {
    const response = await session.request({ method, params: { ...params, ...more } }, during);
    if (isObject(response.result)) return { ...response, result: response.result };
    throw session.fault(during, `refused ${method} for its task: ${quote(response.error, 400)}`);
  };
  for (let pause = FIRST_PAUSE_MILLISECONDS; ; pause *= 2) {
    const { result: task, ...envelope } = await request('tasks/get');
    const { status, result, error } = task;
    if (status === 'cancelled') throw session.fault(during, `cancelled its task: ${quote(task, 400)}`);
    if (status !== 'working' && !session.isStateless)
      return session.request({ method: 'tasks/result', params }, during);
    if (status === 'input_required')
      await request('tasks/update', {
        inputResponses: answerInputRequests(session, task.inputRequests, during),
      });
    else if (status !== 'working') return { ...envelope, ...(error ? { error } : { result }) };

    const left = deadline - performance.now();
    if (left <= 0) break;
    // The pause grows to the interval that the server suggests, so a short task is not kept waiting.
    await sleep(
      Math.min(pause, left, Number(task.pollIntervalMs ?? task.pollInterval) || USUAL_PAUSE_MILLISECONDS),
    );
  }
  await withTimeout(USUAL_PAUSE_MILLISECONDS, session.ask({ method: 'tasks/cancel', params }));
  throw session.fault(
    during,
    `timed out: its task ran for over ${timeout} s. If it is only slow, raise server.timeout`,
  );
}
