import { isAdvertised, nameOf, rowKeyOf } from '../../../model/row.js';
import { isBlessable } from '../../../report/common.js';
import type { GateReport, Row } from '../../../report/gate.js';
import { groupBy } from '../../../support/collections.js';
import { signed, sum, toPercent } from '../../../support/numbers.js';
import { byCodeUnit, plural } from '../../../support/text.js';
import { type Block, type Line, type Medium, muted, note, table } from '../../document.js';
import { nameSpan, numberCell } from '../common.js';

/** A table with a column for the plain server and for each variant. The first line totals the definitions. */
export function variantsTable(report: GateReport, medium: Medium): Block[] {
  const { rows: all, problems, run } = report;
  const rows = all.filter(({ status }) => status !== 'removed');
  const variants = [...new Set(rows.flatMap(({ variant }) => variant ?? []))].sort(byCodeUnit);
  if (variants.length === 0) return [];
  const failing = new Set(
    problems.filter((problem) => !isBlessable(problem) || problem.code === 'behaviour-changed').map(rowKeyOf),
  );
  // A partial run has only some definitions, so their total would be too low.
  const isWhole = run.shard === null && run.only.length === 0;
  const definitions = isWhole ? rows.filter(isAdvertised) : [];
  const scenarios = rows.filter((row) => !isAdvertised(row));
  const byName = [...groupBy(scenarios, nameOf)].map(([name, group]) => ({ name: nameSpan(name), group }));
  const lines =
    definitions.length > 0 ? [{ name: 'all definitions', group: definitions }, ...byName] : byName;
  const sumTokens = (some: readonly Row[]) =>
    some.length > 0 && some.every((row) => row.returned !== null)
      ? sum(some.map((row) => row.returned!))
      : null;
  const isDoubtful = (row: Row) => !isAdvertised(row) && (row.error || failing.has(rowKeyOf(row)));

  const cell = (group: readonly Row[], variant: string | undefined): Line => {
    const own = group.filter((row) => row.variant === variant);
    const plain = group.filter((row) => row.variant === undefined);
    const [tokens, reference] = [sumTokens(own), sumTokens(plain)];
    if (tokens === null) return muted(own.length > 0 ? 'not measured' : '-');
    // A broken reply is never shown as a saving.
    if (own.some(isDoubtful)) return [numberCell(tokens, medium), { text: ' (failed)', tone: 'warn' }];
    const isComparable = variant !== undefined && reference !== null && !plain.some(isDoubtful);
    const percent = isComparable && toPercent(tokens - reference, reference);
    const change = percent ? muted(` (${signed(Math.round(percent) || percent)}%)`) : '';
    return [numberCell(tokens, medium), change];
  };
  const legend = `${plural(variants.length, 'variant')} beside the plain server. A dash means that the scenario is not run there.`;
  const columns = [undefined, ...variants].map((variant) => ({
    title: variant ?? 'plain server',
    numeric: true,
    cell: ({ group }: { group: Row[] }) => cell(group, variant),
  }));
  return [
    ...table<(typeof lines)[number]>(lines, [{ title: 'tokens', cell: ({ name }) => name }, ...columns]),
    ...note(lines.length > 0 && legend),
  ];
}
