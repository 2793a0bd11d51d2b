import type { Project } from '../../config/project.js';
import { definitionTexts } from '../../engine/count/definition.js';
import { loadTokenizer } from '../../engine/tokenizer/tokenizer.js';
import { channelsOf, type MediaBlock, type Reply } from '../../model/reply.js';
import { kindOf, type RowKind } from '../../model/row.js';
import type { CountLater, Tokenizer } from '../../model/tokenizer.js';
import { type Channel, CHANNELS } from '../../report/explanation.js';
import { sum } from '../../support/numbers.js';

/** What one call, or one definition, puts in each channel: exactly the texts that the gate counts. */
export interface Payload extends Record<Channel, string> {
  media: MediaBlock[];
  /** Set if some of `media` comes from a snapshot, which keeps only the start of each blob. */
  isMediaPartial?: boolean;
}

/** A row whose `estimateWork` exceeds this is counted, but not broken down. */
const MOST_WEIGHT = 4_000_000;
/** Each of these characters can start a line or a JSON field, which is far slower to break down than text. */
const PART_MARKS = /[\n,[\\]/g;
const WEIGHT_OF_A_PART = 8;

export function toPayloads(kind: RowKind, replies: readonly Reply[]): Payload[] {
  return replies.map(({ result }) => {
    if (kindOf({ kind }).form === 'definition')
      return { ...definitionTexts(kind, result), structured: '', media: [] };
    const { text, structured, media } = channelsOf(result);
    return { text, structured, outputSchema: '', media };
  });
}

export function channelTexts(payloads: readonly Payload[], channel: Channel): string[] {
  return payloads.map((payload) => payload[channel]);
}

/** An estimate of the work of breaking payloads down, in characters. */
export function estimateWork(payloads: readonly Payload[]): number {
  const texts = CHANNELS.flatMap((channel) => channelTexts(payloads, channel));
  const partsIn = (text: string) => (text.length > MOST_WEIGHT ? 0 : (text.match(PART_MARKS)?.length ?? 0));
  return sum(texts.map((text) => text.length + partsIn(text) * WEIGHT_OF_A_PART));
}

export function isTooLarge(payloads: readonly Payload[]): boolean {
  return estimateWork(payloads) > MOST_WEIGHT;
}

/**
 * `count` is the project's tokenizer, and gives totals and savings. `tokenizer` is a built-in encoding, and
 * gives breakdowns, because a tokenizer command cannot say where in a text its tokens are.
 */
export interface Counters {
  count: CountLater;
  tokenizer: Tokenizer;
  /** The name of the built-in encoding, or undefined if the project's tokenizer is that same encoding. */
  encoding: string | undefined;
}

export async function loadCounters({ config }: Project, count: CountLater): Promise<Counters> {
  const encoding = config.encoding === config.tokenizer ? undefined : config.encoding;
  return { count, tokenizer: await loadTokenizer(config.encoding), encoding };
}
