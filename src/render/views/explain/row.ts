import { isAdvertised } from '../../../model/row.js';
import type {
  BlockCost,
  ClientDetails,
  ExplainRow,
  ExplainSummary,
  RowDetails,
} from '../../../report/explain.js';
import { grouped, sum, toPercent } from '../../../support/numbers.js';
import type { Block, Medium } from '../../document.js';
import { code, heading, list, muted, note, paragraph, strong, table } from '../../document.js';
import { changePercent, numberColumn, numberText, omissionNote, rowName } from '../common.js';
import { causeLines } from './causes.js';
import { evidenceBlocks, fieldsTable, linesTable, passageBlocks } from './evidence.js';
import { alternativeBlocks, wasteBlocks } from './waste.js';

const MOST_FIELDS: Record<Medium, number> = { terminal: 10, comment: 10, page: 30 };
const MOST_BLOCKS = 10;
const LOST_WORDS = { 'shown-empty': 'shows it as empty', 'text-dropped': 'drops the text' };

/** One row, broken down. A terminal gets the reply first, so that the conclusions stay on the screen. */
export function rowBlocks(row: ExplainRow, sdk: ExplainSummary['sdk'], medium: Medium): Block[] {
  const { anatomy: details, waste, together, returned } = row;
  if (!details) return [];
  const section = (title: string, blocks: Block[]): Block[] => {
    if (blocks.length === 0) return [];
    return medium === 'terminal'
      ? [paragraph(strong(title)), ...blocks]
      : [{ type: 'fold', summary: strong(title), blocks, open: true }];
  };
  const title = heading(rowName(row));
  const reply = section(isAdvertised(row) ? 'As counted' : 'The reply', passageBlocks(details.passages));
  const where = section('Where the tokens go', [
    ...figuresTable(row, details, medium),
    ...blocksTable(details, medium),
    ...channelTables(row, details, medium),
  ]);
  const clients = section('What each client sends to the model', clientsTable(row, details, medium));
  const change = section('Since the baseline', changeBlocks(row, medium));
  const savings = [
    ...section('Waste', waste && together ? wasteBlocks({ waste, together, returned, sdk }, medium) : []),
    ...section('Written another way', alternativeBlocks([row], medium)),
  ];
  return medium === 'terminal'
    ? [title, ...reply, ...where, ...clients, ...change, ...savings, headline(row, medium)]
    : [title, headline(row, medium), ...change, ...savings, ...clients, ...reply, ...where];
}

function headline({ returned, media, error, micros, runs }: ExplainRow, medium: Medium): Block {
  const tokens = strong(`returned ${media > 0 ? '~' : ''}${numberText(returned, medium)} tokens`);
  const basis = runs > 1 ? `the median of ${runs} runs` : 'from one run';
  const time = micros === null ? '' : ` in ${numberText(micros, medium)} µs (${basis})`;
  return paragraph(tokens, time, error ? ', as an error reply' : '');
}

function figuresTable(row: ExplainRow, { meta, envelope }: RowDetails, medium: Medium): Block[] {
  const parts = [
    { name: 'text', amount: row.text, note: '' },
    { name: 'description', amount: row.description ?? 0, note: 'part of text' },
    { name: 'schema', amount: row.schema ?? 0, note: 'part of text' },
    { name: 'structured', amount: row.structured, note: 'returned takes the larger of text and structured' },
    { name: 'media', amount: row.media, note: 'estimated from the dimensions' },
    { name: 'blobBytes', amount: row.blobBytes, note: 'in bytes, and not part of returned' },
    { name: 'outputSchema', amount: row.outputSchema, note: 'gated, and not part of returned' },
    { name: '_meta', amount: meta, note: 'left out of the gate' },
    { name: 'envelope', amount: envelope, note: 'left out of the gate' },
  ];
  return table(
    parts.filter(({ name, amount }) => amount > 0 || name === 'text'),
    [
      { title: 'channel', cell: ({ name }) => code(name) },
      numberColumn('tokens', medium, ({ amount }) => amount),
      { title: 'note', cell: ({ note }) => muted(note) },
    ],
  );
}

/** The costliest content blocks. A single block gets no table, which would repeat `figuresTable`. */
function blocksTable({ blocks, omittedBlocks, encoding }: RowDetails, medium: Medium): Block[] {
  if (blocks.length < 2) return [];
  const hasSeveralCalls = blocks.some(({ call }) => call > 1);
  const shown = blocks.toSorted((a, b) => b.amount - a.amount).slice(0, MOST_BLOCKS);
  const others = blocks.length - shown.length + omittedBlocks;
  const place = ({ call, index }: BlockCost) => `${hasSeveralCalls ? `call ${call}, ` : ''}/content/${index}`;
  return [
    ...table(shown, [
      { title: 'block', cell: (block) => code(place(block)) },
      { title: 'type', cell: ({ type }) => code(type) },
      numberColumn(encoding ? `amount in ${encoding}` : 'amount', medium, ({ amount }) => amount),
      { title: 'of', cell: ({ figure }) => (figure === 'media' ? 'media (estimated)' : figure) },
    ]),
    ...omissionNote(others, 'more block'),
  ];
}

/** Each channel's costliest fields, and also its costliest lines if the fields do not cover all of it. */
function channelTables(row: ExplainRow, { channels, encoding }: RowDetails, medium: Medium): Block[] {
  return channels.flatMap(({ channel, ...breakdown }) => {
    const whole = { channel, tokens: breakdown.tokens ?? row[channel], encoding, most: MOST_FIELDS[medium] };
    const isAllJson = sum(breakdown.fields.map(({ tokens }) => tokens)) === whole.tokens;
    const lines = !isAllJson && breakdown.lines.length > 1 ? linesTable(breakdown, whole, medium) : [];
    return [...fieldsTable(breakdown, whole, medium), ...lines];
  });
}

function changeBlocks(row: ExplainRow, medium: Medium): Block[] {
  if (!row.change) return [];
  const causes = list(causeLines(row.change, medium).map((text) => ({ text })));
  // Without the earlier reply, the only evidence is the present one's breakdown, which is shown anyway.
  if (row.change.basis !== 'both-replies') return causes;
  return [...causes, ...evidenceBlocks(row.change, row, medium)];
}

/** A table of the row's tokens in each client, compared with `returned`. */
function clientsTable(row: ExplainRow, { clients = [] }: RowDetails, medium: Medium): Block[] {
  const tokensSent = ({ client }: ClientDetails) => row.clients?.[client] ?? 0;
  const againstReturned = (details: ClientDetails) => {
    const surplus = tokensSent(details) - row.returned;
    const percent = toPercent(surplus, row.returned);
    return { text: percent === null ? '-' : changePercent(percent, surplus), sortKey: surplus };
  };
  const advice = clients.some(({ gated }) => gated)
    ? ''
    : ' To gate a client, list it under clients in the config.';
  return [
    ...table<ClientDetails>(clients, [
      { title: 'client', cell: ({ client }) => code(client) },
      { title: 'version', cell: ({ version }) => muted(version) },
      numberColumn('tokens', medium, tokensSent),
      { title: 'against returned', numeric: true, cell: againstReturned },
      clients.some(notesOn) && { title: 'note', cell: notesOn },
    ]),
    ...note(clients.length > 0 && `Tokens are before any cut.${advice}`),
  ];
}

function notesOn({ gated, cut, lost }: ClientDetails): string {
  return [gated && 'gated', cut && `cuts at ${grouped(cut.at)} ${cut.unit}`, lost && LOST_WORDS[lost]]
    .filter(Boolean)
    .join('; ');
}
