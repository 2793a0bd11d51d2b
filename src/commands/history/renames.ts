import type { KeyedEntry } from '../../engine/baseline/baseline.js';
import { rowKeyOf } from '../../model/row.js';

/**
 * The scenarios that only changed their id, each with its earlier entry. An input hash covers no id, so equal
 * hashes tell. Where several share one, their figures must tell them apart.
 */
export function renamesBetween(
  before: readonly KeyedEntry[],
  after: readonly KeyedEntry[],
): Map<KeyedEntry, KeyedEntry> {
  const renames = new Map<KeyedEntry, KeyedEntry>();
  const [gone, come] = [missingFrom(after, before), missingFrom(before, after)];
  const signs = [
    (entry: KeyedEntry) => entry.input,
    (entry: KeyedEntry) => entry.input + JSON.stringify(entry.figures),
  ];
  for (const sign of signs) {
    const earlier = soleBearers(gone, sign);
    for (const [value, entry] of soleBearers(come, sign)) {
      const match = earlier.get(value);
      if (entry && match) renames.set(entry, match);
    }
  }
  return renames;
}

function missingFrom(others: readonly KeyedEntry[], entries: readonly KeyedEntry[]): KeyedEntry[] {
  const inputs = new Map(others.map((entry) => [rowKeyOf(entry), entry.input]));
  return entries.filter((entry) => entry.kind === 'scenario' && inputs.get(rowKeyOf(entry)) !== entry.input);
}

/** Null for a value that several entries bear. */
function soleBearers(entries: readonly KeyedEntry[], sign: (entry: KeyedEntry) => string) {
  const bearers = new Map<string, KeyedEntry | null>();
  for (const entry of entries) bearers.set(sign(entry), bearers.has(sign(entry)) ? null : entry);
  return bearers;
}
