// The views of `corpus` and `ledger` share these parts.

import type { Economics } from '../../config/sections/economics.js';
import type { ReportBase } from '../../report/common.js';
import { type Priced, tokenizerCaveat } from '../../report/economics.js';
import { shareText } from '../../report/ratios.js';
import { dollars, grouped } from '../../support/numbers.js';
import { plural } from '../../support/text.js';
import type { Block, ColumnOf, Line, Medium, Span, Words } from '../document.js';
import { fold, list, muted, note, paragraph, section, strong, table } from '../document.js';
import { assumptionsText, measuredAt, numberColumn, numberText } from './common.js';
import { noticeBlocks } from './notices.js';

const OUTCOMES = { pass: 'passed', fail: 'failed', error: 'could not measure everything' };

/**
 * Lays out a report. `result` is a few words for the verdict's line. That line goes last in a terminal, where the
 * last lines stay visible, and first elsewhere.
 */
export function savingsView(
  report: ReportBase & { command: string },
  medium: Medium,
  { result, conditions, body }: { result: string; conditions: Words; body: Block[] },
): Block[] {
  const { verdict, problems, command, run } = report;
  const lead = medium === 'terminal' ? '' : `lumen-bench ${command} ${OUTCOMES[verdict]}: `;
  const count = problems.length > 0 ? `${plural(problems.length, 'problem')}; ` : '';
  const line: Block = { type: 'verdict', verdict, text: lead + count + result };
  const [context, notices] = [measuredAt(run, conditions), noticeBlocks(report, medium)];
  return medium === 'terminal'
    ? [...body, ...context, ...notices, line]
    : [line, ...context, ...notices, ...body];
}

export function netCell(net: number): Span {
  return { ...strong(dollars(net), net < 0 ? 'bad' : undefined), sortKey: net };
}

export function pricedBlocks(
  { gross, roundCost, net, breakEven, saved, rounds }: Priced & { saved: number; rounds: number },
  { economics, tokenizers }: { economics: Economics; tokenizers: readonly string[] },
  medium: Medium,
): Block[] {
  const caveat =
    tokenizers.length > 0
      ? tokenizers.map((name) => tokenizerCaveat(economics, name)).find(Boolean)
      : 'No tokenizer is named, so the counts may not be in the tokens that these prices are for.';
  const threshold =
    breakEven === null
      ? 'No saving pays for a round, since a token is priced at nothing.'
      : `Break-even: a read must save ${numberText(breakEven, medium)} tokens to pay for one extra round.`;
  return [
    paragraph(
      `Gross ${dollars(gross)} for ${numberText(saved, medium)} tokens saved, `,
      `less ${dollars(roundCost)} for ${plural(rounds, 'extra round')}: net `,
      netCell(net),
      `.${medium === 'terminal' ? '\n' : ' '}${threshold}`,
    ),
    ...note([assumptionsText(economics), caveat].filter(Boolean).join(' ')),
  ];
}

/** Makes a column for each of an item's `fields`, with the field's name as its title. */
export function fieldColumns<Field extends string>(medium: Medium, ...fields: Field[]) {
  return fields.map((field) =>
    numberColumn<Record<Field, number | null>>(field, medium, (item) => item[field]),
  );
}

/** Makes a list of the facts that apply. */
export function factList(...facts: (Line | false | null)[]): Block[] {
  return list(facts.flatMap((text) => (text ? { text } : [])));
}

export function shareColumn<Item>(title: string, pick: (item: Item) => number | null): ColumnOf<Item> {
  const cell = (ratio: number | null) =>
    ratio === null ? muted('-') : { text: shareText(ratio), sortKey: ratio };
  return { title, numeric: true, cell: (item) => cell(pick(item)) };
}

const MOST_LISTED: Record<Medium, number> = { terminal: 25, comment: 50, page: 2000 };

/** Makes a titled table, which is collapsed in a PR comment. A long one is cut, and says how many items remain. */
export function listing<Item>(
  medium: Medium,
  title: string,
  items: readonly Item[],
  ...columns: ColumnOf<NoInfer<Item>>[]
): Block[] {
  const shown = items.slice(0, MOST_LISTED[medium]);
  const more = `…and ${grouped(items.length - shown.length)} more, which the JSON report lists.`;
  const blocks = [...table(shown, columns), ...note(shown.length < items.length && more)];
  return medium === 'comment' ? fold(title, blocks) : section(title, blocks);
}
