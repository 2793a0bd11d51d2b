import { sentBy } from '../../../engine/clients/clients.js';
import { figuresOf, replyFigures } from '../../../engine/count/figures.js';
import type { ClientName } from '../../../model/clients.js';
import { blocksOf, channelsOf, mediaOf, type Reply } from '../../../model/reply.js';
import type { Count } from '../../../model/tokenizer.js';
import type { ClientCause, Layout } from '../../../report/explanation.js';
import { isObject, type JsonObject } from '../../../support/json.js';
import { sum } from '../../../support/numbers.js';
import { clip } from '../../../support/text.js';

export interface ClientMove {
  client: ClientName;
  delta: number;
}

/** A client needs no cause of its own if its delta is this close to the delta of `returned`. */
const TOLERANCE = { share: 0.25, tokens: 3 };
const MOST_NAMES = 5;
const COUNTED_KEYS = ['type', 'text', 'data', 'mimeType', 'resource', 'uri', 'name', 'title', 'description'];

export function movedDifferently({ delta }: ClientMove, returnedDelta: number): boolean {
  if (Math.sign(delta) !== Math.sign(returnedDelta) && delta > 0) return true;
  const tolerance = Math.max(TOLERANCE.tokens, Math.abs(returnedDelta) * TOLERANCE.share);
  return Math.abs(delta - returnedDelta) > (returnedDelta === 0 ? 0 : tolerance);
}

const textBlocks = (texts: readonly string[]) => texts.map((text) => ({ type: 'text', text }));
const countedPart = (block: unknown) =>
  isObject(block)
    ? Object.fromEntries(Object.entries(block).filter(([key]) => COUNTED_KEYS.includes(key)))
    : block;

/**
 * Each simplification removes one feature that clients treat differently. Applied in order, they reduce a
 * reply to a single text block.
 */
const SIMPLIFICATIONS: [ClientCause['code'], (result: JsonObject) => JsonObject][] = [
  [
    'error',
    ({ isError, error, ...result }) =>
      error ? { content: textBlocks([channelsOf({ error }).text]) } : result,
  ],
  [
    'channels',
    (result) => {
      const { text, structured } = channelsOf(result);
      return {
        content:
          text === '' && structured ? [...textBlocks([structured]), ...blocksOf(result)] : blocksOf(result),
      };
    },
  ],
  ['media', (result) => ({ content: blocksOf(result).filter((block) => !mediaOf(block)) })],
  ['block-fields', (result) => ({ content: blocksOf(result).map(countedPart) })],
  ['block-types', (result) => ({ content: textBlocks(channelsOf(result).textBlocks) })],
  ['blocks', (result) => ({ content: textBlocks([channelsOf(result).text]) })],
];

/**
 * Finds why a client's figure and `returned` moved by different amounts. It simplifies the earlier and the
 * present reply step by step, and blames the step that most changes the gap between the two deltas. Without
 * the earlier reply, it explains the gap between the two present figures instead.
 */
export function clientCauseOf(
  { client, delta }: ClientMove,
  before: readonly Reply[] | undefined,
  after: readonly Reply[],
  count: Count,
): ClientCause {
  // How many more tokens the client sends than `returned` counts.
  const surplusOf = (replies: readonly Reply[]) =>
    sum(
      replies.map((reply) => {
        const { text, media } = sentBy(client, reply);
        return (
          replyFigures(count(text), 0, media).returned - figuresOf(channelsOf(reply.result), count).returned
        );
      }),
    );
  let sides = [before ?? [], after];
  let discrepancy = surplusOf(sides[1]!) - surplusOf(sides[0]!);
  const shares = SIMPLIFICATIONS.map(([code, simplify]) => {
    sides = sides.map((replies) => replies.map((reply) => ({ ...reply, result: simplify(reply.result) })));
    const previous = discrepancy;
    discrepancy = surplusOf(sides[1]!) - surplusOf(sides[0]!);
    return { code, share: Math.abs(previous - discrepancy) };
  });
  // If the client sends the text as a JSON string, the remaining discrepancy is the cost of the escapes.
  const escapes = sentBy(client, probe({ content: textBlocks(['"']) })).text.includes('\\"');
  if (before && escapes) shares.push({ code: 'escaping', share: Math.abs(discrepancy) });
  const [largest] = shares.sort((a, b) => b.share - a.share);
  return {
    client,
    delta,
    code: largest!.share > 0 ? largest!.code : 'unknown',
    before: before ? layoutOf(before) : null,
    after: layoutOf(after),
    sends: channelsSentBy(client),
  };
}

function probe(result: JsonObject): Reply {
  return { tool: 'probe', result };
}

function channelsSentBy(client: ClientName): ClientCause['sends'] {
  const { text } = sentBy(
    client,
    probe({ content: textBlocks(['TEXT']), structuredContent: { STRUCTURED: 1 } }),
  );
  if (!text.includes('STRUCTURED')) return 'text';
  return text.includes('TEXT') ? 'both' : 'structured';
}

function layoutOf(replies: readonly Reply[]): Layout {
  const blocks = replies.flatMap(({ result }) => blocksOf(result)).filter(isObject);
  const distinct = (names: string[]) =>
    [...new Set(names)].slice(0, MOST_NAMES).map((name) => clip(name, 40));
  return {
    blocks: blocks.length,
    types: distinct(blocks.map(({ type }) => String(type))),
    fields: distinct(blocks.flatMap(Object.keys).filter((key) => !COUNTED_KEYS.includes(key))),
    structured: replies.some(({ result }) => result.structuredContent !== undefined),
  };
}
