import { measureAgain } from '../../engine/measure/again.js';
import { withHarness } from '../../engine/measure/harness.js';
import { measureOn } from '../../engine/measure/measure.js';
import type { MeasuredRun } from '../../engine/measure/run.js';
import { nothingSelected, type Spec } from '../../engine/measure/spec.js';

/** Measures one version. A second process repeats each row, unless one of the `earlier` runs has the same bytes. */
export function measureVersion(spec: Spec, earlier: readonly MeasuredRun[] = []): Promise<MeasuredRun> {
  return withHarness(spec, async (harness) => {
    const run = await measureOn(harness);
    if (run.rows.size === 0) throw nothingSelected(spec);
    const unseen = [...run.rows].flatMap(([key, row]) =>
      earlier.some(({ rows }) => rows.get(key)?.digest === row.digest && !rows.get(key)!.instability)
        ? []
        : row,
    );
    return measureAgain(harness, run, unseen);
  });
}
