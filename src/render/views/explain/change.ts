import type { Cause, Channel, Explanation, Hunk } from '../../../report/explanation.js';
import { sum } from '../../../support/numbers.js';
import { plural } from '../../../support/text.js';
import { type Block, code, list, type Medium, muted, paragraph, strong, table } from '../../document.js';
import { deltaText } from '../common.js';
import { causeWords, type Words } from './cause-words.js';
import { fieldsTable, linesTable, pointerText } from './parts.js';
import { loweredText, WASTE_WORDS } from './waste-words.js';

const DIFF_SIZE: Record<Medium, { hunks: number; linesASide: number }> = {
  terminal: { hunks: 2, linesASide: 4 },
  comment: { hunks: 3, linesASide: 4 },
  page: { hunks: Infinity, linesASide: Infinity },
};

export const NO_EARLIER_REPLY =
  'No earlier reply is stored, so this shows where the tokens are now, not what changed. ' +
  "A run on the baseline's commit stores its replies.";

export function isUncompared({ basis, causes }: Explanation): boolean {
  return basis === 'present-reply' && causes.some((cause) => cause.code === 'unknown');
}

/** A line for each figure that moved. */
export function causeLines({ kind, basis, causes }: Explanation, medium: Medium): Words[] {
  const unknown =
    basis === 'too-large' ? 'the reply is too large to compare' : 'no earlier reply to compare with';
  return causes.map((cause) => [
    strong(`${cause.figure} ${deltaText(cause.delta, medium)}`, cause.delta > 0 ? 'bad' : undefined),
    ': ',
    ...(cause.code === 'unknown' ? [unknown] : causeWords(cause, kind, medium)),
  ]);
}

/** What backs the causes up: diffs, fields, and the present breakdown. `present` is the row's figures. */
export function evidenceBlocks(
  { causes, waste = [] }: Explanation,
  present: Record<Channel, number | null>,
  medium: Medium,
): Block[] {
  const wasteItems = waste.slice(0, 3).map(({ code, saves }) => ({
    text: `${WASTE_WORDS[code].name}: removing it lowers ${loweredText(saves, medium)}`,
  }));
  return [
    ...causes.flatMap((cause) => [
      ...(medium === 'terminal' ? [] : fieldChangesTable(cause, medium)),
      ...diffBlocks(cause, medium),
      ...breakdownBlocks(cause, present, medium),
    ]),
    ...list(wasteItems),
  ];
}

function fieldChangesTable({ figure, fields }: Cause, medium: Medium): Block[] {
  if (!fields || fields.changes.length <= 3) return [];
  return table(fields.changes, [
    { title: `field of ${figure}`, cell: ({ pointer }) => code(pointerText(pointer)) },
    {
      title: 'change',
      numeric: true,
      cell: ({ delta }) => ({ text: deltaText(delta, medium), sortKey: delta }),
    },
    { title: 'state', cell: ({ state }) => state },
  ]);
}

function breakdownBlocks(
  { figure, breakdown }: Cause,
  present: Record<Channel, number | null>,
  medium: Medium,
): Block[] {
  if (!breakdown || figure === 'media' || figure === 'blobBytes') return [];
  const whole = { channel: figure, tokens: present[figure] ?? 0, most: Infinity };
  const isMostlyJson =
    sum(breakdown.fields.map(({ tokens }) => tokens)) > sum(breakdown.lines.map(({ tokens }) => tokens)) / 2;
  return isMostlyJson ? fieldsTable(breakdown, whole, medium) : linesTable(breakdown, whole, medium);
}

function diffBlocks({ diff, everyLine, delta }: Cause, medium: Medium): Block[] {
  // One line has said it all, unless something else changed too.
  const isSaid = everyLine?.delta === delta;
  if (!diff || diff.hunks.length === 0 || (isSaid && medium === 'terminal')) return [];
  const size = isSaid && medium === 'comment' ? { hunks: 1, linesASide: 2 } : DIFF_SIZE[medium];
  const hunks = diff.hunks.slice(0, size.hunks);
  const omitted = diff.omitted + diff.hunks.length - hunks.length;
  const text = hunks.flatMap((hunk) => hunkLines(hunk, size.linesASide, medium)).join('\n');
  return [
    { type: 'code', language: 'diff', text },
    ...(omitted > 0
      ? [paragraph(muted(`and ${plural(omitted, 'more place')}, none with a larger change`))]
      : []),
  ];
}

function hunkLines(hunk: Hunk, most: number, medium: Medium): string[] {
  const side = (sign: string, lines: readonly string[], omitted: number) => {
    const more = omitted + Math.max(0, lines.length - most);
    const shown = lines.slice(0, most).map((line) => `${sign} ${line}`);
    return more > 0
      ? [...shown, `  … ${plural(more, 'more line')} ${sign === '+' ? 'added' : 'removed'}`]
      : shown;
  };
  return [
    `@@ ${hunk.place.replaceAll('\n', '\\n')}: ${deltaText(hunk.delta, medium)} ${Math.abs(hunk.delta) === 1 ? 'token' : 'tokens'} @@`,
    ...side('-', hunk.removed, hunk.omittedRemoved),
    ...side('+', hunk.added, hunk.omittedAdded),
  ];
}
