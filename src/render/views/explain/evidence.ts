import type {
  Breakdown,
  Cause,
  Channel,
  Diff,
  Explanation,
  Field,
  FieldChange,
  Passage,
} from '../../../report/explanation.js';
import { sum } from '../../../support/numbers.js';
import { clip, plural } from '../../../support/text.js';
import type { Block, ColumnOf, Medium } from '../../document.js';
import { code, list, muted, note, paragraph, table } from '../../document.js';
import { barColumn, deltaText, numberColumn, omissionNote } from '../common.js';
import { pickMainCause, pointerText } from './causes.js';
import { loweredText, WASTE_WORDS } from './waste.js';

type DiffSize = { hunks: number; linesASide: number };

const DIFF_SIZE: Record<Medium, DiffSize> = {
  terminal: { hunks: 2, linesASide: 4 },
  comment: { hunks: 3, linesASide: 4 },
  page: { hunks: Infinity, linesASide: Infinity },
};

export const NO_EARLIER_REPLY =
  'No earlier reply is stored, so this shows where the tokens are now, not what changed. ' +
  'With snapshots: true, bless commits the replies, and every clone can compare them.';

const MOST_LINES_PRINTED = 60;
const LONGEST_LINE_PRINTED = 1000;

export function isUncompared({ basis, causes }: Explanation): boolean {
  return basis === 'present-reply' && causes.some((cause) => cause.code === 'unknown');
}

/** The diffs, fields and breakdowns that show the causes. `present` holds the row's current figures. */
export function evidenceBlocks(
  { causes, sameCost, waste = [] }: Explanation,
  present: Record<Channel, number | null>,
  medium: Medium,
): Block[] {
  const wasteItems = waste.slice(0, 3).map(({ code, saves }) => ({
    text: `${WASTE_WORDS[code].name}: removing it lowers ${loweredText(saves, medium)}`,
  }));
  return [
    ...causes.flatMap((cause) => [
      ...(medium === 'terminal' ? [] : fieldChangesTable(cause, medium)),
      ...causeDiffBlocks(cause, medium),
      ...breakdownBlocks(cause, present, medium),
    ]),
    ...(sameCost ? diffBlocks(sameCost, DIFF_SIZE[medium], medium, sameCost.encoding) : []),
    ...list(wasteItems),
  ];
}

function fieldChangesTable({ figure, fields, details }: Cause, medium: Medium): Block[] {
  if (!fields || fields.changes.length <= 3) return [];
  const change = ({ delta }: FieldChange) => ({ text: deltaText(delta, medium), sortKey: delta });
  return table(fields.changes, [
    { title: `field of ${figure}`, cell: ({ pointer }) => code(pointerText(pointer)) },
    { title: details ? `change in ${details.encoding}` : 'change', numeric: true, cell: change },
    { title: 'state', cell: ({ state }) => state },
  ]);
}

function breakdownBlocks(
  { figure, breakdown, details }: Cause,
  present: Record<Channel, number | null>,
  medium: Medium,
): Block[] {
  if (!breakdown || figure === 'media' || figure === 'blobBytes') return [];
  const tokens = breakdown.tokens ?? present[figure] ?? 0;
  const whole = { channel: figure, tokens, most: Infinity, encoding: details?.encoding };
  return partsTable(breakdown, whole, medium);
}

/** The costliest fields if the text is mostly JSON, and otherwise the costliest lines. */
export function partsTable(
  breakdown: Breakdown,
  whole: ChannelTotal & { most: number },
  medium: Medium,
): Block[] {
  const isMostlyJson =
    sum(breakdown.fields.map(({ tokens }) => tokens)) > sum(breakdown.lines.map(({ tokens }) => tokens)) / 2;
  return isMostlyJson ? fieldsTable(breakdown, whole, medium) : linesTable(breakdown, whole, medium);
}

function causeDiffBlocks({ diff, everyLine, details, delta }: Cause, medium: Medium): Block[] {
  // If one repeated edit is the whole change, the cause's sentence already quotes it, so less diff is needed.
  const isQuoted = everyLine?.delta === (details?.delta ?? delta);
  if (!diff || (isQuoted && medium === 'terminal')) return [];
  const size = isQuoted && medium === 'comment' ? { hunks: 1, linesASide: 2 } : DIFF_SIZE[medium];
  return diffBlocks(diff, size, medium, details?.encoding);
}

function diffBlocks(diff: Diff, size: DiffSize, medium: Medium, encoding?: string): Block[] {
  if (diff.hunks.length === 0) return [];
  const omitted = diff.omitted + Math.max(0, diff.hunks.length - size.hunks);
  return [
    diffBlock(diff, size, medium, encoding),
    ...omissionNote(omitted, 'more place', ', none with a larger change'),
  ];
}

/** A few lines of diff that show the main cause. Returns no blocks if that cause has no diff. */
export function shortDiff(explanation: Explanation, medium: Medium): Block[] {
  const cause = pickMainCause(explanation);
  const diff = cause ? cause.diff : explanation.sameCost;
  if (!diff?.hunks.length) return [];
  const isOneSided = diff.hunks[0]!.removed.length === 0 || diff.hunks[0]!.added.length === 0;
  const encoding = (cause ? cause.details : explanation.sameCost)?.encoding;
  return [diffBlock(diff, { hunks: 1, linesASide: isOneSided ? 4 : 2 }, medium, encoding)];
}

/** `encoding` names the tokenizer that counted the hunks' deltas, if it differs from the report's. */
function diffBlock({ hunks }: Diff, size: DiffSize, medium: Medium, encoding?: string): Block {
  const lines = hunks.slice(0, size.hunks).flatMap(({ place, delta, ...hunk }) => {
    const unit = `${encoding ? `${encoding} ` : ''}${Math.abs(delta) === 1 ? 'token' : 'tokens'}`;
    const cost = delta === 0 ? '' : `: ${deltaText(delta, medium)} ${unit}`;
    return [
      `@@ ${place.replaceAll('\n', '\\n')}${cost} @@`,
      ...sideLines('-', hunk.removed, hunk.omittedRemoved, size.linesASide),
      ...sideLines('+', hunk.added, hunk.omittedAdded, size.linesASide),
    ];
  });
  return { type: 'code', language: 'diff', text: lines.join('\n') };
}

function sideLines(sign: '+' | '-', lines: readonly string[], omitted: number, most: number): string[] {
  const more = omitted + Math.max(0, lines.length - most);
  const shown = lines.slice(0, most).map((line) => `${sign} ${line}`);
  if (more === 0) return shown;
  return [...shown, `  … ${plural(more, 'more line')} ${sign === '+' ? 'added' : 'removed'}`];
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
    { title: 'text', cell: ({ text }) => code(clip(text.trim(), medium === 'terminal' ? 44 : 70)) },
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
