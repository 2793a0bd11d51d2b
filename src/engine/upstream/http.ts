import { isUtf8 } from 'node:buffer';

/** Names are in lower case. A name can occur more than once. */
export type HeaderList = [name: string, value: string][];

/** A request that the server made. Its body is decompressed. */
export interface HttpRequest {
  method: string;
  url: URL;
  contentType: string;
  body: Buffer;
  /** Of a saved request, these are the headers that chose its answer. Absent if it matches whatever they are. */
  headers?: HeaderList;
}

/** A request with all that is needed to send it on to the API. */
export interface SentRequest extends HttpRequest {
  headers: HeaderList;
  isHttp2: boolean;
}

/** What the server gets for a request. Its body is decompressed. */
export interface Answer {
  status: number;
  headers: HeaderList;
  body: Buffer;
  /** Set for a stream that was still open when the recording ended. */
  staysOpen?: boolean;
}

export interface Exchange {
  request: HttpRequest;
  answer: Answer;
  /** Where it is written, such as `lumen-bench.recordings/search.har, entry 2`. */
  place?: string;
  /** Says how the body is incomplete, if it comes from an export that lacks some of it. */
  bodyFault?: string;
  /** When the API answered, in milliseconds since 1970. Exports and older recordings have no time. */
  recordedAt?: number;
}

export const LARGEST_HEADERS = 256 * 1024;

const HOP_BY_HOP =
  /^(:.*|connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|http2-settings|alt-svc|host|expect|content-(encoding|length))$/;

/**
 * Drops the headers that describe the connection or the body's encoding. An answer to HEAD keeps its
 * Content-Length, because it has no body to compute one from.
 */
export function endToEnd(headers: HeaderList, method?: string): HeaderList {
  return headers.filter(
    ([name]) => !HOP_BY_HOP.test(name) || (method === 'HEAD' && name === 'content-length'),
  );
}

export function toHeaderList(headers: Record<string, string | string[] | number | undefined>): HeaderList {
  return Object.entries(headers).flatMap(([name, values]) =>
    [values ?? []].flat().map((value): HeaderList[number] => [name.toLowerCase(), String(value)]),
  );
}

/** Converts headers to the object that Node's HTTP modules take. */
export function toHeaderObject(headers: HeaderList): Record<string, string | string[]> {
  const joined = new Map<string, string | string[]>();
  for (const [name, value] of headers) {
    const earlier = joined.get(name);
    if (earlier === undefined) joined.set(name, value);
    else joined.set(name, name === 'set-cookie' ? [earlier, value].flat() : [earlier, value].join(', '));
  }
  return Object.fromEntries(joined);
}

export function findHeader(headers: HeaderList, name: string): string | undefined {
  return headers.find(([key]) => key === name)?.[1];
}

export function isForm({ contentType }: HttpRequest): boolean {
  return /^application\/x-www-form-urlencoded/i.test(contentType);
}

const OTHER_CHARSET = /charset=(?!"?utf-?8)[^;]+/i;

/** Whether a body can be stored as UTF-8 text and read back unchanged. */
export function isPlainText(body: Buffer, contentType: string): boolean {
  if (body.includes(0) || !isUtf8(body)) return false;
  return !OTHER_CHARSET.test(contentType) || body.every((byte) => byte < 0x80);
}

export function withUtf8Charset(contentType: string): string {
  return contentType.replace(OTHER_CHARSET, 'charset=utf-8');
}

/** Decodes percent-encoding, and leaves a malformed sequence as it is. */
export function percentDecoded(text: string): string {
  return text.replace(/(?:%[\da-f]{2})+/gi, (encoded) => {
    const bytes = Buffer.from(encoded.replaceAll('%', ''), 'hex');
    return isUtf8(bytes) ? bytes.toString() : encoded.toUpperCase();
  });
}
