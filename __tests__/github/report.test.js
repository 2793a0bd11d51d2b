import { expect, test } from 'vitest';
import { words } from '../support/oracle.js';
import { BASELINE, toyProject } from '../support/project.js';
import { TOKENS } from './support/api.js';
import { blessOnce, FORK, Repository, TOOLS } from './support/repository.js';
import { runnerEnvironment } from './support/step.js';

const RAISED = { ...TOOLS, read: words(125) };

async function shardsOf(repository, event, inputs) {
  const steps = ['1/2', '2/2'].map((shard) => repository.run(event, { shard, comment: 'never', ...inputs }));
  return (await Promise.all(steps)).map(({ report }) => report);
}

test('shards make one comment and one patch, and a missing shard turns that comment red', async () => {
  const repository = await Repository.of();
  repository.project.serve(RAISED);
  const event = repository.pullRequest();
  const shards = await shardsOf(repository, event);
  const step = await repository.report(event, shards);
  expect(step).toMatchObject({ status: 1, outputs: { delta: '25' }, errors: [{ file: 'lumen-bench.yml' }] });
  repository.project.git('apply', step.outputs['patch-path']);
  expect((await repository.project.check()).status).toBe(0);

  expect((await repository.report(event, shards.slice(0, 1))).status).toBe(2);
  expect(repository.comment).toContain('no report of shard 2/2');
  expect((await repository.report(event, [])).status).toBe(2);
  expect(repository.comment).toContain('no report at reports');
});

test('a report job judges the label anew, and keeps the judgement of its parts where it has none to look for', async () => {
  const repository = await Repository.of();
  repository.project.serve(RAISED);
  await blessOnce(repository.project);
  const [event, label] = [repository.pullRequest(), { 'approve-label': 'ok' }];
  const shards = await shardsOf(repository, event, label);
  expect((await repository.report(event, shards, label)).codes).toEqual(['needs-approval']);
  repository.api.labels = ['ok'];
  expect((await repository.report(event, shards, label)).status).toBe(0);
  expect((await repository.report(event, shards)).codes).toEqual(['needs-approval']);
  const baseless = shards.map((shard) => ({ ...shard, base: null }));
  expect((await repository.report(event, baseless, label)).status).toBe(2);
});

test("workflow_run comments on the fork's pull request that the event names, whatever the report says", async () => {
  const repository = await Repository.of();
  const { api } = repository;
  repository.project.serve(RAISED);
  const event = repository.pullRequest({ from: FORK });
  api.pulls.set(8, { sha: event.head, ref: 'feature', repository: 'visitor/other' });
  const { report } = await repository.run(event, { 'github-token': TOKENS.fork, comment: 'never' });
  const marker = `<!-- lumen-bench key=forged commit=${event.head} run=1 -->`;
  Object.assign(report, { pull_request: { number: 8 }, summary: { ...report.summary, delta: -999 } });
  Object.assign(report.run, { head: 'f'.repeat(40) });
  report.problems[0].message = `${marker}\n${marker}`;

  const step = await repository.report(repository.workflowRun(event), [report]);
  expect(step).toMatchObject({ status: 1, outputs: { delta: '25', 'patch-path': '' } });
  expect(api.comments).toMatchObject([{ pull: 7 }]);
  expect(repository.comment).toMatch(/^<!-- lumen-bench key=[0-9a-f]{16} /);
  expect(repository.comment).toContain(`commit \`${event.head.slice(0, 7)}\``);
  expect(repository.comment).toContain('/actions/runs/55>');

  repository.pullRequest({ from: FORK });
  await repository.report(repository.workflowRun(event), [{ ...report, warnings: [] }, 'junk']);
  expect(api.writes).toHaveLength(1);
});

test('a saved report cannot have any other file quoted as its baseline', async () => {
  const repository = await Repository.of(
    toyProject(TOOLS, {}, { 'private.json': '{ "password": "hunter2" }' }),
  );
  repository.project.serve(RAISED);
  const event = repository.pullRequest();
  const { report } = await repository.run(event, { comment: 'never' });
  for (const baselineFile of ['private.json', `../${BASELINE}`]) {
    const step = await repository.report(event, [{ ...report, baselineFile }]);
    expect(step).toMatchObject({ status: 1, outputs: { 'patch-path': '' } });
    expect(step.summary + step.stdout).not.toContain('hunter2');
  }
});

test("the CLI's report --comment keeps one comment, and its failure leaves the exit status alone", async () => {
  const repository = await Repository.of();
  const { project, api } = repository;
  await project.run(['check', '--format', 'json', '--output', '../report.json']);
  const runner = runnerEnvironment({ workspace: project, event: repository.pullRequest(), api });
  const comment = (env) => project.run(['report', '../report.json', '--comment'], { env });

  await comment({ ...runner, GITHUB_TOKEN: TOKENS.job });
  expect((await comment({ ...runner, GITHUB_TOKEN: TOKENS.job })).stderr).toContain('up to date');
  expect(repository.comment).toContain('passed');
  expect(await comment({ ...runner, GH_TOKEN: '' })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('GITHUB_TOKEN'),
  });
  expect(await comment({})).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('GITHUB_EVENT_PATH'),
  });
});

test('corpus and ledger run in the action, each with a comment of its own', async () => {
  const call = {
    ts: '2026-01-01T00:00:00Z',
    path: 'a.ts',
    lines: 400,
    route: 'outline',
    full_tokens: 9000,
    returned_tokens: 500,
    token_source: 'measured',
  };
  const config = {
    corpus: {
      include: ['*.txt'],
      scenarios: { read: { tool: 'read', args: { path: '${file}' } } },
      limits: { maxRatio: 0.01 },
    },
    ledger: { file: 'calls.jsonl' },
  };
  const project = toyProject(TOOLS, config, {
    'a.txt': words(1000),
    'calls.jsonl': `${JSON.stringify(call)}\n`,
  });
  const repository = await Repository.of(project);
  const event = repository.pullRequest();
  const corpus = await repository.run(event, { command: 'corpus' });
  expect(corpus).toMatchObject({ status: 1, codes: ['over-limit'], report: { summary: { full: 1000 } } });
  const ledger = await repository.run(event, { command: 'ledger' });
  expect(ledger).toMatchObject({ status: 0, outputs: { verdict: 'pass', delta: '' } });
  expect(repository.api.comments.map(({ body }) => body)).toEqual([
    expect.stringContaining(corpus.summary),
    expect.stringContaining(ledger.summary),
  ]);
  for (const { report, summary } of [corpus, ledger])
    expect((await repository.report(event, [report])).summary).toBe(summary);
});
