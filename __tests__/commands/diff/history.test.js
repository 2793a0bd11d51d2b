import { expect, test } from 'vitest';
import { configure, sizedProject, words } from './support.js';

test('one change in 64 commits is found, with its cause, in at most 9 measurements', async () => {
  const project = sizedProject();
  project.commit('Start');
  project.git('tag', 'v1');
  for (let n = 1; n <= 64; n++) {
    if (n === 41) project.write('size', '600');
    project.git('commit', '--all', '--allow-empty', '--message', n === 41 ? 'Add validation' : `Chore ${n}`);
  }
  configure(project, {
    server: { build: ['sh', '-c', `git log -1 --format=%s >> "${project.parent}/built"`] },
  });
  const { status, stdout, stderr } = await project.run(['history', '--measure', 'v1..HEAD']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Add validation.*\+500/);
  expect(stdout).toMatch(/Causes\s+\w{7} Add validation\s+.*s: /);
  expect(stdout).toContain('changes that cancel out are missed');
  expect(stderr).toContain('(41/64) Add validation');
  expect(project.read('../built').trim().split('\n').length).toBeLessThanOrEqual(9);
}, 60_000);

test('a commit that does not start is stepped over, and a row that fails is no saving', async () => {
  const project = sizedProject();
  const commit = (subject, tools) => (project.serve(tools), project.commit(subject));
  const start = commit('Start', { search: words(100) });
  project.write('tools.mjs', 'not JavaScript');
  project.commit('Break');
  commit('Grow', { search: words(150), list: words(5) });
  commit('Fail', { search: { isError: true, content: [{ type: 'text', text: 'No.' }] }, list: words(5) });
  commit('Mend', { search: words(160), list: words(5) });
  configure(project);
  const report = await project.report(['history', '--measure', `${start}..`, '--call', 'list']);
  const effects = ({ effects }) =>
    effects
      .filter(({ kind }) => kind === 'scenario')
      .map(({ id, status, delta }) => `${id} ${status} ${delta}`);
  expect(report.commits.slice(1).map((each) => [each.subject, each.state, ...effects(each)])).toEqual([
    ['Break', 'failed'],
    ['Grow', 'found', 'list new null', 's regressed 50'],
    ['Fail', 'found', 's not-comparable null'],
    ['Mend', 'found', 's regressed 10'],
  ]);
  expect([report.status, report.summary.delta]).toEqual([0, 60]);
  expect(report.commits.slice(3).map(({ explanations }) => explanations?.[0].causes[0].delta)).toEqual([
    undefined,
    10,
  ]);
  expect(report.warnings.map(({ id }) => id)).toEqual([null, 's']);
});

test.each([
  ['HEAD', /as A\.\.B/],
  ['HEAD...HEAD', /as A\.\.B/],
  ['v9..HEAD', /no commit "v9"/],
  ['HEAD..HEAD~', /holds no commit/],
])('the range %s is refused', async (range, message) => {
  const project = sizedProject();
  configure(project);
  for (const subject of ['One', 'Two']) project.commit(subject);
  const report = await project.report(['history', '--measure', range]);
  expect([report.status, report.problems[0].message]).toEqual([2, expect.stringMatching(message)]);
});

test('a setup that never works is not tried on every commit', async () => {
  const project = sizedProject();
  const [start] = Array.from({ length: 9 }, () => project.commit('Change'));
  const report = await project.report([
    'history',
    '--measure',
    `${start}..`,
    '--setup',
    'false',
    '--',
    'node',
  ]);
  expect([report.status, report.stderr.match(/^Measuring/gm).length]).toEqual([2, 6]);
  expect(report.problems[0].message).toMatch(/Nothing to compare.*--setup \(false\)/);
});

test('a reply that turns into a failure without isError is no saving, and a cut is named', async () => {
  const project = sizedProject();
  const commit = (subject, search) => (project.serve({ search }), project.commit(subject));
  const start = commit('Start', words(100));
  commit('Cut', words(80));
  commit('Fail', 'Error: cannot open the database');
  configure(project);
  const { stdout } = await project.run(['history', '--measure', `${start}..`]);
  expect(stdout).toMatch(/Cut .*says less: s -20/);
  expect(stdout).toMatch(/Fail .*error state changed: s/);
  expect(stdout).toContain('-20 tokens over 2 commits');
});
