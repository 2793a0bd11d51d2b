import { stringify } from 'safe-stable-stringify';
import { CHANNEL_NAMES, type ChannelName, type Counts, type Entry } from '../../model/entry.js';
import type { Obstacle } from '../../report/gate.js';
import { quote } from '../../support/text.js';
import { compareRequests } from '../upstream/answers/request-list.js';
import { type Move, movesBetween, rose } from './moves.js';

/** A change in a reply that no figure shows. `step` is set if the scenario measures several steps. */
export type BehaviourChange = { step?: number } & (
  | { type: 'error'; nowFails: boolean }
  | { type: 'pin'; pointer: string; from: unknown; to: unknown }
  /** The listed `channels` had content and are now empty. `isWhole` is true if the whole reply is empty. */
  | { type: 'emptied'; channels: ChannelName[]; isWhole: boolean }
  | { type: 'error-like' }
  | { type: 'always-loaded' }
);

/** How one row differs between two runs. `entry` is the row before. */
export type Comparison =
  | { state: 'new' }
  | {
      state: 'not-comparable';
      entry: Entry;
      cause: Obstacle;
      /** The named files, or the requests, whose contents were edited. */
      edited?: string[];
      requests?: { gone: string[]; added: string[] };
    }
  /** `moves` is empty for a row that is gated by a ceiling, or that could not be measured. */
  | {
      state: 'compared';
      entry: Entry;
      moves: Move[];
      behaviour: BehaviourChange[];
      /** Whether it got cheaper, or has fewer words, and does not say the same. */
      saysLess?: boolean;
      /** Whether it has begun to read as a failure. That fails no row with words, but is never shown as a saving. */
      readsAsFailure?: boolean;
      snapshot?: 'differs' | 'missing';
    };

export function compareRow(entry: Entry | undefined, row: Entry, hasSameTokenizer = true): Comparison {
  if (!entry) return { state: 'new' };
  if (!hasSameTokenizer) return { state: 'not-comparable', entry, cause: 'tokenizer' };
  if (entry.gate !== row.gate) return { state: 'not-comparable', entry, cause: 'gate' };
  // The first release hashed some inputs otherwise, so its entries are judged by their figures alone.
  const isRecounted = entry.counting !== row.counting;
  const edit = findEdit(entry, row);
  if (edit && !isRecounted && row.gate === 'exact') return { state: 'not-comparable', entry, ...edit };
  if (row.gate === 'exact' && !row.figures) return { state: 'compared', entry, moves: [], behaviour: [] };

  // An entry of counting 1 has only its totals, and what an entry lacks is not compared.
  const after = entry.counting ? { figures: row.figures, clients: row.clients } : row;
  const steps = (row.steps ?? []).flatMap((step) => {
    const before = entry.steps?.find((other) => other.step === step.step);
    return before ? { before, after: step, at: { step: step.step } } : [];
  });
  const parts = [{ before: entry, after, at: {} }, ...steps];
  const moves = parts.flatMap((part) =>
    movesBetween(part.before, part.after).map((move) => ({ ...move, ...part.at })),
  );
  if (isRecounted && moves.length > 0) return { state: 'not-comparable', entry, cause: 'counting' };
  // Words judge a reply in any language, so the English rules for failures decide only a row that has none.
  const changes = parts.flatMap((part) =>
    contentChanges(part.before, part.after).map((change) => ({ ...change, ...part.at })),
  );
  const content = changes.filter(({ type }) => type !== 'error-like' || entry.words === undefined);
  const readsAsFailure = content.length < changes.length;
  // A row with a ceiling can change its input without a bless. Its pins and error state are then not
  // compared, but an empty or error-like reply still fails.
  const behaviour = [...(edit ? [] : outcomeChanges(entry, row)), ...content];
  const hasSameText = row.snapshot === undefined || row.snapshot === entry.snapshot;
  const snapshot = hasSameText ? undefined : entry.snapshot === undefined ? 'missing' : 'differs';
  return {
    state: 'compared',
    entry,
    moves,
    behaviour,
    snapshot,
    readsAsFailure,
    saysLess: saysLess(entry, row, moves),
  };
}

/** What differs in a row's inputs, if anything does. */
function findEdit(before: Entry, after: Entry) {
  const files = Object.keys(after.files ?? {}).filter(
    (path) => (before.files?.[path] ?? after.files![path]) !== after.files![path],
  );
  if (files.length > 0) return { cause: 'input' as const, edited: files };
  const asked =
    before.calls === undefined ? undefined : compareRequests(before.requests ?? {}, after.requests ?? {});
  if (before.input === after.input && asked?.kind !== 'edited') return undefined;
  if (!asked || before.calls !== after.calls) return { cause: 'input' as const };
  const { edited, gone, added } = asked;
  return {
    cause: 'answers' as const,
    edited,
    requests: gone.length + added.length > 0 ? { gone, added } : undefined,
  };
}

function saysLess({ words: before }: Entry, { words: after }: Entry, moves: readonly Move[]): boolean {
  if (before === undefined || after === undefined || before === after) return false;
  if (moves.some(rose))
    return moves.some((move) => move.figure === 'returned' && move.step === undefined && !rose(move));
  // The space that a lost word leaves can cost as much as the word did.
  return moves.length > 0 || parseInt(after) < parseInt(before);
}

export function isMismatch(comparison: Comparison): boolean {
  return comparison.state === 'compared' && comparison.moves.length + comparison.behaviour.length > 0;
}

/**
 * Whether the row's error state changed, or its reply now reads as a failure or is empty. Such a row is never
 * shown as a saving.
 */
export function isBreakage(change: BehaviourChange): boolean {
  return change.type === 'emptied' ? change.isWhole : change.type === 'error' || change.type === 'error-like';
}

export function describeBehaviour(change: BehaviourChange): string {
  const reply = change.step === undefined ? 'the reply' : `the reply of step ${change.step}`;
  switch (change.type) {
    case 'error':
      return change.nowFails
        ? 'the call used to succeed and now fails'
        : 'the call used to fail and now succeeds';
    case 'pin':
      return `the pin ${change.pointer} went from ${quote(change.from)} to ${quote(change.to)}`;
    case 'emptied':
      return change.isWhole
        ? `${reply} is now empty`
        : `${reply} lost its ${change.channels.join(' and ')} content`;
    case 'error-like':
      return `${reply} now reads as a failure`;
    case 'always-loaded':
      return 'it is now always loaded, so clients that defer tools pay for it in every conversation';
  }
}

function outcomeChanges(before: Entry, after: Entry): BehaviourChange[] {
  // Pins are compared as stored JSON, so -0 equals 0 and the order of keys is ignored.
  const pins = [...new Set([...Object.keys(before.pins), ...Object.keys(after.pins)])]
    .map((pointer) => ({
      type: 'pin' as const,
      pointer,
      from: before.pins[pointer],
      to: after.pins[pointer],
    }))
    .filter(({ from, to }) => stringify(from) !== stringify(to));
  const isNowLoaded = after.loading === 'always' && (before.loading ?? 'always') !== 'always';
  return [
    ...(before.error === after.error ? [] : [{ type: 'error' as const, nowFails: after.error }]),
    ...pins,
    ...(isNowLoaded ? [{ type: 'always-loaded' as const }] : []),
  ];
}

function contentChanges(before: Counts, after: Counts): BehaviourChange[] {
  // An entry with a ceiling lists the channels that had content. An exact entry has only sizes, so a channel
  // counts as having had content if its size fell.
  const wasFilled = (channel: ChannelName) =>
    before.figures ? sizeOf(after, channel) < sizeOf(before, channel) : before.filled?.includes(channel);
  // The total of a scenario with several steps has no `filled` list. All channels then count as filled,
  // unless every size is zero.
  const hasSize = CHANNEL_NAMES.some((channel) => sizeOf(after, channel) > 0);
  const filled: readonly ChannelName[] = after.filled ?? (hasSize ? CHANNEL_NAMES : []);
  const channels = CHANNEL_NAMES.filter((channel) => wasFilled(channel) && !filled.includes(channel));

  const changes: BehaviourChange[] = [];
  if (channels.length > 0) changes.push({ type: 'emptied', channels, isWhole: filled.length === 0 });
  if (after.errorLike && !before.errorLike) changes.push({ type: 'error-like' });
  return changes;
}

function sizeOf({ figures }: Counts, channel: ChannelName): number {
  if (!figures) return 0;
  return channel === 'media' ? figures.media + figures.blobBytes : figures[channel];
}
