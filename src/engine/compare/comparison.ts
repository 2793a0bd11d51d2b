import { stringify } from 'safe-stable-stringify';
import { COUNTING_RULES } from '../../model/counting.js';
import {
  CHANNEL_NAMES,
  type ChannelName,
  type Counts,
  type Entry,
  type KeyedEntry,
} from '../../model/entry.js';
import { rowKeyOf } from '../../model/row.js';
import { quote } from '../../support/text.js';
import type { Baseline } from '../baseline/baseline.js';
import { type Move, movesBetween } from './moves.js';

/** A change in a reply that no figure shows. `step` is set if the scenario measures several steps. */
export type BehaviourChange = { step?: number } & (
  | { type: 'error'; nowFails: boolean }
  | { type: 'pin'; pointer: string; from: unknown; to: unknown }
  /** The listed `channels` had content and are now empty. `isWhole` is true if the whole reply is empty. */
  | { type: 'emptied'; channels: ChannelName[]; isWhole: boolean }
  | { type: 'error-like' }
);

/** The result of comparing a row with one baseline. */
export type Comparison =
  | { state: 'new' }
  | { state: 'not-comparable'; entry: Entry; cause: 'tokenizer' | 'gate' | 'input' }
  /** `moves` is empty for a row that is gated by a ceiling, or that could not be measured. */
  | { state: 'compared'; entry: Entry; moves: Move[]; behaviour: BehaviourChange[] };

/** `row` must be counted by the baseline's rules. */
export function compare(row: KeyedEntry, tokenizer: string, baseline: Baseline | undefined): Comparison {
  const entry = baseline?.entries.get(rowKeyOf(row));
  if (!baseline || !entry) return { state: 'new' };
  if (baseline.tokenizer !== tokenizer) return { state: 'not-comparable', entry, cause: 'tokenizer' };
  if (entry.gate !== row.gate) return { state: 'not-comparable', entry, cause: 'gate' };
  const isSameCall = entry.input === row.input;
  if (!isSameCall && row.gate === 'exact') return { state: 'not-comparable', entry, cause: 'input' };
  if (row.gate === 'exact' && !row.figures) return { state: 'compared', entry, moves: [], behaviour: [] };

  const hasDetail = COUNTING_RULES[baseline.counting].recordsReplyDetail;
  const steps = (row.steps ?? []).flatMap((after) => {
    const before = entry.steps?.find(({ step }) => step === after.step);
    return before ? { before, after, at: { step: after.step } } : [];
  });
  const parts = [{ before: entry, after: row, at: {} }, ...steps];
  const moves = parts.flatMap(({ before, after, at }) =>
    movesBetween(before, after, hasDetail).map((move) => ({ ...move, ...at })),
  );
  const content = parts.flatMap(({ before, after, at }) =>
    contentChanges(before, after, hasDetail).map((change) => ({ ...change, ...at })),
  );
  // A row with a ceiling can change its input without a bless. Its pins and error state are then not
  // compared, but an empty or error-like reply still fails.
  const outcome = isSameCall ? outcomeChanges(entry, row) : [];
  return { state: 'compared', entry, moves, behaviour: [...outcome, ...content] };
}

export function isMismatch(comparison: Comparison): boolean {
  return comparison.state === 'compared' && comparison.moves.length + comparison.behaviour.length > 0;
}

/**
 * Whether the row's error state changed, or its reply now reads as a failure or is empty. Such a row is never
 * shown as a saving.
 */
export function isBreakage(change: BehaviourChange): boolean {
  return change.type === 'emptied' ? change.isWhole : change.type !== 'pin';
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
  return before.error === after.error ? pins : [{ type: 'error', nowFails: after.error }, ...pins];
}

function contentChanges(before: Counts, after: Counts, hasDetail: boolean): BehaviourChange[] {
  const fell = (channel: ChannelName | 'returned') => sizeOf(after, channel) < sizeOf(before, channel);
  // An entry with a ceiling lists the channels that had content. An exact entry has only sizes, so a channel
  // counts as having had content if its size fell.
  const wasFilled = (channel: ChannelName) =>
    before.figures ? fell(channel) : before.filled?.includes(channel);
  // The total of a scenario with several steps has no `filled` list. All channels then count as filled,
  // unless every size is zero.
  const hasSize = CHANNEL_NAMES.some((channel) => sizeOf(after, channel) > 0);
  const filled: readonly ChannelName[] = after.filled ?? (hasSize ? CHANNEL_NAMES : []);
  const channels = CHANNEL_NAMES.filter((channel) => wasFilled(channel) && !filled.includes(channel));

  const changes: BehaviourChange[] = [];
  if (channels.length > 0) changes.push({ type: 'emptied', channels, isWhole: filled.length === 0 });
  if (after.errorLike && !before.errorLike && (hasDetail || fell('returned')))
    changes.push({ type: 'error-like' });
  return changes;
}

function sizeOf({ figures }: Counts, channel: ChannelName | 'returned'): number {
  if (!figures) return 0;
  return channel === 'media' ? figures.media + figures.blobBytes : figures[channel];
}
