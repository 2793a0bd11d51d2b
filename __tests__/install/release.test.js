import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { load } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../support/bundle.js';
import { run } from '../support/processes.js';
import { Folder } from '../support/project.js';

function repositoryWithOrigin() {
  const repository = new Folder();
  repository.commit('Start');
  repository.git('init', '--bare', '../origin.git');
  repository.git('remote', 'add', 'origin', '../origin.git');
  return Object.assign(repository, {
    commitVersion(version) {
      repository.write('dist/cli.js', `console.log('${version}');`);
      return repository.commit(version);
    },
    tag: () => run('bash', [join(ROOT, 'scripts/tag-release.sh')], { cwd: repository.root }),
    tagged: (...tags) =>
      tags.map((tag) => repository.git('ls-remote', 'origin', `refs/tags/${tag}`).split('\t')[0]),
  });
}

function writeScript(folder, name, text) {
  folder.write(name, `#!/bin/sh\n${text}\n`);
  chmodSync(folder.path(name), 0o755);
}

// The release job runs on Linux.
describe.skipIf(process.platform === 'win32')('a release', () => {
  test('tags its version once, and moves v1 forward only', async () => {
    const repository = repositoryWithOrigin();
    const first = repository.commitVersion('1.9.0');
    expect((await repository.tag()).status).toBe(0);
    const second = repository.commitVersion('1.10.0');
    expect((await repository.tag()).status).toBe(0);
    repository.commitVersion('1.10.0');
    expect(await repository.tag()).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('already released'),
    });

    for (const commit of [second, first]) {
      repository.git('checkout', commit);
      expect((await repository.tag()).status).toBe(0);
    }
    expect(repository.tagged('v1.9.0', 'v1.10.0', 'v1')).toEqual([first, second, second]);
  });

  test('that may not move v1 tags nothing, names the token, and can be run again', async () => {
    const repository = repositoryWithOrigin();
    const commit = repository.commitVersion('1.0.0');
    writeScript(repository, '../origin.git/hooks/update', 'test "$1" != refs/tags/v1');
    expect(await repository.tag()).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('RELEASE_TOKEN'),
    });
    expect(repository.tagged('v1.0.0', 'v1')).toEqual(['', '']);

    rmSync(repository.path('../origin.git/hooks/update'));
    expect((await repository.tag()).status).toBe(0);
    expect(repository.tagged('v1.0.0', 'v1')).toEqual([commit, commit]);
  });

  test('is created once, and published only when its tarball is there', async () => {
    const { jobs } = load(readFileSync(join(ROOT, '.github/workflows/release.yml'), 'utf8'));
    const folder = new Folder({ 'dist/cli.js': "console.log('1.0.0');", 'no-upload': '' });
    writeScript(folder, 'bin/npm', 'echo lumen-bench-1.0.0.tgz');
    writeScript(
      folder,
      'bin/gh',
      'echo $2 >> calls; case $2 in view) test -e created;; create) touch created;; upload) test ! -e no-upload;; esac',
    );
    const env = { PATH: folder.path('bin') + delimiter + process.env.PATH };
    const publish = () => run('bash', ['-ec', jobs.release.steps.at(-1).run], { cwd: folder.root, env });

    expect((await publish()).status).toBe(1);
    rmSync(folder.path('no-upload'));
    expect((await publish()).status).toBe(0);
    expect(folder.read('calls').trim().split('\n')).toEqual([
      'view',
      'create',
      'upload',
      'view',
      'upload',
      'edit',
    ]);
  });
});
