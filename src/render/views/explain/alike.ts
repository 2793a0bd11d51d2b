import type { Cause, Explanation, FieldChange } from '../../../report/explanation.js';
import { sum } from '../../../support/numbers.js';
import { clientCauseWords } from './client-words.js';

/** A key for grouping rows. Two explanations have the same key only if their rows had the same edit. */
export function sameEditKey({ kind, id, basis, causes, clients = [], sameCost }: Explanation): string {
  return JSON.stringify([
    kind,
    basis,
    causes.map((cause) => [cause.figure, cause.code, cause.delta > 0, editOf(cause, id)]),
    clients.map((cause) => [cause.client, Math.sign(cause.delta), clientCauseWords(cause)]),
    sameCost?.hunks.map(({ place, removed, added }) => [place, removed, added]),
  ]);
}

/**
 * Identifies the edit behind a cause. If the edit cannot be matched across rows, it returns the row's id, so
 * that the row is not grouped. It returns undefined if `cause.code` alone identifies the edit.
 */
function editOf({ figure, code, edit, media, diff, fields, breakdown }: Cause, id: string): unknown {
  if (edit) return edit;
  if (media) {
    if (figure !== 'media' || !media.before) return id;
    return [media.before, media.after].map(({ blocks, images }) => [blocks, images]);
  }
  if (code === 'appeared' && figure !== 'outputSchema') return breakdown?.fields[0]?.pointer ?? id;
  return diff || fields || (code === 'unknown' && breakdown) ? id : undefined;
}

/**
 * Merges explanations that have the same `sameEditKey`. It sums their deltas, and takes the rest from the
 * first.
 */
export function sumExplanations(explanations: readonly Explanation[]): Explanation {
  const first = explanations[0]!;
  return {
    ...first,
    causes: first.causes.map((_, index) => sumCauses(explanations.map(({ causes }) => causes[index]!))),
    clients: first.clients?.map((cause, index) => ({
      ...cause,
      delta: sum(explanations.map(({ clients }) => clients![index]!.delta)),
    })),
  };
}

function sumCauses(causes: readonly Cause[]): Cause {
  const first = causes[0]!;
  const total = (amountOf: (cause: Cause) => number | undefined) =>
    sum(causes.map((cause) => amountOf(cause) ?? 0));
  return {
    ...first,
    delta: total(({ delta }) => delta),
    details: first.details && { ...first.details, delta: total(({ details }) => details?.delta) },
    everyLine: first.everyLine && {
      ...first.everyLine,
      lines: total(({ everyLine }) => everyLine?.lines),
      of: total(({ everyLine }) => everyLine?.of),
      delta: total(({ everyLine }) => everyLine?.delta),
    },
    fields: first.fields && {
      ...first.fields,
      changes: sumFields(causes.flatMap(({ fields }) => fields?.changes ?? [])),
    },
  };
}

function sumFields(changes: readonly FieldChange[]): FieldChange[] {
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
