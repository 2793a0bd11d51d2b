import { mean, sampleVariance } from 'simple-statistics';
import { MOST_REPEATS } from '../../../config/sections/trial.js';
import type { Estimate } from '../../../report/trial.js';
import { sum } from '../../../support/numbers.js';
import { criticalT } from './student.js';

export interface Paired<Value = number> {
  control: Value;
  treatment: Value;
}

/** For each task and model, its pairs. The tasks are taken as given, so only the pairs are a sample. */
export type Strata = readonly (readonly Paired[])[];

/** The spread of the logarithm of treatment over control, which is far less skewed than the percentage. */
interface Spread {
  standardError: number;
  degrees: number;
}

/** Adding this many standard errors gives a power of 80%. */
const POWER_MARGIN = 0.8416;

/** Every stratum weighs the same however many pairs it lost, so that losing pairs cannot change the mix. */
export function meansOf(strata: Strata): Paired | null {
  const measured = strata.filter((pairs) => pairs.length > 0);
  if (measured.length === 0) return null;
  const of = (arm: keyof Paired) => mean(measured.map((pairs) => mean(pairs.map((pair) => pair[arm]))));
  return { control: of('control'), treatment: of('treatment') };
}

/** The reduction, with a 95% interval if every stratum has two pairs or more. Values must be positive. */
export function estimateReduction(strata: Strata): Estimate {
  const means = meansOf(strata);
  if (!means) return { pctReduction: null, interval: null };
  const ratio = means.treatment / means.control;
  const spread = spreadOf(strata, means);
  const reach = spread && Math.exp(criticalT(spread.degrees) * spread.standardError);
  return {
    pctReduction: reductionAt(ratio),
    interval: reach === null ? null : [reductionAt(ratio * reach), reductionAt(ratio / reach)],
  };
}

export function placeAgainst(
  [low, high]: readonly [number, number],
  bound: number,
): 'above' | 'below' | 'across' {
  return low >= bound ? 'above' : high < bound ? 'below' : 'across';
}

/** The repeats at which a new trial would likely decide, if the effect and the noise are as seen here. */
export function repeatsToDecide(strata: Strata, bound: number, repeat: number): number | null {
  const means = meansOf(strata);
  const spread = means && spreadOf(strata, means);
  if (!spread) return null;
  const distance = Math.abs(Math.log(means.treatment / means.control / (1 - bound / 100)));
  for (let more = repeat + 1; more <= MOST_REPEATS; more++) {
    const critical = criticalT((spread.degrees * (more - 1)) / (repeat - 1));
    if ((critical + POWER_MARGIN) * spread.standardError * Math.sqrt(repeat / more) <= distance) return more;
  }
  return null;
}

/** It is rounded, so that an exact 20% is not 19.999999999999996 and below a bound of 20. */
function reductionAt(ratio: number): number {
  return Math.round((1 - ratio) * 1e8) / 1e6 + 0;
}

/**
 * This is a jackknife within each stratum. It uses Satterthwaite's degrees of freedom, because one large task may
 * cause most of the variance.
 */
function spreadOf(strata: Strata, overall: Paired): Spread | null {
  if (strata.some((pairs) => pairs.length < 2)) return null;
  const variances = strata.map((pairs) => {
    const own = meansOf([pairs])!;
    const without = (pair: Paired, arm: keyof Paired) =>
      overall[arm] + (own[arm] - pair[arm]) / (pairs.length - 1) / strata.length;
    const logRatios = pairs.map((pair) => Math.log(without(pair, 'treatment') / without(pair, 'control')));
    return (sampleVariance(logRatios) * (pairs.length - 1) ** 2) / pairs.length;
  });
  const variance = sum(variances);
  const unevenness = sum(variances.map((part, index) => part ** 2 / (strata[index]!.length - 1)));
  return { standardError: Math.sqrt(variance), degrees: unevenness > 0 ? variance ** 2 / unevenness : 1 };
}
