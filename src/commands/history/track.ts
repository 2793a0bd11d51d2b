import type { Baseline } from '../../engine/baseline/baseline.js';
import { compare, type Comparison, isBreakage } from '../../engine/compare/comparison.js';
import { fieldsOf, rose } from '../../engine/compare/moves.js';
import { indexEntries, type KeyedEntry } from '../../model/entry.js';
import { rowKeyOf } from '../../model/row.js';
import type { Effect } from '../../report/history.js';
import { renamesBetween } from './renames.js';

/** The history of one row, across renames. The keys of the maps are indexes of commits. */
export interface Track {
  /** The row's latest entry. */
  entry: KeyedEntry;
  tokenizer: Baseline['tokenizer'];
  counting: Baseline['counting'];
  isPresent: boolean;
  ids: Set<string>;
  values: Map<number, number>;
  /** Holds zero for a commit at which the row did not move, and nothing if the row could not be compared. */
  deltas: Map<number, number>;
  effects: Map<number, Effect>;
}

const NO_EFFECT = { cause: null, renamedFrom: null, delta: null, changes: [] };
const RECOUNTED = { status: 'not-comparable', cause: 'counting' } as const;

/**
 * Follows each row through the versions of a baseline, which are added oldest first. Only each row's latest
 * entry stays in memory.
 */
export class Tracker {
  readonly tracks: Track[] = [];

  add(index: number, baseline: Baseline): void {
    const entries = [...baseline.entries.values()];
    const continued = this.continuedBy(entries);
    const surviving = new Set(continued.values());
    for (const track of this.tracks) {
      if (!track.isPresent || surviving.has(track)) continue;
      track.isPresent = false;
      track.effects.set(index, { ...NO_EFFECT, ...subjectOf(track.entry), status: 'removed' });
    }
    for (const entry of entries) this.extend(continued.get(entry), index, entry, baseline);
  }

  /**
   * Finds the existing track of each entry. A row that was removed and added again continues its old track,
   * so that it is still shown if the row came back more expensive.
   */
  private continuedBy(entries: readonly KeyedEntry[]): Map<KeyedEntry, Track> {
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

  private extend(earlier: Track | undefined, index: number, entry: KeyedEntry, baseline: Baseline): void {
    const { tokenizer, counting } = baseline;
    const before = earlier && {
      ...baseline,
      tokenizer: earlier.tokenizer,
      counting: earlier.counting,
      entries: indexEntries([{ ...earlier.entry, id: entry.id }]),
    };
    const isRecounted = earlier && earlier.counting !== counting && movedByCounting(earlier.entry, entry);
    const effect: Effect = {
      ...NO_EFFECT,
      ...subjectOf(entry),
      ...(isRecounted ? RECOUNTED : outcomeOf(entry, compare(entry, tokenizer, before))),
      renamedFrom: earlier && earlier.entry.id !== entry.id ? earlier.entry.id : null,
    };
    if (effect.status === 'unchanged' && !earlier?.isPresent) effect.status = 'new';

    const latest = { entry, tokenizer, counting, isPresent: true };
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

function subjectOf({ kind, id, figures }: KeyedEntry) {
  return { kind, id, returned: figures?.returned ?? null };
}

/**
 * Whether a change of counting rules may have moved the figures. `bless` marks such entries as `recounted`,
 * but only if it had an earlier baseline. Since the mark can be missing, an error reply whose size changed is
 * treated as recounted too.
 */
function movedByCounting(before: KeyedEntry, after: KeyedEntry): boolean {
  const isMovedError = before.error && after.error && before.figures?.returned !== after.figures?.returned;
  return Boolean(before.recounted) || Boolean(after.recounted) || isMovedError;
}

function outcomeOf(entry: KeyedEntry, comparison: Comparison): Pick<Effect, 'status'> & Partial<Effect> {
  if (comparison.state === 'new') return { status: 'new' };
  if (comparison.state === 'not-comparable') return { status: 'not-comparable', cause: comparison.cause };
  const { entry: earlier, moves, behaviour } = comparison;
  if (!earlier.figures || !entry.figures) return { status: 'unchanged' };
  // A reply that became an error or empty is shorter, but must not count as a saving.
  const breakage = behaviour.find(isBreakage);
  if (breakage) return { status: 'not-comparable', cause: breakage.type === 'emptied' ? 'empty' : 'error' };

  const moved = { ...fieldsOf(moves), delta: entry.figures.returned - earlier.figures.returned };
  if (moves.some(rose)) return { status: 'regressed', ...moved };
  if (behaviour.length > 0) return { status: 'changed', ...moved };
  return { status: moves.length > 0 ? 'improved' : 'unchanged', ...moved };
}
