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

const OLD = 'it was counted by an earlier release; bless once';
const byId = (rows, field) => Object.fromEntries(rows.map((row) => [row.id, row[field]]));

test('an entry that the first release counted otherwise is not comparable, and the others pass', async () => {
  const report = await released().project.check();
  const statuses = {
    found: 'unchanged',
    refused: 'not-comparable',
    twice: 'unchanged',
    find: 'not-comparable',
  };
  expect(byId(report.rows, 'status')).toEqual(statuses);
  expect(byId(report.problems, 'message')).toEqual({ refused: OLD, find: OLD });
});

test('`bless --only` leaves the other entries as the first release counted them', async () => {
  const { project, baseline } = released();
  const { scenario } = baseline().entries;
  await project.bless(['--only', 'refused']);
  expect(baseline().entries.scenario.refused.returned).toBeGreaterThan(scenario.refused.returned);
  expect(baseline().entries.scenario.twice).toEqual({ ...scenario.twice, counting: 1 });
  expect(byId((await project.check()).problems, 'message')).toEqual({ find: OLD });
});

test('one bless settles it, and the history breaks its line where the rules may be the cause', async () => {
  const { project } = released();
  await project.bless();
  const upgraded = project.read(BASELINE);
  expect(upgraded).not.toContain('"counting": 1');
  await project.bless();
  expect(project.read(BASELINE)).toBe(upgraded);
  project.commit('Upgrade');

  const report = await project.check(['--base', 'main']);
  expect(report.status).toBe(0);
  expect(byId(report.rows, 'delta')).toEqual({ found: 0, refused: null, twice: 0, find: null });

  project.edit('server.mjs', 'not be empty', 'not ever be empty');
  await project.bless();
  project.commit('Say more in the error');
  const { commits } = await project.report(['history']);
  expect(commits.map(({ delta }) => delta)).toEqual([null, 0, 1]);
  expect(byId(commits[1].effects, 'cause')).toEqual({ refused: 'counting', find: 'counting' });
});
