import { isAdvertised } from '../../model/row.js';
import { type GateSummary, type Row, type Status, STATUSES } from '../../report/gate.js';
import { percentOf, sum } from '../../support/numbers.js';

export function summarise(rows: readonly Row[], tokenizer: string): GateSummary {
  const total = (
    among: readonly Row[],
    figure: 'full' | 'returned' | 'saved' | 'baseline' | 'delta' | 'scrubbed',
  ) => sum(among.map((row) => row[figure] ?? 0));
  const having = (status: Status) => rows.filter((row) => row.status === status);
  const withFile = rows.filter(({ saved }) => saved !== null);
  const comparable = rows.filter(({ delta }) => delta !== null);
  const [baseline, delta] = [total(comparable, 'baseline'), total(comparable, 'delta')];
  return {
    tokenizer,
    full: total(withFile, 'full'),
    returned: total(withFile, 'returned'),
    saved: total(withFile, 'saved'),
    ...(comparable.length > 0 ? { baseline, delta } : { baseline: null, delta: null }),
    percent: percentOf(delta, baseline),
    added: total(having('new'), 'returned'),
    removed: total(having('removed'), 'baseline'),
    definitions: total(rows.filter(isAdvertised), 'returned'),
    scrubbed: total(rows, 'scrubbed'),
    statuses: Object.fromEntries(STATUSES.map((status) => [status, having(status).length])) as Record<
      Status,
      number
    >,
  };
}
