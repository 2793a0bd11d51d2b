import { CLIENT_NAMES, type ClientName } from '../../model/clients.js';
import type { Figures } from '../../model/figures.js';
import { type Channels, isError } from '../../model/reply.js';
import { sum } from '../../support/numbers.js';
import { type Block, prepareRuleInput, type RuleInput, type ToolCall } from './call.js';
import { bodySentBy, CLIENTS, type Sent } from './clients.js';
import { type Cut, exceeds } from './cuts.js';

/**
 * How a client keeps part of a reply from the model: by cutting it, showing it as empty, or dropping its
 * text.
 */
export type ClientLoss =
  { client: ClientName; how: 'cut'; cut: Cut } | { client: ClientName; how: 'shown-empty' | 'text-dropped' };

/**
 * Dropping fewer characters than this is not reported. So little text is usually a caption, such as "Found 20
 * rows".
 */
const FEWEST_DROPPED_CHARACTERS = 60;
const SAMPLE = { slices: 8, length: 200 };

/** The lowest size, in characters or bytes, at which any client cuts a reply that is not an error. */
const LOWEST_CUT = 40_000;
/**
 * `codex-script` is checked only if the config lists it, or if a channel is longer than `LOWEST_CUT`. Its
 * rule only assumes that the model's script prints the result, and is slow because it serialises the whole
 * reply.
 */
const ALWAYS_CHECKED = CLIENT_NAMES.filter((client) => client !== 'codex-script');

/** What clients would cut or drop of one reply. `listed` is the config's `clients`. */
export function findClientLosses(
  call: ToolCall,
  { channels, figures }: { channels: Channels; figures: Figures },
  listed: readonly ClientName[] = [],
): ClientLoss[] {
  const input = prepareRuleInput(call, channels.structured);
  const lossesIn = (client: ClientName): ClientLoss[] => {
    const sent = bodySentBy(client, input);
    if (isEmpty(sent, input)) return hasContent(input) ? [{ client, how: 'shown-empty' }] : [];
    const tokens = sent.text === input.structured ? figures.structured : figures.text;
    const cut = CLIENTS[client].cuts?.(input).find((limit) => exceeds(sent.text, tokens, limit));
    return [
      ...(cut ? [{ client, how: 'cut', cut } as const] : []),
      ...(dropsText(input, sent.text) ? [{ client, how: 'text-dropped' } as const] : []),
    ];
  };
  const isLong = Math.max(channels.text.length, channels.structured.length) > LOWEST_CUT;
  return (isLong || listed.includes('codex-script') ? CLIENT_NAMES : ALWAYS_CHECKED).flatMap(lossesIn);
}

/**
 * Whether the model gets no content. Tags or brackets that a client puts around empty blocks are not content.
 */
function isEmpty({ text, media }: Sent, { blocks, structured }: RuleInput): boolean {
  if (media.length > 0) return false;
  return text.trim() === '' || (blocks.every(isBlank) && !(structured && text.includes(structured)));
}

function isBlank({ text, base64, uri }: Block): boolean {
  return !/\S/.test(text) && !base64 && !uri;
}

function hasContent({ blocks, structured, result }: RuleInput): boolean {
  return !blocks.every(isBlank) || (!isError(result) && !['', '{}', '[]'].includes(structured));
}

/**
 * Whether most words of the text blocks are missing from `sent`. It compares words because
 * `structuredContent` often has the same content in another form.
 */
function dropsText({ blocks }: RuleInput, sent: string): boolean {
  if (sum(blocks.map(({ text }) => text.length)) <= sent.length) return false;
  const sample = takeSample(blocks.map(({ text }) => text).join('\n'));
  const inLowerCase = sent.toLowerCase();
  let [kept, dropped] = [0, 0];
  for (const word of sample.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []) {
    if (inLowerCase.includes(word)) kept += word.length;
    else dropped += word.length;
  }
  return dropped >= FEWEST_DROPPED_CHARACTERS && dropped > kept;
}

/** Takes evenly spaced slices of a long text. The check runs on every reply, so it must be cheap. */
function takeSample(text: string): string {
  const { slices, length } = SAMPLE;
  if (text.length <= slices * length) return text;
  const step = Math.floor(text.length / slices);
  return Array.from({ length: slices }, (_, index) => text.slice(index * step, index * step + length)).join(
    ' ',
  );
}
