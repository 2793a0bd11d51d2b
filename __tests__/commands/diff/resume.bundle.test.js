import * as fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { configure, sizedProject, words } from './support.js';

test('an interrupted history goes on where it stopped, until an input changes', async () => {
  const project = sizedProject({ files: { 'input.txt': 'one' } });
  const start = project.commit('Start');
  project.write('size', '600');
  project.commit('Grow');
  project.commit('End');
  const [log, hold, temporary] = ['built', 'hold', 'tmp'].map((name) => `${project.parent}/${name}`);
  const build = [
    'sh',
    '-c',
    `git log -1 --format=%s >> "${log}"; while grep -q Grow "${log}" && [ -e "${hold}" ]; do sleep 0.1; done`,
  ];
  configure(project, { server: { build }, fixtures: { 'a.txt': { copy: 'input.txt' } } });
  fs.writeFileSync(hold, '');
  fs.mkdirSync(temporary);
  const args = ['history', '--measure', `${start}..HEAD`];
  const built = () => project.read('../built').trim().split('\n');

  const first = project.start(args, { env: { TMPDIR: temporary } });
  await vi.waitFor(() => expect(built()).toContain('Grow'), { timeout: 40_000 });
  first.child.kill('SIGINT');
  expect((await first.finished).status).toBe(130);
  expect(fs.readdirSync(temporary)).toEqual([]);
  fs.rmSync(hold);
  const second = await project.report(args);
  expect(built()).toEqual(['End', 'Start', 'Grow', 'Grow']);
  expect(second.commits[1]).toMatchObject({ delta: 500, explanations: [{ basis: 'both-replies' }] });
  project.write('input.txt', words(2));
  expect((await project.report(args)).measured.reused).toBe(0);
}, 90_000);

test('diff prints Markdown', async () => {
  const project = sizedProject();
  project.commit('Start');
  project.write('size', '600');
  const { status, stdout } = await project.run([
    'diff',
    'HEAD',
    '--format',
    'markdown',
    '--call',
    'search',
    '--',
    'node',
    'server.mjs',
  ]);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^\|.*search.*\+500/m)]);
  expect(stdout).not.toMatch(/bless/i);
});
