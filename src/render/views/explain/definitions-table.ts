import { isAdvertised } from '../../../model/row.js';
import type { ExplainRow } from '../../../report/explain.js';
import { percentOf, percentText, sum } from '../../../support/numbers.js';
import { plural } from '../../../support/text.js';
import { type Block, code, heading, type Medium, muted, paragraph, table } from '../../document.js';
import { numberColumn, numberText, rowName } from '../common.js';

const MOST_ROWS: Record<Medium, number> = { terminal: 15, comment: 25, page: 1000 };

/**
 * A table of what each server advertises, the costliest first, with the tokens of descriptions and schemas.
 */
export function definitionBlocks(rows: readonly ExplainRow[], medium: Medium): Block[] {
  const advertised = rows.filter(isAdvertised).sort((a, b) => b.returned - a.returned);
  const variants = new Set([undefined, ...advertised.flatMap(({ variant }) => variant ?? []).sort()]);
  return [...variants]
    .filter((variant) => advertised.some((row) => row.variant === variant))
    .flatMap((variant) => [
      heading(['Definitions by cost', ...(variant === undefined ? [] : [' in ', code(variant)])]),
      ...serverBlocks(
        advertised.filter((row) => row.variant === variant),
        medium,
      ),
    ]);
}

function serverBlocks(rows: readonly ExplainRow[], medium: Medium): Block[] {
  const totalOf = (some: readonly ExplainRow[], part: 'returned' | 'description' | 'schema') =>
    sum(some.map((row) => row[part] ?? 0));
  const total = totalOf(rows, 'returned');
  const share = (tokens: number) => percentText(percentOf(tokens, total) ?? 0);
  const part = (name: 'description' | 'schema') =>
    `${name}s ${numberText(totalOf(rows, name), medium)} (${share(totalOf(rows, name))})`;
  const [shown, others] = [rows.slice(0, MOST_ROWS[medium]), rows.slice(MOST_ROWS[medium])];
  const hasOutputSchema = shown.some(({ outputSchema }) => outputSchema > 0);
  const more = `and ${plural(others.length, 'cheaper row')} with ${numberText(totalOf(others, 'returned'), medium)} tokens; --format json has them all`;
  return [
    ...table<ExplainRow>(shown, [
      { title: 'row', cell: rowName },
      numberColumn('tokens', medium, ({ returned }) => returned),
      {
        title: 'share',
        numeric: true,
        cell: ({ returned }) => ({ text: share(returned), sortKey: returned, bar: returned / total }),
      },
      numberColumn('description', medium, ({ description }) => description ?? null),
      numberColumn('schema', medium, ({ schema }) => schema ?? null),
      ...(hasOutputSchema
        ? [numberColumn<ExplainRow>('outputSchema', medium, (row) => row.outputSchema)]
        : []),
    ]),
    ...(others.length > 0 ? [paragraph(muted(more))] : []),
    paragraph(
      `In all ${numberText(total, medium)} tokens: ${part('description')}, ${part('schema')}.`,
      muted(hasOutputSchema ? ' outputSchema is gated on its own, and is not part of tokens.' : ''),
    ),
  ];
}
