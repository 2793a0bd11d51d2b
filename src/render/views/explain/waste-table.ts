import { CHANNELS, type Saving, type Waste } from '../../../report/explanation.js';
import { percentOf, percentText } from '../../../support/numbers.js';
import {
  type Block,
  type ColumnOf,
  list,
  type Medium,
  muted,
  paragraph,
  strong,
  table,
} from '../../document.js';
import { numberColumn, numberText } from '../common.js';
import { loweredText, WASTE_WORDS } from './waste-words.js';

interface WasteTotals {
  waste: readonly (Waste & { rows?: number })[];
  together: Saving;
  returned: number;
}

/** A column for `returned`, and one for each other figure that any of the items lowers. */
export function savingColumns<Item extends { saves: Saving }>(
  items: readonly Item[],
  medium: Medium,
): ColumnOf<Item>[] {
  const lowered = CHANNELS.filter((channel) => items.some(({ saves }) => saves[channel] > 0));
  return (['returned', ...lowered] as const).map((figure) =>
    numberColumn(figure, medium, ({ saves }) => saves[figure]),
  );
}

export function wasteBlocks({ waste, together, returned }: WasteTotals, medium: Medium): Block[] {
  if (waste.length === 0) return [paragraph('No waste of a known kind was found.')];
  type Item = WasteTotals['waste'][number];
  const rows = numberColumn<Item>('rows', medium, ({ rows }) => rows!);
  const share = percentOf(together.returned, returned);
  const effect =
    together.returned > 0
      ? `returned falls by ${numberText(together.returned, medium)} of ${numberText(returned, medium)} (${percentText(share!)})`
      : 'returned stays as it is';
  const isHidden = waste.some(({ saves }) => saves.returned === 0 && saves.text + saves.structured > 0);
  return [
    ...table<Item>(waste, [
      { title: 'tokens saved without', cell: ({ code }) => WASTE_WORDS[code].name },
      ...(waste[0]!.rows === undefined ? [] : [rows]),
      ...savingColumns(waste, medium),
    ]),
    paragraph(strong(`Without all of it, ${effect}`), `: ${loweredText(together, medium)}.`),
    ...list(
      waste.map(({ code }) => ({
        text: [strong(`${WASTE_WORDS[code].name}:`), ' ', WASTE_WORDS[code].remedy],
      })),
    ),
    paragraph(
      muted('Each saving is a recount without that waste alone, so savings overlap.'),
      muted(
        isHidden
          ? ' returned follows the larger of text and structured, so cutting the smaller leaves it.'
          : '',
      ),
    ),
  ];
}
