import { cpSync, readdirSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { eventually, isRunning } from '../../support/processes.js';
import { Folder } from '../../support/project.js';
import { nameOf, saving, TrialProject } from './support/trial-project.js';

const STATE = '.lumen-bench/trial';
const savedFiles = (project) => readdirSync(project.path(STATE)).map((name) => `${STATE}/${name}`);

/** With `saving`, the budget stops it after the first pair, which stays saved. */
const CUT_SHORT = { limits: { maxDollars: 2 } };

const hangsInThirdPair = ({ arm, repeat, project }, fs) => {
  if (repeat !== 3 || fs.existsSync(`${project}/hung`)) return arm === 'control' ? 1000 : 700 + repeat;
  fs.writeFileSync(`${project}/hung`, JSON.stringify({ pid: process.pid, cwd: process.cwd() }));
  return new Promise(() => setInterval(() => {}, 1000));
};

// Windows has no signals: there, every kill is the hard one.
const SIGNALS = process.platform === 'win32' ? ['SIGKILL'] : ['SIGKILL', 'SIGINT'];

test.each(SIGNALS)('a trial ended halfway by %s repeats no finished run', async (signal) => {
  const project = new TrialProject(hangsInThirdPair, { repeat: 4 });
  const { child, finished } = project.start(['trial'], {
    env: { TMPDIR: project.parent, TEMP: project.parent },
  });
  const hung = JSON.parse(
    await eventually(() => project.exists('hung') && project.read('hung'), 'the fifth run'),
  );
  child.kill(signal);
  const { status, stderr } = await finished;
  await eventually(() => !isRunning(hung.pid), 'the agent to end');
  if (signal === 'SIGINT')
    expect([status, stderr]).toEqual([130, expect.stringContaining('Interrupted after 4/8')]);
  const done = project.started().slice(0, 4);

  const report = await project.trial();
  expect(report.summary).toMatchObject({ finishedRuns: 8, failedRuns: 0, resumedRuns: 4 });
  expect(report.runs.filter(({ resumed }) => resumed).map(nameOf)).toEqual(done);
  expect(project.started().slice(5)).toEqual(report.runs.slice(4).map(nameOf));
});

test('a finished trial is made anew, also from a copy of its state, and its report is kept', async () => {
  const project = new TrialProject(saving, { repeat: 1 });
  const first = await project.trial();
  expect(JSON.parse(project.read(`${STATE}/last-report.json`)).runs).toEqual(first.runs);

  const elsewhere = new TrialProject(saving, { repeat: 1 });
  cpSync(project.path(STATE), elsewhere.path(STATE), { recursive: true });
  for (const again of [project, elsewhere]) expect((await again.trial()).summary.resumedRuns).toBe(0);
  expect([project.started().length, elsewhere.started().length]).toEqual([4, 2]);
});

test('saved runs are resumed in another checkout, and a report of nothing but those says so', async () => {
  const project = new TrialProject(saving, CUT_SHORT);
  await project.trial();
  const elsewhere = new TrialProject(saving, { repeat: 1 });
  cpSync(project.path(STATE), elsewhere.path(STATE), { recursive: true });

  const { stdout } = await elsewhere.run(['trial']);
  expect(elsewhere.started()).toEqual([]);
  expect(stdout).toContain('nothing-new');
  expect(stdout).toMatch(/Resumed from an earlier attempt.*\n\s+one (control|treatment): repeat 1/);
});

test('--no-resume starts over, but not in a dry run', async () => {
  const project = new TrialProject(saving, CUT_SHORT);
  await project.trial();
  expect((await project.trial(['--dry-run', '--no-resume'])).pending).toHaveLength(6);
  expect((await project.trial(['--dry-run'])).pending).toHaveLength(4);
  expect((await project.trial(['--no-resume'])).summary).toMatchObject({ finishedRuns: 2, resumedRuns: 0 });
});

test('a run is resumed only while all that it depends on is unchanged', async () => {
  const trial = {
    ...CUT_SHORT,
    agent: { env: { MODE: '${env.TRIAL_MODE:-a}', KEY: '${env.TRIAL_API_KEY:-a}' }, inputs: 'agent.mjs' },
    arms: { treatment: { inputs: ['${project}/tool (v2)', '../shared/*.json'] } },
    tasks: { one: { fixture: 'code' } },
  };
  const files = { 'tool (v2)/deep/.rc': 'a\n', '../shared/mcp.json': '{}', 'code/a.ts': 'a' };
  const project = new TrialProject(saving, trial, { files, fixtures: { code: { copy: 'code' } } });
  await project.trial();
  const resumable = async (env) =>
    (await project.trial(['--dry-run'], { env })).runs.map(({ arm }) => arm).sort();
  const afterEdit = async (file, from, to) => {
    const before = project.read(file);
    project.edit(file, from, to);
    const arms = await resumable();
    project.write(file, before);
    return arms;
  };

  expect(await resumable({ TRIAL_API_KEY: 'rotated' })).toEqual(['control', 'treatment']);
  expect(await afterEdit('tool (v2)/deep/.rc', '\n', '\r\n')).toEqual(['control', 'treatment']);
  expect(await afterEdit('tool (v2)/deep/.rc', 'a', 'b')).toEqual(['control']);
  expect(await afterEdit('../shared/mcp.json', '{}', '[]')).toEqual(['control']);
  expect(await afterEdit('code/a.ts', 'a', 'b')).toEqual([]);
  expect(await afterEdit('agent.mjs', '1000', '1001')).toEqual([]);
  expect(await afterEdit('lumen-bench.yml', 'Do one', 'Do it')).toEqual([]);
  expect(await afterEdit('lumen-bench.yml', '- node', '- nodejs')).toEqual([]);
  expect(await resumable({ TRIAL_MODE: 'b' })).toEqual([]);
  rmSync(project.path('tool (v2)'), { recursive: true });
  expect((await project.trial()).problems[0].message).toContain('matches no file');
});

describe('a saved run', () => {
  test('of format 1 is read, a damaged one is made again, and a newer one is left alone', async () => {
    const project = new TrialProject(saving, CUT_SHORT);
    await project.trial();
    const [first, second] = savedFiles(project);
    const released = {
      format: 1,
      status: 'completed',
      usage: { input: 1, cached: 2, output: 3 },
      turns: null,
      seconds: 4,
      dollars: 1,
      finishedAt: '2026-01-01T00:00:00.000Z',
    };
    project.write(first, JSON.stringify(released));
    project.write(second, project.read(second).slice(0, 40));
    const report = await project.trial();
    expect(report.stderr).toContain('is damaged');
    expect(report.runs.filter(({ resumed }) => resumed)).toMatchObject([{ usage: released.usage }]);

    project.write(first, '{ "format": 2 }');
    expect((await project.trial()).problems[0].message).toContain('newer lumen-bench');
    expect([project.read(first), project.started().length]).toEqual(['{ "format": 2 }', 3]);
  });

  test('is found under the name that release 1.0 gave it, with or without tool calls', async () => {
    const config = `fixtures: { a.txt: { text: hello } }
trial:
  agent:
    command: [node, -p, 'JSON.stringify({ n: 5, usd: 1 })']
    format: json
    pointers: { input: /n, output: /n, cost: /usd }
  arms: { treatment: { env: { SIDE: tools } } }
  tasks: { one: { prompt: Do it, fixture: a.txt } }
  limits: { maxDollars: 2 }
`;
    const run = {
      format: 1,
      status: 'completed',
      usage: { input: 5, cached: 0, output: 5 },
      turns: null,
      seconds: 1,
      dollars: 1,
      finishedAt: '2026-01-01T00:00:00.000Z',
    };
    const toolCalls = [{ name: 'mcp__srv__read', succeeded: 2, failed: 1 }];
    const project = new Folder({
      'lumen-bench.yml': config,
      [`${STATE}/ee15609e246a19d5a8925afee56d077e.json`]: JSON.stringify(run),
      [`${STATE}/efa34bd860a71641e1521752ba1d80f3.json`]: JSON.stringify({ ...run, toolCalls }),
    });
    const { runs } = await project.report(['trial', '--dry-run']);
    expect(Object.fromEntries(runs.map((run) => [run.arm, run.toolCalls ?? null]))).toEqual({
      control: null,
      treatment: toolCalls,
    });
  });

  test('holds no secret, and nor does the output', async () => {
    const secret = 'made-up-value-0123456789';
    const leak = ({ arm }) => {
      console.error(`using ${process.env.KEY}`);
      return arm === 'control' ? { tokens: 5, cost: 1, error: `bad ${process.env.KEY}` } : process.env.KEY;
    };
    const pointers = { input: '/tokens', output: '/output', cost: '/cost', error: '/error' };
    const agent = { pointers, env: { KEY: '${env.TRIAL_API_KEY}' } };
    const project = new TrialProject(leak, { ...CUT_SHORT, agent });
    const { stdout, stderr } = await project.run(['trial', '--format', 'json'], {
      env: { TRIAL_API_KEY: secret },
    });

    for (const text of [stdout, stderr, ...savedFiles(project).map((file) => project.read(file))]) {
      expect(text).toContain('${env.TRIAL_API_KEY}');
      expect(text).not.toContain(secret);
    }
  });
});
