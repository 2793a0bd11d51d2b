import { once } from 'node:events';
import { createContext, runInThisContext, Script } from 'node:vm';
import { Worker } from 'node:worker_threads';
import { errnoOf, InputError } from './errors.js';
import { clip } from './text.js';
import { LONGEST_DELAY, TIMED_OUT, withTimeout } from './timing.js';

/** Compiles a regular expression from a config. `^` and `$` match at the start and end of each line. */
export function userPattern(source: string, flags = ''): RegExp {
  // Use Unicode mode only for `\p{...}` and `\u{...}`, because it rejects harmless escapes such as `\-`.
  return new RegExp(source, `${flags}m${/\\[pPu]\{/.test(source) ? 'u' : ''}`);
}

export interface PatternLimit {
  /** Where the pattern is written, such as `expect.matches of the scenario "search"`. */
  rule: string;
  /** The value of `server.timeout`. */
  seconds: number;
}

/** The matched text, then each group. */
export type Match = string[] & { groups?: Record<string, string> };

/** Searches `texts` in order, and returns the first match. Throws an `InputError` on a timeout. */
export async function firstMatch(source: string, texts: readonly string[], limit: PatternLimit) {
  return (await runLimited<Match[] | undefined>({ pattern: userPattern(source), texts }, limit))?.[0];
}

/** Returns all matches in the first text that has any. Throws an `InputError` on a timeout. */
export function allMatches(source: string, texts: readonly string[], limit: PatternLimit) {
  return runLimited<Match[] | undefined>({ pattern: userPattern(source, 'g'), texts }, limit);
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

/** Kept as a string, because the same code is evaluated both on this thread and in a worker. */
const RUN_JOB = `(({ pattern, texts, to }) => {
  if (to !== undefined) return texts.map((text) => text.replace(pattern, to));
  for (const text of texts) {
    const found = pattern.global ? [...text.matchAll(pattern)] : [pattern.exec(text)];
    if (found[0]) return found.map((match) => Object.assign(match.slice(), { groups: match.groups }));
  }
})`;
const WORKER = `import('node:worker_threads').then((thread) => thread.parentPort.postMessage(${RUN_JOB}(thread.workerData)))`;
const QUICK_MILLISECONDS = 100;

type RunJob = (job: Job) => unknown;
let runJob: RunJob | undefined;
let vm: { script: Script; context: { work?: () => unknown } } | undefined;

/**
 * Runs a job with a time limit. Most jobs finish at once, so each is first tried briefly on this thread. A
 * slow job is restarted in a worker, so that this thread can go on with other work, such as handling Ctrl-C.
 */
async function runLimited<T>(job: Job, { rule, seconds }: PatternLimit): Promise<T> {
  const early = runWithTimeout(QUICK_MILLISECONDS, () =>
    (runJob ??= runInThisContext(RUN_JOB) as RunJob)(job),
  );
  if (early !== TIMED_OUT) return early as T;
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

/** Runs `work` on this thread, and interrupts it if it takes too long. */
export function runWithTimeout<T>(milliseconds: number, work: () => T): T | typeof TIMED_OUT {
  const { script, context } = (vm ??= { script: new Script('work()'), context: createContext() });
  try {
    context.work = work;
    return script.runInContext(context, { timeout: Math.min(Math.ceil(milliseconds), LONGEST_DELAY) }) as T;
  } catch (error) {
    if (errnoOf(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return TIMED_OUT;
    throw error;
  } finally {
    context.work = undefined;
  }
}
