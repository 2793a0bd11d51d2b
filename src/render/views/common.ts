import type { Economics } from '../../config/sections/economics.js';
import { kindOf, ROW_KIND_NAMES } from '../../model/row.js';
import type { RunInfo } from '../../report/common.js';
import { dollars, grouped, percentText, signed, toPercent } from '../../support/numbers.js';
import { clip, plural } from '../../support/text.js';
import type { Block, ColumnOf, Medium, Span, Words } from '../document.js';
import { code, joined, muted, note, paragraph } from '../document.js';

/** A terminal gets no thousands separators, so that its numbers can be searched for and pasted. */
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
export function measuredAt({ commit, head, shard, only }: RunInfo, ...more: Words[]): Block[] {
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

/** A row's id with its kind's tag, as in `search (definition)`. An unknown kind has no tag. */
export function rowLabel({ kind, id }: { kind: string | null; id: string }): string {
  const known = ROW_KIND_NAMES.find((name) => name === kind);
  const tag = known && kindOf({ kind: known }).tag;
  return tag ? `${id} (${tag})` : id;
}

export function nameSpan(label: string): Span {
  return { ...code(clip(label, 200)), literal: true };
}

/** Turns the parts of a message that are in backticks into code spans. A terminal keeps the backticks. */
export function withCodeSpans(text: string, medium: Medium): Words {
  if (medium === 'terminal') return [text];
  return text.split(/(?<!`)`([^`]+)`(?!`)/).map((part, index) => (index % 2 ? code(part) : part));
}

export function deltaCell(delta: number | null, medium: Medium): Span {
  if (delta === null) return muted('-');
  const tone = delta > 0 ? 'bad' : delta < 0 ? 'good' : 'muted';
  return { text: deltaText(delta, medium), tone, sortKey: delta };
}

/** A column with each item's share of `total`. A page also draws it as a bar. */
export function barColumn<Item>(total: number, pick: (item: Item) => number): ColumnOf<Item> {
  const cell = (item: Item) => {
    const percent = toPercent(pick(item), total) ?? 0;
    return { text: percentText(percent), sortKey: pick(item), bar: percent / 100 };
  };
  return { title: 'share', numeric: true, cell };
}

/** The end of a sentence that leaves `count` items unnamed, such as ` and 3 more rows`. */
export function andMore(count: number, noun: string): string {
  return count > 0 ? ` and ${plural(count, `more ${noun}`)}` : '';
}

/** The note below a table or a diff that leaves `count` items out, such as `and 3 cheaper fields`. */
export function omissionNote(count: number, noun: string, ending = ''): Block[] {
  return note(count > 0 && `and ${plural(count, noun)}${ending}`);
}
