import type { Row, Status } from '../../report/gate.js';
import { percentOf } from '../../support/numbers.js';
import type { KeyedEntry } from '../baseline/baseline.js';
import type { Measurement } from '../measure/measurement.js';
import { type Comparison, rose } from './comparison.js';

const NO_FIGURES = {
  returned: null,
  text: null,
  structured: null,
  media: null,
  blobBytes: null,
  outputSchema: null,
};

/** `doubted` says that the reply may be broken, so that nothing about it may read as a saving. */
export function rowFor(measurement: Measurement, comparison: Comparison, doubted: boolean): Row {
  const { id, kind, full, figures, micros, scrubbed, intent, input, gate, error, pins, tools } = measurement;
  const { returned, ...others } = figures ?? NO_FIGURES;
  const isSound = !doubted && !error;
  const status = statusOf(measurement, comparison, doubted);
  const compared = comparison.state === 'compared' ? comparison : undefined;
  const baseline = compared?.entry.figures?.returned ?? null;
  const moved = baseline === null || returned === null ? null : returned - baseline;
  const mayFall = !doubted && error === compared?.entry.error;
  const delta = moved !== null && (moved >= 0 || mayFall) ? moved : null;
  return {
    id,
    kind,
    status,
    full,
    returned,
    saved: full !== null && returned !== null && (isSound || returned > full) ? full - returned : null,
    ...others,
    baseline,
    delta,
    percent: delta === null ? null : percentOf(delta, baseline!),
    micros,
    changes: compared?.changes ?? [],
    marks: [],
    ...{ scrubbed, intent, input, gate, error, pins, tools },
  };
}

export function removedRow({ id, kind, figures, input, gate, error, pins, tools }: KeyedEntry): Row {
  const nothing = {
    full: null,
    ...NO_FIGURES,
    saved: null,
    delta: null,
    percent: null,
    micros: null,
    scrubbed: 0,
  };
  const baseline = figures?.returned ?? null;
  return {
    id,
    kind,
    status: 'removed',
    ...nothing,
    baseline,
    changes: [],
    marks: [],
    input,
    gate,
    error,
    pins,
    tools,
  };
}

function statusOf({ figures }: Measurement, comparison: Comparison, doubted: boolean): Status {
  if (!figures) return 'error';
  if (comparison.state === 'new' || comparison.state === 'not-comparable') return comparison.state;
  if (comparison.state === 'no-figures') return comparison.behaviour.length > 0 ? 'changed' : 'unchanged';
  if (comparison.changes.some(rose)) return 'regressed';
  if (comparison.behaviour.length > 0) return 'changed';
  if (comparison.changes.length === 0) return 'unchanged';
  return doubted ? 'changed' : 'improved';
}
