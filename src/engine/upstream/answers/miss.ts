import { distance } from 'fastest-levenshtein';
import { sum } from '../../../support/numbers.js';
import { clip, quote } from '../../../support/text.js';
import type { HttpRequest } from '../http.js';
import type { AnswerSet } from './answer-set.js';
import { stringifyExactly } from './exact-json.js';
import { type Difference, differencesBetween, type RequestKey } from './request-key.js';

const MOST_DIFFERENCES_SHOWN = 4;
const LONGEST_URL = 300;

export function describeRequest(method: string, url: string): string {
  return `${method} ${clip(url, LONGEST_URL)}`;
}

export function refuseAdvice(hostname: string): string {
  return `If the server works without this host, add \`refuse: [${JSON.stringify(hostname)}]\` to \`upstream\`.`;
}

/** Builds the message for a request with no answer. `toAnswer` is the advice on how to add an answer. */
export function describeMiss(
  request: HttpRequest,
  key: RequestKey,
  sets: readonly AnswerSet[],
  toAnswer: string,
): string {
  const opening = `the server asked for ${describeRequest(request.method, request.url.href)}, which has no answer.`;
  const { hostname } = request.url;
  const remedies = [`To answer it, ${toAnswer}.`];
  if (!sets.some((set) => set.hasHost(hostname))) remedies.push(refuseAdvice(hostname));
  const nearest = findNearestAnswer(key, sets);
  if (!nearest) return [opening, ...remedies].join(' ');

  const { listed, differences } = nearest;
  const shown = differences.slice(0, MOST_DIFFERENCES_SHOWN).map(describeDifference);
  if (differences.length > shown.length) shown.push(`and ${differences.length - shown.length} more`);
  const rule = suggestIgnoreRule(differences);
  return [
    opening,
    `The nearest answer is for ${clip(listed.request, LONGEST_URL)} (${listed.place}): ${shown.join('; ')}.`,
    ...(rule ? [`If that has no bearing on the answer, add \`ignore: ${rule}\` to \`upstream\`.`] : []),
    ...remedies,
  ].join(' ');
}

function findNearestAnswer(key: RequestKey, sets: readonly AnswerSet[]) {
  const candidates = sets.flatMap(({ sequences, source }) =>
    sequences.map(([listed]) => {
      const differences = differencesBetween(listed.key, key, source === 'config');
      return { listed, differences, cost: sum(differences.map(weigh)) };
    }),
  );
  return candidates.sort((a, b) => a.cost - b.cost)[0];
}

/** The weight of a difference in finding the nearest answer. Address and method far outweigh parameters. */
function weigh({ part, expected, actual }: Difference): number {
  if (part === 'address') return 1000 * distance(clip(String(expected), 500), clip(String(actual), 500));
  return part === 'method' ? 1000 : 1;
}

function describeDifference({ part, name, expected, actual }: Difference): string {
  if (part === 'address') return 'its host or path differs';
  const named = {
    query: `the query parameter ${quote(name)}`,
    headers: `the header ${name}`,
    body: `${name} in the body`,
  };
  const subject = part !== 'method' && name ? named[part] : `the ${part}`;
  const show = (value: unknown) => (value === undefined ? 'absent' : clip(stringifyExactly(value), 80));
  return `${subject} is ${show(expected)} there and ${show(actual)} here`;
}

/** Returns the `ignore` rule that would make the request match, if one exists and has at most ten names. */
export function suggestIgnoreRule(differences: readonly Difference[]): string | undefined {
  return writeIgnoreRule(
    differences.map((each) => (each.part === 'address' ? findVaryingSegment(each) : each)),
  );
}

export function writeIgnoreRule(differences: readonly { part: string; name: string }[]): string | undefined {
  if (differences.length > 10 || differences.some(({ name }) => name === '')) return undefined;
  const lists = (['path', 'query', 'body', 'headers'] as const).flatMap((key) => {
    const names = differences.filter(({ part }) => part === key).map(({ name }) => name);
    const words = names.map((name) => (/^[a-z/][\w/.-]*$/i.test(name) ? name : JSON.stringify(name)));
    return words.length > 0 ? `${key}: [${words.join(', ')}]` : [];
  });
  return `{ ${lists.join(', ')} }`;
}

/** Names the one segment in which two paths differ, if it holds a date, a time or a long id in both. */
function findVaryingSegment({ expected, actual }: Difference) {
  const [a, b] = [String(expected).split('/'), String(actual).split('/')];
  const [index = 0, ...more] = [...a.keys()].filter((each) => a[each] !== b[each]);
  const varies =
    a.length === b.length &&
    index > 2 &&
    more.length === 0 &&
    [a, b].every((each) => /\d{4}/.test(each[index]!));
  return { part: 'path', name: varies ? `/${[...a.slice(3, index), '*'].join('/')}` : '' };
}
