import { describe, expect, test } from 'vitest';
import { around, codesOf, reportOf } from './support/reports.js';

/** The first pair's outcome is `failure` in the treatment, and the second's in the control. */
const oneFailureEach = (failure, otherwise) => (slot) =>
  slot.repeat === (slot.arm === 'treatment' ? 1 : 2) ? failure : otherwise(slot);

describe('the bound', () => {
  test.each([
    ['wholly above it', around(700), 10, []],
    ['exactly on it', around(800, 0), 20, []],
    ['wholly below it', around(950), 10, ['regression']],
    ['across it', around(850, 200), 10, ['inconclusive']],
    ['an increase that a negative bound allows', around(1030), -5, []],
    ['an increase beyond a negative bound', around(1100), -5, ['regression']],
    ['an increase with no bound', around(2000), null, []],
  ])('%s', (_name, outcome, bound, codes) => {
    const report = reportOf(outcome, { bound });
    expect(codesOf(report.problems)).toEqual(codes);
    expect(report.verdict).toBe(codes.length > 0 ? 'fail' : 'pass');
  });

  test('an inconclusive trial says how many repeats would decide, and they do', () => {
    const { summary, problems } = reportOf(around(850, 200));
    expect(problems[0].message).toContain(`about ${summary.repeatsNeeded} repeats`);
    expect(reportOf(around(850, 200), { repeat: summary.repeatsNeeded }).verdict).toBe('pass');
  });

  test('an estimate on the bound promises no number of repeats', () => {
    const { summary, problems } = reportOf(around(900, 200));
    expect(summary.repeatsNeeded).toBe(null);
    expect(problems[0].message).toContain('too near');
  });

  test('one repeat gives a figure, no interval and no gate', () => {
    const report = reportOf(around(1500, 0), { repeat: 1, tasks: ['a', 'b', 'c'] });
    expect(report.summary).toMatchObject({ scope: 'single', pctReduction: -50, interval: null });
    expect([report.verdict, codesOf(report.warnings)]).toEqual(['pass', ['bound-not-applied']]);
  });

  test('identical repeats are pointed out', () => {
    expect(codesOf(reportOf(around(700, 0)).warnings)).toEqual(['no-variance']);
  });
});

describe('failed runs', () => {
  const givesUp = (times) => (slot) =>
    slot.arm === 'treatment' && slot.repeat <= times ? ['verify-failed', 5] : around(700, 0)(slot);

  test.each([
    [1, 'inconclusive'],
    [5, 'regression'],
    [10, 'regression'],
  ])('a treatment that gives up %d times in ten is %s', (times, code) => {
    const { problems, summary } = reportOf(givesUp(times));
    expect(codesOf(problems)).toEqual([code]);
    expect(summary.pctReduction).toBe(times === 10 ? null : 30);
    expect(summary.successRate).toEqual({ control: 1, treatment: (10 - times) / 10 });
  });

  test('without a bound, fewer completed tasks are a warning', () => {
    expect(codesOf(reportOf(givesUp(5), { bound: null }).warnings)).toContain('fewer-completed');
  });

  test('an expensive failure is not hidden by a failure of the control', () => {
    const { problems, summary } = reportOf(oneFailureEach(['verify-failed', 9000], around(700)));
    expect(summary.interval[0]).toBeGreaterThan(10);
    expect(summary.withFailures.pctReduction).toBeLessThan(0);
    expect(codesOf(problems)).toEqual(['inconclusive']);
  });

  test('a cheap or unmeasured failure is never a saving, and one in each arm need not fail a clear result', () => {
    for (const failure of [['verify-failed', 5], ['timed-out']]) {
      const { verdict, summary } = reportOf(oneFailureEach(failure, around(700, 0)));
      expect(summary).toMatchObject({ pctReduction: 30, completedPairs: 8, failedRuns: 2 });
      expect(summary.withFailures.pctReduction).toBeCloseTo((8 * 30) / 9);
      expect(verdict).toBe('pass');
    }
  });

  test.each([10, null])('a task that no pair completed does not pass (bound %s)', (bound) => {
    const outcome = (slot) => (slot.task === 'hard' ? ['timed-out'] : around(700)(slot));
    const report = reportOf(outcome, { tasks: ['easy', 'hard'], bound });
    expect(report.problems).toMatchObject([{ code: 'inconclusive', id: 'hard' }]);
    expect(report.rows[1]).toMatchObject({ pctReduction: null, tokens: null });
  });

  test('nothing completed is nothing measured', () => {
    expect(reportOf(() => ['verify-failed', 100]).verdict).toBe('error');
  });
});

test('figures are given for each task on each model, for each task, for each model and overall', () => {
  const treatment = { 'a small': 500, 'a large': 700, 'b small': 900, 'b large': 1100 };
  const { rows, summary } = reportOf(
    ({ task, model, arm }) => (arm === 'control' ? 1000 : treatment[`${task} ${model}`]),
    { tasks: ['a', 'b'], models: ['small', 'large'] },
  );
  const byId = (items) => Object.fromEntries(items.map(({ id, pctReduction }) => [id, pctReduction]));
  expect(byId(rows)).toEqual({ 'a/small': 50, 'a/large': 30, 'b/small': 10, 'b/large': -10 });
  expect(byId([...summary.byTask, ...summary.byModel])).toEqual({ a: 40, b: 0, small: 30, large: 10 });
  expect(summary.pctReduction).toBe(20);
});
