import type { JsonObject } from '../support/json.js';
import type { ClientTokens } from './clients.js';
import type { Figures } from './figures.js';
import { type RowKey, rowKeyOf } from './row.js';

/** The fields that a measurement and a baseline's entry have in common. */
export interface RowFacts {
  /** The input hash: it covers everything that the figures depend on, except the server. */
  input: string;
  gate: 'exact' | 'ceiling';
  error: boolean;
  pins: JsonObject;
  /** The tools that a scenario measures. */
  tools: string[];
}

/** The parts of a reply that can be empty. */
export const CHANNEL_NAMES = ['text', 'structured', 'media'] as const;
export type ChannelName = (typeof CHANNEL_NAMES)[number];

/** What the gate needs from a reply besides its figures. A measurement stores this in place of the reply. */
export interface ReplyTraits {
  /** The channels that hold more than white space or an empty JSON value. */
  filled: ChannelName[];
  /** Set if a short reply looks like an error message but lacks `isError`. It is the start of that reply. */
  errorExcerpt?: string;
}

/** What the baseline holds for one reply or definition, or for the sum of several steps. */
export interface Counts {
  /** Null for a row with `gate: ceiling`, whose figures vary between runs. */
  figures: Figures | null;
  clients?: ClientTokens;
  /**
   * Roughly how many characters were removed by scrub rules and by masking secrets. Small amounts are not
   * recorded.
   */
  removedCharacters?: number;
  /** For a row with `gate: ceiling`, the channels that were not empty. */
  filled?: ChannelName[];
  /** Whether the blessed reply looked like an error message although it lacked `isError`. */
  errorLike?: boolean;
}

export interface StepCounts extends Counts {
  /** The step's position in its scenario, from 1. Steps that are not measured have a position too. */
  step: number;
}

/** What the baseline holds for one row. */
export interface Entry extends RowFacts, Counts {
  /** Only a scenario with several measured steps has these. */
  steps?: StepCounts[];
  /** For a tool that the server lists only later: the row id of the scenario during which it appears. */
  after?: string;
  /** Set if new counting rules changed the figures, so that `history` does not blame the server for it. */
  recounted?: boolean;
}

export type KeyedEntry = RowKey & Entry;

export function indexEntries(entries: Iterable<KeyedEntry>): Map<string, KeyedEntry> {
  return new Map([...entries].map((entry) => [rowKeyOf(entry), entry]));
}
