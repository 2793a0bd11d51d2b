import { isDeepStrictEqual } from 'node:util';
import { COUNTING_RULES } from '../../model/counting.js';
import type { KeyedEntry } from '../../model/entry.js';
import { rowKeyOf } from '../../model/row.js';
import type { Problem, ProblemCode } from '../../report/common.js';
import type { Row } from '../../report/gate.js';
import type { Baseline } from '../baseline/baseline.js';
import { observedEntry, recordedEntry } from '../baseline/entry.js';
import type { Measurement } from '../measure/measurement.js';
import { compare } from './comparison.js';
import { type Results, staleEntries, variantOf } from './results.js';
import { removedRow, rowFor } from './rows.js';

const BROKEN_REPLY_CODES: readonly ProblemCode[] = [
  'behaviour-changed',
  'expectation',
  'unstable',
  'unknown-tool',
  'unrecorded-request',
  'server-fault',
];

/** The keys of the rows whose replies may be broken, according to these problems. */
export function rowsInDoubt(problems: readonly Problem[]): Set<string> {
  return new Set(problems.filter(({ code }) => BROKEN_REPLY_CODES.includes(code)).map(rowKeyOf));
}

/** Builds the report's rows by comparing with `reference`: the base's baseline, or else the checkout's. */
export function tableOf(
  results: Results,
  { checkout, reference }: Record<'checkout' | 'reference', Baseline | undefined>,
  problems: readonly Problem[],
): Row[] {
  const { measurements, config, snapshots } = results;
  const inDoubt = rowsInDoubt(problems);
  const measured = measurements.map((row) =>
    rowFor(row, {
      comparison: compare(observedEntry(row, reference?.counting), config.tokenizer, reference),
      recorded: entryToRecord(row, results, checkout),
      // A problem of the whole run, such as an unanswered request at start-up, puts every row in doubt.
      isInDoubt: inDoubt.has(rowKeyOf(row)) || inDoubt.has(rowKeyOf({ kind: null, id: null })),
      differsFromSnapshot: snapshots.get(rowKeyOf(row)) === 'differs',
    }),
  );
  return [
    ...measured,
    ...staleEntries(results, reference).map((entry) => removedRow(entry, variantOf(entry, config))),
  ];
}

/**
 * Whether the baseline's counting rules give this row other figures, or another input hash, than this run's
 * rules do.
 */
export function isCountedDifferently(row: Measurement, { counting }: Baseline): boolean {
  const other = row.byCounting?.[counting];
  return other !== undefined && (other.input !== row.input || !isDeepStrictEqual(other.figures, row.figures));
}

function entryToRecord(row: Measurement, { counting }: Results, checkout: Baseline | undefined): KeyedEntry {
  const entry = recordedEntry(observedEntry(row), COUNTING_RULES[counting], checkout);
  const isRecounted =
    checkout && checkout.counting !== counting && row.gate === 'exact' && isCountedDifferently(row, checkout);
  return isRecounted ? { ...entry, recounted: true } : entry;
}
