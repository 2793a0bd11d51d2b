import { countForClients } from '../../../engine/count/figures.js';
import type { snapshotReader } from '../../../engine/snapshots/earlier.js';
import { CLIENT_NAMES } from '../../../model/clients.js';
import type { Entry, ReplySource } from '../../../model/entry.js';
import type { Reply } from '../../../model/reply.js';
import type { CountLater } from '../../../model/tokenizer.js';
import { CHANNELS } from '../../../report/explanation.js';
import { sum } from '../../../support/numbers.js';
import { channelTexts, isTooLarge, type Payload, toPayloads } from '../payload.js';

export interface EarlierSources {
  readSnapshot: ReturnType<typeof snapshotReader>;
  store: ReplySource;
}

export interface Earlier {
  replies: Reply[];
  payloads: Payload[];
  /**
   * Only a snapshot can show a change that kept the cost. The store looks a reply up by its figures, so it
   * cannot tell two replies of one cost apart.
   */
  isSnapshot: boolean;
  /**
   * Whether recounting these replies gives the entry's client figures. For a snapshot it often does not,
   * because a snapshot keeps the blocks' texts but not their types and extra fields.
   */
  matchesClients: boolean;
}

/**
 * Finds the replies from which a baseline entry was made. A snapshot can be edited by hand, and the cache can
 * be overwritten, so a reply is used only if its token counts match the entry.
 */
export async function findEarlier(
  entry: Entry,
  present: readonly Reply[],
  { readSnapshot, store }: EarlierSources,
  count: CountLater,
): Promise<Earlier | 'too-large' | undefined> {
  const presentMedia = toPayloads(entry.kind, present).flatMap(({ media }) => media);
  const presentBlobs = new Set(presentMedia.map(({ base64 }) => base64));
  const verify = async (replies: Reply[] | undefined, isSnapshot: boolean) => {
    if (!replies) return undefined;
    const payloads = toPayloads(entry.kind, replies).map((payload) => ({
      ...payload,
      isMediaPartial: isSnapshot && payload.media.some(({ base64 }) => !presentBlobs.has(base64)),
    }));
    if (isTooLarge(payloads)) return 'too-large';
    if (!(await textsMatch(entry, payloads, count))) return undefined;
    return { replies, payloads, isSnapshot, matchesClients: await clientsMatch(entry, replies, count) };
  };
  const snapshot = await verify(await readSnapshot(entry, present), true);
  const isComplete =
    typeof snapshot === 'object' &&
    snapshot.matchesClients &&
    !snapshot.payloads.some(({ isMediaPartial }) => isMediaPartial);
  if (isComplete) return snapshot;
  const stored = store.load(entry);
  const results = (replies: readonly Reply[] = []) => JSON.stringify(replies.map(({ result }) => result));
  const isPresent = snapshot !== undefined && results(stored) === results(present);
  return (isPresent ? undefined : await verify(stored, false)) ?? snapshot;
}

async function textsMatch({ figures }: Entry, payloads: Payload[], count: CountLater): Promise<boolean> {
  for (const channel of CHANNELS) {
    const tokens = sum(await Promise.all(channelTexts(payloads, channel).map(count)));
    if (tokens !== figures?.[channel]) return false;
  }
  return true;
}

async function clientsMatch({ clients = {} }: Entry, replies: Reply[], count: CountLater): Promise<boolean> {
  const listed = CLIENT_NAMES.filter((client) => client in clients);
  const each = await Promise.all(replies.map((reply) => countForClients(reply, listed, count)));
  return listed.every((client) => sum(each.map((tokens) => tokens[client]!)) === clients[client]);
}
