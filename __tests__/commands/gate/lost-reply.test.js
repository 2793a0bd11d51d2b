import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BASELINE, toyProject } from '../../support/project.js';

const SNAPSHOTS = ['first', 'second'].map((id) => `lumen-bench.snapshots/scenario.${id}.txt`);

/** Puts a folder where the reply is stored, so that saving it fails as it would on a full disk. */
function blockStoredReply(project, text) {
  const stored = readdirSync(project.path('.lumen-bench'), { recursive: true })
    .map((name) => join('.lumen-bench', name))
    .filter((name) => statSync(project.path(name)).isFile() && project.read(name).includes(text));
  expect(stored).not.toEqual([]);
  for (const name of stored) {
    rmSync(project.path(name));
    mkdirSync(project.path(name));
  }
}

test('a reply that cannot be kept never becomes an empty snapshot, and bless then writes nothing', async () => {
  const project = toyProject({ first: 'one', second: 'two' }, { snapshots: true });
  const readBlessed = () => [BASELINE, ...SNAPSHOTS].map((name) => project.read(name));
  await project.bless();
  const before = readBlessed();

  project.serve({ first: 'one, and more', second: 'two, and the rest' });
  await project.check();
  blockStoredReply(project, 'two, and the rest');

  const { changed } = (await project.check()).snapshots;
  expect(changed.map(({ name, text }) => [name, text])).toEqual([
    ['scenario.first.txt', expect.stringContaining('one, and more')],
    ['scenario.second.txt', undefined],
  ]);

  const report = await project.report(['bless']);
  expect(report.status).not.toBe(0);
  expect(report.problems).toMatchObject([
    { message: expect.stringContaining('The reply of second could not be kept') },
  ]);
  expect(readBlessed()).toEqual(before);
});
