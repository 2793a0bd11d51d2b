import { compareRow, type Comparison, isBreakage } from '../../engine/compare/comparison.js';
import { groupMoves } from '../../engine/compare/moves.js';
import { decideStatus } from '../../engine/compare/rows.js';
import type { Entry, Run } from '../../model/entry.js';
import { isAdvertised, rowKeyOf } from '../../model/row.js';
import type { Effect } from '../../report/history.js';

/** The history of one row, across renames. The keys of the maps are indexes of commits. */
export interface Track {
  /** The row's latest entry. */
  entry: Entry;
  tokenizer: string;
  isPresent: boolean;
  isUnmeasured: boolean;
  ids: Set<string>;
  values: Map<number, number>;
  /** Holds zero for a commit at which the row did not move, and nothing if the row could not be compared. */
  deltas: Map<number, number>;
  effects: Map<number, Effect>;
}

const NO_EFFECT = { cause: null, renamedFrom: null, delta: null, changes: [] };

/**
 * Follows each row through the versions of a baseline, which are added oldest first. Only each row's latest
 * entry stays in memory.
 */
export class Tracker {
  readonly tracks: Track[] = [];

  /** A row that `isUnmeasured` has no figure here, and is next compared with the last one that it had. */
  add<Row extends Entry>(index: number, baseline: Run<Row>, isUnmeasured?: (row: Row) => boolean): void {
    const entries = [...baseline.rows.values()];
    const continued = this.continuedBy(entries);
    const surviving = new Set(continued.values());
    for (const track of this.tracks) {
      if (!track.isPresent || surviving.has(track)) continue;
      track.isPresent = false;
      track.effects.set(index, { ...NO_EFFECT, ...describeEntry(track.entry), status: 'removed' });
    }
    for (const entry of entries) {
      const track = continued.get(entry);
      if (!isUnmeasured?.(entry)) this.extend(track, index, entry, baseline);
      else if (track && !track.isUnmeasured) {
        const effect = { ...NO_EFFECT, ...describeEntry(entry), returned: null };
        track.effects.set(index, { ...effect, status: 'not-comparable', cause: 'unmeasured' });
        track.isUnmeasured = true;
      }
    }
  }

  /**
   * Finds the existing track of each entry. A row that was removed and added again continues its old track,
   * so that it is still shown if the row came back more expensive.
   */
  private continuedBy(entries: readonly Entry[]): Map<Entry, Track> {
    const present = new Map(this.tracks.filter(({ isPresent }) => isPresent).map((t) => [t.entry, t]));
    const renames = [...renamesBetween([...present.keys()], entries)];
    const continued = new Map(renames.map(([entry, earlier]) => [entry, present.get(earlier)!]));
    const renamed = new Set(continued.values());
    const free = [...this.tracks, ...present.values()].filter((track) => !renamed.has(track));
    const byKey = new Map(free.map((track) => [rowKeyOf(track.entry), track]));
    for (const entry of entries) {
      const track = byKey.get(rowKeyOf(entry));
      if (track && !continued.has(entry)) continued.set(entry, track);
    }
    return continued;
  }

  private extend(earlier: Track | undefined, index: number, entry: Entry, { tokenizer }: Run): void {
    const effect: Effect = {
      ...NO_EFFECT,
      ...describeEntry(entry),
      ...describeEffect(entry, compareRow(earlier?.entry, entry, earlier?.tokenizer === tokenizer)),
      renamedFrom: earlier && earlier.entry.id !== entry.id ? earlier.entry.id : null,
    };
    if (effect.status === 'unchanged' && !earlier?.isPresent) effect.status = 'new';

    const latest = { entry, tokenizer, isPresent: true, isUnmeasured: false };
    const track: Track = earlier
      ? Object.assign(earlier, latest)
      : { ...latest, ids: new Set(), values: new Map(), deltas: new Map(), effects: new Map() };
    if (!earlier) this.tracks.push(track);
    track.ids.add(entry.id);
    if (effect.returned !== null) track.values.set(index, effect.returned);
    if (effect.delta !== null) track.deltas.set(index, effect.delta);
    if (effect.status !== 'unchanged' || effect.renamedFrom !== null) track.effects.set(index, effect);
  }
}

function describeEntry({ kind, id, figures }: Entry) {
  return { kind, id, returned: figures?.returned ?? null };
}

function describeEffect(entry: Entry, comparison: Comparison): Pick<Effect, 'status'> & Partial<Effect> {
  if (comparison.state === 'new') return { status: 'new' };
  if (comparison.state === 'not-comparable') return { status: 'not-comparable', cause: comparison.cause };
  const { entry: earlier, moves, behaviour, saysLess, readsAsFailure } = comparison;
  if (!earlier.figures || !entry.figures) return { status: 'unchanged' };
  // A reply that became an error or empty is shorter, but must not count as a saving.
  const breakage = behaviour.find(isBreakage);
  if (breakage || readsAsFailure)
    return { status: 'not-comparable', cause: breakage?.type === 'emptied' ? 'empty' : 'error' };

  const delta = entry.figures.returned - earlier.figures.returned;
  return { status: decideStatus(comparison), ...groupMoves(moves), delta, saysLess: saysLess || undefined };
}

/**
 * Maps each renamed scenario to its earlier entry. They are matched by input hash, which does not include the
 * id. If several scenarios share a hash, their figures must match too.
 */
function renamesBetween(before: readonly Entry[], after: readonly Entry[]): Map<Entry, Entry> {
  const renames = new Map<Entry, Entry>();
  const [gone, added] = [missingFrom(after, before), missingFrom(before, after)];
  const keys = [(entry: Entry) => entry.input, (entry: Entry) => entry.input + JSON.stringify(entry.figures)];
  for (const keyOf of keys) {
    const earlier = uniqueBy(gone, keyOf);
    for (const [value, entry] of uniqueBy(added, keyOf)) {
      const match = earlier.get(value);
      if (entry && match) renames.set(entry, match);
    }
  }
  return renames;
}

function missingFrom(others: readonly Entry[], entries: readonly Entry[]): Entry[] {
  const inputs = new Map(others.map((entry) => [rowKeyOf(entry), entry.input]));
  return entries.filter((entry) => !isAdvertised(entry) && inputs.get(rowKeyOf(entry)) !== entry.input);
}

/** A key that several entries share maps to null. */
function uniqueBy(entries: readonly Entry[], keyOf: (entry: Entry) => string) {
  const unique = new Map<string, Entry | null>();
  for (const entry of entries) unique.set(keyOf(entry), unique.has(keyOf(entry)) ? null : entry);
  return unique;
}
