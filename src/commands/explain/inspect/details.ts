import { costOfMedia } from '../../../engine/count/media.js';
import { blocksOf, channelsOf, LINK_FIELDS, mediaOf, type Reply } from '../../../model/reply.js';
import type { Tokenizer } from '../../../model/tokenizer.js';
import type { BlockCost, RowDetails } from '../../../report/explain.js';
import { CHANNELS } from '../../../report/explanation.js';
import { isObject, type JsonObject } from '../../../support/json.js';
import { sum } from '../../../support/numbers.js';
import { clip } from '../../../support/text.js';
import { breakDown } from '../cost/breakdown.js';
import type { PassageCopier } from '../cost/passages.js';
import { countRanges } from '../cost/segments.js';
import type { Counters } from '../counters.js';
import { channelTexts, isTooLarge, type Payload } from '../payload.js';

const MOST_BLOCKS = 1000;
const FULL_BREAKDOWN = { fields: 1000, lines: 5 };

/**
 * Breaks one row down. `steps` is empty for a definition, which has no blocks and no JSON-RPC message of its
 * own.
 */
export async function dissect(
  payloads: readonly Payload[],
  steps: readonly Reply[],
  copier: PassageCopier,
  { count, tokenizer, encoding }: Counters,
): Promise<RowDetails> {
  const tokensOfJson = async (values: unknown[]) =>
    sum(await Promise.all(values.map((value) => count(JSON.stringify(value) ?? ''))));
  const blocks = steps.flatMap(({ result }, index) => blockCosts(result, index + 1, tokenizer));
  const used = CHANNELS.filter((channel) => channelTexts(payloads, channel).some(Boolean));
  return {
    encoding,
    meta: await tokensOfJson(steps.map(({ result }) => result._meta)),
    envelope: await tokensOfJson(steps.map(emptiedMessage)),
    blocks: blocks.slice(0, MOST_BLOCKS),
    omittedBlocks: Math.max(0, blocks.length - MOST_BLOCKS),
    channels: (isTooLarge(payloads) ? [] : used).map((channel) => ({
      channel,
      ...breakDown(channelTexts(payloads, channel), FULL_BREAKDOWN, tokenizer),
    })),
    passages: copier.copy(payloads),
  };
}

/** The gate counts the text blocks as one joined text, so each block costs its share of that count. */
function blockCosts(result: JsonObject, call: number, tokenizer: Tokenizer): BlockCost[] {
  const { text, textBlocks } = channelsOf({ content: result.content });
  let end = 0;
  const starts = textBlocks.map(({ length }) => (end += length + 1) - length - 1);
  const shares = countRanges(text, starts, tokenizer).values();
  return blocksOf(result).map((block, index) => {
    const type = isObject(block) && typeof block.type === 'string' ? clip(block.type, 40) : 'unknown';
    const media = mediaOf(block);
    if (!media) return { call, index, type, figure: 'text', amount: shares.next().value! };
    const { tokens, bytes } = costOfMedia(media);
    return {
      call,
      index,
      type,
      figure: tokens === undefined ? 'blobBytes' : 'media',
      amount: tokens ?? bytes,
    };
  });
}

/** What remains of the JSON-RPC message after removing `_meta` and everything that the gate counts. */
function emptiedMessage({ envelope, result }: Reply): JsonObject {
  if (result.content === undefined && isObject(result.error))
    return { ...envelope, error: without(result.error, ['message', 'data']) };
  const content = result.content === undefined ? undefined : blocksOf(result).map(emptiedBlock);
  return { ...envelope, result: { ...without(result, ['structuredContent', '_meta']), content } };
}

function emptiedBlock(block: unknown): JsonObject {
  if (!isObject(block)) return {};
  switch (block.type) {
    case 'text':
    case 'image':
    case 'audio':
      return without(block, ['text', 'data']);
    case 'resource':
      return {
        ...block,
        resource: isObject(block.resource) ? without(block.resource, ['text', 'blob']) : {},
      };
    case 'resource_link':
      return without(block, LINK_FIELDS);
    default:
      return {};
  }
}

function without(object: JsonObject, keys: readonly string[]): JsonObject {
  return Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));
}
