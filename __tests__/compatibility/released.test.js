import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Folder } from '../support/project.js';

// format-1/ holds files as release 1.0 wrote them. Every later release must open them, so they are never rewritten.

function released() {
  const project = new Folder();
  cpSync(join(import.meta.dirname, 'format-1'), project.root, { recursive: true });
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
