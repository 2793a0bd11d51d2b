import { sentBy } from '../../../engine/clients/clients.js';
import { countReplyNow, replyFigures } from '../../../engine/count/figures.js';
import type { ClientName } from '../../../model/clients.js';
import { blocksOf, channelsOf, mediaOf, type Reply } from '../../../model/reply.js';
import type { Count } from '../../../model/tokenizer.js';
import type { ClientCause, Layout } from '../../../report/explanation.js';
import { isObject, type JsonObject } from '../../../support/json.js';
import { sum } from '../../../support/numbers.js';
import { clip } from '../../../support/text.js';

interface ClientMove {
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
const SIMPLIFICATIONS: Partial<Record<ClientCause['code'], (result: JsonObject) => JsonObject>> = {
  error: ({ isError, error, ...result }) =>
    error ? { content: textBlocks([channelsOf({ error }).text]) } : result,
  channels(result) {
    const { text, structured } = channelsOf(result);
    return { content: [...textBlocks(text === '' && structured ? [structured] : []), ...blocksOf(result)] };
  },
  media: (result) => ({ content: blocksOf(result).filter((block) => !mediaOf(block)) }),
  'block-fields': (result) => ({ content: blocksOf(result).map(countedPart) }),
  'block-types': (result) => ({ content: textBlocks(channelsOf(result).textBlocks) }),
  blocks: (result) => ({ content: textBlocks([channelsOf(result).text]) }),
};

/**
 * Finds why a client's figure and `returned` moved by different amounts. It simplifies the earlier and the
 * present reply step by step, and blames the step that most changes the gap between the two deltas. Without
 * the earlier reply, it explains the gap between the two present figures instead.
 */
export function findClientCause(
  { client, delta }: ClientMove,
  before: readonly Reply[] | undefined,
  after: readonly Reply[],
  count: Count,
): ClientCause {
  // How many more tokens the client sends than `returned` counts.
  const countSurplus = (reply: Reply) => {
    const { text, media } = sentBy(client, reply);
    return (
      replyFigures(count(text), 0, media).returned - countReplyNow(channelsOf(reply.result), count).returned
    );
  };
  let sides = [before ?? [], after];
  const measureGap = () => sum(sides[1]!.map(countSurplus)) - sum(sides[0]!.map(countSurplus));
  let gap = measureGap();
  const shares = Object.entries(SIMPLIFICATIONS).map(([code, simplify]) => {
    sides = sides.map((replies) => replies.map((reply) => ({ ...reply, result: simplify(reply.result) })));
    const previous = gap;
    gap = measureGap();
    return { code: code as ClientCause['code'], share: Math.abs(previous - gap) };
  });
  const probe = (text: string, more?: JsonObject) =>
    sentBy(client, { tool: 'probe', result: { content: textBlocks([text]), ...more } }).text;
  // If the client sends the text as a JSON string, the remaining gap is the cost of the escapes.
  if (before && probe('"').includes('\\"')) shares.push({ code: 'escaping', share: Math.abs(gap) });
  const [largest] = shares.sort((a, b) => b.share - a.share);
  const sent = probe('TEXT', { structuredContent: { STRUCTURED: 1 } });
  return {
    client,
    delta,
    code: largest!.share > 0 ? largest!.code : 'unknown',
    before: before ? describeLayout(before) : null,
    after: describeLayout(after),
    sends: !sent.includes('STRUCTURED') ? 'text' : sent.includes('TEXT') ? 'both' : 'structured',
  };
}

function describeLayout(replies: readonly Reply[]): Layout {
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
