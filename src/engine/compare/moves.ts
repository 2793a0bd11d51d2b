import { CLIENT_NAMES, type ClientName } from '../../model/clients.js';
import { type Counts, removesClearlyMore } from '../../model/entry.js';
import { FIGURE_NAMES, type FigureName } from '../../model/figures.js';
import { kindOf, type RowKey } from '../../model/row.js';
import type { Row, StepChange } from '../../report/gate.js';
import { signed } from '../../support/numbers.js';

/** One gated number that differs from the baseline. If `step` is unset, the number is for the whole row. */
export type Move = Omit<StepChange, 'step'> & { step?: number };

export type MoveFields = Pick<Row, 'changes' | 'clientChanges' | 'stepChanges' | 'scrubbedChange'>;

/** Lists the numbers that differ. A client is skipped unless both sides have a figure for it. */
export function movesBetween(before: Counts, after: Counts): Move[] {
  const pairs = [
    ...FIGURE_NAMES.map((figure) => ({
      figure,
      from: before.figures?.[figure],
      to: after.figures?.[figure],
    })),
    ...CLIENT_NAMES.map((figure) => ({
      figure,
      from: before.clients?.[figure],
      to: after.clients?.[figure],
    })),
  ];
  const moves: Move[] = pairs.flatMap(({ figure, from, to }) =>
    from === undefined || to === undefined || from === to ? [] : { figure, from, to },
  );
  if (before.figures && removesClearlyMore(after, before))
    moves.push({ figure: 'scrubbed', from: before.removedCharacters ?? 0, to: after.removedCharacters! });
  return moves;
}

export function rose({ from, to }: Pick<Move, 'from' | 'to'>): boolean {
  return to > from;
}

export function lostOverHalf({ from, to }: Move): boolean {
  return to * 2 < from;
}

/** Sorts the moves into the fields of a report's row. Empty fields are left out, except `changes`. */
export function groupMoves(moves: readonly Move[]): MoveFields {
  const fields: MoveFields = { changes: [] };
  for (const { step, figure, from, to } of moves) {
    if (step !== undefined) (fields.stepChanges ??= []).push({ step, figure, from, to });
    else if (figure === 'scrubbed') fields.scrubbedChange = { from, to };
    else if (isClient(figure)) (fields.clientChanges ??= []).push({ client: figure, from, to });
    else fields.changes.push({ figure, from, to });
  }
  return fields;
}

export function listMoves({
  changes,
  clientChanges = [],
  stepChanges = [],
  scrubbedChange,
}: MoveFields): Move[] {
  return [
    ...changes,
    ...clientChanges.map(({ client, from, to }) => ({ figure: client, from, to })),
    ...(scrubbedChange ? [{ figure: 'scrubbed' as const, ...scrubbedChange }] : []),
    ...stepChanges,
  ];
}

/** For example, `returned 768 -> 870 (+102) in text; step 2: returned 68 -> 170 (+102) in text`. */
export function describeMoves(moves: readonly Move[], row: Pick<RowKey, 'kind'>): string {
  return [...new Set(moves.map(({ step }) => step))]
    .map((step) => {
      const words = describeOnePart(
        moves.filter((move) => move.step === step),
        row,
      );
      return step === undefined ? words : `step ${step}: ${words}`;
    })
    .join('; ');
}

function describeOnePart(moves: readonly Move[], row: Pick<RowKey, 'kind'>): string {
  const { source, noun } = kindOf(row);
  const labels: Partial<Record<Move['figure'], string>> = {
    text: source === 'server' ? noun : 'text',
    media: 'media (estimated)',
    scrubbed: 'characters removed by scrubbing and masking: about',
  };
  const name = ({ figure }: Move) => labels[figure] ?? figure;
  const amounts = ({ from, to }: Move) => `${from} -> ${to} (${signed(to - from)})`;
  const returned = moves.find(({ figure }) => figure === 'returned');
  const others = moves.filter((move) => move !== returned);
  if (!returned) return others.map((move) => `${name(move)} ${amounts(move)}`).join(', ');

  // A client is not mentioned if its figure changed by the same amount as `returned`.
  const mentioned = others.filter(
    ({ figure, from, to }) => !isClient(figure) || to - from !== returned.to - returned.from,
  );
  const alike = mentioned.filter((move) => amounts(move) === amounts(returned));
  return [
    `returned ${amounts(returned)}${alike.length > 0 ? ` in ${alike.map(name).join(' and ')}` : ''}`,
    ...mentioned.filter((move) => !alike.includes(move)).map((move) => `${name(move)} ${amounts(move)}`),
  ].join(', ');
}

function isClient(figure: FigureName | ClientName | 'scrubbed'): figure is ClientName {
  return CLIENT_NAMES.some((name) => name === figure);
}
