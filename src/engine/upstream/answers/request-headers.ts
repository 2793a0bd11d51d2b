import type { UpstreamConfig } from '../../../config/sections/upstream.js';
import { judgeName } from '../../../support/secret-signs.js';
import { byCodeUnit, fitsWildcard } from '../../../support/text.js';
import { endToEnd, type Exchange, findHeader, type HeaderList } from '../http.js';

/** Headers that choose a format, a part, an operation or a version of the API. */
const CHOOSING =
  /^(accept(-language|-profile)?|content-profile|range|prefer|depth|soapaction|x-amz-target|x-http-method(-override)?)$|(api-version|field-?mask)$/;
/** `Vary` often names these, but they tell machines apart and not requests. */
const OF_THE_CLIENT = /^(\*|user-agent|origin|referer|accept-encoding|sec-.*|x-forwarded-.*)$/;
const CREDENTIAL = /cookie|authori[sz]ation/;

/** Whether a header chooses the answer of any API. `Notion-Version` does so for api.notion.com. */
export function choosesAnswer(name: string, address: string): boolean {
  const [, vendor] = /^(\w+)-version$/.exec(name) ?? [];
  return CHOOSING.test(name) || (vendor !== undefined && address.split('/')[2]!.split('.').includes(vendor));
}

export function isIgnoredHeader(name: string, { headers }: UpstreamConfig['ignore']): boolean {
  return headers.some((pattern) => fitsWildcard(pattern.toLowerCase(), name));
}

/** A header that accepts anything is as good as none, and clients differ in whether they send it. */
export function normaliseHeader(value = ''): string {
  return /^\*(\/\*)?$/.test(value) ? '' : value.replace(/\s*([,;])\s*/g, '$1');
}

/**
 * Keeps the request's headers that chose the answer. One that chooses for this API alone is kept even if it was
 * not sent, with an empty value, so that replay knows to compare it.
 */
export function withChoosingHeaders(exchange: Exchange, config: UpstreamConfig): Exchange {
  const { request, answer } = exchange;
  if (!request.headers) return exchange;
  const varying = (
    findHeader(answer.headers, 'vary')
      ?.toLowerCase()
      .match(/[^\s,]+/g) ?? []
  ).filter((name) => !OF_THE_CLIENT.test(name) && judgeName(name) !== 'secret');
  const conditions = answer.status === 304 ? ['if-none-match', 'if-modified-since'] : [];
  const isUsual = (name: string) => choosesAnswer(name, request.url.href);
  const names = new Set([
    ...request.headers.map(([name]) => name).filter(isUsual),
    ...[...varying, ...conditions, ...config.matchHeaders.map((name) => name.toLowerCase())],
  ]);
  const headers = [...names]
    .filter((name) => !CREDENTIAL.test(name) && !isIgnoredHeader(name, config.ignore))
    .sort(byCodeUnit)
    .map((name): HeaderList[number] => [name, normaliseHeader(findHeader(request.headers!, name))])
    .filter(([name, value]) => value !== '' || !isUsual(name));
  return { ...exchange, request: { ...request, headers: endToEnd(headers) } };
}
