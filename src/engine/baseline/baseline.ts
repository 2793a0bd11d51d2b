import type { Figures } from '../../model/figures.js';
import { type RowKey, rowKeyOf } from '../../model/row.js';
import type { JsonObject } from '../../support/json.js';

export const BASELINE_FORMAT = 1;

/** What the baseline holds for one row. */
export interface Entry {
  /** The hash of all that the figures depend on, other than the server. */
  input: string;
  gate: 'exact' | 'ceiling';
  /** Null under a ceiling, whose figures vary. */
  figures: Figures | null;
  error: boolean;
  pins: JsonObject;
  /** The tools that a scenario measures. */
  tools: string[];
}

export type KeyedEntry = RowKey & Entry;

export interface Baseline {
  counting: number;
  tokenizer: string;
  fixtures: ReadonlyMap<string, string>;
  /** By `rowKeyOf`. */
  entries: ReadonlyMap<string, KeyedEntry>;
}

export function indexEntries(entries: Iterable<KeyedEntry>): Map<string, KeyedEntry> {
  return new Map([...entries].map((entry) => [rowKeyOf(entry), entry]));
}

/** The entry that blessing records for a row. Nothing that varies between runs may get into it. */
export function entryFor({ kind, id, input, gate, figures, error, pins, tools }: KeyedEntry): KeyedEntry {
  return { kind, id, input, gate, figures: gate === 'exact' ? figures : null, error, pins, tools };
}
