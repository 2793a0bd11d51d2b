import { hashJson } from '../../../support/hash.js';
import { byCodeUnit, clip, fitsWildcard } from '../../../support/text.js';
import type { RequestKey } from './request-key.js';

/**
 * Each request that has an answer, as a line such as `GET api.example.com/ledgers?limit=5`, with a hash of the
 * answer. Baselines hold these lists. They are made from committed files alone, so they add no secret.
 */
export type RequestList = Record<string, string>;

export interface RequestChange {
  /**
   * `edited`: a request has another answer, as after a swap. `moved`: other requests have the same answers.
   * `asks-otherwise`: requests came or went with their answers, and the rest kept theirs.
   */
  kind: 'same' | 'moved' | 'asks-otherwise' | 'edited';
  edited: string[];
  gone: string[];
  added: string[];
}

const LONGEST_LINE = 160;

/** A line ends in a short hash if it does not show the whole request. `?*` stands for any query. */
export function toRequestLine({ method, address, query, body, headers }: RequestKey): string {
  const pairs = Object.entries(query ?? { '*': [''] }).flatMap(([name, values]) =>
    values.map((value) => (value === '' ? name : `${name}=${value}`)),
  );
  const whole = `${method} ${address.replace(/^https?:\/\//, '')}${pairs.length > 0 ? '?' : ''}${pairs.join('&')}`;
  const line = clip(whole.replace(/\s+/g, ' '), LONGEST_LINE);
  const hidden = [body, headers].filter((part) => part && JSON.stringify(part) !== '{}');
  return line === whole && hidden.length === 0 ? line : `${line} #${hashJson([whole, hidden]).slice(-6)}`;
}

export function compareRequests(before: RequestList, after: RequestList): RequestChange {
  const gone = Object.keys(before).filter((line) => !Object.hasOwn(after, line));
  const added = Object.keys(after).filter((line) => !Object.hasOwn(before, line));
  const hasOtherAnswer = (line: string) => {
    const [old, now] = [findAnswer(before, line), findAnswer(after, line)];
    return old !== undefined && now !== undefined && old !== now;
  };
  const [oldAnswers, newAnswers] = [new Set(Object.values(before)), new Set(Object.values(after))];
  const hasSameAnswers =
    oldAnswers.size === newAnswers.size && [...oldAnswers].every((each) => newAnswers.has(each));
  // A swap can hide in a move: /v2/b then has the answer that /v1/a had.
  const swapped = hasSameAnswers
    ? added.filter((line) => {
        const origin = findMostAlike(line, gone);
        return origin && before[origin] !== after[line] && findMostAlike(origin, added) === line;
      })
    : [];
  const edited = [...new Set([...[...Object.keys(after), ...gone].filter(hasOtherAnswer), ...swapped])];
  const change = { edited: edited.sort(byCodeUnit), gone, added };
  if (edited.length > 0) return { kind: 'edited', ...change };
  if (gone.length + added.length === 0) return { kind: 'same', ...change };
  return { kind: hasSameAnswers ? 'moved' : 'asks-otherwise', ...change };
}

/** A request that is not listed falls to the longest pattern that covers it. */
function findAnswer(list: RequestList, line: string): string | undefined {
  if (Object.hasOwn(list, line)) return list[line];
  const covering = Object.keys(list).filter(
    (pattern) => pattern.includes('*') && fitsWildcard(pattern, line),
  );
  const [longest] = covering.sort((a, b) => b.length - a.length);
  return longest && list[longest];
}

/** Returns the line that has the most words in common with `line`, or undefined if several tie. */
function findMostAlike(line: string, others: readonly string[]): string | undefined {
  const splitWords = (text: string) => text.split(/[ /?&]/);
  const words = new Set(splitWords(line));
  const scores = others.map((other) => splitWords(other).filter((word) => words.has(word)).length);
  const best = Math.max(...scores);
  return scores.indexOf(best) === scores.lastIndexOf(best) ? others[scores.indexOf(best)] : undefined;
}
