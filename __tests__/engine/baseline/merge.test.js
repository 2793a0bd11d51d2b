import { expect, test } from 'vitest';
import { words } from '../../support/oracle.js';
import { BASELINE, toyProject } from '../../support/project.js';

const SNAPSHOT = 'lumen-bench.snapshots/scenario.a.txt';

/** Two branches bless other replies of one tool, and are merged. */
async function conflicted(theirs, ours) {
  const project = toyProject({ a: words(100) }, { snapshots: true });
  const bless = async (a) => {
    project.serve({ a });
    await project.bless();
    project.commit('Bless');
  };
  await bless(words(100));
  project.git('checkout', '-b', 'topic');
  await bless(theirs);
  project.git('checkout', 'main');
  await bless(ours);
  expect(() => project.git('merge', 'topic')).toThrow();
  return project;
}

test('a bless after a conflict shows what it replaces, and clears the markers even if nothing changed', async () => {
  const project = await conflicted(words(110), words(120));
  const markers = [project.read(BASELINE), project.read(SNAPSHOT)];
  expect(markers).toEqual([expect.stringContaining('<<<<<<<'), expect.stringContaining('<<<<<<<')]);
  project.serve({ a: words(120) });
  expect((await project.bless()).settled).toEqual([]);
  expect(project.git('diff', 'HEAD', '--', BASELINE, SNAPSHOT)).toBe('');

  project.write(BASELINE, markers[0]);
  project.write(SNAPSHOT, markers[1]);
  project.commit('Commit the markers by mistake');
  project.serve({ a: words(1) });
  expect((await project.bless()).row('a')).toMatchObject({ baseline: 120, returned: 1 });
});
