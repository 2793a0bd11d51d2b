import { execFileSync } from 'node:child_process';
import { renameSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { loadProject } from '../../src/config/project.js';
import { Secrets } from '../../src/support/secrets.js';
import { BASELINE, Folder, toyProject } from '../support/project.js';

const CONFIG = 'server: { command: [serve] }\n';
const naming = (baseline) => `${CONFIG}baseline: ${baseline}\n`;
const load = (folder, name) => loadProject(name, { cwd: folder.root, env: {}, secrets: new Secrets() });

test.each([
  ['alone', {}, 'bench.baseline.json'],
  ['beside another', { 'slim.yml': CONFIG }, 'bench.baseline.json'],
  ['beside the default one', { 'lumen-bench.yml': CONFIG, [BASELINE]: '' }, 'bench.baseline.json'],
  [
    'beside a broken default one',
    { 'lumen-bench.yml': 'scenarios: [', [BASELINE]: '' },
    'bench.baseline.json',
  ],
  [
    'beside one that names the default file',
    { 'a.yml': naming(BASELINE), [BASELINE]: '' },
    'bench.baseline.json',
  ],
  [
    'beside a namesake that is no config',
    { 'bench.json': '{ "server": { "port": 1 } }' },
    'bench.baseline.json',
  ],
  ['beside a namesake with a baseline of its own', { 'bench.yaml': naming('b.json') }, 'bench.baseline.json'],
  ['blessed by an earlier release', { [BASELINE]: '' }, BASELINE],
  ['the same, beside a blessed one', { [BASELINE]: '', 'a.yml': CONFIG, 'a.baseline.json': '' }, BASELINE],
])('the baseline of bench.yml %s', (_, files, expected) => {
  const folder = new Folder({ 'bench.yml': CONFIG, ...files });
  expect(basename(load(folder, 'bench.yml').files.baseline)).toBe(expected);
});

test.each([
  [{ 'a.yml': CONFIG, 'a.yaml': CONFIG }, 'would share their baseline'],
  [{ 'a.yml': CONFIG, 'A.json': CONFIG }, 'would share their baseline'],
  [{ 'a.full': CONFIG, 'a.slim': CONFIG }, 'would share their baseline'],
  [
    { 'a.yml': `${naming('b')}snapshots: true`, 'a.yaml': `${CONFIG}snapshots: true` },
    'would share their snapshots',
  ],
  [{ 'a.yml': `${naming('b')}upstream:`, 'a.yaml': `${CONFIG}upstream:` }, 'would share their recordings'],
  [{ 'a.yml': CONFIG, 'b.yml': CONFIG, [BASELINE]: '' }, `would share ${BASELINE}. Rename it`],
])('configs that would share by accident stop: %j', (files, message) => {
  const folder = new Folder(files);
  for (const name of Object.keys(files).slice(0, 2)) expect(() => load(folder, name)).toThrow(message);
});

test('two configs keep their baselines apart, also on the base and across a rename', async () => {
  const project = toyProject({ say: 'hi' });
  await project.bless();
  renameSync(project.path('lumen-bench.yml'), project.path('full.yml'));
  project.commit('Bless as an earlier release did');
  renameSync(project.path(BASELINE), project.path('full.baseline.json'));
  project.write('slim.yml', project.read('full.yml').replace('say:', 'other:'));
  await project.bless(['--config', 'slim.yml']);
  expect(await project.check(['--config', 'full.yml', '--base', 'main'])).toMatchObject({
    status: 0,
    base: { state: 'found' },
  });
});

test.skipIf(process.platform === 'win32')('a config that is a pipe is refused unread', () => {
  const folder = new Folder();
  execFileSync('mkfifo', [folder.path('pipe')]);
  for (const name of ['pipe', '/dev/stdin']) expect(() => load(folder, name)).toThrow('Save it as a file');
});

test("a server gets an empty home, and a hint if it needs the user's", async () => {
  const save = () => (fs.writeFileSync(path.join(process.env.HOME, '.notes'), 'test'), 'saved');
  const project = toyProject({ save }, {}, { '../home/.notes': 'mine' });
  const options = { env: { HOME: project.path('../home') } };
  await project.bless([], options);
  expect(project.read('../home/.notes')).toBe('mine');
  project.atStart(`fs.readFileSync(path.join(process.env.HOME, '.notes'));`);
  expect((await project.check([], options)).problems[0].message).toContain('server.home: own');
});
