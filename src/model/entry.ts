import type { JsonObject } from '../support/json.js';
import type { ClientTokens } from './clients.js';
import type { Figures } from './figures.js';
import { type RowKey, rowKeyOf } from './row.js';

/** The fields that a measurement and a baseline's entry have in common. */
export interface RowFacts {
  /** The hash of all that the figures depend on, other than the server. */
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

/** What the gate needs to know of one reply besides its figures. A measurement keeps this, and not the reply. */
export interface ReplyTraits {
  /** The channels that hold more than white space or an empty JSON value. */
  filled: ChannelName[];
  /** The start of a short reply that reads as a failure although it has no `isError`. */
  errorExcerpt?: string;
}

/** What the baseline holds for one reply or definition, or for the sum of several steps. */
export interface Counts {
  /** Null under a ceiling, because the figures vary. */
  figures: Figures | null;
  clients?: ClientTokens;
  /**
   * Roughly how many characters were removed by scrub rules and by masking secrets. Small amounts are not
   * recorded.
   */
  removedCharacters?: number;
  /** Under a ceiling, the channels that were not empty. */
  filled?: ChannelName[];
  /** Whether the reply read as a failure when it was blessed. */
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
  /** For a tool that is not listed at the start: the id of the scenario's row during which it appears. */
  after?: string;
  /** Set if a move to new counting rules changed the figures, so that history does not blame the code. */
  recounted?: boolean;
}

export type KeyedEntry = RowKey & Entry;

export function indexEntries(entries: Iterable<KeyedEntry>): Map<string, KeyedEntry> {
  return new Map([...entries].map((entry) => [rowKeyOf(entry), entry]));
}
