import type { Counting } from '../../model/counting.js';
import type { KeyedEntry } from '../../model/entry.js';

export const LATEST_FORMAT = 2;

export interface Baseline {
  counting: Counting;
  tokenizer: string;
  fixtures: ReadonlyMap<string, string>;
  /** By `rowKeyOf`. */
  entries: ReadonlyMap<string, KeyedEntry>;
}
