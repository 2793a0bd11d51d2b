import { bisect, mean, sampleVariance } from 'simple-statistics';
import { MOST_REPEATS } from '../../config/sections/trial.js';
import type { Estimate } from '../../report/trial.js';
import { sum } from '../../support/numbers.js';

export interface Paired<Value = number> {
  control: Value;
  treatment: Value;
}

/**
 * Pairs grouped into strata, one stratum for each task on each model. The statistics treat the tasks and
 * models as fixed, and the pairs within a stratum as a random sample.
 */
export type Strata = readonly (readonly Paired[])[];

/** The normal distribution's 80th percentile. Adding it to the critical value gives a test 80% power. */
const POWER_MARGIN = 0.8416;
/** Degrees of freedom are capped here. Any more would change the critical value by less than 0.003. */
const MOST_DEGREES = 1000;
const criticalValues = new Map<number, number>();

/**
 * Returns each arm's mean of the per-stratum means. Every non-empty stratum has equal weight, even if failed
 * runs left it with fewer pairs.
 */
export function averageStrata(strata: Strata): Paired | null {
  const measured = strata.filter((pairs) => pairs.length > 0);
  if (measured.length === 0) return null;
  const of = (arm: keyof Paired) => mean(measured.map((pairs) => mean(pairs.map((pair) => pair[arm]))));
  return { control: of('control'), treatment: of('treatment') };
}

/**
 * Estimates the percentage that the treatment saves, with a 95% interval if every stratum has at least two
 * pairs. All values in `strata` must be positive.
 */
export function estimateReduction(strata: Strata): Estimate {
  const means = averageStrata(strata);
  if (!means) return { pctReduction: null, interval: null };
  const ratio = means.treatment / means.control;
  const uncertainty = estimateUncertainty(strata, means);
  const marginFactor =
    uncertainty && Math.exp(criticalT(uncertainty.degreesOfFreedom) * uncertainty.standardError);
  return {
    pctReduction: reductionAt(ratio),
    interval:
      marginFactor === null ? null : [reductionAt(ratio * marginFactor), reductionAt(ratio / marginFactor)],
  };
}

export function placeAgainst(
  [low, high]: readonly [number, number],
  bound: number,
): 'above' | 'below' | 'across' {
  return low >= bound ? 'above' : high < bound ? 'below' : 'across';
}

/**
 * Returns how many repeats a new trial needs for an 80% chance that its interval excludes the bound, assuming
 * the same effect and noise. Returns null if `MOST_REPEATS` is not enough.
 */
export function repeatsToDecide(strata: Strata, bound: number, repeat: number): number | null {
  const means = averageStrata(strata);
  const uncertainty = means && estimateUncertainty(strata, means);
  if (!uncertainty) return null;
  const distance = Math.abs(Math.log(means.treatment / means.control / (1 - bound / 100)));
  for (let candidate = repeat + 1; candidate <= MOST_REPEATS; candidate++) {
    const critical = criticalT((uncertainty.degreesOfFreedom * (candidate - 1)) / (repeat - 1));
    if ((critical + POWER_MARGIN) * uncertainty.standardError * Math.sqrt(repeat / candidate) <= distance)
      return candidate;
  }
  return null;
}

/**
 * Turns a ratio into a percentage saved. Rounding removes floating-point error, which could put an exact 20%
 * just below a bound of 20.
 */
function reductionAt(ratio: number): number {
  return Math.round((1 - ratio) * 1e8) / 1e6 + 0;
}

/**
 * Estimates the uncertainty of log(treatment / control), which is less skewed than the ratio. The variance is a
 * jackknife, which leaves out one pair at a time within each stratum. The degrees of freedom come from
 * Satterthwaite's formula, which lowers them if one task causes most of the variance.
 */
function estimateUncertainty(strata: Strata, overall: Paired) {
  if (strata.some((pairs) => pairs.length < 2)) return null;
  const variances = strata.map((pairs) => {
    const stratumMeans = averageStrata([pairs])!;
    const without = (pair: Paired, arm: keyof Paired) =>
      overall[arm] + (stratumMeans[arm] - pair[arm]) / (pairs.length - 1) / strata.length;
    const logRatios = pairs.map((pair) => Math.log(without(pair, 'treatment') / without(pair, 'control')));
    return (sampleVariance(logRatios) * (pairs.length - 1) ** 2) / pairs.length;
  });
  const variance = sum(variances);
  const denominator = sum(variances.map((part, index) => part ** 2 / (strata[index]!.length - 1)));
  return {
    standardError: Math.sqrt(variance),
    degreesOfFreedom: denominator > 0 ? variance ** 2 / denominator : 1,
  };
}

/** Returns the two-sided 95% critical value of Student's t. The degrees of freedom are rounded down. */
export function criticalT(degreesOfFreedom: number): number {
  const degrees = Math.min(MOST_DEGREES, Math.max(1, Math.floor(degreesOfFreedom + 1e-9)));
  const value =
    criticalValues.get(degrees) ??
    bisect((t: number) => probabilityWithin(t, degrees) - 0.95, 1, 13, 100, 1e-10);
  criticalValues.set(degrees, value);
  return value;
}

/** Returns the probability that |T| <= t. For whole degrees of freedom, this is a finite series of cosines. */
function probabilityWithin(t: number, degrees: number): number {
  const angle = Math.atan(t / Math.sqrt(degrees));
  const cosine = Math.cos(angle);
  const isOdd = degrees % 2 === 1;
  let series = 0;
  for (let power = isOdd ? 1 : 0, term = cosine ** power; power <= degrees - 2; power += 2) {
    series += term;
    term *= (cosine ** 2 * (power + 1)) / (power + 2);
  }
  return isOdd ? (2 / Math.PI) * (angle + Math.sin(angle) * series) : Math.sin(angle) * series;
}
