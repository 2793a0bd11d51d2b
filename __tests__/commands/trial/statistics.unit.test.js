import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { describe, expect, test } from 'vitest';
import {
  criticalT,
  estimateReduction,
  placeAgainst,
  repeatsToDecide,
} from '../../../src/commands/trial/statistics.js';
import { ROOT } from '../../support/bundle.js';

const TRUE_REDUCTION = 20;

/** Draws trials whose runs have log-normal noise of their own, around means that differ by the true reduction. */
function trialsOf({ sizes, control, treatment }) {
  const generator = xoroshiro128plus(7);
  generator.jump();
  const uniform = () => 1 - uniformFloat64(generator);
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const around = (mean, sigma) => mean * Math.exp(sigma * normal() - sigma ** 2 / 2);
  return (repeat) =>
    sizes.map((size) =>
      Array.from({ length: repeat }, () => ({
        control: around(size * 10_000, control),
        treatment: around(size * 100 * (100 - TRUE_REDUCTION), treatment),
      })),
    );
}

const percentWhere = (items, holds) => (100 * items.filter(holds).length) / items.length;
const pairs = (...values) => values.map(([control, treatment]) => ({ control, treatment }));

describe('5,000 simulated trials of three tasks and ten repeats', () => {
  const cases = [
    [1, 3, 10],
    [1, 1, 10],
  ].flatMap((sizes) => [
    { sizes, control: 0.3, treatment: 0.3 },
    { sizes, control: 0.6, treatment: 0.6 },
    { sizes, control: 0.6, treatment: 0.3 },
    { sizes, control: 0.3, treatment: 0.6 },
  ]);

  test.each(cases)('sizes $sizes, sigma $control and $treatment', (noise) => {
    const draw = trialsOf(noise);
    const intervals = Array.from({ length: 5000 }, () => estimateReduction(draw(10)).interval);
    const covered = percentWhere(intervals, ([low, high]) => low <= TRUE_REDUCTION && TRUE_REDUCTION <= high);
    const passed = percentWhere(intervals, (interval) => placeAgainst(interval, TRUE_REDUCTION) === 'above');

    expect(covered).toBeGreaterThanOrEqual(93);
    expect(covered).toBeLessThanOrEqual(97);
    expect(passed).toBeLessThanOrEqual(5);
    const cells = [
      noise.sizes.join(' : '),
      noise.control,
      noise.treatment,
      `${covered.toFixed(1)}%`,
      `${passed.toFixed(1)}%`,
    ];
    const row = `| ${cells.join(' | ')} |`;
    expect(
      readFileSync(join(ROOT, 'docs/trial.md'), 'utf8').includes(row),
      `docs/trial.md holds ${row}`,
    ).toBe(true);
  });
});

test.each([
  [1, 12.706],
  [2, 4.303],
  [9, 2.262],
  [9.9, 2.262],
  [30, 2.042],
  [1e6, 1.962],
])('the critical t for %d degrees of freedom is %d', (degrees, value) => {
  expect(criticalT(degrees)).toBeCloseTo(value, 3);
});

test('the reduction is a ratio of sums, not a mean of percentages', () => {
  expect(estimateReduction([pairs([100, 10]), pairs([900, 990])])).toEqual({
    pctReduction: 0,
    interval: null,
  });
});

test('a task that lost pairs keeps its weight', () => {
  const gains = pairs([100, 50], [100, 50], [100, 50], [100, 50]);
  expect(estimateReduction([gains, pairs([100, 150], [100, 150])]).pctReduction).toBe(0);
});

test('noise that both runs of a pair share does not widen the interval', () => {
  expect(estimateReduction([pairs([100, 80], [1000, 800], [350, 280])]).interval).toEqual([20, 20]);
});

test('the repeats that are said to be needed mostly decide', () => {
  const draw = trialsOf({ sizes: [1, 3, 10], control: 0.3, treatment: 0.3 });
  const estimates = Array.from({ length: 401 }, () => repeatsToDecide(draw(10), 10, 10) ?? Infinity);
  const typical = estimates.sort((a, b) => a - b)[200];
  const places = Array.from({ length: 400 }, () =>
    placeAgainst(estimateReduction(draw(typical)).interval, 10),
  );
  const decided = percentWhere(places, (place) => place === 'above');
  expect(decided).toBeGreaterThan(60);
  expect(decided).toBeLessThan(95);
});
