import { CLIENTS } from '../../../engine/clients/clients.js';
import { findClientLosses } from '../../../engine/clients/losses.js';
import { countForClients } from '../../../engine/count/figures.js';
import { costOfMedia } from '../../../engine/count/media.js';
import { CLIENT_NAMES, type ClientName, type ClientTokens } from '../../../model/clients.js';
import type { Definition } from '../../../model/definition.js';
import type { Figures } from '../../../model/figures.js';
import { blocksOf, channelsOf, LINK_FIELDS, mediaOf, type Reply } from '../../../model/reply.js';
import type { CountLater, Tokenizer } from '../../../model/tokenizer.js';
import type { BlockCost, ClientDetails, RowDetails } from '../../../report/explain.js';
import { CHANNELS } from '../../../report/explanation.js';
import { isObject, type JsonObject } from '../../../support/json.js';
import { sum } from '../../../support/numbers.js';
import { clip } from '../../../support/text.js';
import { breakDown, type PassageCopier } from '../cost/breakdown.js';
import { countRanges } from '../cost/segments.js';
import { channelTexts, type Counters, isTooLarge, type Payload } from '../payload.js';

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
    const figure = tokens === undefined ? 'blobBytes' : 'media';
    return { call, index, type, figure, amount: tokens ?? bytes };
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
      return { ...block, resource: without(block.resource, ['text', 'blob']) };
    case 'resource_link':
      return without(block, LINK_FIELDS);
    default:
      return {};
  }
}

function without(value: unknown, keys: readonly string[]): JsonObject {
  const entries = isObject(value) ? Object.entries(value) : [];
  return Object.fromEntries(entries.filter(([key]) => !keys.includes(key)));
}

export interface MeasuredStep extends Reply {
  figures: Figures;
  isTool: boolean;
  definition: Definition | undefined;
}

/**
 * Counts what each client would send of a scenario's replies, and finds what it would cut or lose. Returns
 * undefined if the scenario measures no tool call.
 */
export async function allClients(
  steps: readonly MeasuredStep[],
  listed: readonly ClientName[],
  count: CountLater,
): Promise<{ tokens: ClientTokens; details: ClientDetails[] } | undefined> {
  const toolSteps = steps.filter(({ isTool }) => isTool);
  if (toolSteps.length === 0) return undefined;
  // Client rules cover only tools. As in the gate, the `returned` tokens of a prompt or a resource are added
  // to every client's figure.
  const promptsAndResources = sum(
    steps.filter((step) => !toolSteps.includes(step)).map(({ figures }) => figures.returned),
  );
  const each = await Promise.all(toolSteps.map((step) => countForClients(step, CLIENT_NAMES, count)));
  const losses = toolSteps.flatMap((step) =>
    findClientLosses(step, { channels: channelsOf(step.result), figures: step.figures }, CLIENT_NAMES),
  );
  const describeClient = (client: ClientName): ClientDetails => {
    const own = losses.filter((loss) => loss.client === client);
    return {
      client,
      version: CLIENTS[client].version,
      gated: listed.includes(client),
      cut: own.find((loss) => loss.how === 'cut')?.cut,
      lost: own.find((loss) => loss.how !== 'cut')?.how,
    };
  };
  const total = (client: ClientName) => promptsAndResources + sum(each.map((tokens) => tokens[client]!));
  const tokens = Object.fromEntries(CLIENT_NAMES.map((client) => [client, total(client)]));
  return { tokens, details: CLIENT_NAMES.map(describeClient) };
}
