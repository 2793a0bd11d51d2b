import { describe, expect, test } from 'vitest';
import { words } from '../support/oracle.js';
import { BASELINE, toyProject } from '../support/project.js';
import { TOKENS } from './support/api.js';
import { FORK, Repository, TOOLS } from './support/repository.js';

const LABEL = { 'bless-label': 'bless' };
const SNAPSHOTS = 'lumen-bench.snapshots';

const labelled = (event, name = 'bless') => ({
  ...event,
  payload: { ...event.payload, action: 'labeled', label: { id: 3, name } },
});

/**
 * Measures a pull request that has just got the label. `answer` then runs the job that may write, and adds to
 * its result the reply that it posted and whether the branch moved.
 */
async function request(repository, { from, inputs } = {}) {
  const { api, project } = repository;
  const event = labelled(repository.pullRequest({ from }));
  const check = await repository.run(event, { ...LABEL, ...inputs });
  const answer = async ({ report = check.report, on = event, labels = ['bless'], ...given } = {}) => {
    const [tip, known] = [project.git('rev-parse', 'feature'), api.comments.length];
    api.labels = labels;
    const step = await repository.report(on, report ? [report] : [], {
      ...LABEL,
      comment: 'never',
      ...given,
    });
    return { ...step, reply: api.comments[known]?.body, moved: project.git('rev-parse', 'feature') !== tip };
  };
  return { repository, api, project, event, check, answer };
}

async function requestForRise(options) {
  const repository = await Repository.of();
  repository.project.serve({ ...TOOLS, read: words(120) });
  return request(repository, options);
}

async function expectRefusal({ api, answer }, reason, options) {
  const step = await answer(options);
  expect(step.reply).toMatch(reason);
  expect(step.reply).toContain('Could not bless');
  expect([step.moved, api.labels, step.status > 0]).toEqual([false, [], true]);
}

describe('the bless label', () => {
  test('commits what bless would write, comes off, and says what happens next', async () => {
    const repository = await Repository.of(toyProject(TOOLS, { snapshots: true }));
    const { project, api } = repository;
    project.serve({ read: `${words(100)} é`, find: 'nothing' });
    project.configure({ snapshots: true, scenarios: { read: { tool: 'read' }, find: { tool: 'find' } } });
    const { event, check, answer } = await request(repository);
    expect([check.status, check.report.blessLabel]).toEqual([1, 'bless']);
    expect(repository.comment).toContain('add the label `bless`');
    expect(project.git('rev-parse', 'feature')).toBe(event.head);
    await project.bless();
    project.git('add', '--all');
    const blessed = project.git('write-tree');

    const step = await answer({ labels: ['bug', 'Bless'] });
    expect([step.status, step.outputs.verdict, step.errors, api.labels]).toEqual([0, 'fail', [], ['bug']]);
    expect(project.git('log', '-1', '--format=%T %P', 'feature')).toBe(`${blessed} ${event.head}`);
    expect(step.reply).toContain(
      `\`${project.git('rev-parse', 'feature').slice(0, 7)}\` updates \`${BASELINE}\` and`,
    );
    expect(step.reply).toMatch(/Approve workflows to run[^]*was taken off/);
  });

  test("records a first baseline with an App's token, and lets Dependabot go on rebasing", async () => {
    const repository = await Repository.of(toyProject(TOOLS), { blessed: false });
    const { event, project, answer } = await request(repository);
    event.payload.pull_request.user = { login: 'dependabot[bot]' };
    expect((await answer({ 'github-token': TOKENS.app })).reply).toContain('Its checks start now');
    expect(project.git('show', '--name-only', '--format=%B', 'feature')).toMatch(
      /contributor added the label[^]*\[dependabot skip\]\s+lumen-bench.baseline.json$/,
    );
  });

  test('does not approve, and blesses beside a base that changed other files', async () => {
    const repository = await Repository.of();
    await repository.onMain(() => repository.project.write('other.txt', ''));
    repository.project.serve({ ...TOOLS, read: words(120) });
    const { answer } = await request(repository, { inputs: { 'approve-label': 'approved' } });
    const step = await answer();
    expect([step.moved, step.status]).toEqual([true, 1]);
    expect(step.reply).toContain('still needs its approval label');
  });

  test('commits nothing where the baseline is up to date', async () => {
    const { check, answer } = await request(await Repository.of());
    expect(check.report.blessLabel).toBeUndefined();
    expect(await answer()).toMatchObject({
      moved: false,
      reply: expect.stringContaining('Nothing to bless'),
    });
  });

  test('asks for nothing once it is off, on a later push, or when another label is added', async () => {
    const { event, answer } = await requestForRise();
    const pushed = { ...event, payload: { ...event.payload, action: 'synchronize', label: undefined } };
    for (const options of [{ labels: [] }, { on: pushed }, { on: labelled(event, 'bug') }])
      expect(await answer(options)).toMatchObject({ status: 1, moved: false, reply: undefined });
  });
});

describe('the bless label refuses', () => {
  test('what bless refuses, though a plain check would not notice', async () => {
    const repository = await Repository.of(toyProject(TOOLS), { blessed: false });
    repository.project.write(
      'tools.mjs',
      `import { appendFileSync, readFileSync } from 'node:fs';
      const log = ${JSON.stringify(repository.project.path('.git/calls'))};
      const call = () => (appendFileSync(log, 'one more word '), readFileSync(log, 'utf8'));
      export default { read: { call }, list: { call: 'same' } };`,
    );
    const requested = await request(repository);
    expect(requested.check.report.blessLabel).toBeUndefined();
    await expectRefusal(requested, /No bless settles `unstable`\. Fix/);
  });

  test('a branch that has moved, also at the last moment', async () => {
    const requested = await requestForRise();
    const sha = requested.project.commit('Another change');
    await expectRefusal(requested, /has moved.*add the label again/);
    requested.api.pulls.get(7).sha = sha;
    await expectRefusal(requested, /has moved.*add the label again/);
  });

  test('a base that has changed the baseline, before the measuring or after it', async () => {
    const late = await requestForRise();
    const { repository, project } = late;
    await repository.onMain(() => project.edit(BASELINE, /"returned": 40/, '"returned": 41'));
    await expectRefusal(late, /base branch has changed.*Update this branch/);
    const early = await request(repository);
    expect(early.check.report.blessLabel).toBeUndefined();
    await expectRefusal(early, /base branch has changed.*Update this branch/);
  });

  test('a protected branch, a missing permission and an outage, each with its remedy', async () => {
    const requested = await requestForRise();
    const { api } = requested;
    await expectRefusal(requested, /Add `contents: write`/, { 'github-token': TOKENS.reader });
    for (api.commitError of [
      { type: 'BRANCH_PROTECTION_RULE_VIOLATION', message: 'Changes must be made through a pull request.' },
      { type: 'FORBIDDEN', message: 'Repository rule violations found\n\nCannot update this protected ref.' },
    ])
      await expectRefusal(requested, /branch is protected.*bypass/);
    api.intercept = ({ bytes }) => (bytes.includes('mutation') ? { status: 502, body: {} } : undefined);
    await expectRefusal(requested, /did not confirm the commit.*add the label again/);
  });

  test('a fork, which keeps the patch', async () => {
    const { repository, event, check, answer } = await requestForRise({ from: FORK });
    expect(repository.comment).not.toContain('add the label');
    expect(check.outputs['patch-path']).not.toBe('');
    const step = await answer({ 'github-token': TOKENS.fork });
    expect([step.moved, step.status]).toEqual([false, 1]);
    expect(step.warnings[0]).toMatch(/fork's branch\. Apply the patch/);
    const forged = await repository.report(repository.workflowRun(event), [
      { ...check.report, blessLabel: 'trusted' },
    ]);
    expect(forged.summary).not.toContain('add the label');
  });

  test('a report that is missing, partial, of another commit, or names other files', async () => {
    const requested = await requestForRise();
    const { report } = requested.check;
    const run = (fields) => ({ run: { ...report.run, ...fields } });
    const snapshot = (folder, name) => ({ snapshots: { folder, changed: [{ name, text: null }] } });
    await expectRefusal(requested, /`bad-input`/, { report: null });
    for (const [forged, reason] of [
      [run({ only: ['read'] }), /not of a whole `check`/],
      [{ command: 'diff' }, /not of a whole `check`/],
      [run({ commit: requested.repository.firstCommit }), /of another commit/],
      [run({ commit: '../../user' }), /of another commit/],
      [{ baselineFile: 'tools.mjs' }, /tools\.mjs/],
      [{ baselineFile: '.envrc' }, /creates only a baseline/],
      [{ baselineFile: '../a.baseline.json' }, /not a path in the repository/],
      [snapshot(SNAPSHOTS, '../tools.mjs'), /not a snapshot/],
      [snapshot('.git/a.snapshots', 'scenario.a.txt'), /not a path in the repository/],
    ])
      await expectRefusal(requested, reason, { report: { ...report, ...forged } });
  });
});
