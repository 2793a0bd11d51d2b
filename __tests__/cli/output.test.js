import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { ROOT } from '../support/bundle.js';
import { words } from '../support/oracle.js';
import { run } from '../support/processes.js';
import { BASELINE, CLI, Folder, toyProject } from '../support/project.js';

let baseline;

async function regressed() {
  const config = {
    fixtures: { 'a.txt': { text: words(800) } },
    scenarios: { 'recall/one': { tool: 'recall', fixture: 'a.txt' }, 日本: { tool: 'ping' } },
  };
  const project = toyProject({ recall: words(768), ping: 'ok' }, config);
  if (baseline) project.write(BASELINE, baseline);
  else await project.bless();
  baseline = project.read(BASELINE);
  project.serve({ recall: words(870), ping: 'ok' });
  return project;
}

test('the table, the total, each problem and the command that settles it', async () => {
  const { stdout, stderr, status } = await (await regressed()).run(['check']);
  expect({ status, stderr }).toEqual({ status: 1, stderr: '' });
  const [header, first, second] = stdout.split('\n');
  expect(header).toMatch(/^scenario {17}full {2}tokens {2}saved {2}change {7}% +µs {2}note$/);
  expect(first).toMatch(/^recall\/one {16}800 {5}870 {4}-70 {4}\+102 {2}\+13\.3% +\d+ {2}regressed$/);
  expect(second).toMatch(/^日本 {24}- {7}1 {6}- {7}0 {3}\+0\.0% +\d+$/);
  expect(stdout).toContain('Across scenarios with a file: 870 returned vs 800 full = 108.8%');
  expect(stdout).toMatch(
    /regression {2}recall\/one: returned 768 -> 870 \(\+102\)[^]*\n {4}lumen-bench bless\n$/,
  );
});

test('colour is for terminals, and NO_COLOR always wins', async () => {
  const project = await regressed();
  const hasColour = async (env) => (await project.run(['check'], { env })).stdout.includes('\x1b[');
  expect([
    await hasColour({}),
    await hasColour({ FORCE_COLOR: '1' }),
    await hasColour({ FORCE_COLOR: '1', NO_COLOR: '1' }),
  ]).toEqual([false, true, false]);
});

test('colour moves no column', async () => {
  const project = toyProject({ a: words(5), longer: words(500) });
  await project.bless();
  project.write('saved.json', (await project.run(['check', '--format', 'json'])).stdout);
  const show = async (env) => (await project.run(['report', 'saved.json'], { env })).stdout;
  const [plain, coloured] = [await show({}), await show({ FORCE_COLOR: '1' })];
  expect(coloured).not.toBe(plain);
  expect(stripVTControlCharacters(coloured)).toBe(plain);
});

test('--output writes the file, and --config is repeated in the advice', async () => {
  const project = await regressed();
  const { status, stdout, stderr } = await project.run(
    ['check', '--config', 'project/lumen-bench.yml', '--format', 'markdown', '--output', 'project/out/a.md'],
    { cwd: project.parent },
  );
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toContain('lumen-bench bless --config project/lumen-bench.yml');
  expect(project.read('out/a.md')).toContain('| +102 | `recall/one` | 768 | 870 | +13.3% |');
});

test("a server's text cannot move the cursor or command a runner", async () => {
  const project = toyProject({
    'a ##[error]b': () => (console.error('\x1b[2J\x07\n ::error::x\r::add-mask::y'), process.exit(1)),
  });
  for (const format of ['terminal', 'json', 'markdown']) {
    const { stdout } = await project.run(['check', '--format', format]);
    expect(stdout).toContain('error::x');
    expect(stdout).not.toMatch(/##\[|^\s*::|[^\P{Cc}\n]/mu);
  }
});

test('--help, --version, and usage errors, which exit 2', async () => {
  const folder = new Folder();
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect(await folder.run(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect(await folder.run(['check', '--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('--shard'),
  });
  expect(await folder.run([])).toMatchObject({ status: 2, stderr: expect.stringContaining('Usage') });
  expect(await folder.run(['chek'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean check?'),
  });
  expect(await folder.run(['check'])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('There is no lumen-bench.yml'),
  });
  expect(await folder.check(['--shard', '0/2'])).toMatchObject({
    status: 2,
    verdict: 'error',
    codes: ['bad-input'],
  });
});

test('--output refuses what the command reads or keeps, before it runs and if it aborts', async () => {
  const project = await regressed();
  project.write('reports/1.json', (await project.run(['check', '--format', 'json'])).stdout);
  const refuses = async (...args) => {
    const before = project.read(args.at(-1));
    expect(await project.run(args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('would overwrite'),
    });
    expect(project.read(args.at(-1))).toBe(before);
  };
  await refuses('bless', '--output', BASELINE);
  await refuses('report', 'nowhere', 'reports', '--output', 'reports/1.json');
  expect((await project.run(['report', 'reports', '--output', 'reports/all.md'])).status).toBe(1);

  project.write('figures.json', project.read(BASELINE));
  project.write('lumen-bench.yml', 'baseline: figures.json\nserver: [');
  await refuses('check', '--output', 'figures.json');
});

test.runIf(process.platform === 'linux')('a full disk on stdout exits 2 with one line', async () => {
  const project = toyProject({ read: 'ok' });
  const command = `"${process.execPath}" "${CLI}" bless > /dev/full`;
  expect(await run('sh', ['-c', command], { cwd: project.root })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^error: Cannot write to stdout: ENOSPC.*\n$/),
  });
});

test('a repository that git refuses is named as such, with the remedy', async () => {
  const project = toyProject({ read: 'ok' });
  project.commit('Start');
  const env = {
    GIT_TEST_ASSUME_DIFFERENT_OWNER: '1',
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_CONFIG_GLOBAL: project.path('none'),
    LC_ALL: 'C',
  };
  for (const args of [['check', '--base', 'main'], ['history']]) {
    expect(await project.report(args, { env })).toMatchObject({
      status: 2,
      problems: [{ code: 'bad-input', message: expect.stringMatching(/dubious ownership.*safe\.directory/) }],
    });
  }
});

// util-linux's `script` lends the run a terminal.
test.runIf(process.platform === 'linux')('on a terminal, progress is shown and then wiped', async () => {
  const project = await regressed();
  const { stdout } = await run('script', ['-qec', `"${process.execPath}" "${CLI}" check`, '/dev/null'], {
    cwd: project.root,
    env: { TERM: 'xterm' },
  });
  const frames = stdout.split('\r\x1b[2K');
  expect(frames).toContain('Measuring 1/2 recall/one');
  expect(stripVTControlCharacters(frames.at(-1))).toMatch(/^scenario/);
});
