// The action on a forge with few endpoints, and with events that say little.
import { expect, test } from 'vitest';
import { words } from '../support/oracle.js';
import { Folder, toyProject } from '../support/project.js';
import { REPOSITORY, TOKENS } from './support/api.js';
import { FakeCache } from './support/cache.js';
import { PlainApi } from './support/plain-api.js';
import { blessOnce, Repository, TOOLS } from './support/repository.js';
import { Thread } from './support/thread.js';

async function plainRepository(...given) {
  const repository = await Repository.of(...given);
  repository.api = await new PlainApi().start(repository.project.root);
  return repository;
}

/** A pull request that blesses a rise of 20 tokens. */
async function blessedRise(repository) {
  repository.project.serve({ ...TOOLS, read: words(120) });
  await blessOnce(repository.project);
  return repository.pullRequest();
}

test.each(['job', 'personal'])(
  'a %s token keeps one comment on a later page, though nothing says whose token it is',
  async (kind) => {
    const thread = await Thread.on(new PlainApi());
    const { api } = thread;
    const inputs = { 'github-token': TOKENS[kind] };
    for (let count = 0; count < 70; count++) api.addComment('reader', 'Looks good');
    const first = thread.commit();
    expect((await thread.post(first, inputs)).warnings).toEqual([]);
    const own = api.comments[70];
    const { body } = api.addComment('copier', own.body);

    api.writes = 0;
    await thread.post(first, inputs);
    expect(api.writes).toBe(0);
    await thread.post(thread.commit(20), inputs);
    expect(api.comments.slice(70).map((comment) => comment.body)).toEqual([
      expect.stringContaining('+20 tokens'),
      body,
    ]);
    expect(own.body).not.toContain(TOKENS[kind]);

    api.comments.splice(70, 1);
    await thread.post(first, inputs);
    expect(api.comments.slice(70).map((comment) => comment.body)).toEqual([
      body,
      expect.stringContaining('no change'),
    ]);
  },
);

test.each([
  ['a config but no baseline', () => toyProject(TOOLS)],
  ['neither', () => new Folder({ 'README.md': 'Tools\n' })],
])('a base with %s has no baseline yet', async (_, start) => {
  const repository = await plainRepository(start(), { blessed: false });
  repository.project.configure({ scenarios: { read: { tool: 'read' }, list: { tool: 'list' } } });
  const step = await repository.run(await blessedRise(repository), { 'approve-label': 'ok' });
  expect([step.status, step.report.base.state, step.warnings]).toEqual([0, 'absent', []]);
});

test.each(['pull', 'labels'])('labels are read live where only %s can be asked for', async (offers) => {
  const repository = await plainRepository();
  repository.api.offers = offers;
  const event = await blessedRise(repository);
  event.payload.pull_request.labels = [{ name: 'ok' }];
  expect((await repository.run(event, { 'approve-label': 'ok' })).codes).toEqual(['needs-approval']);
  repository.api.labels = ['ok'];
  expect((await repository.run(event, { 'approve-label': 'ok' })).codes).toEqual([]);
  expect(repository.comment).toContain('approved by the label');
});

test('an event that gives only the number is still compared, held to the label and commented on', async () => {
  const repository = await plainRepository();
  repository.api.offers = 'labels';
  const event = { ...(await blessedRise(repository)), payload: { pull_request: { number: 7 } } };
  const env = { GITHUB_SHA: repository.project.git('rev-parse', event.ref) };
  const step = await repository.run(event, { 'approve-label': 'ok' }, { env });
  expect([step.codes, step.outputs.delta]).toEqual([['needs-approval'], '20']);
  expect(repository.comment).toContain('+20 tokens');
});

test('workflow_run comments on the pull request that its event lists', async () => {
  const repository = await plainRepository();
  const event = await blessedRise(repository);
  const measured = await repository.run(event, { comment: 'never' });
  const run = {
    head_sha: event.head,
    head_repository: { full_name: REPOSITORY },
    pull_requests: [{ number: 7 }],
  };
  await repository.run(
    { name: 'workflow_run', ref: 'main', payload: { workflow_run: run } },
    { command: 'report', reports: measured.outputs['report-path'] },
  );
  expect(repository.comment).toContain('+20 tokens');
});

test('a push whose event names no default branch still caches its replies', async () => {
  const repository = await plainRepository();
  const cache = await new FakeCache().start();
  await repository.run({ ...repository.push(), payload: { ref: 'refs/heads/main' } }, {}, { env: cache.env });
  expect(cache.saved).toHaveLength(1);
});
