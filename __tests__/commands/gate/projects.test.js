import { expect, test } from 'vitest';
import { recordRun } from '../../../src/engine/baseline/base-run.js';
import { padded, words } from '../../support/oracle.js';
import { toyProject } from '../../support/project.js';

const idsOf = ({ problems }) => problems.map(({ code, id }) => `${code} ${id}`);

test('definitions alone are a gate', async () => {
  const serve = (size) => ({ wipe: { call: 'gone', description: words(size) } });
  const project = toyProject(serve(9), { scenarios: {}, waive: { '*': 'definitions only' } });
  expect(await project.bless()).toMatchObject({ definitionsOnly: true, firstRun: true });
  project.serve(serve(10));
  expect(idsOf(await project.check())).toEqual(['regression wipe']);
});

test('variants share one baseline and one coverage, also in shards', async () => {
  const variants = { slim: { env: { SLIM: '1' } } };
  const project = toyProject({ a: () => (process.env.SLIM ? 'one' : 'one two'), b: 'three' }, { variants });
  const serve = (names) =>
    project.atStart(
      `if (process.env.SLIM) methods['tools/list'] = () => ({ tools: ${JSON.stringify(names.map((name) => ({ name, inputSchema: { type: 'object' } })))} });`,
    );
  serve(['a']);
  const blessed = await project.bless(['--jobs', '2']);
  expect(blessed.rows.filter(({ variant }) => variant).map(({ id }) => id)).toEqual(['slim:a', 'slim:a']);
  expect([blessed.row('a').returned, blessed.row('slim:a').returned]).toEqual([2, 1]);

  serve(['b', 'extra']);
  const whole = idsOf(await project.check());
  expect(whole).toEqual([
    'uncovered-tool slim:extra',
    ...['slim:b', 'slim:b', 'slim:extra'].map((id) => `missing-baseline ${id}`),
    ...['slim:a', 'slim:a'].map((id) => `stale-baseline ${id}`),
  ]);
  const shards = await Promise.all(['1/2', '2/2'].map((shard) => project.check(['--shard', shard])));
  expect(shards.flatMap(idsOf).sort()).toEqual(whole.sort());
});

test('a tool that a call unlocks is gated in whichever shard makes the call', async () => {
  const unlock = () => (
    (globalThis.isOpen = true),
    send({ method: 'notifications/tools/list_changed' }),
    'open'
  );
  const scenarios = Object.fromEntries(['a', 'b'].map((id) => [id, { tool: 'unlock', fresh: true }]));
  const project = toyProject({ unlock, later: 'hi' }, { scenarios, waive: { later: 'costs money' } });
  project.atStart(`const list = methods['tools/list'];
    methods['tools/list'] = () => ({ tools: list().tools.filter(({ name }) => globalThis.isOpen || name !== 'later') });`);
  await project.bless();
  for (const index of [1, 2])
    await project.run([
      'check',
      '--shard',
      `${index}/2`,
      '--format',
      'json',
      '--output',
      `out/${index}.json`,
    ]);
  const merged = await project.report(['report', 'out']);
  expect([merged.problems, merged.rows.map(({ id }) => id)]).toEqual([[], ['a', 'b', 'later', 'unlock']]);
});

test('a change to the README is neither credited nor charged for what main did not bless', async () => {
  const project = toyProject({ fell: padded(100), rose: words(100) });
  await project.bless();
  project.serve({ fell: padded(60), rose: words(110) });
  project.commit('Change both, and bless neither');
  const onMain = await project.check();
  project.git('checkout', '-b', 'docs');
  project.write('README.md', 'Hello.\n');
  project.commit('Write a README');

  expect(await project.check(['--base', 'main'])).toMatchObject({
    status: 1,
    problems: [{ id: 'rose', inherited: 'likely' }],
    warnings: [{ code: 'unblessed-saving' }],
    summary: { delta: 0 },
  });

  recordRun(project.path('.lumen-bench/replies'), onMain);
  project.serve({ fell: padded(80), rose: words(110) });
  const report = await project.check(['--base', 'main']);
  expect(report).toMatchObject({ problems: [{ id: 'rose', inherited: 'measured' }], summary: { delta: 20 } });
  expect(report.row('fell')).toMatchObject({ status: 'regressed', baseline: 60 });
});
