import type { Cause, Channel, Diff, Explanation } from '../../../report/explanation.js';
import { sum } from '../../../support/numbers.js';
import { plural } from '../../../support/text.js';
import { type Block, code, list, type Medium, muted, paragraph, strong, table } from '../../document.js';
import { deltaText } from '../common.js';
import { causeWords, type Words } from './cause-words.js';
import { clientCauseWords } from './client-words.js';
import { diffBlock, type DiffSize } from './diff.js';
import { fieldsTable, linesTable, pointerText } from './parts.js';
import { loweredText, WASTE_WORDS } from './waste-words.js';

const DIFF_SIZE: Record<Medium, DiffSize> = {
  terminal: { hunks: 2, linesASide: 4 },
  comment: { hunks: 3, linesASide: 4 },
  page: { hunks: Infinity, linesASide: Infinity },
};

export const NO_EARLIER_REPLY =
  'No earlier reply is stored, so this shows where the tokens are now, not what changed. ' +
  'With snapshots: true, bless commits the replies, and every clone can compare them.';

export function isUncompared({ basis, causes }: Explanation): boolean {
  return basis === 'present-reply' && causes.some((cause) => cause.code === 'unknown');
}

/** One line for each figure and each client that moved. A change that moved no figure gets a line too. */
export function causeLines(explanation: Explanation, medium: Medium): Words[] {
  const { causes, clients = [], sameCost } = explanation;
  const line = (name: string, delta: number, words: Words) => [
    strong(`${name} ${delta === 0 ? 'unchanged' : deltaText(delta, medium)}`, delta > 0 ? 'bad' : undefined),
    ': ',
    ...words,
  ];
  return [
    ...causes.map((cause) => line(cause.figure, cause.delta, reasonOf(cause, explanation, medium))),
    ...clients.map((cause) => line(cause.client, cause.delta, clientCauseWords(cause))),
    ...(sameCost || causes.length + clients.length === 0 ? [sameCostWords(explanation)] : []),
  ];
}

export function reasonOf(cause: Cause, { kind, basis }: Explanation, medium: Medium): Words {
  return cause.code === 'unknown' ? [whyUncompared(basis)] : causeWords(cause, kind, medium);
}

export function sameCostWords({ sameCost, basis }: Explanation): Words {
  const [first] = sameCost?.hunks ?? [];
  if (!sameCost && basis === 'both-replies')
    return ['the same text at the same cost, in other blocks or with other media'];
  if (!sameCost || !first) return [`other content at the same cost; ${whyUncompared(basis)}`];
  const others = sameCost.hunks.length - 1 + sameCost.omitted;
  const elsewhere = others > 0 ? ` and ${plural(others, 'more place')}` : '';
  return [code(pointerText(first.place)), `${elsewhere} changed, at the same cost`];
}

function whyUncompared(basis: Explanation['basis']): string {
  return basis === 'too-large' ? 'the reply is too large to compare' : 'no earlier reply to compare with';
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
  return table(fields.changes, [
    { title: `field of ${figure}`, cell: ({ pointer }) => code(pointerText(pointer)) },
    {
      title: details ? `change in ${details.encoding}` : 'change',
      numeric: true,
      cell: ({ delta }) => ({ text: deltaText(delta, medium), sortKey: delta }),
    },
    { title: 'state', cell: ({ state }) => state },
  ]);
}

function breakdownBlocks(
  { figure, breakdown, details }: Cause,
  present: Record<Channel, number | null>,
  medium: Medium,
): Block[] {
  if (!breakdown || figure === 'media' || figure === 'blobBytes') return [];
  const whole = {
    channel: figure,
    tokens: breakdown.tokens ?? present[figure] ?? 0,
    most: Infinity,
    encoding: details?.encoding,
  };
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
  const more = paragraph(muted(`and ${plural(omitted, 'more place')}, none with a larger change`));
  return [diffBlock(diff, size, medium, encoding), ...(omitted > 0 ? [more] : [])];
}
