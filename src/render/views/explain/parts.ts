import type { Breakdown, Channel, Field, Passage } from '../../../report/explanation.js';
import { clip, plural } from '../../../support/text.js';
import {
  type Block,
  code,
  type ColumnOf,
  type Medium,
  muted,
  note,
  paragraph,
  table,
} from '../../document.js';
import { barColumn, numberColumn, omissionNote } from '../common.js';

// These tables and listings show the parts of a reply. `explain` and the gate both use them.

const MOST_LINES_PRINTED = 60;
const LONGEST_LINE_PRINTED = 1000;
const LONGEST_POINTER = 60;

export function pointerText(pointer: string): string {
  if (pointer.length <= LONGEST_POINTER) return pointer || '(top level)';
  // The end of a pointer names the field, so the start is cut.
  const end = pointer.slice(1 - LONGEST_POINTER);
  return `…${end.slice(Math.max(0, end.indexOf('/')))}`;
}

/** The channel being broken down, with its total. */
interface ChannelTotal {
  channel: Channel;
  tokens: number;
  /** The tokenizer that counted the total, if it differs from the report's. */
  encoding?: string;
}

/** Columns for an item's tokens, and their share of the whole. */
function costColumns<Item extends { tokens: number }>(whole: ChannelTotal, medium: Medium): ColumnOf<Item>[] {
  const pick = ({ tokens }: Item) => tokens;
  const title = whole.encoding ? `${whole.encoding} tokens` : 'tokens';
  return [numberColumn(title, medium, pick), barColumn(whole.tokens, pick)];
}

export function fieldsTable(
  { fields, omittedFields }: Breakdown,
  { most, ...whole }: ChannelTotal & { most: number },
  medium: Medium,
): Block[] {
  const omitted = omittedFields + Math.max(0, fields.length - most);
  return [
    ...table<Field>(fields.slice(0, most), [
      { title: `field of ${whole.channel}`, cell: ({ pointer }) => code(pointerText(pointer)) },
      numberColumn('times', medium, ({ count }) => count),
      ...costColumns(whole, medium),
    ]),
    ...omissionNote(omitted, 'cheaper field'),
  ];
}

export function linesTable({ lines }: Breakdown, whole: ChannelTotal, medium: Medium): Block[] {
  return table<Breakdown['lines'][number]>(lines, [
    { title: `costliest in ${whole.channel}`, cell: ({ place }) => code(place) },
    ...costColumns(whole, medium),
    { title: 'text', cell: ({ text }) => code(clip(text.trim(), 70)) },
  ]);
}

/**
 * Shows a reply's text, with each line's tokens in the margin. A passage that has `pieces` becomes an HTML
 * figure, which also shades the text by token cost.
 */
export function passageBlocks(passages: readonly Passage[]): Block[] {
  const hasSeveralCalls = passages.some(({ call }) => call > 1);
  return passages.flatMap((passage) => {
    const { call, channel, tokens, encoding, pieces } = passage;
    const caption = `${hasSeveralCalls ? `call ${call}, ` : ''}${channel}: ${plural(tokens, 'token')}${encoding ? ` in ${encoding}` : ''}`;
    return pieces ? shaded(passage, pieces, caption) : printed(passage, caption);
  });
}

function shaded({ text, omittedCharacters }: Passage, pieces: [number, number][], caption: string): Block[] {
  let at = 0;
  const parts = pieces.map(([length, tokens]) => ({ text: text.slice(at, (at += length)), tokens }));
  return [
    { type: 'figure', caption, figure: { kind: 'shaded', parts } },
    ...unshownNote(omittedCharacters, ''),
  ];
}

function printed({ text, lineTokens, omittedCharacters }: Passage, caption: string): Block[] {
  const counts = lineTokens.slice(0, MOST_LINES_PRINTED);
  const lines = text.split('\n', counts.length);
  const shown = lines.map((line) => clip(line, LONGEST_LINE_PRINTED));
  const width = String(Math.max(0, ...counts)).length;
  const listing = shown.map((line, index) => `${String(counts[index]).padStart(width)} │ ${line}`);
  const unprinted = text.replace(/\n$/, '').length - shown.join('\n').length;
  return [
    paragraph(caption, muted(' (the margin has the tokens of each line)')),
    { type: 'code', text: listing.join('\n') },
    ...unshownNote(omittedCharacters + unprinted, ' --format json and --format html show more.'),
  ];
}

function unshownNote(characters: number, remedy: string): Block[] {
  return note(characters > 0 && `Not shown: ${plural(characters, 'more character')}.${remedy}`);
}
