import { CLIENT_NAMES, type ClientName } from '../../model/clients.js';
import type { Figures } from '../../model/figures.js';
import type { Channels } from '../../model/reply.js';
import { type RuleInput, ruleInputOf, type ToolCall } from './call.js';
import { bodySentBy, CLIENTS, type Cut, type Sent } from './clients.js';

/** A way in which a client keeps part of a reply from the model. It holds none of the reply's text. */
export type ClientLoss =
  { client: ClientName; how: 'cut'; cut: Cut } | { client: ClientName; how: 'shown-empty' | 'text-dropped' };

/** A shorter text beside `structuredContent` is usually a caption, such as "Found 20 rows". */
const FEWEST_DROPPED_CHARACTERS = 60;

/** `codex-script` is apart because its rule is an assumption, and because it serialises the whole reply. */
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
    if (isEmpty(sent)) return hasContent(input) ? [{ client, how: 'shown-empty' }] : [];
    const tokens = sent.text === input.structured ? figures.structured : figures.text;
    const cut = CLIENTS[client].cuts.find(({ at, unit }) => sizeOf(sent.text, unit, tokens) > at);
    return [
      ...(cut ? [{ client, how: 'cut', cut } as const] : []),
      ...(dropsText(input, sent.text) ? [{ client, how: 'text-dropped' } as const] : []),
    ];
  };
  const losses = ALWAYS_CHECKED.flatMap(lossesIn);
  const checksScript = listed.includes('codex-script') || losses.some(({ how }) => how === 'cut');
  return checksScript ? [...losses, ...lossesIn('codex-script')] : losses;
}

function sizeOf(text: string, unit: Cut['unit'], tokens: number): number {
  if (unit === 'tokens') return tokens;
  if (unit === 'characters') return text.length;
  if (unit === 'bytes') return Buffer.byteLength(text);
  let lines = 1;
  for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) lines++;
  return lines;
}

function isEmpty({ text, media }: Sent): boolean {
  return media.length === 0 && (text === '' || text === '[]');
}

function hasContent({ blocks, structured }: RuleInput): boolean {
  const hasBlock = blocks.some(({ text, base64, uri }) => !['', '[]'].includes(text) || base64 || uri);
  return hasBlock || !['', '{}', '[]'].includes(structured);
}

/** Text is not lost if the client sends the same words in another form, as `structuredContent` often is. */
function dropsText({ blocks }: RuleInput, sent: string): boolean {
  if (blocks.reduce((length, { text }) => length + text.length, 0) <= sent.length) return false;
  const sentWords = new Set(wordsOf(sent));
  let [kept, dropped] = [0, 0];
  for (const word of blocks.flatMap(({ text }) => wordsOf(text))) {
    if (sentWords.has(word)) kept += word.length;
    else dropped += word.length;
  }
  return dropped >= FEWEST_DROPPED_CHARACTERS && dropped > kept;
}

/** JSON's escapes are removed first, so that `\nword` gives `word`. */
function wordsOf(text: string): string[] {
  return (
    text
      .replace(/\\[nrt]/g, ' ')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}
