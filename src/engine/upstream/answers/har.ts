import { visit } from 'jsonc-parser/lib/esm/main.js';
import * as z from 'zod/mini';
import { HEADER_NAME, HEADER_VALUE } from '../../../config/sections/upstream.js';
import { conflictMarkerLine } from '../../../config/source.js';
import { InputError, messageOf } from '../../../support/errors.js';
import { withLfIfText } from '../../../support/files.js';
import { atPointer } from '../../../support/json.js';
import { LIMITS, mebibytes } from '../../../support/limits.js';
import { byCodeUnit } from '../../../support/text.js';
import {
  type Answer,
  endToEnd,
  type Exchange,
  findHeader,
  type HeaderList,
  type HttpRequest,
  isPlainText,
  withUtf8Charset,
} from '../http.js';
import { decompressed } from '../network/bodies.js';
import { findBodyFault, readAttached } from './har-bodies.js';

const pairs = z.nullish(z.array(z.object({ name: z.string(), value: z.nullish(z.string()) })));
const text = z.nullish(z.string());

/** The part of a HAR 1.2 entry that replay needs. `_file` is Playwright's, and the other `_` fields are ours. */
const entrySchema = z.object({
  request: z.object({
    method: z.string(),
    url: z.string(),
    headers: pairs,
    _matchesHeaders: z.optional(z.boolean()),
    postData: z.nullish(z.object({ mimeType: text, text, params: pairs, _encoding: text, _file: text })),
  }),
  response: z.object({
    status: z.int().check(z.maximum(599)),
    headers: pairs,
    redirectURL: text,
    content: z.nullish(
      z.object({
        size: z.nullish(z.number()),
        mimeType: text,
        text,
        encoding: text,
        comment: text,
        _file: text,
      }),
    ),
    _staysOpen: z.optional(z.boolean()),
  }),
});

type Entry = z.output<typeof entrySchema>;

const CREATOR = { name: 'lumen-bench', version: '1' };
const REMEDY = 'Fix it, or delete the file and run `lumen-bench record`.';

/** The HTTP exchanges of a HAR file. `name` is how messages refer to the file, and `folder` is where it is. */
export function parseHar(saved: string, name: string, folder = '.'): Exchange[] {
  const { entries, recordedAt, isExport } = parseLog(saved, name);
  return entries.flatMap((value, index) => {
    const place = `${name}, entry ${index + 1}`;
    const refuse = (fault: string) => new InputError(`${place}: ${fault}. ${REMEDY}`, { file: name });
    const { data: entry, error } = entrySchema.safeParse(value);
    if (!entry) throw refuse(`${error.issues[0]!.path.join('.') || 'the entry'} is missing or not valid`);
    if (!URL.canParse(entry.request.url)) throw refuse('request.url is no absolute URL');
    // Skip the blocked requests, WebSockets and data: URLs that a browser also exports.
    if (entry.response.status < 200 || !/^https?:/i.test(entry.request.url)) return [];
    const attached = [entry.request.postData, entry.response.content].map((part) =>
      part?._file ? readAttached(part._file, folder) : undefined,
    );
    const [sent, received] = attached.map((body) => (typeof body === 'string' ? undefined : body));
    if (typeof attached[0] === 'string') throw refuse(`the request ${attached[0]}`);
    const { fault, ...answer } = readAnswer(entry, refuse, received);
    const needsBody =
      entry.request.method.toUpperCase() !== 'HEAD' && !/^(20[45]|3..)$/.test(`${answer.status}`);
    // Our own recordings are always whole, and their sizes go stale when someone edits an answer.
    const bodyFault =
      typeof attached[1] === 'string' ? attached[1] : isExport && needsBody ? fault : undefined;
    return { request: readRequest(entry, refuse, sent), answer, place, bodyFault, recordedAt };
  });
}

function parseLog(saved: string, name: string) {
  const faultAt = (line: number, fault: string) => {
    const entries = saved
      .split('\n', line)
      .join('\n')
      .match(/"startedDateTime"/g)?.length;
    const place = `${name}:${line}${entries ? `, entry ${entries}` : ''}`;
    return new InputError(`${place}: ${fault}. ${REMEDY}`, { file: name, line });
  };
  let har: unknown;
  try {
    har = JSON.parse(saved);
  } catch (error) {
    const conflict = conflictMarkerLine(saved);
    if (conflict) throw faultAt(conflict, 'there is a merge conflict marker');
    throw faultAt(findSyntaxError(saved), `this is not valid JSON (${messageOf(error).split('\n')[0]})`);
  }
  const entries = atPointer(har, '/log/entries');
  const time = atPointer(har, '/log/_recordedAt');
  const recordedAt = typeof time === 'string' ? Date.parse(time) : undefined;
  const refuse = (fault: string) => new InputError(`${name}${fault}. ${REMEDY}`, { file: name });
  if (Number.isNaN(recordedAt)) throw refuse(': log._recordedAt is no time such as 2026-01-31T12:00:00Z');
  const isExport = atPointer(har, '/log/creator/name') !== CREATOR.name;
  if (Array.isArray(entries)) return { entries: entries as unknown[], recordedAt, isExport };
  throw refuse(' is no HAR file, since it has no list at log.entries');
}

function findSyntaxError(saved: string): number {
  let first: number | undefined;
  visit(saved, { onError: (_code, _offset, _length, line) => (first ??= line) }, { disallowComments: true });
  return (first ?? 0) + 1;
}

type Refuse = (fault: string) => InputError;

function readRequest({ request }: Entry, refuse: Refuse, attached?: Buffer): HttpRequest {
  const { method, url, postData, headers, _matchesHeaders } = request;
  const fields = postData?.params?.map(({ name, value }): [string, string] => [name, value ?? '']);
  return {
    method: method.toUpperCase(),
    url: new URL(url),
    contentType: postData?.mimeType ?? '',
    body:
      attached ??
      decodeBody(postData?.text || new URLSearchParams(fields).toString(), postData?._encoding, refuse),
    headers: _matchesHeaders
      ? (headers ?? []).map(({ name, value }) => [name.toLowerCase(), value ?? ''])
      : undefined,
  };
}

function readAnswer(
  { request, response }: Entry,
  refuse: Refuse,
  attached?: Buffer,
): Answer & { fault?: string } {
  const { content, redirectURL } = response;
  // Some browsers join repeated headers with line breaks.
  const listed = (response.headers ?? []).flatMap(({ name, value }) =>
    (value ?? '').split('\n').map((line): HeaderList[number] => [name.toLowerCase(), line]),
  );
  if (content?.mimeType && !findHeader(listed, 'content-type'))
    listed.push(['content-type', content.mimeType]);
  if (redirectURL && !findHeader(listed, 'location')) listed.push(['location', redirectURL]);

  const body = decompressed(
    attached ?? decodeBody(content?.text ?? '', content?.encoding, refuse),
    findHeader(listed, 'content-encoding'),
  );
  if (!body) throw refuse(`the decompressed body is above the limit of ${mebibytes(LIMITS.answerBytes)}`);
  const headers = endToEnd(listed, request.method).map(([name, value]): HeaderList[number] => {
    if (!HEADER_NAME.test(name)) throw refuse(`${JSON.stringify(name)} is no valid name of a header`);
    // HAR holds text as UTF-8, whatever charset it arrived in.
    if (name === 'content-type' && !content?.encoding && !attached && !isPlainText(body, value))
      return [name, withUtf8Charset(value)];
    const bytes = HEADER_VALUE.test(value) ? value : Buffer.from(value).toString('latin1');
    if (!HEADER_VALUE.test(bytes)) throw refuse(`the header ${name} holds a control character`);
    return [name, bytes];
  });
  // A browser exports a revalidated page as 304, with the body from its cache.
  const status = response.status === 304 && body.length > 0 ? 200 : response.status;
  return {
    status,
    headers,
    body: attached && !findHeader(headers, 'content-type')?.includes('pdf') ? withLfIfText(body) : body,
    staysOpen: response._staysOpen,
    fault: findBodyFault(content, listed, body),
  };
}

function decodeBody(saved: string, encoding: string | null | undefined, refuse: Refuse): Buffer {
  if (encoding && encoding !== 'base64') throw refuse(`the encoding "${encoding}" is not base64`);
  if (encoding && /[^\w+/=\s-]/.test(saved)) throw refuse('the body is not valid base64');
  const bytes = Buffer.from(saved, encoding ? 'base64' : 'utf8');
  if (bytes.length <= LIMITS.answerBytes) return bytes;
  throw refuse(`the body is ${mebibytes(bytes.length)}, above the limit of ${mebibytes(LIMITS.answerBytes)}`);
}

/**
 * Returns the exchanges as HAR text, appended to the valid HAR text `earlier` if that is given. The file has one
 * time, that of its last answer. The times and transfer sizes that HAR requires of each entry get fixed values.
 */
export function serialiseHar(exchanges: readonly Exchange[], earlier?: string): string {
  if (earlier !== undefined && exchanges.length === 0) return earlier;
  const entries = exchanges.map(({ request, answer }) => ({
    startedDateTime: '1970-01-01T00:00:00.000Z',
    time: 0,
    request: writeRequest(request),
    response: writeAnswer(answer),
    cache: {},
    timings: { send: 0, wait: 0, receive: 0 },
  }));
  const times = exchanges.flatMap(({ recordedAt }) => recordedAt ?? []);
  const _recordedAt = times.length > 0 ? new Date(Math.max(...times)).toISOString() : undefined;
  const empty = { log: { version: '1.2', creator: CREATOR, _recordedAt, entries: [] } };
  const har = (earlier === undefined ? empty : JSON.parse(earlier)) as { log: { entries: unknown[] } };
  har.log.entries.push(...entries);
  return `${JSON.stringify(har, null, 2)}\n`;
}

const REQUIRED = { httpVersion: 'HTTP/1.1', cookies: [], headersSize: -1, bodySize: -1 };

function writeRequest({ method, url, contentType, body, headers }: HttpRequest) {
  const { text, encoding } = encodeBody(body, contentType);
  const postData =
    body.length > 0 || contentType ? { mimeType: contentType, text, _encoding: encoding } : undefined;
  const queryString = [...url.searchParams].map(([name, value]) => ({ name, value }));
  const matched = {
    headers: (headers ?? []).map(([name, value]) => ({ name, value })),
    _matchesHeaders: headers && true,
  };
  return { method, url: url.href, queryString, postData, ...matched, ...REQUIRED };
}

function writeAnswer({ status, headers, body, staysOpen }: Answer) {
  const mimeType = findHeader(headers, 'content-type') ?? '';
  return {
    status,
    statusText: '',
    headers: headers.toSorted(([a], [b]) => byCodeUnit(a, b)).map(([name, value]) => ({ name, value })),
    content: { size: body.length, mimeType, ...encodeBody(body, mimeType) },
    redirectURL: findHeader(headers, 'location') ?? '',
    _staysOpen: staysOpen || undefined,
    ...REQUIRED,
  };
}

function encodeBody(body: Buffer, contentType: string): { text: string; encoding?: 'base64' } {
  if (isPlainText(body, contentType)) return { text: body.toString() };
  return { text: body.toString('base64'), encoding: 'base64' };
}
