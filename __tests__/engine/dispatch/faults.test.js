import { describe, expect, test } from 'vitest';
import { words } from '../../support/oracle.js';
import { eventually, isRunning } from '../../support/processes.js';
import { BASELINE, toyProject } from '../../support/project.js';

const onWindows = process.platform === 'win32';

describe('a server that does not come up', () => {
  test.each([
    [
      'is missing',
      ['no-such-program-anywhere'],
      /"no-such-program-anywhere" was not found|exited with code 1/,
      undefined,
    ],
    [
      'exits at start',
      ['node', '-e', 'console.error("no database"); process.exit(4)'],
      /exited with code 4/,
      /no database/,
    ],
    [
      'never answers',
      ['node', '-e', 'console.log("Usage: serve"); setInterval(() => {}, 99)'],
      /timed out.*startTimeout/,
      /Usage: serve/,
    ],
    [
      'frames its answer with Content-Length',
      [
        'node',
        '-e',
        String.raw`process.stdin.on('data', () => process.stdout.write('Content-Length: 36\r\n\r\n{"jsonrpc":"2.0","id":1,"result":{}}'))`,
      ],
      /framed its answer with a Content-Length header/,
      undefined,
    ],
  ])('one that %s', async (_, command, message, detail) => {
    const report = await toyProject({ say: 'hi' }, { server: { command, startTimeout: 3 } }).check();
    expect(report).toMatchObject({ status: 2, verdict: 'error', codes: ['server-fault'] });
    expect(report.problems[0].message).toMatch(message);
    if (detail) expect(report.problems[0].detail).toMatch(detail);
  });

  test('a build runs first, and its failure is shown', async () => {
    const build = [
      'node',
      '-e',
      'fs.copyFileSync("source.mjs", "tools.mjs"); console.log(process.env.ANY, process.env.INPUT_TOKEN)',
    ];
    const project = toyProject(
      { say: 'old' },
      { server: { build } },
      { 'source.mjs': "export default { say: { call: 'newly built' } }" },
    );
    expect((await project.bless()).row('say').returned).toBe(3);
    project.configure({
      server: { build: [...build.slice(0, 2), `${build[2]}; process.exit(7)`] },
      scenarios: { say: { tool: 'say' } },
    });
    const [problem] = (await project.check([], { env: { ANY: 'passed', INPUT_TOKEN: 'withheld' } })).problems;
    expect(problem).toMatchObject({
      message: expect.stringContaining('exited with code 7'),
      detail: 'passed undefined',
    });
  });
});

describe('a fault in one call', () => {
  test.each([
    ['exits', () => (console.error('last words'), process.exit(3)), /exited with code 3/],
    [
      'hangs',
      () => (console.error('last words'), new Promise(() => {})),
      /timed out: no answer in 3 s.*server\.timeout/,
    ],
    [
      'sends a NaN',
      () => (console.log('{"jsonrpc":"2.0","id":4,"result":{"a":NaN}}'), new Promise(() => {})),
      /not valid JSON/,
    ],
    ['sends too much', () => 'x'.repeat(64 * 2 ** 20), /limit of 64 MiB/],
  ])('if the server %s, it is named and the others are measured', async (name, faulty, message) => {
    const server = name === 'hangs' ? { timeout: 3 } : {};
    const project = toyProject({ before: words(3), faulty: words(9), after: words(5) }, { server });
    await project.bless();
    const blessed = project.read(BASELINE);
    project.serve({ before: words(3), faulty, after: words(6) });

    const report = await project.check();
    expect(report).toMatchObject({ status: 2, verdict: 'error', codes: ['server-fault', 'regression'] });
    expect(report.problems[0]).toMatchObject({ id: 'faulty', message: expect.stringMatching(message) });
    if (String(faulty).includes('last words')) expect(report.problems[0].detail).toContain('last words');
    expect(report.row('faulty')).toMatchObject({ status: 'error', returned: null, delta: null });
    expect((await project.report(['bless'])).status).toBe(2);
    expect(project.read(BASELINE)).toBe(blessed);
  });
});

test('noise, floods and requests of its own do not change a result', async () => {
  const project = toyProject({
    line: () => (console.log('log line'), 'one two'),
    unterminated: () => (process.stdout.write('working {"id": 3} ...'), 'one two'),
    json: () => (console.log('{"id":5,"result":{}}\n[1]'), process.stdout.write('{"level":30}'), 'one two'),
    flood: () => new Promise((done) => process.stderr.write('x'.repeat(30e6), () => done('one two'))),
    requests: () => (
      send({ id: 7, method: 'ping' }),
      send({ id: 8, method: 'roots/list' }),
      send({ method: 'notifications/message' }),
      'one two'
    ),
  });
  const report = await project.bless();
  expect(report.rows.filter(({ kind }) => kind === 'scenario').map(({ returned }) => returned)).toEqual([
    2, 2, 2, 2, 2,
  ]);
  expect(report.stderr).toBe('');
});

test("a reply above the official client's 10 MiB is measured", async () => {
  const report = await toyProject({ big: () => ' word'.repeat(2_500_000) }).check();
  expect(report.row('big').returned).toBe(2_500_000);
});

describe('processes', () => {
  const STUBBORN = `
    import { spawn } from 'node:child_process';
    process.on('SIGTERM', () => {});
    setInterval(() => {}, 1000);
    const stay = (detached) => spawn(process.execPath, ['-e', 'process.on("SIGTERM", () => {}); setTimeout(() => {}, 60000)'], { stdio: 'inherit', detached });
    fs.appendFileSync('pids', [process.pid, stay(false).pid, ...(process.env.DAEMON ? [stay(true).pid] : []), ''].join(' '));`;
  const pids = (project) => project.read('pids').trim().split(' ').map(Number);
  const allGone = (project) => eventually(() => !pids(project).some(isRunning), 'the processes to end');
  const server = { env: { DAEMON: onWindows ? '' : '1' } };
  const hang = () => (fs.writeFileSync('called', ''), new Promise(() => {}));

  test('a server that ignores SIGTERM and leaves grandchildren, daemons too, does not outlive the run', async () => {
    const project = toyProject({ say: 'hi' }, { server });
    project.atStart(STUBBORN);
    await project.bless();
    expect(pids(project)).toHaveLength(onWindows ? 4 : 6);
    expect(pids(project).filter(isRunning)).toEqual([]);
  });

  // Windows cannot send one process a Ctrl-C.
  test.skipIf(onWindows).each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ])('%s ends them all and removes the fixtures', async (signal, status) => {
    const project = toyProject({ hang }, { server });
    project.atStart(STUBBORN);
    const { child, finished } = project.start(['check']);
    await eventually(() => project.exists('called'), 'the call');
    child.kill(signal);
    expect((await finished).status).toBe(status);
    await allGone(project);
    expect(project.exists('bench-fixtures')).toBe(false);
  });

  test('after a kill the server is gone, the baseline is whole and the next run works', async () => {
    const config = {
      fixtures: { 'a.txt': { text: 'a' } },
      scenarios: { say: { tool: 'say', fixture: 'a.txt' } },
    };
    const project = toyProject(
      { say: 'hi' },
      { ...config, server: process.platform === 'linux' ? server : {} },
    );
    await project.bless();
    const blessed = project.read(BASELINE);
    project.serve({ say: hang });
    project.atStart(STUBBORN);
    const { child, finished } = project.start(['bless']);
    await eventually(() => project.exists('called'), 'the call');
    child.kill('SIGKILL');
    await finished;
    await allGone(project);

    expect(project.read(BASELINE)).toBe(blessed);
    expect(project.exists('bench-fixtures/a.txt')).toBe(true);
    project.serve({ say: 'hi' });
    expect((await project.check()).status).toBe(0);
    expect(project.exists('bench-fixtures')).toBe(false);
  });
});
