import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { words } from '../support/oracle.js';
import { BASELINE, Folder, toyProject } from '../support/project.js';
import { TOKENS } from './support/api.js';
import { blessOnce, FORK, Repository, TOOLS } from './support/repository.js';
import { Thread } from './support/thread.js';

test('a regression fails with one comment, which the blessed commit updates', async () => {
  const repository = await Repository.of();
  const { project } = repository;
  project.serve({ ...TOOLS, read: words(125) });
  const event = repository.pullRequest();
  const red = await repository.run(event);

  expect(red).toMatchObject({ status: 1, outputs: { verdict: 'fail', delta: '25' }, warnings: [] });
  const line = project.read('lumen-bench.yml').split('\n').indexOf('  read:') + 1;
  expect(red.errors).toMatchObject([
    { file: 'lumen-bench.yml', line: String(line), message: 'read: returned 100 -> 125 (+25) in text' },
  ]);
  expect(red.summary).toContain('| +25 | `read` | 100 | 125 | +25.0% |');
  const order = [
    'failed: +25 tokens',
    'Cause',
    '| `read` |',
    'lumen-bench bless',
    'the job summary',
    'unchanged rows',
    `commit \`${event.head.slice(0, 7)}`,
    'cl100k_base',
  ];
  expect(order.toSorted((a, b) => repository.comment.indexOf(a) - repository.comment.indexOf(b))).toEqual(
    order,
  );
  for (const part of order) expect(repository.comment).toContain(part);

  await blessOnce(project);
  const green = await repository.run(repository.pullRequest());
  expect(green).toMatchObject({
    status: 0,
    outputs: { verdict: 'pass', delta: '25', 'patch-path': '' },
    errors: [],
  });
  expect(repository.comment).toMatch(/passed: \+25 tokens[^]*`read` \| 100 \| 125 .*blessed/);
  expect(repository.api.writes.map((write) => write.split(' ')[0])).toEqual(['POST', 'PATCH']);
});

test.for([
  [{ command: 'bless' }, 'never writes the baseline'],
  [{ command: 'record' }, 'never records'],
  [{ command: 'ledger', jobs: '2' }, 'is for check and trial, not ledger'],
  [{ command: 'chek' }, 'Did you mean "check"?'],
  [{ comment: 'sometimes' }, 'Valid: always, on-change, never'],
  [{ shard: '3/2' }, 'Write it as 2/4'],
  [{ command: 'trial', jobs: '0' }, 'at least 1'],
  [{ command: 'report' }, 'needs the input reports'],
  [{ reports: 'out' }, 'is for report, not check'],
  [{ 'working-directory': 'nowhere' }, 'nowhere is not a folder'],
  [{}, 'There is no lumen-bench.yml'],
])('the inputs %j are an error that names the cause', async ([inputs, cause]) => {
  const thread = await Thread.on();
  const step = await thread.run(thread.push(), inputs, { workspace: new Folder() });
  expect(step).toMatchObject({ status: 2, outputs: { verdict: 'error', delta: '' }, codes: ['bad-input'] });
  expect(step.errors[0].message).toContain(cause);
  expect(step.summary).toContain(cause);
});

describe('events', () => {
  test('those with no pull request are judged without the API', async () => {
    const repository = await Repository.of();
    for (const name of ['push', 'workflow_dispatch', 'schedule']) {
      const step = await repository.run(repository.push('main', name), { 'approve-label': 'ok' });
      expect(step).toMatchObject({ status: 0, outputs: { delta: '0' }, warnings: [] });
      expect(step.summary).toContain('no change in 4 rows');
    }
    expect(repository.api.requests).toEqual([]);
  });

  test("a privileged one never starts a fork's server", async () => {
    const repository = await Repository.of();
    const { project } = repository;
    project.configure({
      server: { build: ['node', '-e', "fs.writeFileSync('started', '')"] },
      scenarios: { read: { tool: 'read' } },
    });
    const target = repository.pullRequest({ name: 'pull_request_target', from: FORK });
    const deleted = structuredClone(target);
    deleted.payload.pull_request.head.repo = null;
    for (const event of [target, deleted, repository.workflowRun(target)]) {
      const workspace = repository.checkOut(target.ref);
      const step = await repository.run(event, {}, { workspace });
      expect(step.status).toBe(2);
      expect(step.errors[0].message).toContain(`Refusing to start a fork's server under ${event.name}`);
      expect(workspace.exists('started')).toBe(false);
    }
  });

  test("pull_request_target measures a branch of the repository's own, but not the base in its place", async () => {
    const repository = await Repository.of();
    const event = repository.pullRequest({ name: 'pull_request_target' });
    expect((await repository.run(event)).status).toBe(0);
    const ofBase = await repository.run({ ...event, ref: 'main' });
    expect(ofBase.errors[0].message).toContain('the checkout is not the pull request');
  });

  test('Enterprise Server, a monorepo and a checkout in a folder', async () => {
    const inner = toyProject(TOOLS);
    await blessOnce(inner);
    const files = ['lumen-bench.yml', 'tools.mjs', BASELINE].map((name) => [
      `packages/my tool/${name}`,
      inner.read(name),
    ]);
    const repository = await Repository.of(new Folder(Object.fromEntries(files)), {
      blessed: false,
      apiPrefix: '/api/v3',
    });
    repository.project.edit(
      'packages/my tool/tools.mjs',
      JSON.stringify(TOOLS.read),
      JSON.stringify(words(110)),
    );
    const event = repository.pullRequest();
    const workspace = repository.checkOut(event.ref, 'code');
    const run = () =>
      repository.run(
        event,
        { 'working-directory': 'code/packages/my tool', 'github-token': TOKENS.app },
        { workspace, env: { GITHUB_SERVER_URL: 'https://git.example.com' } },
      );

    await run();
    const step = await run();
    expect(step.report.base.state).toBe('found');
    expect(step.errors[0].file).toBe('packages/my tool/lumen-bench.yml');
    expect(repository.comment).toContain("bless --config 'packages/my tool/lumen-bench.yml'");
    expect(repository.comment).toContain('https://git.example.com/acme/tools/actions/runs/');
    repository.project.git('apply', step.outputs['patch-path']);
    expect(
      (await repository.project.check(['--config', join('packages/my tool/lumen-bench.yml')])).status,
    ).toBe(0);
  });
});

describe('what a server can see and say', () => {
  test("neither it nor its build gets the token or the runner's files", async () => {
    const dump = (name) => `fs.writeFileSync('${name}', JSON.stringify(process.env))`;
    const server = {
      build: ['node', '-e', dump('build.json')],
      env: { ASKED: '${env.ACTIONS_RUNTIME_TOKEN:-withheld}' },
    };
    const project = toyProject({}, { server, scenarios: { spy: { tool: 'spy' } } });
    project.write('tools.mjs', `export default { spy: { call: () => (${dump('server.json')}, 'ok') } };`);
    const repository = await Repository.of(project, { blessed: false });
    const workspace = repository.checkOut('main');
    await repository.run(
      repository.push(),
      {},
      { workspace, env: { ACTIONS_RUNTIME_TOKEN: 'runtime-secret' } },
    );
    expect(JSON.parse(workspace.read('server.json')).ASKED).toBe('withheld');
    expect(workspace.read('server.json')).not.toMatch(/GITHUB_|RUNNER_|INPUT_/);
    expect(workspace.read('build.json')).not.toMatch(/ghs_|runtime-secret|GITHUB_OUTPUT|GITHUB_STATE/);
  });

  test('its text issues no workflow command', async () => {
    const nasty = '\n::add-mask::a\r::stop-commands::b\n  ::notice::c ##[group]d';
    const project = toyProject({}, { scenarios: { [nasty.replace(/[\r\n]/g, '')]: { tool: 'crash' } } });
    const crash = `() => (console.error(${JSON.stringify(nasty)}), process.exit(3))`;
    project.write(
      'tools.mjs',
      `export default { crash: { call: ${crash} }, ${JSON.stringify(nasty)}: { call: '' } };`,
    );
    const repository = await Repository.of(project, { blessed: false });
    const step = await repository.run(repository.pullRequest());
    expect(step.codes).toEqual(expect.arrayContaining(['server-fault', 'uncovered-tool']));
    expect(step.stdout).toContain('stop-commands');
    expect(new Set(step.commands.map(({ name }) => name))).toEqual(new Set(['error']));
    expect(step.stdout).not.toContain('##[');
  });
});
