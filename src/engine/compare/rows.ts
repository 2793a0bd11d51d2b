import type { Config } from '../../config/schema.js';
import { type Entry, pickFacts, type Run } from '../../model/entry.js';
import { perFigure } from '../../model/figures.js';
import { findVariant, isAdvertised, rowKeyOf } from '../../model/row.js';
import type { Problem, ProblemCode } from '../../report/common.js';
import { type GateSummary, type Row, type Status, STATUSES } from '../../report/gate.js';
import { sum, toPercent } from '../../support/numbers.js';
import { toEntry } from '../baseline/blessed.js';
import type { Measurement } from '../measure/run.js';
import type { Verdict } from './compare.js';
import { type Comparison, isBreakage } from './comparison.js';
import { groupMoves, rose } from './moves.js';

const NOT_MEASURED = perFigure(() => null);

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

/** Builds a report's rows. `checkout` is the baseline that a bless would replace. */
export function buildRows(
  { after, comparisons, removed, inDoubt, tolerance }: Omit<Verdict, 'rows'>,
  checkout: Run | undefined,
  config: Config,
): Row[] {
  // A problem of the whole run, such as an unanswered request at start-up, puts every row in doubt.
  const isAllInDoubt = inDoubt.has(rowKeyOf({ kind: null, id: null }));
  return [
    ...[...after.rows].map(([key, row]) =>
      buildRow(
        row,
        comparisons.get(key)!,
        toEntry(row, checkout),
        isAllInDoubt || inDoubt.has(key),
        tolerance?.rises.get(key),
      ),
    ),
    ...removed.map((entry) => buildRemovedRow(entry, findVariant(entry, config))),
  ];
}

/** A row that `isInDoubt` may be broken, and so must not show a saving. */
function buildRow(
  row: Measurement,
  comparison: Comparison,
  entry: Entry,
  isInDoubt: boolean,
  tolerated?: number,
): Row {
  const { id, kind, variant, full, figures, clients = {}, micros, scrubbed, intent } = row;
  const { input, gate, error, pins, tools } = row;
  const { returned, ...others } = figures ?? NOT_MEASURED;
  const compared = comparison.state === 'compared' && figures ? comparison : undefined;
  const isBroken = isInDoubt || Boolean(compared?.readsAsFailure || compared?.behaviour.some(isBreakage));
  const isSound = !isBroken && !error && row.excerpts.length === 0;
  const baseline = compared?.entry.figures?.returned ?? null;
  const delta = baseline === null || (returned! < baseline && isBroken) ? null : returned! - baseline;
  const { removedCharacters, filled, errorLike, steps } = entry;
  const recorded = { removedCharacters, filled, errorLike, steps, ...pickFacts(entry) };
  // V8 gives an object that starts with a spread a layout of its own, which takes 12 KB for each row.
  return {
    id,
    ...{ kind, variant, status: figures ? decideStatus(comparison, isInDoubt) : 'error', full, returned },
    saved: full !== null && returned !== null && (isSound || returned > full) ? full - returned : null,
    ...others,
    ...{ baseline, delta, percent: delta === null ? null : toPercent(delta, baseline!), micros },
    notComparable:
      comparison.state === 'not-comparable'
        ? {
            cause: comparison.cause,
            previous: comparison.entry.figures?.returned ?? null,
            requests: comparison.requests,
          }
        : undefined,
    saysLess: compared?.saysLess ? [] : undefined,
    tolerated,
    upFront: row.upFront,
    clients: Object.keys(clients).length > 0 ? clients : undefined,
    ...groupMoves(compared?.moves ?? []),
    ...{ marks: [], scrubbed, intent, input, gate, error, pins, tools },
    recorded: Object.values(recorded).some(Boolean) ? recorded : undefined,
  };
}

function buildRemovedRow(
  { id, kind, figures, input, gate, error, pins, tools }: Entry,
  variant?: string,
): Row {
  return {
    ...{ id, kind, variant, status: 'removed', full: null, ...NOT_MEASURED, saved: null },
    ...{ baseline: figures?.returned ?? null, delta: null, percent: null, micros: null },
    ...{ changes: [], marks: [], scrubbed: 0, input, gate, error, pins, tools },
  };
}

export function decideStatus(comparison: Comparison, isInDoubt = false): Exclude<Status, 'error'> {
  if (comparison.state !== 'compared') return comparison.state;
  const { moves, behaviour, snapshot, saysLess, readsAsFailure } = comparison;
  if (moves.some(rose)) return 'regressed';
  // A row can be `improved` although one channel became empty, since the server may have dropped a duplicate.
  if (behaviour.some((change) => change.type !== 'emptied' || change.isWhole || moves.length === 0))
    return 'changed';
  if (moves.length === 0) return snapshot === 'differs' || saysLess ? 'changed' : 'unchanged';
  return isInDoubt || readsAsFailure ? 'changed' : 'improved';
}

export function summarise(rows: readonly Row[], tokenizer: string): GateSummary {
  const total = (
    among: readonly Row[],
    figure: 'full' | 'returned' | 'saved' | 'baseline' | 'delta' | 'scrubbed' | 'upFront',
  ) => sum(among.map((row) => row[figure] ?? 0));
  const having = (status: Status) => rows.filter((row) => row.status === status);
  const withFile = rows.filter(({ saved }) => saved !== null);
  const comparable = rows.filter(({ delta }) => delta !== null);
  const [baseline, delta] = [total(comparable, 'baseline'), total(comparable, 'delta')];
  return {
    tokenizer,
    full: total(withFile, 'full'),
    returned: total(withFile, 'returned'),
    saved: total(withFile, 'saved'),
    ...(comparable.length > 0 ? { baseline, delta } : { baseline: null, delta: null }),
    percent: toPercent(delta, baseline),
    added: total(having('new'), 'returned'),
    removed: total(having('removed'), 'baseline'),
    definitions: total(rows.filter(isAdvertised), 'returned'),
    upFront: total(rows, 'upFront'),
    scrubbed: total(rows, 'scrubbed'),
    statuses: Object.fromEntries(STATUSES.map((status) => [status, having(status).length])) as Record<
      Status,
      number
    >,
  };
}
