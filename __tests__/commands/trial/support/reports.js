import { trialReport } from '../../../../src/commands/trial/report.js';
import { scheduleRuns } from '../../../../src/commands/trial/schedule.js';

/**
 * The report of a trial whose runs are made up by `outcome(slot)`: a number of tokens, `[status, tokens]`, or
 * `[status, tokens, more fields]`. Real processes would only make the many cases of judging slow.
 */
export function reportOf(
  outcome,
  { tasks = ['one'], models = [null], bound = 10, repeat = 10, shard, ...more } = {},
) {
  const plan = {
    label: null,
    agentFormat: 'json',
    commands: { control: ['agent'], treatment: ['agent', '--tools'] },
    cells: tasks.flatMap((task) => models.map((model) => ({ task, model, verified: true }))),
    passesModel: true,
    repeat,
    seed: 1,
    minReductionPercent: bound,
    maxDollars: null,
    inputHash: '0',
    ...more,
  };
  const runs = scheduleRuns(plan, shard).map((slot) => {
    const made = outcome(slot);
    const [status, input, fields] = Array.isArray(made) ? made : ['completed', made];
    const usage = input ? { input, cached: 0, output: 0 } : null;
    const rest = {
      turns: 1,
      seconds: 1,
      dollars: 0.1,
      finishedAt: '2026-01-01T00:00:00.000Z',
      resumed: false,
    };
    return { ...slot, status, usage, ...rest, ...fields };
  });
  const run = { commit: null, configHash: '0', platform: 'linux', config: null, only: [], version: '1.0.0' };
  const name = shard ? `${shard.index}/${shard.of}` : null;
  return trialReport({ ...run, shard: name }, plan, { runs, pending: [], stops: [] });
}

/** The control uses 1,000 tokens, and the treatment `mean`, give or take `noise`. */
export function around(mean, noise = 10) {
  return ({ arm, repeat }) => (arm === 'control' ? 1000 : mean + (repeat % 2 ? noise : -noise));
}

export const codesOf = (notices) => notices.map(({ code }) => code);
