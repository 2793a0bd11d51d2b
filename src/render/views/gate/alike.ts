import type { Cause, Explanation, FieldChange } from '../../../report/explanation.js';
import type { Row } from '../../../report/gate.js';
import { sum } from '../../../support/numbers.js';

export interface ExplainedRow {
  row: Row;
  explanation: Explanation;
}

/** Rows that changed in the same way, in the order of each group's first. */
export function groupAlike(rows: readonly ExplainedRow[]): ExplainedRow[][] {
  const groups = new Map<string, ExplainedRow[]>();
  for (const explained of rows) {
    const { row, explanation } = explained;
    const likenesses = explanation.causes.map((cause) => [
      cause.figure,
      cause.code,
      cause.delta > 0,
      likenessOf(cause, row),
    ]);
    const key = JSON.stringify([row.kind, row.delta === null, explanation.basis, likenesses]);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(explained);
  }
  return [...groups.values()];
}

/** What must be equal, beside the kind of cause. A row's id keeps it on its own. */
function likenessOf({ code, everyLine, fields, diff, breakdown }: Cause, { id }: Row): unknown {
  if (everyLine) return [everyLine.from, everyLine.to].map((text) => text.replace(/ *\d+/g, '0').trim());
  if (fields) return fields.changes[0]?.pointer;
  if (code === 'lines') return diff?.hunks.map(({ removed, added }) => [removed, added]) ?? id;
  return code === 'media' || (code === 'unknown' && breakdown) ? id : undefined;
}

/** The first row's explanation, with the figures of the whole group. */
export function addedUp(group: readonly ExplainedRow[]): Explanation {
  const { explanation } = group[0]!;
  const causes = explanation.causes.map((_, index) =>
    totalOf(group.map((other) => other.explanation.causes[index]!)),
  );
  return { ...explanation, causes };
}

function totalOf(causes: readonly Cause[]): Cause {
  const first = causes[0]!;
  const total = (amountOf: (cause: Cause) => number | undefined) =>
    sum(causes.map((cause) => amountOf(cause) ?? 0));
  return {
    ...first,
    delta: total(({ delta }) => delta),
    everyLine: first.everyLine && {
      ...first.everyLine,
      lines: total(({ everyLine }) => everyLine?.lines),
      of: total(({ everyLine }) => everyLine?.of),
      delta: total(({ everyLine }) => everyLine?.delta),
    },
    fields: first.fields && {
      ...first.fields,
      changes: fieldTotals(causes.flatMap(({ fields }) => fields?.changes ?? [])),
    },
  };
}

function fieldTotals(changes: readonly FieldChange[]): FieldChange[] {
  const totals = new Map<string, FieldChange>();
  for (const change of changes) {
    const { state, delta } = totals.get(change.pointer) ?? { ...change, delta: 0 };
    totals.set(change.pointer, {
      ...change,
      state: state === change.state ? state : 'changed',
      delta: delta + change.delta,
    });
  }
  return [...totals.values()].sort((a, b) => Math.abs(b.delta) - Math.abs(a.delta));
}
