import type { Economics } from '../../config/sections/economics.js';
import type { RunInfo } from '../../report/common.js';
import { dollars, grouped, percentText, signed } from '../../support/numbers.js';
import { type Block, code, type ColumnOf, type Medium, muted, paragraph, type Span } from '../document.js';
import { joined, nameSpan, rowLabel } from './words.js';

export { noticeBlocks } from './notices.js';
export { rowLabel };

/**
 * Formats a whole number. A terminal gets no thousands separators, so that numbers can be searched for and
 * pasted.
 */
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

/** A nonzero change that rounds to 0.0% is shown as `+<0.1%` or `-<0.1%`, so that it is not missed. */
export function changePercent(percent: number, change: number): string {
  if (percent === 0 && change !== 0) return change > 0 ? '+<0.1%' : '-<0.1%';
  return percent === 0 ? '+0.0%' : signed(percent, percentText);
}

export function rowName(row: Parameters<typeof rowLabel>[0]): Span {
  return nameSpan(rowLabel(row));
}

/** One line with the run's commit, shard and `--only` globs, and the facts in `more`. */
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

/** The assumptions to print next to every amount in dollars. */
export function assumptionsText(economics: Economics): string {
  const { cacheWritePerM, cacheReadPerM, outputPerM, contextTokens, outputTokens, roundsRemaining } =
    economics;
  const prices = `${dollars(cacheWritePerM)} cache write, ${dollars(cacheReadPerM)} cache read and ${dollars(outputPerM)} output per million tokens`;
  const round = `a round reads ${grouped(contextTokens)} tokens and writes ${grouped(outputTokens)}`;
  return `Dollars are estimates that assume ${prices}; ${round}; a reply is read on ${grouped(roundsRemaining)} more rounds.`;
}
