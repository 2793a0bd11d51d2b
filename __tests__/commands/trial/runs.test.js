import { existsSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { nameOf, saving, TrialProject } from './support/trial-project.js';

const recordsIn = (project) => project.read('seen.log').trim().split('\n').map(JSON.parse);

test('each run has a fresh workspace, the prompt, and only the variables meant for it', async () => {
  const look = (run, fs) => {
    const seen = { ...run, cwd: process.cwd(), env: process.env, files: fs.readdirSync('.').sort() };
    fs.appendFileSync(
      `${run.project}/seen.log`,
      `${JSON.stringify({ ...seen, math: fs.readFileSync('math.ts', 'utf8') })}\n`,
    );
    fs.writeFileSync('math.ts', 'edited');
    fs.writeFileSync('litter', '');
    return 100;
  };
  const verify = ['node', '-e', 'assert.equal(fs.readFileSync("math.ts", "utf8"), "edited")'];
  const project = new TrialProject(
    look,
    {
      agent: { env: { MODEL: '${model}', SIDE: 'agent' } },
      arms: { treatment: { args: ['${prompt}'], env: { SIDE: 'arm' } } },
      models: ['small', 'large'],
      repeat: 1,
      tasks: { one: { prompt: undefined, promptFile: 'task.md', fixture: ['sample', 'notes.txt'], verify } },
    },
    {
      files: { 'sample/math.ts': 'original', 'task.md': 'Keep ${this} and $(that)' },
      fixtures: { sample: { copy: 'sample' }, 'notes.txt': { text: 'x' } },
    },
  );
  const report = await project.trial([], { env: { UNRELATED: 'x', INPUT_GITHUB_TOKEN: 'x' } });
  const records = recordsIn(project);

  expect(report.summary).toMatchObject({ finishedRuns: 4, failedRuns: 0 });
  expect(new Set(records.map(({ cwd }) => cwd)).size).toBe(4);
  expect(records.map(({ env }) => env.MODEL).sort()).toEqual(['large', 'large', 'small', 'small']);
  for (const { arm, args, cwd, env, files, math, prompt } of records) {
    expect([files, math, prompt]).toEqual([['math.ts', 'notes.txt'], 'original', 'Keep ${this} and $(that)']);
    expect([env.SIDE, args]).toEqual(arm === 'control' ? ['agent', []] : ['arm', [prompt]]);
    expect([env.UNRELATED, env.INPUT_GITHUB_TOKEN, existsSync(cwd)]).toEqual([undefined, undefined, false]);
  }
  expect(project.read('sample/math.ts')).toBe('original');
});

test('a dry run starts nothing, needs no key, and lists pairs in an order that the seed decides', async () => {
  const trial = { agent: { env: { KEY: '${env.TRIAL_TEST_KEY}' } }, tasks: { a: {}, b: {} }, repeat: 10 };
  const project = new TrialProject(saving, trial);
  const { status, pending, warnings } = await project.trial(['--dry-run']);

  expect([status, project.started(), project.exists('.lumen-bench')]).toEqual([0, [], false]);
  expect(warnings).toMatchObject([{ code: 'unset-variable' }]);
  expect(new Set(pending.map(nameOf)).size).toBe(40);
  const leaders = pending.filter((_, index) => index % 2 === 0);
  leaders.forEach(({ task, repeat }, index) =>
    expect(pending[2 * index + 1]).toMatchObject({ task, repeat }),
  );
  expect(new Set(leaders.map(({ arm }) => arm)).size).toBe(2);
  expect((await project.trial(['--dry-run'])).pending).toEqual(pending);
  expect((await project.trial(['--dry-run', '--only', 'b'])).rows.map(({ id }) => id)).toEqual(['b']);
  expect([(await project.trial()).codes, project.started()]).toEqual([['bad-input'], []]);
  project.configureTrial({ ...trial, seed: 2 });
  expect((await project.trial(['--dry-run'])).pending).not.toEqual(pending);
});

test('--jobs runs that many at once, and no more', async () => {
  const meet = async ({ project }, fs) => {
    const count = (name) => fs.readFileSync(`${project}/${name}`, 'utf8').split('\n').length - 1;
    while (count('started.log') < 3) await new Promise((resolve) => setTimeout(resolve, 20));
    const turns = count('started.log') - count('ended.log');
    fs.appendFileSync(`${project}/ended.log`, '\n');
    return { tokens: 100, turns };
  };
  const report = await new TrialProject(meet, {}, { files: { 'ended.log': '' } }).trial(['--jobs', '3']);
  expect(Math.max(...report.runs.map(({ turns }) => turns))).toBe(3);
  expect(report.stderr).toContain('[6/6] ');
});

test('every kind of failure is a failure, and none is zero tokens', async () => {
  const fail = ({ arm, repeat }) => {
    if (arm === 'control' || repeat === 1) return 100;
    if (repeat === 2) return { tokens: 1, answer: 'wrong' };
    if (repeat === 3) return 'I would rather chat.';
    if (repeat === 4) return ((process.exitCode = 3), 1);
    return new Promise(() => setInterval(() => {}, 1000));
  };
  const report = await new TrialProject(fail, { repeat: 5, agent: { timeout: 8 } }).trial(['--jobs', '2']);
  const failed = report.runs.filter(({ status }) => status !== 'completed');

  expect(failed).toMatchObject([
    { status: 'verify-failed', usage: { input: 1 } },
    { status: 'no-usage', usage: null, detail: 'I would rather chat.' },
    { status: 'agent-failed', message: 'the agent exited with code 3' },
    { status: 'timed-out', usage: null },
  ]);
  expect(report.summary).toMatchObject({ pctReduction: 0, completedPairs: 1, pairs: 5 });
});

describe('a trial that cannot work stops early', () => {
  test.each([
    ['agent', { agent: { command: ['./no-such-agent'] } }, 0],
    ['verify', { tasks: { one: { verify: ['./no-such-check'] } } }, 1],
    ['command', { arms: { control: { args: ['a\0'] }, treatment: { args: ['a\0'] } } }, 0],
  ])('if the %s cannot be started', async (_name, trial, started) => {
    const project = new TrialProject(saving, trial);
    const report = await project.trial();
    expect([report.status, report.codes, project.started().length]).toEqual([2, ['server-fault'], started]);
    expect(report.problems[0].message).toContain('could not be started');
  });

  test('if an arm never gives usage; once that is fixed, only its runs are made again', async () => {
    const needsLogin = ({ arm, project }, fs) =>
      arm === 'control' || fs.existsSync(`${project}/login`) ? 100 : 'Please log in';
    const project = new TrialProject(needsLogin, { repeat: 4 });
    const stopped = await project.trial();
    expect(stopped.problems).toMatchObject([{ code: 'server-fault', detail: 'Please log in' }]);
    expect(project.started().filter((run) => run.endsWith('treatment'))).toHaveLength(3);

    project.write('login', '');
    expect((await project.trial()).summary).toMatchObject({ failedRuns: 0, completedPairs: 4 });
    expect(project.started().filter((run) => run.endsWith('control'))).toHaveLength(4);
  });

  test('if verify never passes', async () => {
    const project = new TrialProject(saving, {
      repeat: 10,
      tasks: { one: { verify: ['node', 'check.js'] } },
    });
    const { status, problems } = await project.trial();
    expect([status, project.started().length]).toEqual([2, 6]);
    expect(problems[0].detail).toContain('Cannot find module');
  });

  test('if the service goes down', async () => {
    const project = new TrialProject(({ repeat }) => (repeat === 1 ? 100 : 'Out of credit'), { repeat: 10 });
    expect((await project.trial()).problems[0].message).toContain('6 runs in a row');
    expect(project.started()).toHaveLength(8);
    expect(readdirSync(project.path('.lumen-bench/trial'))).toHaveLength(2);
  });
});

describe('maxDollars', () => {
  test('stops new runs, counts resumed ones, and a trial cut short does not pass', async () => {
    const project = new TrialProject(saving, { limits: { maxDollars: 4 } });
    for (const resumedRuns of [0, 4]) {
      const report = await project.trial();
      expect([report.status, report.codes, project.started().length]).toEqual([1, ['inconclusive'], 4]);
      expect(report.summary).toMatchObject({ spentDollars: 4, resumedRuns });
    }
    project.configureTrial({ limits: { maxDollars: 6 } });
    expect([(await project.trial()).status, project.started().length]).toEqual([0, 6]);
  });

  test('charges a run of unknown cost as the most expensive one', async () => {
    const silent = ({ repeat }) => (repeat === 1 ? { tokens: 9, cost: 1 } : 'nothing');
    const project = new TrialProject(silent, { limits: { maxDollars: 3 } });
    await project.trial();
    expect(project.started()).toHaveLength(3);
  });

  test('stops if the agent turns out to report no cost, and goes on with prices', async () => {
    const limits = { maxDollars: 5 };
    const project = new TrialProject(() => ({ tokens: 1e6, output: 1e5 }), { limits });
    expect([(await project.trial()).status, project.started().length]).toEqual([2, 1]);

    const prices = { default: { inputPerM: 1, cachedPerM: 0, outputPerM: 10 } };
    project.configureTrial({ limits, agent: { prices } });
    expect((await project.trial()).summary).toMatchObject({
      spentDollars: 6,
      finishedRuns: 3,
      resumedRuns: 1,
    });
  });
});

// Windows has no executable bit.
test.skipIf(process.platform === 'win32')("a fixture's script can be run", async () => {
  const project = new TrialProject(
    saving,
    { repeat: 1, tasks: { one: { fixture: 'code', verify: ['./check.sh'] } } },
    {
      files: { 'code/check.sh': '#!/bin/sh\ntest ! -x data.txt\n', 'code/data.txt': 'a' },
      fixtures: { code: { copy: 'code' } },
    },
  );
  expect((await project.trial()).summary).toMatchObject({ completedPairs: 1 });
});

test('an agent named from the project, not the workspace, is told how to mend that', async () => {
  const { problems, runs } = await new TrialProject(saving, { agent: { command: 'node agent.mjs' } }).trial();
  expect(problems[0].message).toContain('"${project}/..."');
  expect([...new Set(runs.map(({ detail }) => detail))]).toEqual([expect.stringContaining('${workspace}')]);
});
