import { definitionFigures } from '../count/definition.js';
import {
  addFigures,
  type Count,
  type Figures,
  figuresOf,
  GATED_FIGURES,
  NO_FIGURES,
} from '../count/figures.js';
import { channelsOf, type MediaBlock, type Reply } from '../count/reply.js';
import type { RowKind } from '../report/common.js';
import { type Channel, CHANNELS } from '../report/explanation.js';
import { sum } from '../support/numbers.js';

/** What one call, or one definition, puts in each channel: exactly the texts that the gate counts. */
export interface Payload extends Record<Channel, string> {
  media: MediaBlock[];
}

/** About a million tokens. A row with more text is counted, but not taken apart. */
export const MOST_CHARACTERS_ANALYSED = 4_000_000;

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

export function charactersIn(payloads: readonly Payload[]): number {
  return sum(CHANNELS.flatMap((channel) => textsOf(payloads, channel)).map(({ length }) => length));
}

export function isTooLarge(payloads: readonly Payload[]): boolean {
  return charactersIn(payloads) > MOST_CHARACTERS_ANALYSED;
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
