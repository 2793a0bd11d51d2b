import type { Limits } from '../../config/sections/scenario.js';
import type { ClientTokens } from '../../model/clients.js';
import type { Counting } from '../../model/counting.js';
import type { RowFacts } from '../../model/entry.js';
import type { Figures } from '../../model/figures.js';
import type { Reply } from '../../model/reply.js';
import type { RowKey, RowKind } from '../../model/row.js';
import type { Problem } from '../../report/common.js';
import { digestOf } from '../../support/digest.js';
import type { Instability } from '../normalise/difference.js';
import { sha256Of, snapshotText } from '../snapshots/text.js';
import type { Harness } from './harness.js';
import type { StepCount } from './outcome.js';

/** One row as this run found it, before any comparison. Replies are left out to save memory. */
export interface Measurement extends RowKey, RowFacts {
  variant?: string;
  /** Set for a tool that was not listed at start-up: the row id of the scenario that made it appear. */
  after?: string;
  /** Null if the row could not be measured. */
  figures: Figures | null;
  clients: ClientTokens;
  /** One item for each measured step; a definition has one. Empty if the row could not be measured. */
  steps: StepCount[];
  full: number | null;
  fixtures: string[];
  intent?: string;
  limits: Limits;
  scrubbed: number;
  micros: number | null;
  /** A hash of the counted bytes and the pins. Two runs agree if their digests are equal. */
  digest: string;
  /** The hash of the row's snapshot, if the config asks for snapshots. */
  snapshot?: string;
  /** This row under other countings, for comparison with a baseline that uses one of them. */
  byCounting?: Partial<Record<Counting, Measurement>>;
  /** How a second run differed, if it did. `byOrder` is true if the order of the scenarios caused it. */
  instability?: Instability & { byOrder: boolean };
  /** The row's problems that do not depend on the baseline. */
  problems: Problem[];
}

/** A measurement with its replies. For a definition, the reply's `result` is the whole definition. */
export interface Observation {
  measurement: Measurement;
  replies: Reply[];
}

/**
 * Hashes a row. `parts` stand for what was counted. The digest also covers the snapshot, which holds fields that
 * are not counted but must still be stable.
 */
export function hashesOf(
  { project }: Harness,
  { kind, gate }: { kind: RowKind; gate: RowFacts['gate'] },
  replies: readonly Reply[],
  parts: readonly string[],
): Pick<Measurement, 'digest' | 'snapshot'> {
  const hasSnapshot = project.config.snapshots && gate === 'exact';
  const snapshot = hasSnapshot ? sha256Of(snapshotText(kind, replies)) : undefined;
  return { digest: digestOf([...parts, snapshot ?? '']), snapshot };
}
