import { CLIENT_NAMES, type ClientName } from '../../model/clients.js';
import type { Figures } from '../../model/figures.js';
import { type Channels, isError } from '../../model/reply.js';
import { sum } from '../../support/numbers.js';
import { type Block, type RuleInput, ruleInputOf, type ToolCall } from './call.js';
import { bodySentBy, CLIENTS, type Sent } from './clients.js';
import { type Cut, exceeds } from './cuts.js';

/** A way in which a client keeps part of a reply from the model. It holds none of the reply's text. */
export type ClientLoss =
  { client: ClientName; how: 'cut'; cut: Cut } | { client: ClientName; how: 'shown-empty' | 'text-dropped' };

/** A shorter text beside `structuredContent` is usually a caption, such as "Found 20 rows". */
const FEWEST_DROPPED_CHARACTERS = 60;
const SAMPLE = { slices: 8, length: 200 };

/**
 * The rule of `codex-script` is an assumption, and it serialises the whole reply. So it is checked only if it is
 * listed, or if one channel alone reaches the lowest cut.
 */
const LOWEST_CUT = 40_000;
const ALWAYS_CHECKED = CLIENT_NAMES.filter((client) => client !== 'codex-script');

/** What clients would cut or drop of one reply. `listed` is the config's `clients`. */
export function findClientLosses(
  call: ToolCall,
  { channels, figures }: { channels: Channels; figures: Figures },
  listed: readonly ClientName[] = [],
): ClientLoss[] {
  const input = ruleInputOf(call, channels.structured);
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

/** Some clients frame an empty block or an empty list, so the frame alone counts as nothing too. */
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

/** Text is not lost if the client sends the same words in another form, as `structuredContent` often is. */
function dropsText({ blocks }: RuleInput, sent: string): boolean {
  if (sum(blocks.map(({ text }) => text.length)) <= sent.length) return false;
  const sample = sampleOf(blocks.map(({ text }) => text).join('\n'));
  const inLowerCase = sent.toLowerCase();
  let [kept, dropped] = [0, 0];
  for (const word of sample.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []) {
    if (inLowerCase.includes(word)) kept += word.length;
    else dropped += word.length;
  }
  return dropped >= FEWEST_DROPPED_CHARACTERS && dropped > kept;
}

/** This check runs on every reply, so a long text is judged by evenly spread slices of it. */
function sampleOf(text: string): string {
  const { slices, length } = SAMPLE;
  if (text.length <= slices * length) return text;
  const step = Math.floor(text.length / slices);
  return Array.from({ length: slices }, (_, index) => text.slice(index * step, index * step + length)).join(
    ' ',
  );
}
