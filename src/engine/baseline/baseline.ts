import type { KeyedEntry } from '../../model/entry.js';

export { type Entry, indexEntries, type KeyedEntry } from '../../model/entry.js';

export const BASELINE_FORMAT = 1;

export interface Baseline {
  counting: number;
  tokenizer: string;
  fixtures: ReadonlyMap<string, string>;
  /** By `rowKeyOf`. */
  entries: ReadonlyMap<string, KeyedEntry>;
}

/** The entry that blessing records for a row. Nothing that varies between runs may get into it. */
export function entryFor({ kind, id, input, gate, figures, error, pins, tools }: KeyedEntry): KeyedEntry {
  return { kind, id, input, gate, figures: gate === 'exact' ? figures : null, error, pins, tools };
}
