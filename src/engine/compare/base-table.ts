import { indexEntries, type KeyedEntry } from '../../model/entry.js';
import { perFigure } from '../../model/figures.js';
import { nameOf, type RowKey, rowKeyOf } from '../../model/row.js';
import type { Problem } from '../../report/common.js';
import { type Mark, MARKS, type Row } from '../../report/gate.js';
import { atPointer, toPointer } from '../../support/json.js';
import type { Baseline } from '../baseline/baseline.js';
import { observedEntry } from '../baseline/entry.js';
import type { Measurement } from '../measure/measurement.js';
import type { BaseRun } from './base-run.js';
import { compare, type Comparison, isMismatch } from './comparison.js';
import { waiverTest } from './coverage.js';
import { rose } from './moves.js';
import { type Results, variantOf } from './results.js';
import { rowsInDoubt, tableOf } from './table.js';

/** What is known of the branch that a change is going into. */
export interface BaseFacts {
  /** Undefined if the base has no baseline. */
  baseline: Baseline | undefined;
  /** The parsed value of the base's config. */
  config?: unknown;
  run?: BaseRun;
  /** Whether the change is known to touch nothing but documentation. */
  isDocsOnly: boolean;
  /** Whether the change rewrote a row's snapshot. */
  hasNewSnapshot?: (row: RowKey) => boolean;
}

/** What is needed to compare one row with the base. */
interface BaseRowFacts {
  measurement: Measurement;
  /** The measurement as an entry, counted by the base's rules. */
  observed: KeyedEntry;
  /** The checkout's entry compared with the base's. Undefined if the checkout has none. */
  edit: Comparison | undefined;
  /**
   * The row as measured by a saved run of the base. If set, it replaces the base's entry as the starting
   * point of the delta.
   */
  start: KeyedEntry | undefined;
}

/** The rows compared with the base, and the entries that they were compared with. */
interface BaseTable {
  rows: Row[];
  reference: Baseline | undefined;
}

/**
 * Compares the rows with the base, and marks what the change did to each. `problems` must have been through
 * `markInherited`.
 */
export function tableAgainstBase(
  results: Results,
  base: BaseFacts,
  checkout: Baseline | undefined,
  problems: readonly Problem[],
): BaseTable {
  const factsByRow = rowFactsOf(results, base, checkout);
  const starts = [...factsByRow.values()].flatMap(({ start }) => start ?? []);
  const reference = base.baseline && {
    ...base.baseline,
    entries: indexEntries([...base.baseline.entries.values(), ...starts]),
  };
  const isNewlyWaived = newWaiverTest(results, base.baseline);
  const own = new Set(problems.filter(({ inherited }) => !inherited).map(rowKeyOf));
  const inherited = new Set(problems.filter(({ inherited }) => inherited).map(rowKeyOf));

  const rows = tableOf(results, { checkout, reference }, problems).map((row) => {
    const facts = factsByRow.get(rowKeyOf(row));
    const hasNewSnapshot = facts?.measurement.snapshot !== undefined && base.hasNewSnapshot?.(row) === true;
    const isBlessed = hasNewSnapshot || (facts?.edit !== undefined && differs(facts.edit));
    const ceilingChange = facts && ceilingChangeOf(facts.measurement, base);
    // A fall may come from the base and not from this change: with the ratchet off, the base can be cheaper
    // than its own baseline, and a change to documentation alone saves nothing.
    const mayBeSavedOnBase = !facts?.start && (!results.config.ratchet || base.isDocsOnly);
    const marks: Partial<Record<Mark, boolean>> = {
      ...(facts && base.baseline && marksOf(facts, base.baseline, results)),
      blessed: isBlessed,
      removed: row.status === 'removed',
      waived: isNewlyWaived(row),
      'raised-ceiling': ceilingChange && rose(ceilingChange),
      unblessed: row.status === 'improved' && !isBlessed && mayBeSavedOnBase,
      inherited: !isBlessed && inherited.has(rowKeyOf(row)) && !own.has(rowKeyOf(row)),
    };
    const isMoveFromBase = marks.unblessed || (marks.inherited && !facts?.start);
    return {
      ...row,
      ...(isMoveFromBase && { delta: null, percent: null }),
      status:
        (marks['raised-ceiling'] || hasNewSnapshot) && row.status === 'unchanged' ? 'changed' : row.status,
      ceilingChange,
      marks: MARKS.filter((mark) => marks[mark]),
    };
  });
  return { rows, reference };
}

function rowFactsOf(
  results: Results,
  base: BaseFacts,
  checkout: Baseline | undefined,
): Map<string, BaseRowFacts> {
  const { tokenizer } = results.config;
  const isUsable =
    base.run?.measured.counting === base.baseline?.counting &&
    base.run?.measured.tokenizer === base.baseline?.tokenizer;
  const run = isUsable ? base.run : undefined;
  const brokenOnBase = rowsInDoubt(run?.problems ?? []);
  const factsByRow = results.measurements.map((measurement): [string, BaseRowFacts] => {
    const key = rowKeyOf(measurement);
    const observed = observedEntry(measurement, base.baseline?.counting);
    const entry = checkout?.entries.get(key);
    const edit =
      entry &&
      compare(
        recountedLike(entry, observedEntry(measurement, checkout!.counting), observed),
        checkout!.tokenizer,
        base.baseline,
      );
    // The base's saved run is ignored in two cases. If the change raised the row's baseline entry, comparing
    // with that run could hide the rise. If the change fixes a reply that is broken on the base, comparing
    // with the broken reply would make the fix look like a rise.
    const raisesEntry = edit?.state === 'compared' ? edit.moves.some(rose) : edit !== undefined;
    const usesSavedRun =
      !raisesEntry && (!brokenOnBase.has(key) || !differs(compare(observed, tokenizer, run?.measured)));
    return [
      key,
      { measurement, observed, edit, start: usesSavedRun ? run?.measured.entries.get(key) : undefined },
    ];
  });
  return new Map(factsByRow);
}

/**
 * Estimates an entry under other counting rules, by adding `to` minus `from` to its figures. `from` is this
 * run's row under the entry's rules, and `to` is the same row under the other rules.
 */
function recountedLike(entry: KeyedEntry, from: KeyedEntry, to: KeyedEntry): KeyedEntry {
  const [own, before, after] = [entry.figures, from.figures, to.figures];
  return {
    ...entry,
    input: entry.input === from.input ? to.input : entry.input,
    figures: own && before && after ? perFigure((name) => own[name] + after[name] - before[name]) : own,
  };
}

function marksOf(
  { observed, edit }: BaseRowFacts,
  base: Baseline,
  { config }: Results,
): Partial<Record<Mark, boolean>> {
  const onBase = base.entries.get(rowKeyOf(observed));
  const now = compare(observed, config.tokenizer, base);
  const [edits, moves] = [edit, now].map((comparison) =>
    comparison?.state === 'compared' ? comparison.moves : [],
  );
  return {
    'new-input': observed.gate === 'exact' && onBase !== undefined && onBase.input !== observed.input,
    ceiling: observed.gate === 'ceiling' && onBase?.gate !== 'ceiling',
    headroom:
      observed.figures !== null &&
      edits!.filter(rose).some(({ figure, step, from, to }) => {
        const move = moves!.find((other) => other.figure === figure && other.step === step);
        // A raised entry has headroom if it is above what this run measured. `scrubbed` is recorded only
        // roughly, so it has headroom only if this run shows no rise in it at all.
        return figure === 'scrubbed' ? !move : to > (move?.to ?? from);
      }),
    emptied:
      now.state === 'compared' && now.behaviour.some((change) => change.type === 'emptied' && change.isWhole),
    'dropped-client': Object.keys(onBase?.clients ?? {}).some(
      (name) => !config.clients.some((client) => client === name),
    ),
  };
}

/**
 * Returns a function that is true for a row that this change waived. A waiver is taken to be new if the base
 * measured the tool, or did not offer it.
 */
function newWaiverTest(results: Results, base: Baseline | undefined): (row: Row) => boolean {
  if (!base) return () => false;
  const isWaived = waiverTest(results);
  const entries = [...base.entries.values()];
  const measuredOnBase = new Set(entries.flatMap(({ tools }) => tools));
  const offeredOnBase = new Set(
    entries.map((entry) =>
      rowKeyOf({ ...entry, id: nameOf({ ...entry, variant: variantOf(entry, results.config) }) }),
    ),
  );
  const isNew = (kind: Row['kind'], id: string) =>
    isWaived(kind, id) && (measuredOnBase.has(id) || !offeredOnBase.has(rowKeyOf({ kind, id })));
  return (row) =>
    isNew(row.kind, nameOf(row)) ||
    (row.status === 'removed' && row.tools.some((tool) => isNew('definition', tool)));
}

/** A baseline holds no limits, so the earlier ceiling comes from the base's config. */
function ceilingChangeOf(row: Measurement, { baseline, config }: BaseFacts): Row['ceilingChange'] {
  if (row.gate !== 'ceiling' || baseline?.entries.get(rowKeyOf(row))?.gate !== 'ceiling') return undefined;
  const from =
    atPointer(config, toPointer(['scenarios', nameOf(row), 'limits', 'maxTokens'])) ??
    atPointer(config, '/limits/maxTokens');
  const to = row.limits.maxTokens;
  return typeof from === 'number' && typeof to === 'number' && from !== to ? { from, to } : undefined;
}

function differs(comparison: Comparison): boolean {
  return comparison.state !== 'compared' || isMismatch(comparison);
}
