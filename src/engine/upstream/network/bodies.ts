import { isUtf8 } from 'node:buffer';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { PassThrough, pipeline, type Readable, type Transform } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, constants, createBrotliDecompress, createUnzip, unzipSync } from 'node:zlib';
import { errnoOf, InputError } from '../../../support/errors.js';
import { LIMITS, mebibytes } from '../../../support/limits.js';
import { type Answer, type SentRequest, toHeaderList, toHeaderObject } from '../http.js';

export const ACCEPTED_ENCODINGS = 'gzip, br';

/** `finishFlush` makes the decoders accept an empty body, such as the answer to HEAD. */
const unzip = () => createUnzip({ finishFlush: constants.Z_SYNC_FLUSH });
const DECODERS = new Map<string, () => Transform>([
  ['identity', () => new PassThrough()],
  ['gzip', unzip],
  ['x-gzip', unzip],
  ['deflate', unzip],
  ['br', () => createBrotliDecompress({ finishFlush: constants.BROTLI_OPERATION_FLUSH })],
]);

/** The decompressed chunks of a body. Throws if their total size exceeds `LIMITS.answerBytes`. */
export async function* decodeChunks(body: Readable, contentEncoding = ''): AsyncGenerator<Buffer> {
  let decoded = body;
  for (const encoding of (contentEncoding.toLowerCase().match(/[\w-]+/g) ?? []).reverse()) {
    const decoder = DECODERS.get(encoding);
    if (!decoder)
      throw new InputError(`its body is compressed with ${encoding}, which lumen-bench cannot read`);
    // The callback can ignore errors, because pipeline() also makes the loop below throw them.
    decoded = pipeline(decoded, decoder(), () => undefined);
  }
  let size = 0;
  for await (const chunk of decoded as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > LIMITS.answerBytes)
      throw new InputError(`its body is above the limit of ${mebibytes(LIMITS.answerBytes)}`);
    yield chunk;
  }
}

export async function readRequest(url: URL, incoming: IncomingMessage): Promise<SentRequest> {
  const { method = 'GET', headers, httpVersionMajor } = incoming;
  return {
    method,
    url,
    contentType: headers['content-type'] ?? '',
    body: await buffer(decodeChunks(incoming, headers['content-encoding'])),
    headers: toHeaderList(headers),
    isHttp2: httpVersionMajor === 2,
  };
}

/**
 * Decompresses a saved body if it is really compressed. Most HAR exports keep Content-Encoding although they
 * store the body decompressed. Returns undefined if the result exceeds the size limit.
 */
export function decompressed(body: Buffer, contentEncoding: string | undefined): Buffer | undefined {
  if (!contentEncoding) return body;
  try {
    const decompress = contentEncoding.toLowerCase() === 'br' ? brotliDecompressSync : unzipSync;
    return isUtf8(body) ? body : decompress(body, { maxOutputLength: LIMITS.answerBytes });
  } catch (error) {
    return errnoOf(error) === 'ERR_BUFFER_TOO_LARGE' ? undefined : body;
  }
}

export function respond(response: ServerResponse, { status, headers, body, staysOpen }: Answer): void {
  const hasBody = status !== 204 && status !== 304;
  const length = hasBody && !staysOpen && { 'content-length': body.length };
  response.writeHead(status, { ...length, ...toHeaderObject(headers) });
  if (staysOpen) response.write(body);
  else response.end(hasBody ? body : '');
}

/** Answers with an error, or breaks off an answer that has begun. */
export function refuse(response: ServerResponse, status: number, message: string): void {
  const body = Buffer.from(JSON.stringify({ message }));
  if (response.headersSent) response.destroy();
  else respond(response, { status, headers: [['content-type', 'application/json']], body });
}
