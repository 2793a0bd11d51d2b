import { rowKeyOf } from '../../../model/row.js';
import type { GateReport } from '../../../report/gate.js';
import { plural } from '../../../support/text.js';
import { type Block, code, heading, list, type Medium, muted, paragraph } from '../../document.js';
import { rowName } from '../common.js';
import type { Words } from '../explain/cause-words.js';
import { causeLines, evidenceBlocks, isUncompared, NO_EARLIER_REPLY } from '../explain/change.js';
import { addedUp, type ExplainedRow, groupAlike } from './alike.js';

const MOST_GROUPS: Record<Medium, number> = { terminal: 6, comment: 10, page: Infinity };
const MOST_ROWS_NAMED: Record<Medium, number> = { terminal: 5, comment: 10, page: 50 };
const GROUPS_OPEN_ON_A_PAGE = 3;

/** Why the rows changed. */
export function whyBlocks({ rows, explanations = [] }: GateReport, medium: Medium): Block[] {
  const changed = new Map(
    rows.filter(({ changes }) => changes.length > 0).map((row) => [rowKeyOf(row), row]),
  );
  const explained = explanations
    .flatMap((explanation) => {
      const row = changed.get(rowKeyOf(explanation));
      return row ? { row, explanation } : [];
    })
    .sort((a, b) => largestMove(b) - largestMove(a));
  if (explained.length === 0) return [];

  const groups = groupAlike(explained).slice(0, MOST_GROUPS[medium]);
  const shown = groups.flat();
  const leftOut = changed.size - shown.length;
  const more = [
    `Not explained here: ${plural(leftOut, 'more changed row')}. For any row, run `,
    code('lumen-bench explain <id>'),
    '.',
  ];
  return [
    heading('Why it changed'),
    ...(shown.some(({ explanation }) => isUncompared(explanation))
      ? [paragraph(muted(NO_EARLIER_REPLY))]
      : []),
    ...groups.map((group, index) => groupBlock(group, index < GROUPS_OPEN_ON_A_PAGE, medium)),
    ...(leftOut > 0 ? [paragraph(...more)] : []),
  ];
}

function largestMove({ explanation }: ExplainedRow): number {
  return Math.max(0, ...explanation.causes.map(({ delta }) => Math.abs(delta)));
}

function groupBlock(group: readonly ExplainedRow[], open: boolean, medium: Medium): Block {
  const { row, explanation } = group[0]!;
  const lines = causeLines(addedUp(group), medium);
  // The table withholds such a row's delta for the same reason.
  if (row.delta === null) lines.push([{ text: 'This is no saving: the reply may be broken.', tone: 'warn' }]);
  const evidence = evidenceBlocks(explanation, row, medium);
  const example = group.length > 1 && evidence.length > 0 ? [paragraph('In ', rowName(row), ':')] : [];
  const names = group.length > 1 ? [paragraph(...namesOf(group, medium))] : [];
  const title = group.length > 1 ? `${plural(group.length, 'row')} alike` : rowName(row);
  if (medium === 'terminal') {
    const causes = lines.flatMap((line) => ['\n  ', ...line]);
    const who = group.length > 1 ? [title, ': ', ...namesOf(group, medium)] : [title];
    if (evidence.length === 0) return paragraph(...who, ...causes);
    return { type: 'fold', summary: [...who, ...causes], blocks: [...example, ...evidence] };
  }
  const summary = [title, ...lines.flatMap((line) => [' · ', ...line])];
  const blocks = [...names, ...example, ...evidence];
  return blocks.length > 0 ? { type: 'fold', summary, blocks, open } : list([{ text: summary }])[0]!;
}

function namesOf(group: readonly ExplainedRow[], medium: Medium): Words {
  const named = group.slice(0, MOST_ROWS_NAMED[medium]);
  const others = group.length - named.length;
  return [
    ...named.flatMap(({ row }, index) => [index > 0 ? ', ' : '', rowName(row)]),
    others > 0 ? ` and ${plural(others, 'more row')}` : '',
  ];
}
