import type { Config } from '../../config/schema.js';
import type { Run } from '../../model/entry.js';
import { type Problem, runProblem } from '../../report/common.js';
import { groupBy } from '../../support/collections.js';
import { sum } from '../../support/numbers.js';
import { plural } from '../../support/text.js';
import type { Comparison } from './comparison.js';
import { type Move, rose } from './moves.js';

export interface Tolerance {
  /** In tokens. */
  limit: number;
  used: number;
  /** What each row that rose uses of it, by `rowKeyOf`. */
  rises: ReadonlyMap<string, number>;
}

/** Adds up all rises since the last bless. A fall pays for none of them. */
export function useTolerance(
  { tolerance }: Config,
  before: Run | undefined,
  comparisons: ReadonlyMap<string, Comparison>,
): Tolerance | undefined {
  if (tolerance === undefined || !before) return undefined;
  const total = sum([...before.rows.values()].map(({ figures }) => figures?.returned ?? 0));
  const limit = typeof tolerance === 'number' ? tolerance : Math.floor((parseFloat(tolerance) * total) / 100);
  const rises = new Map(
    [...comparisons].map(([key, each]) => [key, sizeRise(each)] as const).filter(([, rise]) => rise > 0),
  );
  return { limit, used: sum([...rises.values()]), rises };
}

/** A row's largest rise in any figure, or the sum of those of its steps if that is more. */
export function sizeRise(comparison: Comparison): number {
  const rises = comparison.state === 'compared' ? comparison.moves.filter(rose).filter(isInTokens) : [];
  const byStep = [...groupBy(rises, ({ step }) => step)].map(([step, moves]) => ({
    step,
    rise: Math.max(...moves.map(({ from, to }) => to - from)),
  }));
  const total = (isStep: boolean) =>
    sum(byStep.map(({ step, rise }) => ((step !== undefined) === isStep ? rise : 0)));
  return Math.max(total(true), total(false));
}

/** A tolerance is in tokens, so it cannot cover a rise in bytes or in scrubbed characters. */
export function isInTokens({ figure }: Move): boolean {
  return figure !== 'blobBytes' && figure !== 'scrubbed';
}

/** Each shard saw only its own rises, so together they can exceed a tolerance that each of them kept. */
export function judgeShardsTogether({ limit, used }: Omit<Tolerance, 'rises'>): Problem[] {
  const message = `The rises of all shards add up to ${plural(used, 'token')}, above the tolerance of ${limit}.`;
  return used > limit ? [runProblem('regression', message)] : [];
}
