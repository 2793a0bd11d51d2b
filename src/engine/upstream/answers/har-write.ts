import { byCodeUnit } from '../../../support/text.js';
import { type Answer, type Exchange, findHeader, type HttpRequest, isPlainText } from '../http.js';

/**
 * Returns the exchanges as HAR text, appended to the valid HAR text `earlier` if that is given. HAR requires
 * times and transfer sizes, which get fixed values so that the same exchanges always give the same bytes.
 */
export function serialiseHar(exchanges: readonly Exchange[], earlier?: string): string {
  if (earlier !== undefined && exchanges.length === 0) return earlier;
  const entries = exchanges.map(({ request, answer }) => ({
    startedDateTime: '1970-01-01T00:00:00.000Z',
    time: 0,
    request: harRequest(request),
    response: harResponse(answer),
    cache: {},
    timings: { send: 0, wait: 0, receive: 0 },
  }));
  const empty = { log: { version: '1.2', creator: { name: 'lumen-bench', version: '1' }, entries: [] } };
  const har = (earlier === undefined ? empty : JSON.parse(earlier)) as { log: { entries: unknown[] } };
  har.log.entries.push(...entries);
  return `${JSON.stringify(har, null, 2)}\n`;
}

const REQUIRED = { httpVersion: 'HTTP/1.1', cookies: [], headersSize: -1, bodySize: -1 };

function harRequest({ method, url, contentType, body }: HttpRequest) {
  const { text, encoding } = stored(body, contentType);
  const postData =
    body.length > 0 || contentType ? { mimeType: contentType, text, _encoding: encoding } : undefined;
  const queryString = [...url.searchParams].map(([name, value]) => ({ name, value }));
  return { method, url: url.href, queryString, postData, headers: [], ...REQUIRED };
}

function harResponse({ status, headers, body, staysOpen }: Answer) {
  const mimeType = findHeader(headers, 'content-type') ?? '';
  return {
    status,
    statusText: '',
    headers: headers.toSorted(([a], [b]) => byCodeUnit(a, b)).map(([name, value]) => ({ name, value })),
    content: { size: body.length, mimeType, ...stored(body, mimeType) },
    redirectURL: findHeader(headers, 'location') ?? '',
    _staysOpen: staysOpen || undefined,
    ...REQUIRED,
  };
}

function stored(body: Buffer, contentType: string): { text: string; encoding?: 'base64' } {
  if (isPlainText(body, contentType)) return { text: body.toString() };
  return { text: body.toString('base64'), encoding: 'base64' };
}
