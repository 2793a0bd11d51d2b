import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BASELINE, Folder } from '../support/project.js';

// format-1/ holds files as release 1.0 wrote them. Every later release must open them, so they are never rewritten.

function released(folder = 'format-1') {
  const project = new Folder();
  cpSync(join(import.meta.dirname, folder), project.root, { recursive: true });
  return { project, saved: (command) => JSON.parse(project.read(`reports/${command}.json`)) };
}

test('its config and baseline still pass, with every row comparable', async () => {
  const report = await released().project.check();
  expect(report.problems).toEqual([]);
  expect(report.summary.statuses.unchanged).toBe(5);
});

test('its ledger still gives the same totals', async () => {
  const { project, saved } = released();
  expect((await project.report(['ledger'])).summary).toMatchObject(saved('ledger').summary);
});

test.each(['check', 'corpus', 'ledger', 'trial'])('its %s report still opens whole', async (command) => {
  const { project, saved } = released();
  expect(await project.report(['report', `reports/${command}.json`])).toMatchObject(saved(command));
});

// format-2/ uses every field of a format-2 baseline but `recounted`, and every section of a snapshot but the abridged one.

test('a format-2 baseline and its snapshots still pass, and a bless only adds to the baseline', async () => {
  const { project } = released('format-2');
  project.commit('Start');
  const report = await project.check();
  expect(report.problems).toEqual([]);
  expect(new Set(report.rows.map(({ status }) => status))).toEqual(new Set(['unchanged']));
  const baseline = JSON.parse(project.read(BASELINE));
  await project.bless();
  expect(JSON.parse(project.read(BASELINE))).toMatchObject({ ...baseline, format: 3 });
  expect(project.git('diff', '--name-only')).toBe(BASELINE);
});

test('a report with the fields of format 2 still opens whole', async () => {
  const { project, saved } = released('format-2');
  expect(await project.report(['report', 'reports/check.json'])).toMatchObject(saved('check'));
});
