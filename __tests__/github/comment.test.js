import { describe, expect, test } from 'vitest';
import { words } from '../support/oracle.js';
import { freePort } from '../support/ports.js';
import { BASELINE, toyProject } from '../support/project.js';
import { DENIED, TOKENS } from './support/api.js';
import { FORK, Repository, TOOLS } from './support/repository.js';

/** For a test that makes 12,000 calls. */
const SLOW = { timeout: 300_000 };

function raising(repository, tokens, options) {
  repository.project.serve({ ...TOOLS, read: words(100 + tokens) });
  return repository.pullRequest(options);
}

describe('exactly one comment', () => {
  test.for(['job', 'app', 'personal'])(
    "is found among 150 under a %s token, and is never another's",
    async (kind) => {
      const repository = await Repository.of();
      const { api } = repository;
      const inputs = { 'github-token': TOKENS[kind] };
      await repository.run(raising(repository, 1), inputs);
      const own = api.comments.pop();
      api.addComment('visitor', own.body);
      api.addComment('mirror[bot]', own.body);
      api.addComment(own.user.login, own.body.replace(/^/gm, '> '));
      while (api.comments.length < 149) api.addComment('visitor', 'Thanks');
      const others = structuredClone(api.comments);
      api.comments.push(own);

      await repository.run(raising(repository, 2), inputs);
      expect(api.comments).toEqual([...others, own]);
      expect(own.body).toContain('100 -> 102');
    },
  );

  test('is kept for each job, system and shard, unless comment-key joins them', async () => {
    const repository = await Repository.of();
    const event = repository.pullRequest();
    const variants = [
      [{}, {}],
      [{}, { GITHUB_JOB: 'other' }],
      [{}, { RUNNER_OS: 'macOS' }],
      [{ shard: '1/2' }, {}],
    ];
    await Promise.all(variants.map(([inputs, env]) => repository.run(event, inputs, { env })));
    expect(repository.api.comments).toHaveLength(4);
    for (const RUNNER_OS of ['Linux', 'macOS'])
      await repository.run(event, { 'comment-key': 'a --> b' }, { env: { RUNNER_OS } });
    expect(repository.api.comments).toHaveLength(5);
  });

  test('is not posted again unchanged, and a twin from a race is removed', async () => {
    const repository = await Repository.of();
    const event = raising(repository, 1);
    await repository.run(event);
    repository.api.addComment('github-actions[bot]', repository.comment);
    await repository.run(event);
    expect(repository.api.writes.map((write) => write.split(' ')[0])).toEqual(['POST', 'DELETE']);
  });

  test('is not overwritten by a run that finishes late', async () => {
    const repository = await Repository.of();
    const older = raising(repository, 1);
    await repository.run(raising(repository, 2));
    expect((await repository.run(older)).status).toBe(1);
    repository.api.intercept = ({ path }) => (path.includes('/pulls/') ? DENIED : undefined);
    await repository.run(older, {}, { env: { GITHUB_RUN_ID: '1' } });
    expect(repository.comment).toContain('100 -> 102');
  });

  test('is not doubled where the answer to a write is lost, or a list is cut short', async () => {
    const repository = await Repository.of();
    let lists = 0;
    repository.api.intercept = ({ method, path }, usual) => {
      if (!path.endsWith('comments')) return undefined;
      if (method === 'GET') return ++lists === 2 ? { body: Buffer.alloc(0) } : undefined;
      usual();
      return { status: 502, headers: { 'retry-after': '0' } };
    };
    expect((await repository.run(repository.pullRequest())).warnings).toEqual([]);
    expect(repository.comment).toContain('passed');
  });

  test('is posted anew where someone deletes it during the run', async () => {
    const repository = await Repository.of();
    const { api } = repository;
    await repository.run(raising(repository, 1));
    api.intercept = ({ method }) => {
      if (method !== 'PATCH') return undefined;
      api.comments.length = 0;
      return { status: 404, body: { message: 'Not Found' } };
    };
    expect((await repository.run(raising(repository, 2))).warnings).toEqual([]);
    expect(repository.comment).toContain('100 -> 102');
  });

  test('on-change starts none without news, but leaves none out of date', async () => {
    const repository = await Repository.of();
    const inputs = { comment: 'on-change' };
    await repository.run(raising(repository, 0), inputs);
    await repository.run(raising(repository, 1), { comment: 'never' });
    expect(repository.api.comments).toEqual([]);
    await repository.run(raising(repository, 1), inputs);
    await repository.run(raising(repository, 0), inputs);
    expect(repository.comment).toContain('no change');
  });
});

test('3,000 rows fit the comment, the summary and the annotations, failures first', SLOW, async () => {
  const ids = Array.from({ length: 3000 }, (_, index) => `read/${'直'.repeat(40)}${index}`);
  const project = toyProject(
    { read: words(10) },
    { scenarios: Object.fromEntries(ids.map((id) => [id, { tool: 'read' }])) },
  );
  const repository = await Repository.of(project);
  project.serve({ read: words(11) });
  const step = await repository.run(repository.pullRequest());

  const { comment } = repository;
  expect(comment.length).toBeLessThanOrEqual(65_000);
  expect(comment).toMatch(
    /3,000 problems; \+3,000 tokens.*\n\nShortened.*actions\/runs\/[^]*and 2,\d+ more[^]*lumen-bench bless/,
  );
  expect(comment.match(/^- \*\*regression/gm).length).toBeGreaterThan(300);
  expect(Buffer.byteLength(step.summary)).toBeLessThan(1024 * 1024);
  expect(step.errors).toHaveLength(10);
  expect(step.errors.at(-1).message).toContain('2,991 more problems');
  project.git('apply', step.outputs['patch-path']);
  expect(JSON.parse(project.read(BASELINE)).entries.scenario[ids[2999]].returned).toBe(11);
});

describe('commenting never changes the verdict', () => {
  const onComments =
    (answer) =>
    ({ path }) =>
      path.endsWith('comments') ? answer : undefined;
  const inAnHour = String(Math.floor(Date.now() / 1000) + 3600);
  const readOnly = { 'github-token': TOKENS.fork };

  test.for([
    ["a fork's token", { inputs: readOnly, pull: { from: FORK } }, /read-only token.*workflow_run/],
    [
      "Dependabot's token",
      { inputs: readOnly, pull: { sender: 'dependabot[bot]' } },
      /Dependabot.*pull-requests: write/,
    ],
    ['a missing permission', { inputs: readOnly }, /403 Resource not accessible.*Add `pull-requests: write`/],
    ['no token', { inputs: { 'github-token': '' } }, /no token.*github-token/],
    ['an expired token', { inputs: { 'github-token': 'ghp_expiredtoken' } }, /401.*Renew/],
    [
      'a used-up rate limit',
      { answer: { status: 403, headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': inAnHour } } },
      /rate limit.*later/,
    ],
    ['a secondary rate limit', { answer: { status: 429 } }, /rate limit.*later/],
    [
      '5xx answers',
      { answer: { status: 503, headers: { 'retry-after': '0' } } },
      /failing or out of reach \(503/,
    ],
  ])('%s gives a warning that names the fix', async ([, { inputs, pull, answer }, advice]) => {
    const repository = await Repository.of();
    repository.api.intercept = onComments(answer);
    const step = await repository.run(repository.pullRequest(pull), inputs);
    expect(step).toMatchObject({ status: 0, outputs: { verdict: 'pass' }, errors: [] });
    expect(step.warnings.at(-1)).toMatch(advice);
    expect(step.summary).toContain('passed');
    expect(
      repository.api.requests.filter((request) => request.endsWith('comments')).length,
    ).toBeLessThanOrEqual(4);
  });

  test('a short rate limit is waited out', async () => {
    const repository = await Repository.of();
    const answers = [{ status: 403, headers: { 'retry-after': '1' } }];
    repository.api.intercept = ({ method }) => (method === 'POST' ? answers.pop() : undefined);
    expect((await repository.run(repository.pullRequest())).warnings).toEqual([]);
    expect(repository.comment).toContain('passed');
  });

  test('a request that is never answered is given up and made again', async () => {
    const repository = await Repository.of();
    const answers = [{ hang: true }];
    repository.api.intercept = ({ method }) => (method === 'POST' ? answers.pop() : undefined);
    expect((await repository.run(repository.pullRequest())).warnings).toEqual([]);
    expect(repository.comment).toContain('passed');
  });

  test('with a dead API, a regression still fails with its annotation and summary', async () => {
    const repository = await Repository.of();
    repository.api.url = `http://127.0.0.1:${await freePort()}`;
    const step = await repository.run(raising(repository, 5));
    expect(step).toMatchObject({ status: 1, codes: ['regression'], errors: [{ file: 'lumen-bench.yml' }] });
    expect(step.warnings).toEqual([
      expect.stringContaining('could not be read'),
      expect.stringContaining('out of reach'),
    ]);
    expect(step.summary).toContain('+5 tokens');
  });
});
