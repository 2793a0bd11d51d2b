import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BASELINE, Folder } from '../support/project.js';

// Release 1.0 blessed format-1-recounted/, so it is never rewritten.

function released() {
  const project = new Folder();
  cpSync(join(import.meta.dirname, 'format-1-recounted'), project.root, { recursive: true });
  project.commit('Add the gate');
  project.git('checkout', '-b', 'upgrade');
  return { project, baseline: () => JSON.parse(project.read(BASELINE)) };
}

const byId = (rows, field) => Object.fromEntries(rows.map((row) => [row.id, row[field]]));

test('a format-1 baseline passes with its own figures, and `bless --only` keeps its format', async () => {
  const { project, baseline } = released();
  const { scenario, definition } = baseline().entries;
  const report = await project.check();
  expect(report).toMatchObject({ status: 0, counting: 1, warnings: [] });
  for (const [id, { returned }] of Object.entries({ ...scenario, ...definition }))
    expect(report.row(id)).toMatchObject({ status: 'unchanged', returned });

  project.edit('server.mjs', 'hello there', 'hello there again');
  await project.bless(['--only', 'twice']);
  const returned = scenario.twice.returned + 2;
  expect(baseline()).toMatchObject({ format: 1, counting: 1 });
  expect(baseline().entries.scenario).toEqual({
    ...scenario,
    twice: { ...scenario.twice, returned, text: returned },
  });
});

test('after a bless, a pull request and the history show only what the server changed', async () => {
  const { project, baseline } = released();
  const before = baseline().entries.scenario.refused.returned;
  project.edit('server.mjs', 'hello there', 'hello there again');
  const deltas = { found: 1, refused: 0, twice: 2, find: 0 };
  expect(byId((await project.bless()).rows, 'delta')).toEqual(deltas);
  expect(baseline()).toMatchObject({ format: 2, counting: 2 });
  expect(baseline().entries.scenario.refused.returned).toBeGreaterThan(before);
  const upgraded = project.read(BASELINE);
  await project.bless();
  expect(project.read(BASELINE)).toBe(upgraded);
  project.commit('Greet again');

  const report = await project.check(['--base', 'main']);
  expect(report).toMatchObject({ status: 0, summary: { delta: 3 }, warnings: [{ code: 'new-counting' }] });
  expect(byId(report.rows, 'delta')).toEqual(deltas);
  expect(byId(report.rows, 'marks')).toEqual({
    found: ['blessed'],
    refused: [],
    twice: ['blessed'],
    find: [],
  });

  project.edit('server.mjs', 'not be empty', 'not ever be empty');
  await project.bless();
  project.commit('Say more in the error');
  const { commits } = await project.report(['history']);
  expect(commits.map(({ delta }) => delta)).toEqual([null, 3, 1]);
  expect(byId(commits[1].effects, 'cause')).toEqual({
    found: null,
    refused: 'counting',
    twice: null,
    find: 'counting',
  });
});
