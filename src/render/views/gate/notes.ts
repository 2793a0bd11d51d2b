import type { GateReport, Row } from '../../../report/gate.js';
import { groupBy } from '../../../support/collections.js';
import { plural } from '../../../support/text.js';
import { type Block, code, joined, type Medium, paragraph, strong } from '../../document.js';
import { andMore, deltaText, numberText, rowName } from '../common.js';
import { nameRows } from '../notices.js';
import { isTolerated } from './headline.js';

const MOST_ROWS = 5;

/** What the table cannot hold: the words that went from a row, the requests that changed, and how much of the tolerance is used. */
export function changeNotes(report: GateReport, changed: readonly Row[], medium: Medium): Block[] {
  const cut = changed.filter(({ saysLess }) => saysLess?.length).slice(0, MOST_ROWS);
  return [
    ...cut.map((row) =>
      paragraph('Words that went from ', rowName(row), ': ', code(row.saysLess!.join(' '))),
    ),
    ...requestNotes(changed),
    ...toleranceNote(report, medium),
  ];
}

function requestNotes(changed: readonly Row[]): Block[] {
  const asking = changed.filter((row) => row.notComparable?.requests);
  const alike = groupBy(asking, (row) => JSON.stringify(row.notComparable!.requests));
  return [...alike.values()].slice(0, MOST_ROWS).flatMap((rows): Block[] => {
    const { gone, added } = rows[0]!.notComparable!.requests!;
    const lines = (sign: string, requests: string[]) =>
      requests.slice(0, MOST_ROWS).map((line) => `${sign} ${line}`);
    const lead = [
      'In ',
      ...nameRows(rows, MOST_ROWS),
      ', only the answers are new: the server now asks its API for something else.',
    ];
    return [
      paragraph(...lead),
      { type: 'code', language: 'diff', text: [...lines('-', gone), ...lines('+', added)].join('\n') },
    ];
  });
}

function toleranceNote(report: GateReport, medium: Medium): Block[] {
  const { tolerance, rows } = report;
  if (!tolerance?.used) return [];
  const { used, limit, earlier } = tolerance;
  const risen = rows.filter((row) => row.tolerated).sort((a, b) => b.tolerated! - a.tolerated!);
  const uses = risen
    .slice(0, MOST_ROWS)
    .map((row) => [rowName(row), ` ${deltaText(row.tolerated!, medium)}`]);
  const amount = isTolerated(report)
    ? ` ${numberText(used, medium)} of ${plural(limit, 'token')} used`
    : ` ${plural(used, 'token')} used, above the limit of ${numberText(limit, medium)},`;
  const share =
    earlier === undefined ? '' : ` This change uses ${numberText(used - earlier, medium)} of them.`;
  const more = andMore(risen.length - MOST_ROWS, 'row');
  return [
    paragraph(
      strong('Tolerance:'),
      `${amount} since the last bless: `,
      ...joined(uses, ', '),
      `${more}.${share}`,
    ),
  ];
}
