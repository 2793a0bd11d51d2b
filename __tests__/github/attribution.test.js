// A pull request is charged and credited for its own change, and for nothing that main has done.
import { mkdirSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { padded } from '../support/oracle.js';
import { BASELINE, toyProject } from '../support/project.js';
import { FakeCache } from './support/cache.js';
import { blessOnce, Repository, TOOLS } from './support/repository.js';

const LABEL = { 'approve-label': 'ok' };

const headline = ({ comment }) => /^### .*/m.exec(comment)[0];

/** Main has moved on to a `read` of `tokens`, and the pull request edits only the README. */
async function readmeOnly(tokens, { blessed }) {
  const repository = await Repository.of();
  const { project } = repository;
  const tip = await repository.onMain(() => {
    project.serve({ ...TOOLS, read: padded(tokens) });
    return blessed && blessOnce(project);
  });
  project.write('README.md', 'Tools\n');
  return { repository, tip, event: repository.pullRequest() };
}

describe("main's growth", () => {
  test.for([
    ['git refuses the folder', 'merge'],
    ['there is no .git', 'merge'],
    ['there is no .git', 'branch'],
  ])('is not charged if %s, and the %s is checked out', async ([obstacle, checkedOut]) => {
    const { repository, tip, event } = await readmeOnly(130, { blessed: true });
    const workspace = repository.checkOut(checkedOut === 'merge' ? event.ref : 'feature');
    const env = { GITHUB_SHA: repository.project.git('rev-parse', event.ref) };
    if (obstacle === 'there is no .git') rmSync(workspace.path('.git'), { recursive: true });
    else
      Object.assign(env, {
        GIT_TEST_ASSUME_DIFFERENT_OWNER: '1',
        GIT_CONFIG_NOSYSTEM: '1',
        GIT_CONFIG_GLOBAL: workspace.path('none'),
      });

    const step = await repository.run(event, LABEL, { workspace, env });
    expect(step).toMatchObject({ status: 0, outputs: { delta: '0' }, warnings: [] });
    expect(step.report.base.commit).toBe(checkedOut === 'merge' ? tip : repository.firstCommit);
    expect(headline(repository)).toContain('passed: no change');
  });

  test('is never guessed at: if the API will not name the merge either, the base is unreadable', async () => {
    const { repository, event } = await readmeOnly(130, { blessed: true });
    const workspace = repository.checkOut(event.ref);
    rmSync(workspace.path('.git'), { recursive: true });
    repository.api.intercept = ({ path }) =>
      path.includes('commits/') ? { status: 404, body: {} } : undefined;
    const env = { GITHUB_SHA: repository.project.git('rev-parse', event.ref) };
    const step = await repository.run(event, {}, { workspace, env });
    expect([step.report.base.state, step.outputs.delta]).toEqual(['unreadable', '0']);
  });
});

test("main's unblessed saving is not credited to a later pull request", async () => {
  const { repository, event } = await readmeOnly(80, { blessed: false });
  const step = await repository.run(event);
  expect(step.status).toBe(0);
  expect(Number(step.outputs.delta)).toBe(0);
  expect(headline(repository)).not.toMatch(/-20|%/);
  expect(repository.comment).toMatch(/`read` \| 100 \| 80 .*not blessed/);
});

test("main's unblessed saving does not hide a later rise", async () => {
  const { repository } = await readmeOnly(80, { blessed: false });
  const { env } = await new FakeCache().start();
  await repository.run(repository.push(), {}, { env });
  repository.project.git('merge', '--no-edit', 'main');
  repository.project.serve({ ...TOOLS, read: padded(95) });
  const step = await repository.run(repository.pullRequest(), {}, { env });
  expect(step.outputs.delta).toBe('15');
  expect(headline(repository)).toContain('+15 tokens');
});

test('a failure that main has too is named as inherited', async () => {
  const { repository, event } = await readmeOnly(130, { blessed: false });
  const { env } = await new FakeCache().start();
  const guessed = await repository.run(event, {}, { env });
  expect(guessed.status).toBe(1);
  expect(headline(repository)).toContain('probably inherited from main');
  expect(headline(repository)).not.toContain('+30');

  await repository.run(repository.push(), {}, { env });
  repository.project.write('tools.py', '');
  const known = await repository.run(repository.pullRequest(), {}, { env });
  expect(Number(known.outputs.delta)).toBe(0);
  expect(repository.comment).toMatch(
    /1 problem, inherited from main[^]*also fails on `main`[^]*needs no fix/,
  );
  expect(known.errors[0].message).toContain('Inherited');
});

describe('a moved project keeps its base', () => {
  async function movedRise(config, baseline) {
    const repository = await Repository.of();
    const { project } = repository;
    project.serve({ ...TOOLS, read: padded(125) });
    await blessOnce(project);
    mkdirSync(project.path('packages/server'), { recursive: true });
    project.write('lumen-bench.yml', `${project.read('lumen-bench.yml')}baseline: ${baseline}\n`);
    for (const [from, to] of [
      ['lumen-bench.yml', config],
      [BASELINE, baseline],
      ['tools.mjs', 'tools.mjs'],
    ])
      project.git('mv', from, `packages/server/${to}`);
    return repository;
  }

  test('through the API, and so needs the label', async () => {
    const repository = await movedRise('lumen-bench.yml', BASELINE);
    const event = repository.pullRequest();
    const inputs = { ...LABEL, 'working-directory': 'packages/server' };
    const expected = { codes: ['needs-approval'], outputs: { delta: '25' } };
    expect(await repository.run(event, inputs)).toMatchObject(expected);

    const moved = {
      filename: 'packages/server/lumen-bench.yml',
      previous_filename: 'lumen-bench.yml',
      status: 'renamed',
    };
    repository.api.intercept = ({ path }) => {
      if (path.includes('git/trees')) return { body: { tree: [], truncated: true } };
      return path.endsWith('pulls/7/files') ? { body: [moved] } : undefined;
    };
    expect(await repository.run(event, inputs)).toMatchObject(expected);
  });

  test('through git, with its config and baseline renamed too', async () => {
    const { project } = await movedRise('tokens.yml', 'figures.json');
    const report = await project.check(['--config', 'packages/server/tokens.yml', '--base', 'main']);
    expect(report).toMatchObject({ status: 0, base: { state: 'found' }, summary: { delta: 25 } });
  });

  test('and a new project takes no other one for its base', async () => {
    const { project } = await Repository.of();
    for (const name of ['lumen-bench.yml', BASELINE, 'tools.mjs'])
      project.write(`copy/${name}`, project.read(name));
    expect((await project.check(['--config', 'copy/lumen-bench.yml', '--base', 'main'])).base.state).toBe(
      'absent',
    );
  });
});

test('a raised ceiling is shown, and needs the label', async () => {
  const ceiling = (maxTokens) => ({
    scenarios: { read: { tool: 'read', gate: 'ceiling', limits: { maxTokens } }, list: { tool: 'list' } },
  });
  const repository = await Repository.of(toyProject(TOOLS, ceiling(150)));
  repository.project.configure(ceiling(5000));
  const step = await repository.run(repository.pullRequest(), LABEL);
  expect(step.codes).toEqual(['needs-approval']);
  expect(headline(repository)).toContain('1 ceiling raised');
  expect(headline(repository)).not.toContain('no change');
  expect(repository.comment).toMatch(/`read` .*ceiling raised from 150 to 5,000/);
});

test('a blessed reply that became empty is shown, and needs the label', async () => {
  const repository = await Repository.of();
  repository.project.serve({ ...TOOLS, read: '' });
  await repository.project.bless();
  expect((await repository.run(repository.pullRequest(), LABEL)).codes).toEqual(['needs-approval']);
  expect(headline(repository)).toContain('1 reply now empty');
});
