import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BASELINE, toyProject } from '../../support/project.js';

const SNAPSHOTS = ['first', 'second'].map((id) => `lumen-bench.snapshots/scenario.${id}.txt`);
const readBlessed = (project) => [BASELINE, ...SNAPSHOTS].map((name) => project.read(name));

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

test('a reply that cannot be stored never becomes an empty or a wrong snapshot', async () => {
  const project = toyProject({ first: 'one', second: 'two' }, { snapshots: true });
  await project.bless();
  const before = readBlessed(project);

  const tools = { first: 'one, and more', second: 'two, and the rest' };
  const undisturbed = toyProject(tools, { snapshots: true });
  await undisturbed.bless();

  project.serve(tools);
  await project.check();
  blockStoredReply(project, tools.second);

  const { changed } = (await project.check()).snapshots;
  expect(changed).toHaveLength(2);
  for (const { name, text } of changed)
    expect([undefined, undisturbed.read(`lumen-bench.snapshots/${name}`)]).toContain(text);

  const { status } = await project.report(['bless']);
  expect(readBlessed(project)).toEqual(status === 0 ? readBlessed(undisturbed) : before);
});
