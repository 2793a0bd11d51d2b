import { describe, expect, test } from 'vitest';
import { padded, words } from '../support/oracle.js';
import { BASELINE, toyProject } from '../support/project.js';
import { DENIED } from './support/api.js';
import { blessOnce, Repository, TOOLS } from './support/repository.js';

const SCENARIOS = { read: { tool: 'read' }, list: { tool: 'list' } };
const LABEL = { 'approve-label': 'Tokens OK' };

async function blessedChange({ tools = TOOLS, ...config }) {
  const repository = await Repository.of();
  repository.project.serve(tools);
  repository.project.configure({ scenarios: SCENARIOS, ...config });
  await blessOnce(repository.project);
  return repository;
}

describe('the table against the base', () => {
  test('leaves out what the base has done since, whichever commit is checked out', async () => {
    const project = toyProject(
      { read: () => fs.readFileSync('read.txt', 'utf8'), list: () => fs.readFileSync('list.txt', 'utf8') },
      {},
      { 'read.txt': TOOLS.read, 'list.txt': TOOLS.list },
    );
    const repository = await Repository.of(project);
    const raise = (name, tokens) => (project.write(name, words(tokens)), project.bless());
    const tip = await repository.onMain(() => raise('list.txt', 70));
    await raise('read.txt', 110);
    const event = repository.pullRequest();
    const merged = await repository.run(event);
    expect(merged.report.base).toEqual({ ref: 'main', commit: tip, state: 'found' });
    expect(merged.row('list').baseline).toBe(70);
    expect(merged.row('read')).toMatchObject({ delta: 10, marks: ['blessed'] });

    event.payload.pull_request.base.sha = tip;
    const branch = await repository.run({ ...event, ref: 'feature' });
    expect(branch).toMatchObject({ status: 0, outputs: { delta: '10' } });
    expect(branch.report.base.commit).toBe(repository.firstCommit);
  });

  test('says so where the base has no baseline yet', async () => {
    const repository = await Repository.of(toyProject(TOOLS), { blessed: false });
    await blessOnce(repository.project);
    const step = await repository.run(repository.pullRequest(), LABEL);
    expect(step).toMatchObject({ status: 0, outputs: { delta: '' }, warnings: [] });
    expect(repository.comment).toMatch(/added in 4 new rows[^]*which has no baseline yet/);
  });

  test('marks what was removed, waived or given a new input, and totals only what compares', async () => {
    const repository = await blessedChange({
      scenarios: { read: { tool: 'read', args: { page: 2 } }, again: { tool: 'read' } },
      waive: { list: 'needs an account' },
    });
    const step = await repository.run(repository.pullRequest());
    expect(step).toMatchObject({ status: 0, outputs: { delta: '0' } });
    expect(repository.comment).toContain(
      '100 tokens added in 1 new row, 40 tokens removed with 1 row, 1 row not compared',
    );
    expect(repository.comment).toMatch(/`list` .*removed, waived/);
    expect(repository.comment).toMatch(/`read` .*not comparable, blessed, new input/);
  });

  test('--base gives the CLI the same, and follows a baseline that was moved', async () => {
    const { project } = await blessedChange({
      tools: { ...TOOLS, read: words(130) },
      baseline: 'bench/new.json',
    });
    const report = await project.check(['--base', 'main']);
    expect(report).toMatchObject({ status: 0, summary: { delta: 30 }, base: { state: 'found' } });
    expect((await project.check(['--base', 'nowhere'])).codes).toEqual(['bad-input']);
  });

  test.for([
    ['a permission', /contents|commits/, DENIED, '`contents: read`'],
    ['a repository', /repos/, { status: 404, body: { message: 'Not Found' } }, '`contents: read`'],
    ['a commit', /contents/, { status: 404, body: { message: 'No commit found for the ref' } }, 'no commit'],
  ])(
    'a base that lacks %s is a warning, and an error with approve-label',
    async ([, paths, answer, advice]) => {
      const repository = await Repository.of();
      repository.api.intercept = ({ path }) => (paths.test(path) ? answer : undefined);
      const event = repository.pullRequest();
      const step = await repository.run(event, { comment: 'never' });
      expect(step).toMatchObject({ status: 0, warnings: [expect.stringContaining(advice)] });
      expect(await repository.run(event, LABEL)).toMatchObject({ status: 2, codes: ['bad-input'] });
    },
  );
});

describe('approve-label', () => {
  const raised = { ...TOOLS, read: words(101) };
  const read = (scenario) => ({ scenarios: { ...SCENARIOS, read: { tool: 'read', ...scenario } } });

  test.for([
    [
      'a rise that a fall hides',
      { tools: { read: words(101), list: words(30) } },
      'read: returned 100 -> 101',
    ],
    ['a rise in a moved baseline', { tools: raised, baseline: 'new.json' }, 'read: returned 100 -> 101'],
    ['a new input', read({ args: { page: 2 } }), 'read: given a new input'],
    ['a rename', { scenarios: { list: SCENARIOS.list, fetch: SCENARIOS.read } }, 'read: removed or renamed'],
    ['a waiver', { scenarios: { list: SCENARIOS.list }, waive: { read: 'slow' } }, 'read: waived'],
    ['a ceiling', read({ gate: 'ceiling', limits: { maxTokens: 999 } }), 'read: now judged by a ceiling'],
    ['another tokenizer', { tokenizer: 'o200k_base' }, 'read: no longer comparable'],
  ])('is needed for %s', async ([, change, reason]) => {
    const repository = await blessedChange(change);
    expect(await repository.run(repository.pullRequest(), LABEL)).toMatchObject({
      status: 1,
      codes: ['needs-approval'],
    });
    expect(repository.comment).toContain(reason);
  });

  test.for([100, 90])('is needed for an entry raised by hand, over a reply of %i', async (tokens) => {
    const repository = await Repository.of();
    repository.project.serve({ ...TOOLS, read: padded(tokens) });
    repository.project.edit(BASELINE, /: 100\b/g, ': 120');
    expect((await repository.run(repository.pullRequest(), LABEL)).codes).toEqual(['needs-approval']);
    expect(repository.comment).toContain('its entry was raised above its reply');
  });

  test('is not needed for a saving or a new scenario', async () => {
    const repository = await blessedChange({
      tools: { ...TOOLS, read: words(90) },
      scenarios: { ...SCENARIOS, more: SCENARIOS.list },
    });
    expect((await repository.run(repository.pullRequest(), LABEL)).status).toBe(0);
  });

  test('is read live, fails where it cannot be read, and is not asked of a merge queue', async () => {
    const repository = await blessedChange({ tools: raised });
    const { api } = repository;
    const event = repository.pullRequest();
    api.labels = [...Array.from({ length: 100 }, (_, index) => `area ${index}`), 'tokens ok'];
    expect((await repository.run(event, LABEL)).status).toBe(0);
    expect(repository.comment).toContain('approved by the label `Tokens OK`');

    event.payload.pull_request.labels = [{ name: 'Tokens OK' }];
    api.intercept = ({ path }) => (path.endsWith('labels') ? DENIED : undefined);
    expect((await repository.run(event, LABEL)).errors[0].message).toMatch(
      /labels could not be read.*pull-requests: read/,
    );

    const queue = { base_sha: repository.firstCommit, base_ref: 'refs/heads/main' };
    const queued = await repository.run(
      { name: 'merge_group', ref: event.ref, payload: { merge_group: queue } },
      LABEL,
    );
    expect(queued).toMatchObject({ status: 0, outputs: { delta: '1' }, warnings: [] });
  });
});
