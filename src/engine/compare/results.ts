import type { Config } from '../../config/schema.js';
import type { Counting } from '../../model/counting.js';
import type { KeyedEntry } from '../../model/entry.js';
import { isAdvertised, rowIdOf, rowKeyOf } from '../../model/row.js';
import type { Baseline } from '../baseline/baseline.js';
import type { ProjectMeasurement } from '../measure/measure-project.js';

/** All that judging needs from one run. Nothing in `compare/` reads a server or the checkout. */
export interface Results extends Pick<
  ProjectMeasurement,
  'measurements' | 'selection' | 'offers' | 'fixtureHashes'
> {
  config: Config;
  counting: Counting;
  /** The rows whose snapshot is missing or differs from the present reply, keyed by `rowKeyOf`. */
  snapshots: ReadonlyMap<string, 'differs' | 'missing'>;
}

/** The keys of the rows that still exist: those measured, and the scenarios that this run skipped. */
export function knownRowKeys({ measurements, offers, selection }: Results): Set<string> {
  const isRun = new Set(offers.flatMap(({ scenarios }) => scenarios));
  const ids = [
    ...offers.flatMap(({ variant, scenarios }) => scenarios.map((id) => rowIdOf(id, variant))),
    ...selection.all.map(({ id }) => id).filter((id) => !isRun.has(id)),
  ];
  return new Set([...measurements.map(rowKeyOf), ...ids.map((id) => rowKeyOf({ kind: 'scenario', id }))]);
}

/** The entries that this run is responsible for, and that no longer have a row. */
export function staleEntries(results: Results, baseline: Baseline | undefined): KeyedEntry[] {
  const known = knownRowKeys(results);
  const scenarios = results.measurements.filter((row) => !isAdvertised(row));
  const completed = new Set(scenarios.filter(({ figures }) => figures).map(({ id }) => id));
  // An entry with `after` is a tool that appears only during the scenario that `after` names. While that
  // scenario exists, the entry can be stale only if this run completed the scenario.
  const isJudgedHere = ({ id, after }: KeyedEntry) =>
    after !== undefined && known.has(rowKeyOf({ kind: 'scenario', id: after }))
      ? completed.has(after)
      : results.selection.covers({ id });
  return [...(baseline?.entries.values() ?? [])].filter(
    (entry) => !known.has(rowKeyOf(entry)) && isJudgedHere(entry),
  );
}

/** Reads an entry's variant from the start of its id, because a baseline does not record variants. */
export function variantOf({ id }: { id: string }, { variants }: Config): string | undefined {
  return [...variants.keys()].find((name) => id.startsWith(rowIdOf('', name)));
}
