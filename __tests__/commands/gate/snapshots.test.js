import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { blessedFiles, filePatch } from '../../../src/engine/baseline/patch.js';
import { words } from '../../support/oracle.js';
import { toyProject } from '../../support/project.js';

const FOLDER = 'lumen-bench.snapshots';
const namesIn = (project) => readdirSync(project.path(FOLDER)).sort();
const scenariosOf = (...tools) => Object.fromEntries(tools.map((tool) => [tool, { tool }]));

test('other content at the same cost fails, and a fresh clone says what changed', async () => {
  const serve = (state, readOnlyHint) => ({
    find: { call: `3 tickets are ${state}`, annotations: { readOnlyHint } },
  });
  const project = toyProject(serve('open', true), { snapshots: true });
  await project.bless();
  expect(project.read(`${FOLDER}/scenario.find.txt`)).toContain('| 3 tickets are open\n');
  project.commit('Start');

  rmSync(project.path('.lumen-bench'), { recursive: true });
  for (const name of namesIn(project))
    project.write(`${FOLDER}/${name}`, project.read(`${FOLDER}/${name}`).replaceAll('\n', '\r\n'));
  expect(await project.check()).toMatchObject({ status: 0, snapshots: { changed: [] } });

  project.serve(serve('closed', false));
  const report = await project.check();
  expect(report.problems).toMatchObject([
    { code: 'reply-changed', kind: 'scenario' },
    { code: 'reply-changed', kind: 'definition' },
  ]);
  expect(report.rows).toMatchObject([
    { status: 'changed', delta: 0 },
    { status: 'changed', delta: 0 },
  ]);
  expect(JSON.stringify(report.explanations)).toMatch(/open.*closed/);
  expect(JSON.stringify(report.explanations)).toContain('readOnlyHint');

  await project.bless();
  const blessed = await project.check(['--base', 'main']);
  expect(blessed.row('find')).toMatchObject({ status: 'changed', delta: 0, marks: ['blessed'] });
  expect(JSON.stringify(blessed.explanations)).toMatch(/open.*closed/);
});

test('bless removes stale snapshots, and touches nothing else', async () => {
  const project = toyProject(
    { a: 'one', b: 'two', c: 'three' },
    { snapshots: true },
    { 'outside.txt': 'mine' },
  );
  await project.bless();
  const mine = {
    'README.md': 'notes',
    'scenario.mine.txt': 'not a snapshot',
    'copy.txt': project.read(`${FOLDER}/scenario.a.txt`),
  };
  for (const [name, text] of Object.entries(mine)) project.write(`${FOLDER}/${name}`, text);
  rmSync(project.path(`${FOLDER}/scenario.a.txt`));
  symlinkSync(project.path('outside.txt'), project.path(`${FOLDER}/scenario.a.txt`));
  project.serve({ a: 'one more', b: 'two more' });
  const ceiling = { tool: 'b', gate: 'ceiling', limits: { maxTokens: 9 } };
  project.configure({ snapshots: true, scenarios: { a: { tool: 'a' }, b: ceiling } });

  const before = namesIn(project);
  await project.bless(['--only', 'a']);
  expect(namesIn(project)).toEqual(before);
  await project.bless();
  expect(namesIn(project)).toEqual(
    [...Object.keys(mine), 'definition.a.txt', 'definition.b.txt', 'scenario.a.txt'].sort(),
  );
  for (const [name, text] of Object.entries(mine)) expect(project.read(`${FOLDER}/${name}`)).toBe(text);
  expect(project.read('outside.txt')).toBe('mine');
});

test('a patch made from merged shards leaves bless nothing to do', async () => {
  const configure = (...tools) => ({
    snapshots: true,
    clients: ['codex'],
    scrub: [{ pattern: 'trace.*', with: '' }],
    scenarios: { ...scenariosOf(...tools), both: { steps: [{ tool: 'a' }, { tool: 'b' }] } },
  });
  const project = toyProject({ a: 'one', b: 'two', gone: 'three' }, configure('a', 'b', 'gone'), {
    '.gitignore': 'out/\n',
  });
  await project.bless();
  project.serve({ a: 'one more', b: `two\ntrace ${words(300)}`, added: 'é\r\n' });
  project.configure(configure('a', 'b', 'added'));
  project.commit('Change');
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

  const report = await project.report(['report', 'out']);
  const patches = blessedFiles(report).map(({ name, text }) =>
    filePatch(name, project.exists(name) ? readFileSync(project.path(name)) : undefined, text),
  );
  execFileSync('git', ['apply'], { cwd: project.root, input: Buffer.concat(patches) });
  project.commit('Apply the patch');
  expect((await project.bless()).settled).toEqual([]);
  expect(project.git('status', '--porcelain')).toBe('');

  const forged = {
    ...report,
    snapshots: { folder: FOLDER, changed: [{ name: '../tools.mjs', text: null }] },
  };
  expect(() => blessedFiles(forged)).toThrow('not a snapshot');
});
