import { createHash } from 'node:crypto';
import type { UpstreamConfig } from '../../../config/sections/upstream.js';
import { fromPointer, isObject, type JsonObject, type KeyPath, toPointer } from '../../../support/json.js';
import { byCodeUnit, fitsWildcard } from '../../../support/text.js';
import { type HttpRequest, isForm, isPlainText, percentDecoded } from '../http.js';
import { parseExactly, parseStructure, stringifyExactly } from './exact-json.js';
import { withoutLayout } from './graphql.js';
import { isRpcCall } from './json-rpc.js';
import { choosesAnswer, isIgnoredHeader, normaliseHeader } from './request-headers.js';

export type Ignore = UpstreamConfig['ignore'];

/**
 * The parts of a request that are compared to find its answer. The key of an answer written in the config has
 * no `body`, and has a `query` only if its URL has one.
 */
export interface RequestKey {
  method: string;
  /** The URL without its query. */
  address: string;
  query?: Record<string, string[]>;
  /** JSON and forms are parsed, with their keys sorted. Any other body is a string. */
  body?: unknown;
  /** Absent for an answer that matches whatever the headers are: a written one, an export, or an older recording. */
  headers?: Record<string, string>;
}

export function buildKey(request: HttpRequest, ignore: Ignore): RequestKey {
  const { method, url } = request;
  const query = parseQuery(url.search, ignore);
  const headers = request.headers
    ?.filter(([name]) => !isIgnoredHeader(name, ignore))
    .map(([name, value]) => [name, normaliseHeader(value)] as const);
  return {
    method,
    address: url.origin + withoutSegments(percentDecoded(url.pathname), ignore),
    query: { ...query, ...(query.query && { query: query.query.map(withoutLayout) }) },
    body: withoutIncidentals(parseBody(request, ignore, parseExactly)),
    headers: headers && Object.fromEntries(headers),
  };
}

/** Requests with the same text here count as one in the input hash, if they were saved without headers. */
export function buildHashGroup(request: HttpRequest, ignore: Ignore): string {
  const { method, url } = request;
  const address = url.origin + percentDecoded(url.pathname);
  return JSON.stringify([
    method,
    address,
    parseQuery(url.search, ignore),
    parseBody(request, ignore, parseStructure),
  ]);
}

/** Drops the layout of a GraphQL query and the id of a JSON-RPC call, also in a batch. */
function withoutIncidentals(body: unknown): unknown {
  if (typeof body === 'string') return withoutLayout(body);
  const simplify = (message: unknown) => {
    if (!isObject(message)) return message;
    const { id, ...call } = message;
    if (isRpcCall(message)) return call;
    return typeof message.query === 'string' ? { ...message, query: withoutLayout(message.query) } : message;
  };
  return Array.isArray(body) ? body.map(simplify) : simplify(body);
}

/** Puts `*` in place of each ignored segment. A pattern covers the paths that start with it. */
function withoutSegments(path: string, ignore: Ignore): string {
  return ignore.path.reduce((current, pattern) => {
    const [wanted, segments] = [pattern.split('/'), current.split('/')];
    const fits = wanted.every(
      (each, index) => index in segments && fitsWildcard(each, percentDecoded(segments[index]!)),
    );
    return fits
      ? segments.map((each, index) => (wanted[index]?.includes('*') ? wanted[index] : each)).join('/')
      : current;
  }, path);
}

export function parsePattern(method: string, url: string, ignore: Ignore): RequestKey {
  const [, origin = '', path, search] = /^(.*?\/\/[^/?#]*)([^?#]*)(\?[^#]*)?/.exec(url) ?? [];
  const isLiteral = !origin.includes('*') && URL.canParse(origin);
  const rest = path ? withoutSegments(percentDecoded(path), ignore) : origin.endsWith('*') ? '' : '/';
  return {
    method,
    address: (isLiteral ? new URL(origin).origin : origin.toLowerCase()) + rest,
    query: search === undefined ? undefined : parseQuery(search, ignore),
  };
}

/** Removes the ignored parameters and fields before a request is saved, so that recordings stay stable. */
export function withoutIgnored(request: HttpRequest, ignore: Ignore): HttpRequest {
  const url = new URL(request.url);
  url.pathname = withoutSegments(url.pathname, ignore);
  url.search = withoutParameters(url.search.slice(1), (name) => isIgnored(name, ignore));
  const text = withFixedBoundary(request);
  const contentType = request.contentType.replace(BOUNDARY, 'boundary=BOUNDARY');
  const json = parseExactly(request.body.toString());
  if (json !== undefined) {
    const kept = stringifyExactly(withoutPointers(json, ignore.body.map(fromPointer)));
    return { ...request, url, body: kept === stringifyExactly(json) ? request.body : Buffer.from(kept) };
  }
  const isField = (name: string) => ignore.body.some((pointer) => fromPointer(pointer).join('/') === name);
  const body = Buffer.from(isForm(request) ? withoutParameters(text, isField) : text, 'latin1');
  return { ...request, url, contentType, body };
}

function isIgnored(name: string, ignore: Ignore): boolean {
  return ignore.query.some((pattern) => fitsWildcard(pattern, name));
}

function withoutParameters(search: string, isDropped: (name: string) => boolean): string {
  const kept = search.split('&').filter((pair) => ![...new URLSearchParams(pair).keys()].some(isDropped));
  return kept.join('&');
}

function groupParameters(search: string): [string, string[]][] {
  const parameters = new URLSearchParams(search);
  return [...new Set(parameters.keys())].sort(byCodeUnit).map((name) => [name, parameters.getAll(name)]);
}

function parseQuery(search: string, ignore: Ignore): Record<string, string[]> {
  return Object.fromEntries(groupParameters(search).filter(([name]) => !isIgnored(name, ignore)));
}

/** Tries JSON whatever the content type, because many clients label JSON wrongly. */
function parseBody(request: HttpRequest, ignore: Ignore, parse: typeof parseExactly): unknown {
  const json = parse(request.body.toString());
  const pointers = ignore.body.map(fromPointer);
  if (json !== undefined) return withSortedKeys(withoutPointers(json, pointers));
  if (isForm(request)) {
    const fields = groupParameters(request.body.toString());
    const form = fields.map(([name, values]) => [name, values.length > 1 ? values : values[0]]);
    return withoutPointers(Object.fromEntries(form), pointers);
  }
  const bytes = Buffer.from(withFixedBoundary(request), 'latin1');
  if (isPlainText(bytes, '')) return bytes.toString();
  return `${bytes.length} bytes with SHA-256 ${createHash('sha256').update(bytes).digest('hex')}`;
}

const BOUNDARY = /boundary="?([^";\s]+)"?/i;

/** Returns the body as a Latin-1 string, with any random multipart boundary replaced by a fixed one. */
function withFixedBoundary({ contentType, body }: HttpRequest): string {
  const [, boundary] = BOUNDARY.exec(contentType) ?? [];
  const text = body.toString('latin1');
  return boundary ? text.replaceAll(`--${boundary}`, '--BOUNDARY') : text;
}

/** An ignored item of a list becomes null, so that the items after it keep their pointers. */
function withoutPointers(value: unknown, pointers: string[][]): unknown {
  if (pointers.length === 0 || typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).map(([key, item]): [string, unknown] => {
    const inner = pointers.filter(([first]) => first === key || first === '*').map((path) => path.slice(1));
    return [key, inner.some((path) => path.length === 0) ? undefined : withoutPointers(item, inner)];
  });
  if (Array.isArray(value)) return entries.map(([, item]) => item ?? null);
  return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
}

function withSortedKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withSortedKeys);
  if (!isObject(value)) return value;
  const keys = Object.keys(value).sort(byCodeUnit);
  return Object.fromEntries(keys.map((key) => [key, withSortedKeys(value[key])]));
}

export interface Difference {
  part: 'method' | 'address' | 'query' | 'body' | 'headers';
  /** A query parameter, a header, or a JSON pointer into the body. Empty if the whole part differs. */
  name: string;
  expected: unknown;
  actual: unknown;
}

/** Lists how a request differs from the expected one. With `isPattern`, a `*` in `expected` is a wildcard. */
export function differencesBetween(
  expected: RequestKey,
  actual: RequestKey,
  isPattern: boolean,
): Difference[] {
  const fits = isPattern ? fitsWildcard : (a: string, b: string) => a === b;
  const differences: Difference[] = [];
  for (const part of ['method', 'address'] as const) {
    if (!fits(expected[part], actual[part]))
      differences.push({ part, name: '', expected: expected[part], actual: actual[part] });
  }
  if (expected.query) {
    const [wanted, sent] = [new Map(Object.entries(expected.query)), new Map(Object.entries(actual.query!))];
    // `?page=2&*` accepts further parameters.
    const acceptsOthers = isPattern && wanted.delete('*');
    for (const name of new Set([...wanted.keys(), ...(acceptsOthers ? [] : sent.keys())])) {
      const [a, b] = [wanted.get(name), sent.get(name)];
      if (a && a.length === b?.length && a.every((value, index) => fits(value, b[index]!))) continue;
      differences.push({ part: 'query', name, expected: a?.join(', '), actual: b?.join(', ') });
    }
  }
  if (isPattern) return differences;
  return [
    ...differences,
    ...bodyDifferences(expected.body, actual.body, []),
    ...headerDifferences(expected, actual),
  ];
}

export function headerDifferences(
  { headers: saved }: RequestKey,
  { headers: sent, address }: RequestKey,
): Difference[] {
  if (!saved || !sent) return [];
  const names = new Set([
    ...Object.keys(saved),
    ...Object.keys(sent).filter((name) => choosesAnswer(name, address)),
  ]);
  return [...names]
    .map((name): Difference => ({
      part: 'headers',
      name,
      expected: saved[name] || undefined,
      actual: sent[name] || undefined,
    }))
    .filter(({ expected, actual }) => expected !== actual);
}

function bodyDifferences(expected: unknown, actual: unknown, path: KeyPath): Difference[] {
  const areLists = Array.isArray(expected) && Array.isArray(actual) && expected.length === actual.length;
  if (areLists || (isObject(expected) && isObject(actual))) {
    const [a, b] = [expected as JsonObject, actual as JsonObject];
    const keys = new Set([...Object.keys(a), ...Object.keys(b)]);
    return [...keys].flatMap((key) => bodyDifferences(a[key], b[key], [...path, key]));
  }
  return expected === actual ? [] : [{ part: 'body', name: toPointer(path), expected, actual }];
}
