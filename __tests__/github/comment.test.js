import { describe, expect, test } from 'vitest';
import { words } from '../support/oracle.js';
import { freePort } from '../support/ports.js';
import { BASELINE, toyProject } from '../support/project.js';
import { DENIED, TOKENS } from './support/api.js';
import { FORK, Repository, TOOLS } from './support/repository.js';
import { clockWith } from './support/step.js';
import { reportOfRise, Thread } from './support/thread.js';

describe('exactly one comment', () => {
  test.for(['job', 'app', 'personal'])(
    "is found among 150 under a %s token, and is never another's",
    async (kind) => {
      const thread = await Thread.on();
      const { api } = thread;
      const inputs = { 'github-token': TOKENS[kind] };
      await thread.post(thread.commit(1), inputs);
      const own = api.comments.pop();
      api.addComment('visitor', own.body);
      api.addComment('mirror[bot]', own.body);
      api.addComment(own.user.login, own.body.replace(/^/gm, '> '));
      while (api.comments.length < 149) api.addComment('visitor', 'Thanks');
      const others = structuredClone(api.comments);
      api.comments.push(own);

      await thread.post(thread.commit(2), inputs);
      expect(api.comments).toEqual([...others, own]);
      expect(own.body).toContain('| 100 | 102 |');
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
      await repository.report(
        event,
        [await reportOfRise(0)],
        { 'comment-key': 'a --> b' },
        { env: { RUNNER_OS } },
      );
    expect(repository.api.comments).toHaveLength(5);
  });

  test('is not posted again unchanged, and a twin from a race is removed', async () => {
    const thread = await Thread.on();
    const event = thread.commit(1);
    await thread.post(event);
    thread.api.addComment('github-actions[bot]', thread.comment);
    await thread.post(event);
    expect(thread.api.writes.map((write) => write.split(' ')[0])).toEqual(['POST', 'DELETE']);
  });

  test('is not overwritten by a run that finishes late', async () => {
    const thread = await Thread.on();
    const older = thread.commit(1);
    await thread.post(thread.commit(2));
    expect((await thread.post(older)).status).toBe(1);
    thread.api.intercept = ({ path }) => (path.includes('/pulls/') ? DENIED : undefined);
    await thread.post(older, {}, { env: { GITHUB_RUN_ID: '1' } });
    expect(thread.comment).toContain('| 100 | 102 |');
  });

  test('is not doubled where the answer to a write is lost, or a list is cut short', async () => {
    const thread = await Thread.on();
    let lists = 0;
    thread.api.intercept = ({ method, path }, usual) => {
      if (!path.endsWith('comments')) return undefined;
      if (method === 'GET') return ++lists === 2 ? { body: Buffer.alloc(0) } : undefined;
      usual();
      return { status: 502, headers: { 'retry-after': '0' } };
    };
    expect((await thread.post(thread.commit(), {}, { clock: clockWith() })).warnings).toEqual([]);
    expect(thread.comment).toContain('passed');
  });

  test('is posted anew where someone deletes it during the run', async () => {
    const thread = await Thread.on();
    const { api } = thread;
    await thread.post(thread.commit(1));
    api.intercept = ({ method }) => {
      if (method !== 'PATCH') return undefined;
      api.comments.length = 0;
      return { status: 404, body: { message: 'Not Found' } };
    };
    expect((await thread.post(thread.commit(2))).warnings).toEqual([]);
    expect(thread.comment).toContain('| 100 | 102 |');
  });

  test('on-change starts none without news, but leaves none out of date', async () => {
    const thread = await Thread.on();
    const inputs = { comment: 'on-change' };
    await thread.post(thread.commit(0), inputs);
    await thread.post(thread.commit(1), { comment: 'never' });
    expect(thread.api.comments).toEqual([]);
    await thread.post(thread.commit(1), inputs);
    await thread.post(thread.commit(0), inputs);
    expect(thread.comment).toContain('no change');
  });
});

test('3,000 rows fit the comment, the summary and the annotations, failures first', async () => {
  const ids = Array.from({ length: 3000 }, (_, index) => `read/${'直'.repeat(40)}${index}`);
  const project = toyProject({ read: words(10) });
  await project.bless();
  project.serve({ read: words(11) });
  const one = JSON.parse((await project.run(['check', '--format', 'json'])).stdout);
  // Every scenario would make the same call, so its row, problem and entry are copies of the one that was measured.
  const multiplied = (items) =>
    items.flatMap((item) => (item.kind === 'scenario' ? ids.map((id) => ({ ...item, id })) : item));
  const baseline = JSON.parse(project.read(BASELINE));
  baseline.entries.scenario = Object.fromEntries(ids.map((id) => [id, baseline.entries.scenario.read]));
  project.write(BASELINE, `${JSON.stringify(baseline, null, 2)}\n`);
  const repository = await Repository.of(project, { blessed: false });
  const event = repository.pullRequest();
  const report = {
    ...one,
    run: { ...one.run, commit: event.head },
    rows: multiplied(one.rows),
    problems: multiplied(one.problems),
  };
  const step = await repository.report(event, [report]);

  const { comment } = repository;
  expect(comment.length).toBeLessThanOrEqual(65_000);
  expect(comment).toMatch(
    /failed: \+3,000 tokens.*\n\nShortened.*actions\/runs\/[^]*and 2,\d+ more[^]*lumen-bench bless/,
  );
  expect(comment.match(/^\| \+1 \| `read\//gm).length).toBeGreaterThan(300);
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
    const thread = await Thread.on();
    thread.api.intercept = onComments(answer);
    const step = await thread.post(thread.commit(0, pull), inputs);
    expect(step).toMatchObject({ status: 0, outputs: { verdict: 'pass' }, errors: [] });
    expect(step.warnings.at(-1)).toMatch(advice);
    expect(step.summary).toContain('passed');
    expect(thread.api.requests.filter((request) => request.endsWith('comments')).length).toBeLessThanOrEqual(
      4,
    );
  });

  test('a short rate limit is waited out', async () => {
    const thread = await Thread.on();
    const answers = [{ status: 403, headers: { 'retry-after': '1' } }];
    thread.api.intercept = ({ method }) => (method === 'POST' ? answers.pop() : undefined);
    expect((await thread.post(thread.commit())).warnings).toEqual([]);
    expect(thread.comment).toContain('passed');
  });

  test('a request that is never answered is given up and made again', async () => {
    const thread = await Thread.on();
    const [clock, answers] = [clockWith(15_000), [{ hang: true }]];
    thread.api.intercept = ({ method }) => {
      if (method !== 'POST' || answers.length === 0) return undefined;
      clock.expire();
      return answers.pop();
    };
    expect((await thread.post(thread.commit(), {}, { clock })).warnings).toEqual([]);
    expect(thread.comment).toContain('passed');
  });

  test('with a dead API, a regression still fails with its annotation and summary', async () => {
    const repository = await Repository.of();
    repository.api.url = `http://127.0.0.1:${await freePort()}`;
    repository.project.serve({ ...TOOLS, read: words(105) });
    const step = await repository.run(repository.pullRequest(), {}, { clock: clockWith() });
    expect(step).toMatchObject({ status: 1, codes: ['regression'], errors: [{ file: 'lumen-bench.yml' }] });
    expect(step.warnings).toEqual([
      expect.stringContaining('could not be read'),
      expect.stringContaining('out of reach'),
    ]);
    expect(step.summary).toContain('+5 tokens');
  });
});
