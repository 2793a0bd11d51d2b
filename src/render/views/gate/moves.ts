import { GATED_FIGURES } from '../../../model/figures.js';
import { rowKeyOf } from '../../../model/row.js';
import type { Explanation } from '../../../report/explanation.js';
import type { Change, ClientChange, GateReport, Row, StepChange } from '../../../report/gate.js';

// The `change` column and the headline's total are of `returned`. These functions find what moved besides.

export function isChanged({ status, marks }: Row): boolean {
  return status !== 'unchanged' || marks.length > 0;
}

export function deltaOf({ from, to }: { from: number; to: number }): number {
  return to - from;
}

/** The figures that moved, without the one that `returned` merely repeats. */
export function otherFigures(row: Row): Change[] {
  const moved = row.changes.filter(({ figure }) => figure !== 'returned');
  const returned = row.changes.find(({ figure }) => figure === 'returned');
  const repeated = GATED_FIGURES.filter((figure) => figure !== 'blobBytes')
    .map((figure) => moved.find((change) => change.figure === figure))
    .find((change) => change && returned && deltaOf(change) === deltaOf(returned));
  return moved.filter((change) => change !== repeated && isShown(change, row));
}

/** The clients that moved otherwise than `returned` did. The row's explanation knows best, if it has one. */
export function otherClients(row: Row, explanation: Explanation | undefined): ClientChange[] {
  const delta = row.delta ?? 0;
  return (row.clientChanges ?? []).filter((change) => {
    const differs = explanation
      ? explanation.clients?.some(({ client }) => client === change.client)
      : Math.abs(deltaOf(change) - delta) > Math.max(3, Math.abs(delta) / 4);
    // A rise that fails the gate is shown however small it is, unless `returned` rose too.
    return (differs || (deltaOf(change) > 0 && delta <= 0)) && isShown(change, row);
  });
}

/** For each step, its largest rise that the row's own figures do not show, since another step fell. */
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

/** A row without a delta may be broken, or may have moved on the base. It shows no fall, and no rise of the base's. */
function isShown(change: { from: number; to: number }, { delta, marks }: Row): boolean {
  return !marks.includes('inherited') && (delta !== null || deltaOf(change) > 0);
}

export function explanationFinder({ explanations = [] }: GateReport): (row: Row) => Explanation | undefined {
  const byRow = new Map(explanations.map((explanation) => [rowKeyOf(explanation), explanation]));
  return (row) => byRow.get(rowKeyOf(row));
}
