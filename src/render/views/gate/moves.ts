import { GATED_FIGURES } from '../../../model/figures.js';
import { rowKeyOf } from '../../../model/row.js';
import type { Explanation } from '../../../report/explanation.js';
import type { Change, ClientChange, GateReport, Row, StepChange } from '../../../report/gate.js';
import { sum } from '../../../support/numbers.js';
import type { Medium } from '../../document.js';
import { numberText } from '../common.js';

// The table's `change` column and the headline's total cover only the `returned` figure. These functions find
// a row's other changes.

export function isChanged({ status, marks }: Row): boolean {
  return status !== 'unchanged' || marks.length > 0;
}

/** The figure before, whether or not it can be compared with the present one. */
export function figureBefore({ baseline, notComparable }: Row): number | null {
  return baseline ?? notComparable?.previous ?? null;
}

/** Both figures of rows that have no delta, as in `53 → 10,003`. Empty if either figure is missing. */
export function bothFigures(rows: readonly Row[], medium: Medium): string {
  const known = rows.filter((row) => figureBefore(row) !== null && row.returned !== null);
  const [before, now] = [sum(known.map((row) => figureBefore(row)!)), sum(known.map((row) => row.returned!))];
  return known.length > 0 ? `${numberText(before, medium)} → ${numberText(now, medium)}` : '';
}

export function deltaOf({ from, to }: { from: number; to: number }): number {
  return to - from;
}

/**
 * The changed figures other than `returned`. The first token figure that moved by the same amount as
 * `returned` is omitted: `returned` is computed from it, so the same change would be shown twice.
 */
export function otherFigures(row: Row): Change[] {
  const moved = row.changes.filter(({ figure }) => figure !== 'returned');
  const returned = row.changes.find(({ figure }) => figure === 'returned');
  const repeated = GATED_FIGURES.filter((figure) => figure !== 'blobBytes')
    .map((figure) => moved.find((change) => change.figure === figure))
    .find((change) => change && returned && deltaOf(change) === deltaOf(returned));
  return moved.filter((change) => change !== repeated && isShown(change, row));
}

/**
 * The clients whose change differs from that of `returned`. These are the clients that the row's explanation
 * lists. Without an explanation, the difference must exceed both 3 tokens and a quarter of the row's delta.
 */
export function otherClients(row: Row, explanation: Explanation | undefined): ClientChange[] {
  const delta = row.delta ?? 0;
  return (row.clientChanges ?? []).filter((change) => {
    const differs = explanation
      ? explanation.clients?.some(({ client }) => client === change.client)
      : Math.abs(deltaOf(change) - delta) > Math.max(3, Math.abs(delta) / 4);
    // If `returned` did not rise, even a small rise in a client's figure is shown, because it fails the gate.
    return (differs || (deltaOf(change) > 0 && delta <= 0)) && isShown(change, row);
  });
}

/** Each step's largest rise of a figure that rose by more there than for the whole row. */
export function hiddenSteps(row: Row): StepChange[] {
  const totals = new Map<string, number>([
    ...row.changes.map((change) => [change.figure, deltaOf(change)] as const),
    ...(row.clientChanges ?? []).map((change) => [change.client, deltaOf(change)] as const),
    ['scrubbed', row.scrubbedChange ? deltaOf(row.scrubbedChange) : 0],
  ]);
  return (row.stepChanges ?? [])
    .filter((change) => deltaOf(change) > Math.max(0, totals.get(change.figure) ?? 0))
    .sort((a, b) => a.step - b.step || deltaOf(b) - deltaOf(a))
    .filter(({ step }, index, all) => step !== all[index - 1]?.step);
}

/**
 * Whether to show a change. An inherited row shows none. A row without a delta shows only rises, because its
 * reply might be broken, and a fall would look like a saving.
 */
function isShown(change: { from: number; to: number }, { delta, marks }: Row): boolean {
  return !marks.includes('inherited') && (delta !== null || deltaOf(change) > 0);
}

export function explanationFinder({ explanations = [] }: GateReport): (row: Row) => Explanation | undefined {
  const byRow = new Map(explanations.map((explanation) => [rowKeyOf(explanation), explanation]));
  return (row) => byRow.get(rowKeyOf(row));
}
