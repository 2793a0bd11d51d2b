import type { Config } from '../../config/schema.js';
import { type Entry, indexRows, type Run } from '../../model/entry.js';
import { findVariant, nameOf, type RowKey, rowKeyOf } from '../../model/row.js';
import { type Problem, runWarning, type Warning } from '../../report/common.js';
import { type Mark, MARKS, type Row } from '../../report/gate.js';
import { atPointer, toPointer } from '../../support/json.js';
import { grouped, sum } from '../../support/numbers.js';
import { plural } from '../../support/text.js';
import type { BaseRun } from '../baseline/base-run.js';
import type { Measurement } from '../measure/run.js';
import { type Pairing, pairRows, type Verdict, warnOfFailureTexts } from './compare.js';
import { compareRow, type Comparison, isMismatch } from './comparison.js';
import { waiverTest } from './coverage.js';
import { rose } from './moves.js';
import { buildRows, rowsInDoubt } from './rows.js';
import { sizeRise } from './tolerance.js';

/** What is known of the branch that a change is going into. */
export interface BaseFacts {
  /** Undefined if the base has no baseline. */
  baseline: Run | undefined;
  /** The parsed value of the base's config. */
  config?: unknown;
  run?: BaseRun;
  /** Whether the change is known to touch nothing but documentation. */
  isDocsOnly: boolean;
  /** Whether the change rewrote a row's snapshot. */
  hasNewSnapshot?: (row: RowKey) => boolean;
}

/**
 * Restates a verdict against the base: its rows compare with the base, and are marked with what the change did to
 * each. The problems stay those of the checkout, whose baseline is `committed` once any bless is written.
 */
export function compareWithBase(
  verdict: Verdict,
  base: BaseFacts,
  config: Config,
  committed = verdict.before,
): Verdict {
  const { after } = verdict;
  const problems = markInherited(verdict.problems, base);
  const againstBase = (row: Entry, { tokenizer }: Run) =>
    compareRow(base.baseline?.rows.get(rowKeyOf(row)), row, base.baseline?.tokenizer === tokenizer);
  const edits = new Map(
    [...(committed?.rows ?? [])].map(([key, entry]) => [key, againstBase(entry, committed!)]),
  );
  const starts = findStarts(after, base, edits);
  const reference = base.baseline && {
    ...base.baseline,
    rows: indexRows([...base.baseline.rows.values(), ...starts.values()]),
  };
  const pairing = pairRows(reference, after);
  const isNewlyWaived = newWaiverTest(after, config, base.baseline);
  const own = new Set(problems.filter(({ inherited }) => !inherited).map(rowKeyOf));
  const inherited = new Set(problems.filter((problem) => problem.inherited).map(rowKeyOf));

  const { inDoubt, tolerance } = verdict;
  // Snapshots ask for a bless after every change, unless there is a tolerance.
  const isBaseCurrent = config.ratchet || (config.snapshots && config.tolerance === undefined);
  const restated = { ...pairing, problems, inDoubt, tolerance, warnings: warnOfFailureTexts(pairing) };

  const rows = buildRows(restated, committed, config).map((row): Row => {
    const key = rowKeyOf(row);
    const measured = after.rows.get(key);
    const edit = measured && edits.get(key);
    const hasNewSnapshot = measured?.snapshot !== undefined && base.hasNewSnapshot?.(row) === true;
    const isBlessed = hasNewSnapshot || (edit !== undefined && differs(edit));
    const ceilingChange = measured && findCeilingChange(measured, base);
    // A fall may come from the base and not from this change: with the ratchet off, the base can be cheaper
    // than its own baseline, and a change to documentation alone saves nothing.
    const mayBeSavedOnBase = !starts.has(key) && (!isBaseCurrent || base.isDocsOnly);
    const marks: Partial<Record<Mark, boolean>> = {
      ...(measured && base.baseline && findMarks(measured, edit, againstBase(measured, after), config)),
      blessed: isBlessed,
      removed: row.status === 'removed',
      waived: isNewlyWaived(row),
      'raised-ceiling': ceilingChange && rose(ceilingChange),
      unblessed: row.status === 'improved' && !isBlessed && mayBeSavedOnBase,
      inherited: !isBlessed && inherited.has(key) && !own.has(key),
    };
    const isMoveFromBase = marks.unblessed || (marks.inherited && !starts.has(key));
    // The base's snapshots are not read, so the checkout's show whether the text changed.
    const local = verdict.comparisons.get(key);
    const isOwnText = !tolerance || starts.get(key)?.words !== measured?.words;
    const hasOtherText =
      hasNewSnapshot || (isOwnText && local?.state === 'compared' && local.snapshot === 'differs');
    return {
      ...row,
      ...(isMoveFromBase && { delta: null, percent: null }),
      status:
        (marks['raised-ceiling'] || hasOtherText) && row.status === 'unchanged' ? 'changed' : row.status,
      ceilingChange,
      marks: MARKS.filter((mark) => marks[mark]),
    };
  });
  const risesOnBase = [...(tolerance?.rises ?? [])].map(([key, rise]) =>
    starts.has(key) ? Math.min(rise, sizeRise(againstBase(starts.get(key)!, after))) : 0,
  );
  return {
    ...restated,
    rows,
    tolerance: tolerance && { ...tolerance, earlier: base.run && sum(risesOnBase) },
  };
}

/** The rows of a saved run of the base that replace the base's entries as the starting points of the deltas. */
function findStarts(
  after: Run,
  { run, baseline }: BaseFacts,
  edits: ReadonlyMap<string, Comparison>,
): Map<string, Entry> {
  if (!run || run.measured.tokenizer !== baseline?.tokenizer) return new Map();
  const brokenOnBase = rowsInDoubt(run.problems);
  const isUsable = ([key, start]: [string, Entry]) => {
    const [row, edit] = [after.rows.get(key), edits.get(key)];
    // If the change raised the row's entry, the saved run could hide that rise. If it mends a reply that is
    // broken on the base, the saved run would make the mending look like a rise.
    const raisesEntry = edit?.state === 'compared' ? edit.moves.some(rose) : edit !== undefined;
    return row && !raisesEntry && !(brokenOnBase.has(key) && differs(compareRow(start, row)));
  };
  return new Map([...run.measured.rows].filter(isUsable));
}

/** `edit` is the checkout's entry against the base's, and `now` is the measured row against the base's. */
function findMarks(
  observed: Entry,
  edit: Comparison | undefined,
  now: Comparison,
  config: Config,
): Partial<Record<Mark, boolean>> {
  const onBase = now.state === 'new' ? undefined : now.entry;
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
function newWaiverTest(
  after: Pairing['after'],
  config: Config,
  base: Run | undefined,
): (row: Row) => boolean {
  if (!base) return () => false;
  const isWaived = waiverTest({ ...after, config });
  const entries = [...base.rows.values()];
  const measuredOnBase = new Set(entries.flatMap(({ tools }) => tools));
  const offeredOnBase = new Set(
    entries.map((entry) =>
      rowKeyOf({ ...entry, id: nameOf({ ...entry, variant: findVariant(entry, config) }) }),
    ),
  );
  const isNew = (kind: Row['kind'], id: string) =>
    isWaived(kind, id) && (measuredOnBase.has(id) || !offeredOnBase.has(rowKeyOf({ kind, id })));
  return (row) =>
    isNew(row.kind, nameOf(row)) ||
    (row.status === 'removed' && row.tools.some((tool) => isNew('definition', tool)));
}

/** A baseline holds no limits, so the earlier ceiling comes from the base's config. */
function findCeilingChange(row: Measurement, { baseline, config }: BaseFacts): Row['ceilingChange'] {
  if (row.gate !== 'ceiling' || baseline?.rows.get(rowKeyOf(row))?.gate !== 'ceiling') return undefined;
  const from =
    atPointer(config, toPointer(['scenarios', nameOf(row), 'limits', 'maxTokens'])) ??
    atPointer(config, '/limits/maxTokens');
  const to = row.limits.maxTokens;
  return typeof from === 'number' && typeof to === 'number' && from !== to ? { from, to } : undefined;
}

function differs(comparison: Comparison): boolean {
  return comparison.state !== 'compared' || isMismatch(comparison);
}

/** Marks the problems that the base has too. They still fail the gate. */
function markInherited(problems: readonly Problem[], { baseline, run, isDocsOnly }: BaseFacts): Problem[] {
  const identify = ({ code, kind, id, message }: Problem) => JSON.stringify([code, kind, id, message]);
  const onBase = new Set(run?.problems.map(identify));
  return problems.map((problem) => {
    if (onBase.has(identify(problem))) return { ...problem, inherited: 'measured' };
    // If the change touches only documentation, its problems probably come from the base. The exception is
    // `not-comparable`, which editing a document can cause if a fixture copies that document.
    const isLikely = baseline && !run && isDocsOnly && problem.code !== 'not-comparable';
    return isLikely ? { ...problem, inherited: 'likely' } : problem;
  });
}

/**
 * Warns of rows that are cheaper than their entry and were not blessed. The saving may come from the base,
 * and the outdated entry can hide a later rise.
 */
export function unblessedWarnings(rows: readonly Row[], ref: string): Warning[] {
  const unblessed = rows.filter(({ marks }) => marks.includes('unblessed'));
  if (unblessed.length === 0) return [];
  const tokens = sum(unblessed.map(({ baseline, returned }) => Math.max(0, baseline! - returned!)));
  const message =
    `${plural(unblessed.length, 'row')} measured below the baseline${tokens > 0 ? `, by ${grouped(tokens)} tokens` : ''}. ` +
    `This change did not bless that, and ${ref} may already be as cheap or cheaper, so it is not counted as a saving. ` +
    'Until it is blessed, a rise of that size would pass. Bless it; `ratchet: true` keeps the baseline current.';
  return [runWarning('unblessed-saving', message)];
}
