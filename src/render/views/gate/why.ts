import { isDeepStrictEqual } from 'node:util';
import { byImportance, type Cause, type Explanation, type FieldChange } from '../../../report/explanation.js';
import type { GateReport, Row } from '../../../report/gate.js';
import { groupBy } from '../../../support/collections.js';
import { sum } from '../../../support/numbers.js';
import { plural } from '../../../support/text.js';
import {
  type Block,
  code,
  fold,
  joined,
  list,
  type Medium,
  note,
  paragraph,
  strong,
} from '../../document.js';
import { rowName } from '../common.js';
import { causeLines, causeSentence, clientCauseWords } from '../explain/causes.js';
import { evidenceBlocks, isUncompared, NO_EARLIER_REPLY, shortDiff } from '../explain/evidence.js';
import { nameRows } from '../notices.js';
import { explanationFinder, isChanged } from './moves.js';

const MOST_GROUPS: Record<Medium, number> = { terminal: 6, comment: 10, page: Infinity };
const MOST_ROWS_NAMED: Record<Medium, number> = { terminal: 3, comment: 10, page: 50 };
/** A terminal shows the evidence of only these first groups, and a page folds that of the others. */
const GROUPS_OPEN = 3;

/** Rows that changed by the same edit. */
type Group = readonly { row: Row; explanation: Explanation }[];

/**
 * Groups the explained rows by edit, omitting those marked `inherited` or `unblessed`. Blessed rows come
 * last. Apart from that, the order is by importance.
 */
export function groupByCause(report: GateReport): Group[] {
  const findExplanation = explanationFinder(report);
  const isBlessed = ({ row }: Group[number]) => Number(row.marks.includes('blessed'));
  const explained = report.rows
    .filter((row) => isChanged(row) && !row.marks.includes('unblessed'))
    .flatMap((row) => {
      const explanation = findExplanation(row);
      return explanation && !row.marks.includes('inherited') ? { row, explanation } : [];
    })
    .sort((a, b) => isBlessed(a) - isBlessed(b) || byImportance(a.explanation, b.explanation));
  const key = ({ row, explanation }: Group[number]) => `${row.delta === null} ${sameEditKey(explanation)}`;
  return [...groupBy(explained, key).values()];
}

const NO_SAVING = 'This is not counted as a saving.';

/** The main cause in one sentence, with a few lines of diff. */
export function leadCause([group, ...others]: readonly Group[], medium: Medium): Block[] {
  if (!group) return [];
  const { row, explanation } = group[0]!;
  if (isUncompared(explanation)) {
    const remedy = ['With ', code('snapshots: true'), ' there always is one.'];
    return [paragraph(strong('Cause unknown.'), ' No earlier reply is stored to compare with. ', ...remedy)];
  }
  const where = group.length > 1 ? plural(group.length, 'row') : rowName(row);
  const sentence = causeSentence(sumExplanations(group), medium);
  const lead = strong(others.length > 0 ? 'Main cause' : 'Cause');
  return [
    paragraph(lead, ' in ', where, ': ', ...sentence, '.', row.delta === null ? ` ${NO_SAVING}` : ''),
    ...shortDiff(explanation, medium),
  ];
}

/** Whether `causeBlocks` would only repeat `leadCause`. */
export function isCoveredByLeadCause([group, ...others]: readonly Group[], medium: Medium): boolean {
  if (!group || others.length > 0) return false;
  const { row, explanation } = group[0]!;
  const isOneCause = causeLines(explanation, medium).length === 1 && !isUncompared(explanation);
  return (
    isOneCause && isDeepStrictEqual(evidenceBlocks(explanation, row, medium), shortDiff(explanation, medium))
  );
}

/** Every cause, with its evidence. */
export function causeBlocks(all: readonly Group[], { rows, sides }: GateReport, medium: Medium): Block[] {
  if (all.length === 0) return [];
  const groups = all.slice(0, MOST_GROUPS[medium]);
  const shown = new Set(groups.flat().map(({ row }) => row));
  const leftOut = rows.filter((row) => row.changes.length > 0 && row.delta !== null && !shown.has(row));
  const more = `Not explained here: ${plural(leftOut.length, 'more changed row')}. For any row, ${sides ? 'add' : 'run'} `;
  return [
    ...note(groups.flat().some(({ explanation }) => isUncompared(explanation)) && NO_EARLIER_REPLY),
    ...groups.flatMap((group, index) => groupBlocks(group, index < GROUPS_OPEN, medium)),
    ...(leftOut.length > 0
      ? [paragraph(more, code(sides ? '--format html' : 'lumen-bench explain <id>'), '.')]
      : []),
  ];
}

function groupBlocks(group: Group, open: boolean, medium: Medium): Block[] {
  const { row, explanation } = group[0]!;
  const isSeveral = group.length > 1;
  const lines = causeLines(sumExplanations(group), medium);
  if (row.delta === null) lines.push([{ text: NO_SAVING, tone: 'warn' }]);
  const blocks = evidenceBlocks(explanation, row, medium);
  if (isSeveral && blocks.length > 0) blocks.unshift(paragraph('In ', rowName(row), ':'));
  const title = isSeveral ? `${plural(group.length, 'row')} alike` : rowName(row);
  const rows = group.map((each) => each.row);
  const names = nameRows(rows, MOST_ROWS_NAMED[medium]);
  const who = isSeveral ? [title, ': ', ...names] : [title];
  if (medium === 'comment') return [paragraph(...who), ...list(lines.map((text) => ({ text }))), ...blocks];
  if (medium === 'terminal') {
    const summary = joined([who, ...lines], '\n  ');
    return open && blocks.length > 0 ? fold(summary, blocks) : [paragraph(...summary)];
  }
  const summary = joined([title, ...lines], ' · ');
  if (isSeveral) blocks.unshift(paragraph(...names));
  return blocks.length > 0 ? [{ type: 'fold', summary, blocks, open }] : list([{ text: summary }]);
}

/** A key for grouping rows. Two explanations have the same key only if their rows had the same edit. */
export function sameEditKey({ kind, id, basis, causes, clients = [], sameCost }: Explanation): string {
  return JSON.stringify([
    kind,
    basis,
    causes.map((cause) => [cause.figure, cause.code, cause.delta > 0, identifyEdit(cause, id)]),
    clients.map((cause) => [cause.client, Math.sign(cause.delta), clientCauseWords(cause)]),
    sameCost?.hunks.map(({ place, removed, added }) => [place, removed, added]),
  ]);
}

/**
 * Identifies the edit behind a cause. If the edit cannot be matched across rows, it returns the row's id, so
 * that the row is not grouped. It returns undefined if `cause.code` alone identifies the edit.
 */
function identifyEdit({ figure, code, edit, media, diff, fields, breakdown }: Cause, id: string): unknown {
  if (edit) return edit;
  if (media) {
    if (figure !== 'media' || !media.before) return id;
    return [media.before, media.after].map(({ blocks, images }) => [blocks, images]);
  }
  if (code === 'appeared' && figure !== 'outputSchema') return breakdown?.fields[0]?.pointer ?? id;
  return diff || fields || (code === 'unknown' && breakdown) ? id : undefined;
}

/** Merges a group's explanations. It sums their deltas, and takes the rest from the first. */
function sumExplanations(group: Group): Explanation {
  const explanations = group.map(({ explanation }) => explanation);
  const first = explanations[0]!;
  return {
    ...first,
    causes: first.causes.map((_, index) => sumCauses(explanations.map(({ causes }) => causes[index]!))),
    clients: first.clients?.map((cause, index) => ({
      ...cause,
      delta: sum(explanations.map(({ clients }) => clients![index]!.delta)),
    })),
  };
}

function sumCauses(causes: readonly Cause[]): Cause {
  const first = causes[0]!;
  const total = (pick: (cause: Cause) => number | undefined) => sum(causes.map((cause) => pick(cause) ?? 0));
  return {
    ...first,
    delta: total(({ delta }) => delta),
    details: first.details && { ...first.details, delta: total(({ details }) => details?.delta) },
    everyLine: first.everyLine && {
      ...first.everyLine,
      lines: total(({ everyLine }) => everyLine?.lines),
      of: total(({ everyLine }) => everyLine?.of),
      delta: total(({ everyLine }) => everyLine?.delta),
    },
    fields: first.fields && {
      ...first.fields,
      changes: sumFields(causes.flatMap(({ fields }) => fields?.changes ?? [])),
    },
  };
}

function sumFields(changes: readonly FieldChange[]): FieldChange[] {
  const totals = [...groupBy(changes, ({ pointer }) => pointer)].map(([pointer, group]): FieldChange => {
    const state = group.every((each) => each.state === group[0]!.state) ? group[0]!.state : 'changed';
    return { pointer, state, delta: sum(group.map(({ delta }) => delta)) };
  });
  return totals.sort((a, b) => Math.abs(b.delta) - Math.abs(a.delta));
}
