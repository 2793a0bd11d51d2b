import { PassThrough, pipeline, type Readable, type Transform } from 'node:stream';
import { constants, createBrotliDecompress, createUnzip } from 'node:zlib';
import { InputError } from '../../../support/errors.js';
import { LIMITS, mebibytes } from '../../../support/limits.js';

export const ACCEPTED_ENCODINGS = 'gzip, br';

/** These settings accept an empty body, as after HEAD. */
const unzip = () => createUnzip({ finishFlush: constants.Z_SYNC_FLUSH });
const DECODERS = new Map<string, () => Transform>([
  ['identity', () => new PassThrough()],
  ['gzip', unzip],
  ['x-gzip', unzip],
  ['deflate', unzip],
  ['br', () => createBrotliDecompress({ finishFlush: constants.BROTLI_OPERATION_FLUSH })],
]);

/** The decompressed chunks of a body. It throws if they exceed the limit of an answer. */
export async function* chunksOf(body: Readable, contentEncoding = ''): AsyncGenerator<Buffer> {
  let decoded = body;
  for (const encoding of (contentEncoding.toLowerCase().match(/[\w-]+/g) ?? []).reverse()) {
    const decoder = DECODERS.get(encoding);
    if (!decoder)
      throw new InputError(`its body is compressed with ${encoding}, which lumen-bench cannot read`);
    // The loop below learns of an error, since pipeline() destroys the decoder with it.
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

export async function collect(chunks: AsyncIterable<Buffer>): Promise<Buffer> {
  const all: Buffer[] = [];
  for await (const chunk of chunks) all.push(chunk);
  return Buffer.concat(all);
}
