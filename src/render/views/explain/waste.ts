import { DATA_FORMATS, type ExplainRow, type ExplainSummary } from '../../../report/explain.js';
import { CHANNELS, type Saving, type Waste, type WasteCode } from '../../../report/explanation.js';
import { percentText, toPercent } from '../../../support/numbers.js';
import type { Block, ListItem, Medium, Words } from '../../document.js';
import { joined, list, note, paragraph, strong, table } from '../../document.js';
import { andMore, nameSpan, numberColumn, numberText, rowName, withCodeSpans } from '../common.js';

/** Each kind's name and remedy. Its saving is measured by applying that remedy and recounting. */
export const WASTE_WORDS: Record<WasteCode, { name: string; remedy: string }> = {
  'duplicate-payload': {
    name: 'the same payload twice',
    remedy: 'Drop structuredContent and outputSchema, unless a client reads them.',
  },
  'double-encoded': {
    name: 'JSON encoded twice',
    remedy: 'Serialise it once. If your SDK serialises a result, return the object.',
  },
  base64: {
    name: 'base64 inside text',
    remedy: 'Leave it out. An image or a link in its place has a cost of its own.',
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
  'constant-fields': {
    name: 'one value in every record',
    remedy: 'Give such a field once, or leave it out.',
  },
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

export const NO_WASTE = 'No waste of a known kind was found.';

type Sdk = ExplainSummary['sdk'];

/** What to write where the SDK itself causes the waste. */
const SDK_SWITCHES: Record<NonNullable<Sdk>, Partial<Record<WasteCode, string>>> = {
  'python-sdk': {
    'duplicate-payload': 'In the Python SDK: `@mcp.tool(structured_output=False)`.',
    'indented-json': 'In the Python SDK: return `json.dumps(data, separators=(",", ":"))`.',
  },
  fastmcp: {
    'duplicate-payload': 'In FastMCP: `@mcp.tool(output_schema=None)`, and return a string.',
  },
};

/** A list item that says what to do about one kind of waste. A terminal gets each sentence on a line of its own. */
export function adviceItem(lead: Words, waste: Waste, sdk: Sdk, medium: Medium): ListItem {
  const { fields = [] } = waste;
  const named = [...joined(fields.slice(0, 2).map(nameSpan), ', '), andMore(fields.length - 2, 'field')];
  const sdkSwitch = sdk && SDK_SWITCHES[sdk][waste.code];
  const lines = [
    lead,
    fields.length > 0 ? ['Give once, or leave out: ', ...named] : WASTE_WORDS[waste.code].remedy,
    ...(sdkSwitch ? [withCodeSpans(sdkSwitch, medium)] : []),
  ];
  return { text: joined(lines, medium === 'terminal' ? '\n  ' : ' ') };
}

const FORMAT_NAMES = { json: 'compact JSON', yaml: 'YAML', toon: 'TOON', csv: 'CSV', markdown: 'Markdown' };

/** One table of what the rows would cost in other formats, and without the fields of `--without`. */
export function alternativeBlocks(rows: readonly ExplainRow[], medium: Medium): Block[] {
  const lines = rows.flatMap(({ formats, without, formatsWithout, ...row }) => {
    const isCut = without && without.text + without.structured !== row.text + row.structured;
    const now = { name: rows.length > 1 ? rowName(row) : 'all fields', figures: row, formats };
    const cut = isCut ? [{ name: 'without the fields', figures: without, formats: formatsWithout }] : [];
    return formats || isCut ? [now, ...cut] : [];
  });
  type Item = (typeof lines)[number];
  const isSplit = lines.some(({ figures }) => figures.structured > 0) && rows.some(({ without }) => without);
  const figures = isSplit ? (['text', 'structured'] as const) : (['returned'] as const);
  const held = DATA_FORMATS.filter((format) => lines.some(({ formats }) => formats?.[format]));
  return table<Item>(lines, [
    { title: 'same data', cell: ({ name }) => name },
    ...figures.map((key) =>
      numberColumn<Item>(isSplit ? key : 'as written', medium, (of) => of.figures[key]),
    ),
    ...held.map((key) => numberColumn<Item>(FORMAT_NAMES[key], medium, (of) => of.formats?.[key] ?? null)),
  ]);
}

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
  sdk?: Sdk;
}

/** A column for `returned`, and one for each other figure that any of the items lowers. */
export function savingColumns<Item extends { saves: Saving }>(items: readonly Item[], medium: Medium) {
  const lowered = CHANNELS.filter((channel) => items.some(({ saves }) => saves[channel] > 0));
  return (['returned', ...lowered] as const).map((figure) =>
    numberColumn<Item>(figure, medium, ({ saves }) => saves[figure]),
  );
}

export function wasteBlocks({ waste, together, returned, sdk }: WasteTotals, medium: Medium): Block[] {
  if (waste.length === 0) return [paragraph(NO_WASTE)];
  const share = toPercent(together.returned, returned);
  const effect =
    together.returned > 0
      ? `returned falls by ${numberText(together.returned, medium)} of ${numberText(returned, medium)} (${percentText(share!)})`
      : 'returned stays as it is';
  const isHidden = waste.some(({ saves }) => saves.returned === 0 && saves.text + saves.structured > 0);
  const hidden = ' returned follows the larger of text and structured, so cutting the smaller leaves it.';
  return [
    ...table(waste, [
      { title: 'tokens saved without', cell: ({ code }) => WASTE_WORDS[code].name },
      waste[0]!.rows !== undefined && numberColumn('rows', medium, ({ rows }) => rows!),
      ...savingColumns(waste, medium),
    ]),
    paragraph(strong(`Without all of it, ${effect}`), `: ${loweredText(together, medium)}.`),
    ...list(waste.map((each) => adviceItem([strong(`${WASTE_WORDS[each.code].name}:`)], each, sdk, medium))),
    ...note(
      `Each saving is a recount without that waste alone, so savings overlap.${isHidden ? hidden : ''}`,
    ),
  ];
}
