import { cpSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BASELINE, Folder } from '../support/project.js';

// Release 75744f2 recorded and blessed format-2-upstream/, so its files are never rewritten. It has snapshots,
// recorded and written answers, a service and a fixture that a command builds.

function frozenProject() {
  const project = new Folder();
  cpSync(join(import.meta.dirname, 'format-2-upstream'), project.root, { recursive: true });
  return project;
}

function readCommittedFiles(project) {
  const names = readdirSync(project.root, { recursive: true }).filter(
    (name) => !name.startsWith('.lumen-bench') && statSync(project.path(name)).isFile(),
  );
  return Object.fromEntries(names.map((name) => [name, project.read(name)]));
}

test('it passes with the figures that the release reported', async () => {
  const project = frozenProject();
  const { rows } = JSON.parse(project.read('reports/check.json'));
  const report = await project.check();
  expect(report).toMatchObject({ status: 0, problems: [], snapshots: { changed: [] } });
  expect(report.rows).toMatchObject(rows.map(({ micros, ...row }) => row));
});

test('a bless keeps all that the baseline held, and changes no other file', async () => {
  const project = frozenProject();
  const { [BASELINE]: baseline, ...others } = readCommittedFiles(project);
  await project.bless();
  const { [BASELINE]: blessed, ...othersNow } = readCommittedFiles(project);
  expect(JSON.parse(blessed)).toMatchObject({ ...JSON.parse(baseline), format: 3 });
  expect(othersNow).toEqual(others);
});

// format-3/ has this project's baseline as release 1.1.0 blessed it, with every field that the format added.
test('its baseline of format 3 passes, and a bless changes no file', async () => {
  const project = frozenProject();
  cpSync(join(import.meta.dirname, 'format-3'), project.root, { recursive: true });
  const before = readCommittedFiles(project);
  expect(await project.check()).toMatchObject({ status: 0, problems: [], summary: { delta: 0 } });
  await project.bless();
  expect(readCommittedFiles(project)).toEqual(before);
});
