import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { filesystemServerAt } from '../../support/old-servers.js';
import { copyOfExample, Folder, publishedServer } from '../../support/project.js';
import { explanationOf, whySection } from './support.js';

test("the filesystem server's real regression is a new structuredContent copy", async () => {
  const project = new Folder();
  const read = (fixture) => ({ tool: 'read_text_file', fixture, args: { path: '${fixture.abs}' } });
  const useVersion = async (version) =>
    project.configure({
      server: { command: [...(await filesystemServerAt(version)), '${fixtures.abs}'] },
      fixtures: {
        'big.ts': { generate: 'source', language: 'typescript', items: 4, lines: 10 },
        'orders.json': { generate: 'json', records: 5 },
      },
      scenarios: { 'read/source': read('big.ts'), 'read/json': read('orders.json') },
    });
  const only = ['--only', 'read/*', '--only', 'read_text_file'];
  await useVersion('2025.8.21');
  await project.bless(only);
  await useVersion('2025.11.25');

  const report = await project.check(only);
  for (const id of ['read/source', 'read/json']) {
    expect(explanationOf(report, id).causes).toEqual([
      { figure: 'structured', code: 'new-copy', delta: report.row(id).structured },
    ]);
  }
  expect(explanationOf(report, 'read_text_file', 'definition').causes).toContainEqual(
    expect.objectContaining({ figure: 'outputSchema', code: 'appeared' }),
  );

  // The baseline's figures are enough to tell, as in CI with a cold cache.
  rmSync(project.path('.lumen-bench'), { recursive: true });
  const why = whySection((await project.run(['check', ...only])).stdout);
  expect(why).toMatch(/2 rows alike: .*\n +structured \+\d+: a new structuredContent copy/);
}, 240_000);

test("the example's wider gutter is a cost on every line, said once", async () => {
  const project = copyOfExample();
  await project.check();
  project.edit('src/gutter.ts', '${line}|', '${String(line).padStart(6)} | ');
  const why = whySection((await project.run(['check'])).stdout).trim();
  expect(why.split('\n')).toEqual([
    expect.stringMatching(/^8 rows alike: recall_file\//),
    '  text +1176: a cost on every line with a gutter (563 lines, +2.1 a line): "5|" became "     5 | "',
  ]);
});

test("the gutter's measured saving is what the example really saves without it", async () => {
  const project = copyOfExample();
  const row = (await project.report(['explain', 'recall_file/one_name'])).row('recall_file/one_name');
  const without = await project.check(['--only', 'recall_file/one_name'], {
    env: { LUMEN_LINE_NUMBERS: '0' },
  });
  expect(row.waste).toMatchObject([{ code: 'line-numbers', saves: { returned: -without.rows[0].delta } }]);
});

test('a call that changes the memory server is shown as the gate sees it', async () => {
  const project = new Folder();
  const entities = [{ name: 'lumen', entityType: 'project', observations: ['counts tokens'] }];
  project.configure({
    server: { command: publishedServer('memory'), env: { MEMORY_FILE_PATH: '${tmp}/memory.jsonl' } },
    scenarios: { create: { tool: 'create_entities', args: { entities } } },
  });
  const report = await project.report(['explain', 'create', '--repeat', '3']);
  expect(report.row('create')).toMatchObject({
    runs: 3,
    returned: (await project.check()).row('create').returned,
  });
  expect(report.row('create').anatomy.passages[0].text).toContain('counts tokens');
  expect(report.warnings).toMatchObject([{ code: 'stateful-reply', id: 'create' }]);
});
