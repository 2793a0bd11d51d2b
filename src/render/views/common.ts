import type { Economics } from '../../config/sections/economics.js';
import type { RunInfo } from '../../report/common.js';
import { dollars, grouped, percentText, signed } from '../../support/numbers.js';
import { type Block, code, type ColumnOf, type Medium, muted, paragraph, type Span } from '../document.js';
import { joined, nameSpan, rowLabel } from './words.js';

export { noticeBlocks } from './notices.js';
export { rowLabel };

/** A whole number. A terminal gets no separators, since its numbers are searched for and pasted. */
export function numberText(value: number, medium: Medium): string {
  return medium === 'terminal' ? String(value) : grouped(value);
}

export function deltaText(delta: number, medium: Medium): string {
  return signed(delta, (value) => numberText(value, medium));
}

export function numberCell(value: number | null, medium: Medium): Span {
  return value === null ? muted('-') : { text: numberText(value, medium), sortKey: value };
}

export function numberColumn<Item>(
  title: string,
  medium: Medium,
  pick: (item: Item) => number | null,
): ColumnOf<Item> {
  return { title, numeric: true, cell: (item) => numberCell(pick(item), medium) };
}

/** A change too small for one decimal still shows its sign, so that it never reads as no change. */
export function changePercent(percent: number, change: number): string {
  if (percent === 0 && change !== 0) return change > 0 ? '+<0.1%' : '-<0.1%';
  return percent === 0 ? '+0.0%' : signed(percent, percentText);
}

export function rowName(row: Parameters<typeof rowLabel>[0]): Span {
  return nameSpan(rowLabel(row));
}

/** One line with the commit and the other conditions of the run. */
export function measuredAt({ commit, head, shard, only }: RunInfo, ...more: (string | Span)[][]): Block[] {
  const short = (id: string) => code(id.slice(0, 7));
  const measured = commit && (head ? [short(head), ' (merged as ', short(commit), ')'] : [short(commit)]);
  const facts = [
    ...(measured ? [['commit ', ...measured]] : []),
    ...more,
    ...(shard ? [['shard ', code(shard)]] : []),
    ...(only.length > 0 ? [['only ', code(only.join(', '))]] : []),
  ];
  return facts.length > 0 ? [paragraph(...joined(facts, ' · '))] : [];
}

/** This text stands beside every figure in dollars. */
export function assumptionsText(economics: Economics): string {
  const { cacheWritePerM, cacheReadPerM, outputPerM, contextTokens, outputTokens, roundsRemaining } =
    economics;
  const prices = `${dollars(cacheWritePerM)} cache write, ${dollars(cacheReadPerM)} cache read and ${dollars(outputPerM)} output per million tokens`;
  const round = `a round reads ${grouped(contextTokens)} tokens and writes ${grouped(outputTokens)}`;
  return `Dollars are estimates that assume ${prices}; ${round}; a reply is read on ${grouped(roundsRemaining)} more rounds.`;
}
