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
  /** Whether a problem suggests that the reply is broken. If so, the row must not show a saving. */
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
  // The delta is not `returned` minus `baseline`, because `returned` may use newer counting rules. Both ends
  // of a move use the baseline's rules.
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
  // A row can be `improved` although one channel became empty, since the server may have dropped a duplicate.
  if (behaviour.some((change) => change.type !== 'emptied' || change.isWhole || moves.length === 0))
    return 'changed';
  if (moves.length === 0) return differsFromSnapshot ? 'changed' : 'unchanged';
  return isInDoubt ? 'changed' : 'improved';
}

/** Returns the fields of the entry that a report's row does not already have. */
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
