import { createHash } from 'node:crypto';
import type { Limits } from '../../config/sections/scenario.js';
import type { ClientTokens } from '../../model/clients.js';
import type { Counting } from '../../model/counting.js';
import type { RowFacts } from '../../model/entry.js';
import type { Figures } from '../../model/figures.js';
import type { Reply } from '../../model/reply.js';
import type { RowKey, RowKind } from '../../model/row.js';
import type { Problem } from '../../report/common.js';
import type { Instability } from '../normalise/difference.js';
import { sha256Of, snapshotText } from '../snapshots/text.js';
import type { Harness } from './harness.js';
import type { StepCount } from './outcome.js';

/** One row as this run found it, before any comparison. It holds no reply, so that a large suite stays small. */
export interface Measurement extends RowKey, RowFacts {
  variant?: string;
  /** For a tool that is not listed at the start: the id of the scenario's row during which it appeared. */
  after?: string;
  /** Null if the row could not be measured. */
  figures: Figures | null;
  clients: ClientTokens;
  /** One for each measured step, or one for a definition. It is empty if the row could not be measured. */
  steps: StepCount[];
  full: number | null;
  fixtures: string[];
  intent?: string;
  limits: Limits;
  scrubbed: number;
  micros: number | null;
  /** The hash of the counted bytes and the pins, by which two runs are compared. */
  digest: string;
  /** The hash of the row's snapshot, if the config asks for snapshots. */
  snapshot?: string;
  /** The same replies, counted by the rules of other releases. */
  byCounting?: Partial<Record<Counting, Measurement>>;
  /** How a second run differed, if it did. `byOrder` says that earlier scenarios are the cause. */
  instability?: Instability & { byOrder: boolean };
  /** What is wrong with the row whatever the baseline says. */
  problems: Problem[];
}

/** A measurement, and what was counted for it. A definition's `result` is the whole definition. */
export interface Observation {
  measurement: Measurement;
  replies: Reply[];
}

/** `parts` are the counted texts. A snapshot shows more than is counted, so it must repeat too. */
export function hashesOf(
  { project }: Harness,
  { kind, gate }: { kind: RowKind; gate: RowFacts['gate'] },
  replies: readonly Reply[],
  parts: readonly string[],
): Pick<Measurement, 'digest' | 'snapshot'> {
  const hasSnapshot = project.config.snapshots && gate === 'exact';
  const snapshot = hasSnapshot ? sha256Of(snapshotText(kind, replies)) : undefined;
  const hash = createHash('sha1');
  for (const part of [...parts, snapshot ?? '']) hash.update(`${part.length}:`).update(part);
  return { digest: hash.digest('base64'), snapshot };
}
