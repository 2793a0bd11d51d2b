import type { KeyedEntry } from '../../model/entry.js';
import { perFigure } from '../../model/figures.js';
import type { Row, Status } from '../../report/gate.js';
import { percentOf } from '../../support/numbers.js';
import type { Measurement } from '../measure/measurement.js';
import { type Comparison, isBreakage } from './comparison.js';
import { fieldsOf, rose } from './moves.js';

const NOT_MEASURED = perFigure(() => null);

export interface RowEvidence {
  comparison: Comparison;
  /** The entry that `bless` would write. */
  recorded: KeyedEntry;
  /** A problem says that the reply may be broken, so nothing about it may read as a saving. */
  isInDoubt: boolean;
  differsFromSnapshot: boolean;
}

export function rowFor(measurement: Measurement, evidence: RowEvidence): Row {
  const { id, kind, variant, full, figures, clients, micros, scrubbed, intent } = measurement;
  const { input, gate, error, pins, tools } = measurement;
  const { comparison, recorded, isInDoubt } = evidence;
  const { returned, ...others } = figures ?? NOT_MEASURED;
  const compared = comparison.state === 'compared' && figures ? comparison : undefined;
  const isBroken = isInDoubt || Boolean(compared?.behaviour.some(isBreakage));
  const isSound =
    !isBroken && !error && ![recorded, ...(recorded.steps ?? [])].some(({ errorLike }) => errorLike);

  const moved = fieldsOf(compared?.moves ?? []);
  const baseline = compared?.entry.figures?.returned ?? null;
  // The delta comes from the move, which uses the baseline's counting rules. `returned` may use newer rules.
  const { from = 0, to = 0 } = moved.changes.find(({ figure }) => figure === 'returned') ?? {};
  const delta = baseline === null || (to < from && isBroken) ? null : to - from;
  return {
    id,
    kind,
    variant,
    status: statusOf(measurement, evidence),
    full,
    returned,
    saved: full !== null && returned !== null && (isSound || returned > full) ? full - returned : null,
    ...others,
    baseline,
    delta,
    percent: delta === null ? null : percentOf(delta, baseline!),
    micros,
    clients: Object.keys(clients).length > 0 ? clients : undefined,
    ...moved,
    marks: [],
    ...{ scrubbed, intent, input, gate, error, pins, tools },
    recorded: detailOf(recorded),
  };
}

export function removedRow(
  { id, kind, figures, input, gate, error, pins, tools }: KeyedEntry,
  variant?: string,
): Row {
  return {
    id,
    kind,
    variant,
    status: 'removed',
    ...{ full: null, ...NOT_MEASURED, saved: null },
    ...{ baseline: figures?.returned ?? null, delta: null, percent: null, micros: null },
    ...{ changes: [], marks: [], scrubbed: 0 },
    ...{ input, gate, error, pins, tools },
  };
}

function statusOf(
  { figures }: Measurement,
  { comparison, isInDoubt, differsFromSnapshot }: RowEvidence,
): Status {
  if (!figures) return 'error';
  if (comparison.state !== 'compared') return comparison.state;
  const { moves, behaviour } = comparison;
  if (moves.some(rose)) return 'regressed';
  // If only one channel became empty, the row can still be `improved`: once blessed, that is a dropped copy.
  if (behaviour.some((change) => change.type !== 'emptied' || change.isWhole || moves.length === 0))
    return 'changed';
  if (moves.length === 0) return differsFromSnapshot ? 'changed' : 'unchanged';
  return isInDoubt ? 'changed' : 'improved';
}

/** The part of an entry that the row's own fields do not give. */
function detailOf({
  removedCharacters,
  filled,
  errorLike,
  steps,
  after,
  recounted,
}: KeyedEntry): Row['recorded'] {
  const detail = { removedCharacters, filled, errorLike, steps, after, recounted };
  return Object.values(detail).some(Boolean) ? detail : undefined;
}
