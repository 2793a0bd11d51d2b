import type { ExplainRow, ExplainSummary } from '../../../report/explain.js';
import { type Saving, WASTE_CODES } from '../../../report/explanation.js';
import { sum } from '../../../support/numbers.js';
import { byLargestSaving, savingBy } from '../waste/waste.js';

export function summariseWaste(rows: readonly ExplainRow[], tokenizer: string): ExplainSummary {
  const found = rows.flatMap(({ waste }) => waste ?? []);
  const byKind = WASTE_CODES.map((code) => {
    const savings = found.filter((waste) => waste.code === code).map(({ saves }) => saves);
    return { code, saves: totalOf(savings), rows: savings.length };
  });
  return {
    tokenizer,
    returned: sum(rows.map(({ returned }) => returned)),
    waste: byKind.filter((kind) => kind.rows > 0).sort(byLargestSaving),
    together: totalOf(rows.flatMap(({ together }) => together ?? [])),
  };
}

function totalOf(savings: readonly Saving[]): Saving {
  return savingBy((figure) => sum(savings.map((saving) => saving[figure])));
}
