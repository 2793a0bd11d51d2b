import type { Counting } from '../../model/counting.js';
import type { KeyedEntry } from '../../model/entry.js';

export { type Entry, indexEntries, type KeyedEntry } from '../../model/entry.js';

export const LATEST_FORMAT = 2;

export interface Baseline {
  counting: Counting;
  tokenizer: string;
  fixtures: ReadonlyMap<string, string>;
  /** By `rowKeyOf`. */
  entries: ReadonlyMap<string, KeyedEntry>;
}

/** The entry that blessing records for a row. Nothing that varies between runs may get into it. */
export function entryFor({ kind, id, input, gate, figures, error, pins, tools }: KeyedEntry): KeyedEntry {
  return { kind, id, input, gate, figures: gate === 'exact' ? figures : null, error, pins, tools };
}
