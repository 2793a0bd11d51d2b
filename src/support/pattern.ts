import { once } from 'node:events';
import { createContext, Script } from 'node:vm';
import { Worker } from 'node:worker_threads';
import { errnoOf, InputError } from './errors.js';
import { clip } from './text.js';
import { TIMED_OUT, withTimeout } from './timing.js';

/** A regular expression from a config. `^` and `$` match at every line. */
export function userPattern(source: string, flags = ''): RegExp {
  // Unicode mode refuses harmless escapes such as `\-`, so it is only for the patterns that need it.
  return new RegExp(source, `${flags}m${/\\[pPu]\{/.test(source) ? 'u' : ''}`);
}

export interface PatternLimit {
  /** Where the pattern is written, such as `expect.matches of the scenario "search"`. */
  rule: string;
  /** The value of `server.timeout`. */
  seconds: number;
}

/** The match and its groups in the first of `texts` that has one. Throws an `InputError` if it takes too long. */
export function firstMatch(source: string, texts: readonly string[], limit: PatternLimit) {
  return runLimited<string[] | undefined>({ pattern: userPattern(source), texts }, limit);
}

/** Each of `texts` with every match replaced. Throws an `InputError` if it takes too long. */
export function replaceMatches(source: string, to: string, texts: readonly string[], limit: PatternLimit) {
  return runLimited<string[]>({ pattern: userPattern(source, 'g'), texts, to }, limit);
}

interface Job {
  pattern: RegExp;
  texts: readonly string[];
  to?: string;
}

/** This is source text, because it runs both in `node:vm` and in a worker. */
const RUN_JOB = `(({ pattern, texts, to }) => {
  if (to !== undefined) return texts.map((text) => text.replace(pattern, to));
  for (const text of texts) {
    const match = pattern.exec(text);
    if (match) return match.slice();
  }
})`;
const WORKER = `import('node:worker_threads').then((thread) => thread.parentPort.postMessage(${RUN_JOB}(thread.workerData)))`;
const MAIN_THREAD_MILLISECONDS = 100;

let sandbox: { script: Script; context: { job?: Job } } | undefined;

/**
 * Nearly every pattern ends at once, so it is tried on this thread first. A slow one starts again in a worker,
 * which leaves this thread free to handle Ctrl-C and other signals.
 */
async function runLimited<T>(job: Job, { rule, seconds }: PatternLimit): Promise<T> {
  const { script, context } = (sandbox ??= {
    script: new Script(`${RUN_JOB}(job)`),
    context: createContext(),
  });
  try {
    context.job = job;
    return script.runInContext(context, { timeout: MAIN_THREAD_MILLISECONDS }) as T;
  } catch (error) {
    if (errnoOf(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
  } finally {
    context.job = undefined;
  }
  const worker = new Worker(WORKER, { eval: true, workerData: job });
  const outcome = await withTimeout(seconds * 1000, once(worker, 'message')).finally(() =>
    worker.terminate(),
  );
  if (outcome !== TIMED_OUT) return outcome[0] as T;
  throw new InputError(
    `The pattern /${clip(job.pattern.source, 200)}/ in ${rule} did not finish within server.timeout (${seconds} s). ` +
      'Rewrite it so that it can match a text in only one way: nested repetition such as (\\w+\\s?)+ is the usual cause.',
  );
}
