import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { ROOT } from '../support/bundle.js';
import { words } from '../support/oracle.js';
import { run } from '../support/processes.js';
import { BASELINE, CLI, Folder, toyProject } from '../support/project.js';

async function regressed() {
  const config = {
    fixtures: { 'a.txt': { text: words(800) } },
    scenarios: { 'recall/one': { tool: 'recall', fixture: 'a.txt' }, 日本: { tool: 'ping' } },
  };
  const project = toyProject({ recall: words(768), ping: 'ok' }, config);
  await project.bless();
  project.serve({ recall: words(870), ping: 'ok' });
  return project;
}

test('the table, the total, each problem and the command that settles it', async () => {
  const { stdout, stderr, status } = await (await regressed()).run(['check']);
  expect({ status, stderr }).toEqual({ status: 1, stderr: '' });
  const [header, first, second] = stdout.split('\n');
  expect(header).toMatch(/^scenario {13}full {2}returned {2}saved {2}change {7}% +µs {2}note$/);
  expect(first).toMatch(/^recall\/one {12}800 {7}870 {4}-70 {4}\+102 {2}\+13\.3% +\d+ {2}regressed$/);
  expect(second).toMatch(/^日本 {20}- {9}1 {6}- {7}0 {3}\+0\.0% +\d+$/);
  expect(stdout).toContain('across scenarios with a file: 870 returned vs 800 full = 108.8%');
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
  expect(project.read('out/a.md')).toContain('| `recall/one` | 768 | 870 | +102 | +13.3% |');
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

test('--output never overwrites the baseline', async () => {
  const project = await regressed();
  const blessed = project.read(BASELINE);
  expect(await project.run(['check', '--output', BASELINE])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('would overwrite'),
  });
  expect(project.read(BASELINE)).toBe(blessed);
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
