import { definitionFigures } from '../../engine/count/definition.js';
import { figuresOf } from '../../engine/count/figures.js';
import { addFigures, type Figures, GATED_FIGURES, NO_FIGURES } from '../../model/figures.js';
import { channelsOf, type MediaBlock, type Reply } from '../../model/reply.js';
import type { RowKind } from '../../model/row.js';
import type { Count } from '../../model/tokenizer.js';
import { type Channel, CHANNELS } from '../../report/explanation.js';
import { sum } from '../../support/numbers.js';

/** What one call, or one definition, puts in each channel: exactly the texts that the gate counts. */
export interface Payload extends Record<Channel, string> {
  media: MediaBlock[];
}

/** A row that weighs more is counted, but not taken apart. */
const MOST_WEIGHT = 4_000_000;
/** Each of these may start a line or a field, which takes far more time and memory than a character. */
const PART_MARKS = /[\n,[\\]/g;
const WEIGHT_OF_A_PART = 8;

export function payloadsOf(kind: RowKind, replies: readonly Reply[]): Payload[] {
  return replies.map(({ result }) => {
    if (kind !== 'definition') {
      const { text, structured, media } = channelsOf(result);
      return { text, structured, outputSchema: '', media };
    }
    const { outputSchema = null, ...shown } = result;
    const schema = outputSchema === null ? '' : JSON.stringify(outputSchema);
    return { text: JSON.stringify(shown), structured: '', outputSchema: schema, media: [] };
  });
}

export function textsOf(payloads: readonly Payload[], channel: Channel): string[] {
  return payloads.map((payload) => payload[channel]);
}

/** The work of taking payloads apart, in characters. */
export function weightOf(payloads: readonly Payload[]): number {
  const texts = CHANNELS.flatMap((channel) => textsOf(payloads, channel));
  const partsIn = (text: string) => (text.length > MOST_WEIGHT ? 0 : (text.match(PART_MARKS)?.length ?? 0));
  return sum(texts.map((text) => text.length + partsIn(text) * WEIGHT_OF_A_PART));
}

export function isTooLarge(payloads: readonly Payload[]): boolean {
  return weightOf(payloads) > MOST_WEIGHT;
}

/** Whether replies count as `figures` say. A stored one may come from a cache that others can write to. */
export function countsAs(kind: RowKind, replies: readonly Reply[], figures: Figures, count: Count): boolean {
  const recounted = replies
    .map(({ result }) =>
      kind === 'definition' ? definitionFigures(result, count) : figuresOf(channelsOf(result), count),
    )
    .reduce(addFigures, NO_FIGURES);
  return GATED_FIGURES.every((name) => recounted[name] === figures[name]);
}
