import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/bundle.js';
import { run } from '../support/processes.js';
import { Folder } from '../support/project.js';

// The release job runs on Linux.
test.skipIf(process.platform === 'win32')('a release tags its version once, and moves v1', async () => {
  const repository = new Folder();
  const release = (version) => {
    repository.write('dist/cli.js', `console.log('${version}');`);
    repository.commit(version);
    return run('bash', [join(ROOT, 'scripts/tag-release.sh')], { cwd: repository.root });
  };
  const released = (tag) => repository.git('ls-remote', 'origin', `refs/tags/${tag}`).split('\t')[0];
  repository.commit('Start');
  repository.git('init', '--bare', '../origin.git');
  repository.git('remote', 'add', 'origin', '../origin.git');

  expect((await release('1.0.0')).status).toBe(0);
  const first = repository.git('rev-parse', 'HEAD');
  expect((await release('1.1.0')).status).toBe(0);
  const second = repository.git('rev-parse', 'HEAD');
  expect(await release('1.1.0')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already released'),
  });
  expect(['v1.0.0', 'v1.1.0', 'v1'].map(released)).toEqual([first, second, second]);
});
