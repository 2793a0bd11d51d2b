import type { Problem, ReportBase, Warning } from '../../report/common.js';
import { clip, plural } from '../../support/text.js';
import {
  type Block,
  heading,
  list,
  type ListItem,
  type Medium,
  type Span,
  strong,
  type Tone,
} from '../document.js';
import { nameSpan, rowLabel, withCodeSpans } from './words.js';

type Notice = Problem | Warning;

const MOST_ROWS_NAMED: Record<Medium, number> = { terminal: 100, comment: 10, page: 100 };
const LONGEST_MESSAGE = 1500;

/** The problems, then the warnings, each under a heading. */
export function noticeBlocks(
  { problems, warnings }: Pick<ReportBase, 'problems' | 'warnings'>,
  medium: Medium,
): Block[] {
  const section = (title: string, notices: readonly Notice[], tone: Tone) =>
    notices.length > 0 ? [heading(title), ...noticeList(notices, tone, medium)] : [];
  return [...section('Problems', problems, 'bad'), ...section('Warnings', warnings, 'warn')];
}

/**
 * Lists the notices. Rows with the same message share an item. If three or more messages of one code end in
 * the same advice, that advice is given once, after them.
 */
export function noticeList(notices: readonly Notice[], tone: Tone, medium: Medium): Block[] {
  const items = groupsOf(notices, (notice) => notice.code).flatMap((ofOneCode) => {
    const alike = groupsOf(ofOneCode, ({ id, message, detail }) =>
      JSON.stringify([id === null, message, detail]),
    );
    const advice = sharedEnding(alike.map(([first]) => first!.message));
    const own = alike.map((group) => itemFor(group, advice.length, tone, medium));
    return advice ? [...own, item(['For each of these: '], advice.trim(), undefined, medium)] : own;
  });
  return list(items);
}

export function noticeText({ kind, id, message }: Notice): string {
  return id === null ? message : `${rowLabel({ kind, id })}: ${message}`;
}

function itemFor(group: readonly Notice[], cut: number, tone: Tone, medium: Medium): ListItem {
  const { code: name, message, detail } = group[0]!;
  const labels = group.flatMap(({ kind, id }) => (id === null ? [] : rowLabel({ kind, id })));
  const named = labels.slice(0, MOST_ROWS_NAMED[medium]);
  const lead = [
    strong(name, tone),
    medium === 'terminal' ? '  ' : ' ',
    ...named.flatMap((label, index) => [index > 0 ? ', ' : '', nameSpan(label)]),
    labels.length > named.length ? ` and ${plural(labels.length - named.length, 'more row')}` : '',
    labels.length > 0 ? ': ' : '',
  ];
  return item(lead, message.slice(0, message.length - cut), detail, medium);
}

function item(
  lead: (string | Span)[],
  message: string,
  detail: string | undefined,
  medium: Medium,
): ListItem {
  const [first = '', ...rest] = message.split('\n');
  return {
    text: [...lead, ...withCodeSpans(medium === 'terminal' ? first : clip(first, LONGEST_MESSAGE), medium)],
    detail: [...rest, ...(detail ? [detail] : [])].join('\n') || undefined,
  };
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

/** Groups items by key. The groups are in the order of their first items. */
export function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const each of items) {
    const key = keyOf(each);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(each);
  }
  return [...groups.values()];
}
