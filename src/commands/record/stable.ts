import { isDeepStrictEqual } from 'node:util';
import type { UpstreamConfig } from '../../config/sections/upstream.js';
import { withCountedIds } from '../../engine/upstream/answers/json-rpc.js';
import { withChoosingHeaders } from '../../engine/upstream/answers/request-headers.js';
import { buildKey, withoutIgnored } from '../../engine/upstream/answers/request-key.js';
import type { Exchange } from '../../engine/upstream/http.js';
import { groupBy } from '../../support/collections.js';
import { byCodeUnit, fitsWildcard } from '../../support/text.js';

const NEEDED = /^(content-(type|length|range|disposition)|link|(.+-)?location)$/;
const PAGING =
  /(^|-)(pag(e|ing|ination)|cursor|total|count($|-)|next|prev|offset|continuation|has-?more|scroll|limit$|records$)/;
const QUOTA = /rate-?limit|quota|usage|time|duration|retry|cache|nextjs/;
const NEVER_SAVED = /cookie|authori[sz]ation|authenticat/;

/** Whether a header of an answer is saved. Most are not, because they change with every request. */
export function isSavedHeader(name: string, { keepHeaders }: Pick<UpstreamConfig, 'keepHeaders'>): boolean {
  if (NEVER_SAVED.test(name)) return false;
  if (keepHeaders.some((pattern) => fitsWildcard(pattern.toLowerCase(), name))) return true;
  return NEEDED.test(name) || (PAGING.test(name) && !QUOTA.test(name));
}

/**
 * Removes what varies between two recordings of the same answers. Exchanges are sorted, because parallel
 * requests arrive in any order. If a request's answers end in identical copies, only one is kept, because
 * replay repeats the last answer anyway.
 */
export function stableExchanges(exchanges: readonly Exchange[], config: UpstreamConfig): Exchange[] {
  const stable = exchanges.map((live) => {
    const { request, answer, recordedAt } = withCountedIds(withChoosingHeaders(live, config));
    const headers = answer.headers
      .filter(([name]) => isSavedHeader(name, config))
      .sort(([a], [b]) => byCodeUnit(a, b));
    return { request: withoutIgnored(request, config.ignore), answer: { ...answer, headers }, recordedAt };
  });
  return sortExchanges(stable, config).flatMap((sequence) => {
    const last = sequence.at(-1)!.answer;
    return sequence.slice(0, sequence.findLastIndex(({ answer }) => !isDeepStrictEqual(answer, last)) + 2);
  });
}

/** Groups the exchanges by their request, in the order of the URLs. */
export function sortExchanges(exchanges: readonly Exchange[], { ignore }: UpstreamConfig): Exchange[][] {
  const byRequest = groupBy(exchanges, ({ request }) => {
    const { address, ...rest } = buildKey(request, ignore);
    return JSON.stringify([address, rest]);
  });
  return [...byRequest.keys()].sort(byCodeUnit).map((key) => byRequest.get(key)!);
}
