import { expect, test } from 'vitest';
import { mergeTrialShards } from '../../../src/commands/report/trial.js';
import { trialReportSchema } from '../../../src/report/trial.js';
import { around, codesOf, reportOf } from './support/reports.js';
import { saving, TrialProject } from './support/trial-project.js';

const shardsOf = (outcome) => [1, 2, 3].map((index) => reportOf(outcome, { shard: { index, of: 3 } }));

test('shards hold whole pairs, judge nothing alone, and merge into the whole trial', async () => {
  const project = new TrialProject(saving, { tasks: { a: {}, b: {} }, limits: { minReductionPercent: 50 } });
  const shards = [await project.trial(['--shard', '1/2']), await project.trial(['--shard', '2/2'])];
  for (const shard of shards) {
    expect(shard.status).toBe(0);
    expect(shard.summary).toMatchObject({ scope: 'shard', interval: null, pairs: 3, finishedRuns: 6 });
  }
  expect(new Set(project.started()).size).toBe(12);

  const merged = mergeTrialShards(shards.map((shard) => trialReportSchema.parse(shard)));
  const whole = await project.trial(['--jobs', '2']);
  const { pctReduction, interval, tokens, spentDollars } = whole.summary;
  expect(merged.summary).toMatchObject({ scope: 'whole', pctReduction, interval, tokens, spentDollars });
  expect([merged.run.shard, codesOf(merged.problems)]).toEqual([null, ['regression']]);
  expect((await project.trial(['--shard', '7/7'])).problems[0].message).toContain('Use fewer shards');
});

test('a shard spends only its share of the budget', async () => {
  const project = new TrialProject(saving, { repeat: 4, limits: { maxDollars: 4 } });
  const shards = [await project.trial(['--shard', '1/2']), await project.trial(['--shard', '2/2'])];
  const merged = mergeTrialShards(shards.map((shard) => trialReportSchema.parse(shard)));
  expect(merged.summary).toMatchObject({ spentDollars: 4, finishedRuns: 4, plannedRuns: 8 });
  expect(codesOf(merged.problems)).toEqual(['inconclusive']);
});

test("a shard's own figures and verdict are not believed", () => {
  const shards = shardsOf(around(1200, 0));
  for (const shard of shards) Object.assign(shard.summary, { pctReduction: 90, interval: [80, 95] });
  expect(mergeTrialShards(shards)).toMatchObject({ verdict: 'fail', summary: { pctReduction: -20 } });
});

test('a shard that leaves runs out cannot pass', () => {
  const shards = shardsOf(around(700));
  expect(mergeTrialShards(shards).verdict).toBe('pass');
  shards[1].runs.splice(0, 2);
  expect(mergeTrialShards(shards).problems[0].message).toContain('cut short after 18 of 20 runs');
});

test.each([
  ['twice', ([, shard]) => shard.runs.push(shard.runs[0])],
  ['not one of its runs', ([first, shard]) => shard.runs.push(first.runs.pop())],
  ['not one of its runs', ([, shard]) => (shard.runs[0].task = 'other')],
  ['not one of its runs', ([, shard]) => (shard.runs[0].repeat += 30)],
  ['another trial', ([, shard]) => (shard.plan.minReductionPercent = -100)],
  ['another trial', ([, shard]) => (shard.plan.inputHash = '1')],
  ['dry run', ([, shard]) => (shard.summary.scope = 'dry-run')],
])('a shard that does not fit is refused: %s', (message, tamper) => {
  const shards = shardsOf(around(700));
  tamper(shards);
  expect(() => mergeTrialShards(shards)).toThrow(new RegExp(`shard 2/3 .*${message}`));
});

test.each([null, { input: 0, cached: 0, output: 0 }, { input: -5, cached: 9, output: 0 }])(
  'a completed run with the usage %j is no valid report',
  (usage) => {
    const report = reportOf(around(700));
    expect(trialReportSchema.safeParse(report).success).toBe(true);
    report.runs[0].usage = usage;
    expect(trialReportSchema.safeParse(report).success).toBe(false);
  },
);
