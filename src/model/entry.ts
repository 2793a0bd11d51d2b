import type { JsonObject } from '../support/json.js';
import { sum } from '../support/numbers.js';
import type { ClientName, ClientTokens } from './clients.js';
import { addFigures, type Figures } from './figures.js';
import type { Reply } from './reply.js';
import { type RowKey, rowKeyOf } from './row.js';

/** The number of today's measuring rules, as baselines and reports name them. */
export const COUNTING = 2;

/** The parts of a reply that can be empty. */
export const CHANNEL_NAMES = ['text', 'structured', 'media'] as const;
export type ChannelName = (typeof CHANNEL_NAMES)[number];

/** What is known of one reply or definition, or of the sum of several steps. */
export interface Counts {
  /** Null if the row could not be measured, and in a baseline for a row with `gate: ceiling`. */
  figures: Figures | null;
  clients?: ClientTokens;
  /** Roughly how many characters scrub rules and masks removed. A baseline leaves out small amounts. */
  removedCharacters?: number;
  /** The channels that were not empty. A baseline has this only for a row with `gate: ceiling`. */
  filled?: ChannelName[];
  /** Whether the reply looked like an error message although it lacked `isError`. */
  errorLike?: boolean;
}

export interface StepCounts extends Counts {
  /** The step's position in its scenario, from 1. Steps that are not measured have a position too. */
  step: number;
}

/** When a client that defers tools sends a definition to the model. */
export const LOADINGS = ['on-demand', 'always', 'never'] as const;
export type Loading = (typeof LOADINGS)[number];

/** Facts about a row that are stored as they were measured. One that an older entry lacks is not compared. */
export interface Facts {
  /** For a tool that the server lists only later: the row id of the scenario during which it appears. */
  after?: string;
  /** The number and the hash of the words that an exact row says. */
  words?: string;
  loading?: Loading;
  /** The hash of each file that the command of a fixture, a service or the tokenizer names. */
  files?: Record<string, string>;
  /** Each request that has an answer, with the answer's hash. */
  requests?: Record<string, string>;
  /** With an upstream, the input hash without the answers. */
  calls?: string;
}

export function pickFacts({ after, words, loading, files, requests, calls }: Facts): Facts {
  return { after, words, loading, files, requests, calls };
}

/** One row, as far as it is compared. */
export interface Entry extends RowKey, Counts, Facts {
  /** The input hash: it covers everything that the figures depend on, except the server. */
  input: string;
  gate: 'exact' | 'ceiling';
  error: boolean;
  pins: JsonObject;
  /** The tools that a scenario measures. */
  tools: string[];
  /** Only a scenario with several measured steps has these. */
  steps?: StepCounts[];
  /** The hash of the row's snapshot, if the config asks for snapshots and the row has one. */
  snapshot?: string;
  /** Set if an earlier release counted the entry, by rules that are gone. */
  counting?: 1;
}

/** The rows of one measurement, or of the baseline that a measurement was blessed into. */
export interface Run<Row extends Entry = Entry> {
  tokenizer: string;
  /** The hash of each fixture. */
  fixtures: ReadonlyMap<string, string>;
  /** By `rowKeyOf`. */
  rows: ReadonlyMap<string, Row>;
}

/** Where a run's replies are found. For a definition, the reply's `result` is the whole definition. */
export interface ReplySource {
  load(row: Entry): Reply[] | undefined;
}

export function indexRows<Row extends RowKey>(rows: Iterable<Row>): Map<string, Row> {
  return new Map([...rows].map((row) => [rowKeyOf(row), row]));
}

/** A scenario's counts, from those of its measured steps. */
export function addSteps(steps: readonly StepCounts[]): Pick<Entry, keyof Counts | 'steps'> {
  const { step, ...first } = steps[0]!;
  if (steps.length === 1) return first;
  const total = (client: ClientName) => [client, sum(steps.map(({ clients }) => clients![client]!))];
  return {
    figures: steps.map(({ figures }) => figures!).reduce(addFigures),
    clients: Object.fromEntries(
      (Object.keys(first.clients ?? {}) as ClientName[]).map(total),
    ) as ClientTokens,
    steps: [...steps],
  };
}

/** What scrubbing removes varies between runs, so only a rise above half as much again, plus 200, counts. */
export function removesClearlyMore(a: Counts, b: Counts): boolean {
  return (a.removedCharacters ?? 0) > (b.removedCharacters ?? 0) * 1.5 + 200;
}
