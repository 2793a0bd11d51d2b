import fc from 'fast-check';
import { expect, test } from 'vitest';
import { words } from '../../support/oracle.js';
import { toyProject } from '../../support/project.js';

const text = (value) => ({ type: 'text', text: value });
const MAX_TOKENS = 3000;

function soundReply({ size, hasCopy }, trace = 'a1') {
  const content = [text(`${words(size)}\ntrace: ${trace}`)];
  return hasCopy ? { content, structuredContent: { rows: words(size) } } : { content };
}

/** Each way gives the broken form of a sound reply. */
const WAYS = {
  'no content': (step) => ({ ...soundReply(step), content: [] }),
  'blank text': (step) => ({ ...soundReply(step), content: [text(' \n')] }),
  'an object as text': (step) => ({ ...soundReply(step), content: [text('[object Object]')] }),
  'empty structured content': (step) =>
    step.hasCopy ? { ...soundReply(step), structuredContent: { rows: [] } } : { content: [text('[]')] },
  'an empty step': () => ({ content: [] }),
  isError: (step) => ({ ...soundReply(step), isError: true }),
  'a block of type error': (step) => ({ content: [{ type: 'error', text: words(step.size) }] }),
  'an error in words': (step) => ({
    ...soundReply(step),
    content: [text(`Error: ${words(Math.min(step.size, 60))}`)],
  }),
  'an error in JSON': (step) => ({
    ...soundReply(step),
    content: [text('{"error":"The token has expired"}')],
  }),
  'more to scrub': (step) => soundReply(step, words(MAX_TOKENS)),
};

const anyStep = fc.record({ size: fc.integer({ min: 1, max: 400 }), hasCopy: fc.boolean() });
const anyScenario = fc.record({
  steps: fc.array(anyStep, { minLength: 1, maxLength: 3 }),
  gate: fc.constantFrom('exact', 'ceiling'),
  way: fc.constantFrom(...Object.keys(WAYS)),
  pick: fc.nat(),
});

test('however a blessed reply breaks, check fails for it and shows no saving', async () => {
  const property = fc.asyncProperty(
    fc.array(anyScenario, { minLength: 60, maxLength: 60 }),
    async (cases) => {
      const toolsOf = (replyOf) =>
        Object.fromEntries(
          cases.flatMap((scenario, id) =>
            scenario.steps.map((step, at) => [`t${id}_${at}`, replyOf(step, at, scenario)]),
          ),
        );
      const scenarios = cases.map(({ steps, gate }, id) => [
        `s${id}`,
        {
          gate,
          limits: gate === 'ceiling' ? { maxTokens: MAX_TOKENS } : {},
          steps: steps.map((_, at) => ({ tool: `t${id}_${at}` })),
        },
      ]);
      const project = toyProject(
        toolsOf((step) => soundReply(step)),
        { scenarios: Object.fromEntries(scenarios), scrub: [{ pattern: 'trace: .*', with: 'trace' }] },
      );
      await project.bless();
      project.serve(
        toolsOf((step, at, { steps, way, pick }) =>
          (at === pick % steps.length ? WAYS[way] : soundReply)(step),
        ),
      );

      const report = await project.check();
      const failed = new Set(report.problems.map(({ id }) => id));
      const slipped = cases.filter((_, id) => {
        const { status, delta } = report.row(`s${id}`);
        return !failed.has(`s${id}`) || status === 'improved' || delta < 0;
      });
      expect([report.status, slipped]).toEqual([1, []]);
    },
  );
  await fc.assert(property, { seed: 20261225, numRuns: 2, endOnFailure: true });
});

test('bless warns of replies that look like failures, and of different tools with one reply', async () => {
  const notice = 'Please visit the dashboard to activate your account.';
  const tools = {
    search: '{"status":"error","message":"Not Found"}',
    meant: 'Error: no such page',
    log: '2026-01-02 10:00:00 ERROR connection refused',
    list: notice,
    get: notice,
    save: 'ok',
    drop: 'ok',
  };
  const scenarios = Object.fromEntries(Object.keys(tools).map((tool) => [tool, { tool }]));
  scenarios.meant.expect = { contains: 'Error: no such page' };
  scenarios.get.fixture = 'a.txt';
  const config = { scenarios, snapshots: true, fixtures: { 'a.txt': { text: 'hi' } } };
  expect((await toyProject(tools, config).bless()).warnings).toMatchObject([
    { code: 'error-like-reply', id: 'search', message: expect.stringContaining('"Not Found"') },
    {
      code: 'error-like-reply',
      id: 'list',
      message: expect.stringMatching(/\(list, get\).*activate your account/),
    },
  ]);
});
