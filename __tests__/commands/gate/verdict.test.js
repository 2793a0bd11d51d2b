import { describe, expect, test } from 'vitest';
import { padded, tokens, words } from '../../support/oracle.js';
import { BASELINE, toyProject } from '../../support/project.js';

const text = (value) => [{ type: 'text', text: value }];

async function checkAfter(before, after, config) {
  const project = toyProject(before, config);
  await project.bless();
  project.serve(after);
  return { project, report: await project.check() };
}

describe('a change in cost', () => {
  test('one token more fails, and bless settles it', async () => {
    const { project, report } = await checkAfter({ say: words(768) }, { say: words(769) });
    expect(report).toMatchObject({ format: 1, command: 'check', verdict: 'fail', status: 1 });
    expect(report.row('say', 'scenario')).toMatchObject({
      status: 'regressed',
      baseline: 768,
      returned: 769,
      delta: 1,
      percent: 0.1,
    });
    expect(report.problems).toMatchObject([
      {
        code: 'regression',
        kind: 'scenario',
        id: 'say',
        message: 'returned 768 -> 769 (+1) in text',
        file: 'lumen-bench.yml',
        line: 2,
      },
    ]);
    await project.bless();
    expect((await project.check()).status).toBe(0);
  });

  test('a fall in one row pays for no rise in another', async () => {
    const { report } = await checkAfter({ a: padded(100), b: words(100) }, { a: padded(60), b: words(101) });
    expect(report).toMatchObject({ status: 1, codes: ['regression'], summary: { delta: -39 } });
  });

  test('an improvement passes, or with `ratchet` waits for a bless', async () => {
    const change = [{ say: padded(100) }, { say: padded(90) }];
    expect((await checkAfter(...change)).report).toMatchObject({ status: 0, summary: { delta: -10 } });
    expect((await checkAfter(...change, { ratchet: true })).report.codes).toEqual(['unblessed-improvement']);
  });

  test('a description, an output schema and the instructions are each gated', async () => {
    const call = { content: [], structuredContent: {} };
    const project = toyProject({ say: { call, description: 'Says.', outputSchema: { type: 'object' } } });
    const configure = (INSTRUCTIONS) =>
      project.configure({ server: { env: { INSTRUCTIONS } }, scenarios: { say: { tool: 'say' } } });
    configure('Use it.');
    const definition = JSON.stringify({ name: 'say', description: 'Says.', inputSchema: { type: 'object' } });
    expect((await project.bless()).row('say', 'definition').returned).toBe(tokens(definition));

    project.serve({
      say: {
        call,
        description: 'Says a thing.',
        outputSchema: { type: 'object', title: 'T' },
        _meta: { a: 1 },
      },
    });
    configure('Use it well.');
    expect((await project.check()).problems.map(({ kind, message }) => [kind, message])).toEqual([
      ['definition', 'returned 17 -> 19 (+2) in definition, outputSchema 5 -> 9 (+4)'],
      ['instructions', 'returned 3 -> 4 (+1) in instructions'],
    ]);
  });

  test('`_meta` is left out', async () => {
    const { report } = await checkAfter(
      { say: 'hi' },
      { say: { content: text('hi'), _meta: { tokens: words(50) } } },
    );
    expect(report.status).toBe(0);
  });
});

describe('what is never a saving', () => {
  const config = {
    fixtures: { 'a.txt': { text: words(500) } },
    scenarios: { say: { tool: 'say', fixture: 'a.txt' } },
  };

  test.each([
    ['isError', { content: text(words(90)), isError: true }, ['expectation', 'behaviour-changed']],
    ['a JSON-RPC error', () => Promise.reject(new Error('no')), ['expectation', 'behaviour-changed']],
  ])('a tool that starts to fail by %s', async (_, say, codes) => {
    const { report } = await checkAfter({ say: words(100) }, { say }, config);
    expect(report).toMatchObject({ status: 1, codes, summary: { saved: 0, delta: 0 } });
    expect(report.row('say')).toMatchObject({ status: 'changed', delta: null, percent: null, saved: null });
  });

  test('a changed pin', async () => {
    const routed = (route) => ({ say: { content: text('hi'), _meta: { route } } });
    const { report } = await checkAfter(routed('outline'), routed('full'), {
      scenarios: { say: { tool: 'say', pin: ['/_meta/route'] } },
    });
    expect(report.problems).toMatchObject([
      { code: 'behaviour-changed', message: 'the pin /_meta/route went from "outline" to "full"' },
    ]);
  });

  test.each([
    ['a fixture', { fixtures: { 'a.txt': { text: 'short' } } }, /^fixture a.txt changed/],
    ['an argument', { scenarios: { say: { tool: 'say', fixture: 'a.txt', args: { n: 1 } } } }, /calls/],
    ['a scrub rule', { scrub: [{ pattern: 'word', with: '' }] }, /scrub/],
    ['the fixture folder', { fixtureDir: 'other' }, /fixtures/],
    ['the tokenizer', { tokenizer: 'o200k_base' }, /cl100k_base.*o200k_base/],
  ])('a change to %s', async (_, change, cause) => {
    const project = toyProject({ say: words(100) }, config);
    await project.bless();
    project.serve({ say: words(80) });
    project.configure({ ...config, ...change });
    const report = await project.check();
    expect(report.problems[0]).toMatchObject({
      code: 'not-comparable',
      message: expect.stringMatching(cause),
    });
    expect(report.problems[0].message).toContain('the deltas are not comparable');
    expect(report.row('say')).toMatchObject({
      status: 'not-comparable',
      baseline: null,
      delta: null,
      percent: null,
    });
  });

  test("the server's settings, an intent and an expectation are no input", async () => {
    const project = toyProject({ say: 'hi' }, { scenarios: { say: { tool: 'say', args: { a: 1, b: 2 } } } });
    await project.bless();
    const say = {
      tool: 'say',
      args: { b: 2, a: 1 },
      intent: 'greets',
      expect: { contains: ['hi'] },
      fresh: true,
    };
    project.configure({ server: { timeout: 30, env: { A: 'b' } }, scenarios: { say } });
    expect((await project.check()).status).toBe(0);
  });
});

describe('coverage and entries', () => {
  test('no baseline is a failure, and check writes none', async () => {
    const project = toyProject({ say: 'hi' });
    expect(await project.check()).toMatchObject({ status: 1, codes: ['missing-baseline'] });
    expect(project.exists(BASELINE)).toBe(false);
  });

  test('a new scenario is missing, and a removed one stale', async () => {
    const project = toyProject({ say: words(7) });
    await project.bless();
    project.configure({ scenarios: { renamed: { tool: 'say' } } });
    const report = await project.check();
    expect(report.problems).toMatchObject([
      { code: 'missing-baseline', id: 'renamed' },
      { code: 'stale-baseline', id: 'say' },
    ]);
    expect(report.summary).toMatchObject({ added: 7, removed: 7, delta: 0 });
    expect(report.row('say', 'scenario')).toMatchObject({ status: 'removed', baseline: 7, delta: null });
  });

  test('a scenario or a waiver that names a tool that is gone', async () => {
    const project = toyProject(
      { search: 'hi' },
      {
        scenarios: { a: { tool: 'search' }, b: { tool: 'serach', expect: { error: true } } },
        waive: { old: 'why' },
      },
    );
    const report = await project.report(['bless']);
    expect(report.codes).toEqual(['unknown-tool', 'unknown-tool']);
    expect(report.problems[0].message).toContain('Did you mean "search"?');
  });

  test('ids that are names of Object members, or numbers, are ordinary ids', async () => {
    const project = toyProject({ constructor: 'a', toString: 'b', 10: 'c', 9: 'd' });
    await project.bless();
    expect((await project.check()).summary.statuses.unchanged).toBe(8);
  });
});

describe('limits', () => {
  const fixtures = { 'a.txt': { text: words(10) } };

  test('no bless lifts maxOverFull, and null in a scenario does', async () => {
    const say = { tool: 'say', fixture: 'a.txt' };
    const project = toyProject(
      { say: words(15) },
      { fixtures, limits: { maxOverFull: 5 }, scenarios: { say } },
    );
    expect((await project.bless()).row('say')).toMatchObject({ full: 10, returned: 15, saved: -5 });
    const blessed = project.read(BASELINE);

    project.serve({ say: words(16) });
    expect(await project.report(['bless'])).toMatchObject({ status: 1, codes: ['over-limit'] });
    expect(project.read(BASELINE)).toBe(blessed);
    project.configure({
      fixtures,
      limits: { maxOverFull: 5 },
      scenarios: { say: { ...say, limits: { maxOverFull: null } } },
    });
    await project.bless();
  });

  test('a ceiling is judged by maxTokens alone, and leaves no figure in the baseline', async () => {
    const scenarios = { say: { tool: 'say', gate: 'ceiling', limits: { maxTokens: 50 } } };
    const project = toyProject({ say: () => `${Math.random()}` }, { scenarios });
    await project.bless();
    const blessed = project.read(BASELINE);
    project.serve({ say: words(50) });
    expect((await project.check()).row('say')).toMatchObject({
      status: 'unchanged',
      returned: 50,
      delta: null,
    });
    await project.bless();
    expect(project.read(BASELINE)).toBe(blessed);
    project.serve({ say: words(51) });
    expect((await project.check()).codes).toEqual(['over-limit']);
  });

  test('a pin holds under a ceiling too', async () => {
    const scenarios = {
      say: { tool: 'say', gate: 'ceiling', limits: { maxTokens: 50 }, pin: '/_meta/route' },
    };
    const routed = (route) => ({ say: { content: [], _meta: { route } } });
    const { report } = await checkAfter(routed('outline'), routed('broken'), { scenarios });
    expect(report.codes).toEqual(['behaviour-changed']);
  });

  test('a limit or a glob that can do nothing gets a warning', async () => {
    const project = toyProject(
      { say: 'hi' },
      { scenarios: { say: { tool: 'say', limits: { maxOverFull: 0 } } } },
    );
    const { warnings } = await project.bless(['--only', 'say', '--only', 'sya']);
    expect(warnings.map(({ code }) => code)).toEqual(['idle-limit', 'idle-glob']);
  });

  test('a reply above 25,000 tokens gets a warning and passes', async () => {
    const report = await toyProject({ big: words(25_001), fits: words(25_000) }).bless();
    expect(report.warnings.filter(({ code }) => code === 'large-reply')).toMatchObject([{ id: 'big' }]);
  });
});
