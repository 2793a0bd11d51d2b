import fs from 'node:fs';
import { expect, test } from 'vitest';
import { BUNDLE } from '../support/bundle.js';
import { words } from '../support/oracle.js';
import { Folder } from '../support/project.js';
import { FakeCache } from './support/cache.js';
import { Repository, TOOLS } from './support/repository.js';

test('it fails a regression, comments, and explains it from the cache', async () => {
  const [repository, { env }] = [await Repository.of(), await new FakeCache().start()];
  expect(await repository.run(repository.push(), {}, { env })).toMatchObject({ status: 0, warnings: [] });
  repository.project.serve({ ...TOOLS, read: words(125) });
  const step = await repository.run(repository.pullRequest(), {}, { env });
  expect(step).toMatchObject({ status: 1, outputs: { verdict: 'fail', delta: '25' }, warnings: [] });
  expect(step.report.explanations[0].basis).toBe('both-replies');
  expect(repository.comment).toContain('failed: +25 tokens');
});

test('it runs from a copy with no node_modules, and never writes the baseline', async () => {
  const repository = await Repository.of();
  repository.project.serve({ ...TOOLS, read: words(101) });
  const event = repository.pullRequest();
  const [copy, workspace] = [new Folder(), repository.checkOut(event.ref)];
  fs.cpSync(BUNDLE, copy.path('dist'), { recursive: true });
  const step = repository.start(
    event,
    { jobs: '2' },
    { workspace, bundle: copy.path('dist'), env: { LUMEN_BENCH_BLESS: '1', CI: '' } },
  );
  expect((await step.finished).codes).toEqual(['regression']);
  expect(await step.post()).toMatchObject({ status: 0, stdout: '', stderr: '' });
  expect(workspace.git('status', '--porcelain')).toBe('');
});
