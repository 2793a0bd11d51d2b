import type { ClientName, ClientTokens } from '../../model/clients.js';
import { type Figures, NO_FIGURES, perFigure } from '../../model/figures.js';
import type { Channels, MediaBlock, Reply } from '../../model/reply.js';
import type { Count, CountLater } from '../../model/tokenizer.js';
import { sum } from '../../support/numbers.js';
import { sentBy } from '../clients/clients.js';
import type { DefinitionTexts } from './definition.js';
import { costOfMedia } from './media.js';

export async function countReply({ text, structured, media }: Channels, count: CountLater): Promise<Figures> {
  const [textTokens, structuredTokens] = await Promise.all([count(text), count(structured)]);
  return replyFigures(textTokens, structuredTokens, media);
}

/** Builds a reply's figures from the token counts of its text and `structuredContent`, and its media. */
export function replyFigures(text: number, structured: number, blocks: readonly MediaBlock[]): Figures {
  const costs = blocks.map(costOfMedia);
  const media = sum(costs.map(({ tokens }) => tokens ?? 0));
  const blobBytes = sum(costs.map(({ tokens, bytes }) => (tokens === undefined ? bytes : 0)));
  return { ...NO_FIGURES, returned: Math.max(text, structured) + media, text, structured, media, blobBytes };
}

export async function countDefinition(texts: DefinitionTexts, count: CountLater): Promise<Figures> {
  const [text, outputSchema] = await Promise.all([count(texts.text), count(texts.outputSchema)]);
  return { ...NO_FIGURES, returned: text, text, outputSchema };
}

/** The tokens that each client sends to the model for a tool's reply, images included. */
export async function countForClients(
  { tool, args = {}, result }: Reply,
  clients: readonly ClientName[],
  count: CountLater,
): Promise<ClientTokens> {
  const entries = clients.map(async (client) => {
    const { text, media } = sentBy(client, { tool, args, result });
    return [client, replyFigures(await count(text), 0, media).returned] as const;
  });
  return Object.fromEntries(await Promise.all(entries));
}

/** The synchronous version of `countReply`. */
export function countReplyNow({ text, structured, media }: Channels, count: Count): Figures {
  return replyFigures(count(text), count(structured), media);
}

const LEAST_TOKENS_REMOVED = 25;
/** If a scrub rule removes an image, its tokens are converted to characters at this rate. */
const CHARACTERS_PER_TOKEN = 4;

/** Roughly how many characters scrubbing and masking removed. `characters` is how many of them were text. */
export function estimateRemoved(before: Figures, after: Figures, characters: number): number {
  const removed = perFigure((name) => before[name] - after[name]);
  // Characters are ignored unless they also cost tokens: many durations can each gain a digit at no cost.
  const ofText = removed.text + removed.structured < LEAST_TOKENS_REMOVED ? 0 : characters;
  return Math.max(0, ofText) + Math.max(0, removed.media * CHARACTERS_PER_TOKEN + removed.blobBytes);
}
