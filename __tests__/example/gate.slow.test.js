import { expect, test } from 'vitest';
import { BASELINE, copyOfExample } from '../support/project.js';

const figures = (report) => report.rows.map((row) => ({ ...row, micros: undefined }));

test('five runs give identical figures, those of the committed baseline', async () => {
  const project = copyOfExample();
  const first = await project.check();
  expect(first.problems).toEqual([]);
  expect(first.rows.filter(({ kind }) => kind === 'scenario').length).toBeGreaterThanOrEqual(20);
  expect(new Set(first.rows.map(({ status }) => status))).toEqual(new Set(['unchanged']));
  for (let run = 2; run <= 5; run++) expect(figures(await project.check())).toEqual(figures(first));
});

test('a fifth tool fails until it is measured', async () => {
  const project = copyOfExample();
  project.edit(
    'src/tools.ts',
    /const TOOLS(: [^=]+)? = \[/,
    "const TOOLS = [{ ...lumenPing, definition: { ...lumenPing.definition, name: 'fifth' } }, ",
  );
  expect((await project.check()).codes).toEqual(['uncovered-tool', 'missing-baseline']);
  expect((await project.report(['bless'])).codes).toEqual(['uncovered-tool']);

  project.edit('lumen-bench.yml', /^scenarios:\n/m, 'scenarios:\n  fifth: { tool: fifth }\n');
  expect((await project.check()).codes).toEqual(['missing-baseline', 'missing-baseline']);
  await project.bless();
  expect((await project.check()).status).toBe(0);
});

test('blessing moves to format 2 and changes no figure', async () => {
  const project = copyOfExample();
  const { entries, fixtures } = JSON.parse(project.read(BASELINE));
  expect(await project.bless()).toMatchObject({ settled: [], warnings: [] });
  expect(JSON.parse(project.read(BASELINE))).toMatchObject({ format: 3, entries, fixtures });
});
