import { createContext, Script } from 'node:vm';
import { errnoOf, InputError } from './errors.js';
import { clip } from './text.js';
import { LONGEST_DELAY, TIMED_OUT } from './timing.js';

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

/** Searches `texts` in order, and returns the first match. Throws an `InputError` on a timeout. */
export function firstMatch(source: string, texts: readonly string[], limit: PatternLimit) {
  const pattern = userPattern(source);
  return runLimited(source, limit, () => {
    const text = texts.find((candidate) => pattern.test(candidate));
    return text === undefined ? undefined : pattern.exec(text)!;
  });
}

/** Returns all matches in the first text that has any. Throws an `InputError` on a timeout. */
export function allMatches(
  source: string,
  texts: readonly string[],
  limit: PatternLimit,
): RegExpMatchArray[] {
  const pattern = userPattern(source, 'g');
  return runLimited(source, limit, () => [
    ...(texts.find((text) => text.search(pattern) >= 0)?.matchAll(pattern) ?? []),
  ]);
}

/** Each of `texts` with every match replaced. Throws an `InputError` on a timeout. */
export function replaceMatches(source: string, to: string, texts: readonly string[], limit: PatternLimit) {
  const pattern = userPattern(source, 'g');
  return runLimited(source, limit, () => texts.map((text) => text.replace(pattern, to)));
}

function runLimited<T>(source: string, { rule, seconds }: PatternLimit, work: () => T): T {
  const outcome = runWithTimeout(seconds * 1000, work);
  if (outcome !== TIMED_OUT) return outcome;
  throw new InputError(
    `The pattern /${clip(source, 200)}/ in ${rule} did not finish within server.timeout (${seconds} s). ` +
      'Rewrite it so that it can match a text in only one way: nested repetition such as (\\w+\\s?)+ is the usual cause.',
  );
}

const QUICK_MILLISECONDS = 100;
let vm: { script: Script; context: { work?: () => unknown } } | undefined;

/** Runs `work`, and stops it if it takes too long or the user presses Ctrl-C. It may be started twice. */
export function runWithTimeout<T>(milliseconds: number, work: () => T): T | typeof TIMED_OUT {
  const { script, context } = (vm ??= { script: new Script('work()'), context: createContext() });
  const attempt = (timeout: number, breakOnSigint: boolean) => {
    try {
      context.work = work;
      return script.runInContext(context, { timeout, breakOnSigint }) as T;
    } catch (error) {
      if (errnoOf(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return TIMED_OUT;
      if (errnoOf(error) === 'ERR_SCRIPT_EXECUTION_INTERRUPTED') process.emit('SIGINT', 'SIGINT');
      throw error;
    } finally {
      context.work = undefined;
    }
  };
  // Watching for Ctrl-C costs a thread and sets our own handler aside, so only slow work is watched.
  const quick = attempt(QUICK_MILLISECONDS, false);
  return quick === TIMED_OUT ? attempt(Math.min(Math.ceil(milliseconds), LONGEST_DELAY), true) : quick;
}
