import type { Problem, ReportBase, Warning } from '../../report/common.js';
import { groupBy } from '../../support/collections.js';
import { clip } from '../../support/text.js';
import type { Block, ListItem, Medium, Tone, Words } from '../document.js';
import { joined, list, section, strong } from '../document.js';
import { andMore, rowLabel, rowName, withCodeSpans } from './common.js';

type Notice = Problem | Warning;

const MOST_ROWS_NAMED: Record<Medium, number> = { terminal: 100, comment: 10, page: 100 };
const LONGEST_MESSAGE = 1500;

/** The problems, then the warnings, each under a heading. */
export function noticeBlocks(report: Pick<ReportBase, 'problems' | 'warnings'>, medium: Medium): Block[] {
  return [
    ...section('Problems', noticeList(report.problems, 'bad', medium)),
    ...section('Warnings', noticeList(report.warnings, 'warn', medium)),
  ];
}

/**
 * Lists the notices. Rows with the same message share an item. If three or more messages of one code end in
 * the same advice, that advice is given once, after them.
 */
export function noticeList(notices: readonly Notice[], tone: Tone, medium: Medium): Block[] {
  const item = (lead: Words, message: string, detail?: string): ListItem => {
    const [first = '', ...rest] = message.split('\n');
    return {
      text: [...lead, ...withCodeSpans(medium === 'terminal' ? first : clip(first, LONGEST_MESSAGE), medium)],
      detail: [...rest, ...(detail ? [detail] : [])].join('\n') || undefined,
    };
  };
  const items = [...groupBy(notices, ({ code }) => code)].flatMap(([code, ofOneCode]) => {
    const byText = groupBy(ofOneCode, ({ id, message, detail }) =>
      JSON.stringify([id === null, message, detail]),
    );
    const advice = sharedEnding([...byText.values()].map(([first]) => first!.message));
    const own = [...byText.values()].map((group) => {
      const { message, detail } = group[0]!;
      const rows = group.flatMap(({ kind, id }) => (id === null ? [] : { kind, id }));
      const names = rows.length > 0 ? [...nameRows(rows, MOST_ROWS_NAMED[medium]), ': '] : [];
      const lead = [strong(code, tone), medium === 'terminal' ? '  ' : ' ', ...names];
      return item(lead, message.slice(0, message.length - advice.length), detail);
    });
    return advice ? [...own, item(['For each of these: '], advice.trim())] : own;
  });
  return list(items);
}

/** Names the first `most` rows, and counts the rest. */
export function nameRows(rows: readonly Parameters<typeof rowName>[0][], most: number): Words {
  return [...joined(rows.slice(0, most).map(rowName), ', '), andMore(rows.length - most, 'row')];
}

export function noticeText({ kind, id, message }: Notice): string {
  return id === null ? message : `${rowLabel({ kind, id })}: ${message}`;
}

/**
 * The closing sentences that all the messages share, or '' if there are fewer than three messages. A
 * message's first sentence is never included.
 */
function sharedEnding(messages: readonly string[]): string {
  const [first] = messages;
  if (first === undefined || messages.length < 3) return '';
  const endings = [...first.matchAll(/(?<=[.?]) (?=[A-Z])|\n/g)].map(({ index }) => first.slice(index));
  return endings.find((ending) => messages.every((message) => message.endsWith(ending))) ?? '';
}
