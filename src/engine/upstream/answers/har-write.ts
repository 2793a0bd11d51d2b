import { byCodeUnit } from '../../../support/text.js';
import { type Answer, type Exchange, headerOf, type HttpRequest, isPlainText } from '../http.js';

/** The same exchanges give the same bytes. HAR requires times and sizes, so they have fixed values. */
export function serialiseHar(exchanges: readonly Exchange[]): string {
  const entries = exchanges.map(({ request, answer }) => ({
    startedDateTime: '1970-01-01T00:00:00.000Z',
    time: 0,
    request: harRequest(request),
    response: harResponse(answer),
    cache: {},
    timings: { send: 0, wait: 0, receive: 0 },
  }));
  const log = { version: '1.2', creator: { name: 'lumen-bench', version: '1' }, entries };
  return `${JSON.stringify({ log }, null, 2)}\n`;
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
  const mimeType = headerOf(headers, 'content-type') ?? '';
  return {
    status,
    statusText: '',
    headers: headers.toSorted(([a], [b]) => byCodeUnit(a, b)).map(([name, value]) => ({ name, value })),
    content: { size: body.length, mimeType, ...stored(body, mimeType) },
    redirectURL: headerOf(headers, 'location') ?? '',
    _staysOpen: staysOpen || undefined,
    ...REQUIRED,
  };
}

function stored(body: Buffer, contentType: string): { text: string; encoding?: 'base64' } {
  if (isPlainText(body, contentType)) return { text: body.toString() };
  return { text: body.toString('base64'), encoding: 'base64' };
}
