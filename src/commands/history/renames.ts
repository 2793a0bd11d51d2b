import type { Entry } from '../../model/entry.js';
import { isAdvertised, rowKeyOf } from '../../model/row.js';

/**
 * Maps each renamed scenario to its earlier entry. They are matched by input hash, which does not include the
 * id. If several scenarios share a hash, their figures must match too.
 */
export function renamesBetween(before: readonly Entry[], after: readonly Entry[]): Map<Entry, Entry> {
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
