import { expect, test } from 'vitest';
import { recordRun } from '../../../src/engine/baseline/base-run.js';
import { words } from '../../support/oracle.js';
import { toyProject } from '../../support/project.js';

const sized = (a, b) => ({ a: words(200 + a), b: words(200 + b) });
const comment = async (project, ...args) =>
  (await project.run(['check', '--format', 'markdown', ...args])).stdout;

async function blessed(config) {
  const project = toyProject(sized(0, 0), { snapshots: true, ...config });
  await project.bless();
  return project;
}

test('rises pass until together they exceed it, and a fall passes but pays for none', async () => {
  const project = await blessed({ tolerance: 50 });
  for (const [a, b, codes] of [
    [18, 32, []],
    [18, 33, ['regression', 'regression']],
    [60, -60, ['regression']],
    [-60, 0, []],
    [-190, 0, ['behaviour-changed']],
  ]) {
    project.serve(sized(a, b));
    expect([a, b, (await project.check()).codes]).toEqual([a, b, codes]);
  }
});

test('the comment shows every change, and which of them use how much', async () => {
  const project = await blessed({ tolerance: '10%' });
  project.commit('Start');
  project.serve(sized(30, 0));
  project.commit('Grow a');
  recordRun(project.path('.lumen-bench/replies'), await project.check());
  project.git('switch', '--create', 'topic');
  project.serve(sized(30, 1));
  const text = await comment(project, '--base', 'main');
  expect(text).toContain('passed: within the tolerance; +1 token (');
  expect(text).toContain(
    '31 of 42 tokens used since the last bless: `a` +30, `b` +1. This change uses 1 of them.',
  );

  project.serve(sized(30, -20));
  expect(await comment(project, '--base', 'main')).toMatch(/\| 200 → 180 \| `b` .*says less, not blessed/);
  project.serve(sized(30, 13));
  expect(await comment(project, '--base', 'main')).toContain('failed: over the tolerance; +13 tokens');
});

test('the ratchet wins over it, and a red saving says why it is red', async () => {
  const project = toyProject({ a: `${words(200)} ...` }, { tolerance: 50, ratchet: true });
  await project.bless();
  project.serve({ a: words(200) });
  expect((await project.check()).codes).toEqual(['unblessed-improvement']);
  expect(await comment(project)).toContain('failed: a saving waits for its bless; -1 token (');
});
