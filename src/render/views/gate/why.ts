import { isDeepStrictEqual } from 'node:util';
import { byImportance, type Explanation } from '../../../report/explanation.js';
import type { GateReport, Row } from '../../../report/gate.js';
import { plural } from '../../../support/text.js';
import { type Block, code, list, type Medium, muted, paragraph, strong } from '../../document.js';
import { rowName } from '../common.js';
import { sameEditKey, sumExplanations } from '../explain/alike.js';
import type { Words } from '../explain/cause-words.js';
import { causeLines, evidenceBlocks, isUncompared, NO_EARLIER_REPLY } from '../explain/change.js';
import { causeSentence, shortDiff } from '../explain/lead-cause.js';
import { groupsOf } from '../notices.js';
import { joined } from '../words.js';
import { explanationFinder, isChanged } from './moves.js';

const MOST_GROUPS: Record<Medium, number> = { terminal: 6, comment: 10, page: Infinity };
const MOST_ROWS_NAMED: Record<Medium, number> = { terminal: 3, comment: 10, page: 50 };
const GROUPS_OPEN_ON_A_PAGE = 3;
const NO_SAVING = 'This is no saving: the reply may be broken.';

interface ExplainedRow {
  row: Row;
  explanation: Explanation;
}

/** Rows that changed by the same edit. */
export type Group = readonly ExplainedRow[];

/**
 * Groups the explained rows by edit, omitting those marked `inherited` or `unblessed`. Blessed rows come
 * last. Apart from that, the order is by importance.
 */
export function causeGroups(report: GateReport): Group[] {
  const explanationOf = explanationFinder(report);
  const isBlessed = ({ row }: ExplainedRow) => Number(row.marks.includes('blessed'));
  const explained = report.rows
    .filter((row) => isChanged(row) && !row.marks.includes('unblessed'))
    .flatMap((row) => {
      const explanation = explanationOf(row);
      return explanation && !row.marks.includes('inherited') ? { row, explanation } : [];
    })
    .sort((a, b) => isBlessed(a) - isBlessed(b) || byImportance(a.explanation, b.explanation));
  return groupsOf(explained, ({ row, explanation }) => `${row.delta === null} ${sameEditKey(explanation)}`);
}

/** The main cause in one sentence, with a few lines of diff. */
export function leadCause([group, ...others]: readonly Group[], medium: Medium): Block[] {
  if (!group) return [];
  const { row, explanation } = group[0]!;
  if (isUncompared(explanation)) {
    const remedy = [
      ' No earlier reply is stored to compare with. With ',
      code('snapshots: true'),
      ' there always is one.',
    ];
    return [paragraph(strong('Cause unknown.'), ...remedy)];
  }
  const where = group.length > 1 ? plural(group.length, 'row') : rowName(row);
  const sentence = causeSentence(sumOf(group), medium);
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
export function causeBlocks(all: readonly Group[], { rows }: GateReport, medium: Medium): Block[] {
  const groups = all.slice(0, MOST_GROUPS[medium]);
  const shown = new Set(groups.flat().map(({ row }) => row));
  const leftOut = rows.filter(
    (row) => row.changes.length > 0 && row.delta !== null && !shown.has(row),
  ).length;
  const more = [
    `Not explained here: ${plural(leftOut, 'more changed row')}. For any row, run `,
    code('lumen-bench explain <id>'),
    '.',
  ];
  if (groups.length === 0) return [];
  return [
    ...(groups.flat().some(({ explanation }) => isUncompared(explanation))
      ? [paragraph(muted(NO_EARLIER_REPLY))]
      : []),
    ...groups.flatMap((group, index) => groupBlocks(group, index < GROUPS_OPEN_ON_A_PAGE, medium)),
    ...(leftOut > 0 ? [paragraph(...more)] : []),
  ];
}

function sumOf(group: Group): Explanation {
  return sumExplanations(group.map(({ explanation }) => explanation));
}

function groupBlocks(group: Group, open: boolean, medium: Medium): Block[] {
  const { row, explanation } = group[0]!;
  const lines = causeLines(sumOf(group), medium);
  if (row.delta === null) lines.push([{ text: NO_SAVING, tone: 'warn' }]);
  const evidence = evidenceBlocks(explanation, row, medium);
  const example = group.length > 1 && evidence.length > 0 ? [paragraph('In ', rowName(row), ':')] : [];
  const title = group.length > 1 ? `${plural(group.length, 'row')} alike` : rowName(row);
  const who = group.length > 1 ? [title, ': ', ...namesOf(group, medium)] : [title];
  if (medium === 'comment')
    return [paragraph(...who), ...list(lines.map((text) => ({ text }))), ...example, ...evidence];
  if (medium === 'terminal') {
    const summary = joined([who, ...lines], '\n  ');
    return [
      evidence.length > 0
        ? { type: 'fold', summary, blocks: [...example, ...evidence] }
        : paragraph(...summary),
    ];
  }
  const summary = joined([[title], ...lines], ' · ');
  const blocks = [
    ...(group.length > 1 ? [paragraph(...namesOf(group, medium))] : []),
    ...example,
    ...evidence,
  ];
  return blocks.length > 0 ? [{ type: 'fold', summary, blocks, open }] : list([{ text: summary }]);
}

function namesOf(group: Group, medium: Medium): Words {
  const named = group.slice(0, MOST_ROWS_NAMED[medium]);
  const others = group.length - named.length;
  return [
    ...joined(
      named.map(({ row }) => [rowName(row)]),
      ', ',
    ),
    others > 0 ? ` and ${plural(others, 'more row')}` : '',
  ];
}
