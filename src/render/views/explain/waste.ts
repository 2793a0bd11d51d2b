import { CHANNELS, type Saving, type Waste, type WasteCode } from '../../../report/explanation.js';
import { percentText, toPercent } from '../../../support/numbers.js';
import { type Block, list, type Medium, note, paragraph, strong, table } from '../../document.js';
import { numberColumn, numberText } from '../common.js';

/** Each kind's name and remedy. Its saving is measured by applying that remedy and recounting. */
export const WASTE_WORDS: Record<WasteCode, { name: string; remedy: string }> = {
  'duplicate-payload': {
    name: 'the same payload twice',
    remedy: 'Drop structuredContent, and the outputSchema with it, unless a client reads it.',
  },
  'double-encoded': {
    name: 'JSON encoded twice',
    remedy: 'Serialise it once. Return the object itself if your SDK serialises what a tool returns.',
  },
  base64: {
    name: 'base64 inside text',
    remedy: 'Leave it out. An image block or a resource link in its place has a cost of its own.',
  },
  'colour-codes': { name: 'colour codes', remedy: 'Strip them, or run the program with NO_COLOR=1.' },
  'unicode-escapes': {
    name: '\\uXXXX escapes',
    remedy: 'Write the characters themselves (in Python, ensure_ascii=False).',
  },
  'line-numbers': {
    name: 'line-number gutter',
    remedy: 'Leave the numbers out, unless the agent edits or cites by line.',
  },
  'repeated-lines': { name: 'repeated lines', remedy: 'Give each once, with its count.' },
  'empty-fields': { name: 'null and empty fields', remedy: 'Leave out fields that are null, "", [] or {}.' },
  'repeated-keys': {
    name: 'keys repeated down a list',
    remedy: 'Give the keys once, then a row of values for each record.',
  },
  'indented-json': { name: 'indented JSON', remedy: 'Write it without indents, line breaks and spaces.' },
  'path-prefixes': {
    name: 'repeated path prefix',
    remedy: 'Name the folder once, and give paths from there.',
  },
  'unused-definitions': {
    name: '$defs that nothing refers to',
    remedy: 'Give each tool only the definitions that its schema reaches through $ref.',
  },
  'schema-boilerplate': {
    name: 'schema boilerplate',
    remedy: "Drop $schema, and each title that only repeats its property's name.",
  },
};

/** Lists the savings, such as `text by 120, structured by 80`. */
export function loweredText(saves: Saving, medium: Medium): string {
  return CHANNELS.filter((channel) => saves[channel] > 0)
    .map((channel) => `${channel} by ${numberText(saves[channel], medium)}`)
    .join(', ');
}

interface WasteTotals {
  waste: readonly (Waste & { rows?: number })[];
  together: Saving;
  returned: number;
}

/** A column for `returned`, and one for each other figure that any of the items lowers. */
export function savingColumns<Item extends { saves: Saving }>(items: readonly Item[], medium: Medium) {
  const lowered = CHANNELS.filter((channel) => items.some(({ saves }) => saves[channel] > 0));
  return (['returned', ...lowered] as const).map((figure) =>
    numberColumn<Item>(figure, medium, ({ saves }) => saves[figure]),
  );
}

export function wasteBlocks({ waste, together, returned }: WasteTotals, medium: Medium): Block[] {
  if (waste.length === 0) return [paragraph('No waste of a known kind was found.')];
  const share = toPercent(together.returned, returned);
  const effect =
    together.returned > 0
      ? `returned falls by ${numberText(together.returned, medium)} of ${numberText(returned, medium)} (${percentText(share!)})`
      : 'returned stays as it is';
  const remedies = waste.map(({ code }) => WASTE_WORDS[code]);
  const isHidden = waste.some(({ saves }) => saves.returned === 0 && saves.text + saves.structured > 0);
  const hidden = ' returned follows the larger of text and structured, so cutting the smaller leaves it.';
  return [
    ...table(waste, [
      { title: 'tokens saved without', cell: ({ code }) => WASTE_WORDS[code].name },
      waste[0]!.rows !== undefined && numberColumn('rows', medium, ({ rows }) => rows!),
      ...savingColumns(waste, medium),
    ]),
    paragraph(strong(`Without all of it, ${effect}`), `: ${loweredText(together, medium)}.`),
    ...list(remedies.map(({ name, remedy }) => ({ text: [strong(`${name}:`), ' ', remedy] }))),
    ...note(
      `Each saving is a recount without that waste alone, so savings overlap.${isHidden ? hidden : ''}`,
    ),
  ];
}
