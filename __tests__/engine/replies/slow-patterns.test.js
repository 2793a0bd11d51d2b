import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { eventually } from '../../support/processes.js';
import { toyProject } from '../../support/project.js';

const ENDLESS = '^(a+)+$';
const TEXT = `${'a'.repeat(60)}!`;

// Windows cannot send one process a Ctrl-C.
test.skipIf(process.platform === 'win32').each([
  ['a scrub rule', { call: TEXT }, { scrub: [{ pattern: ENDLESS }] }],
  ['an expectation', { call: TEXT }, { expect: { matches: ENDLESS } }],
  [
    'an outputSchema',
    {
      outputSchema: { type: 'object', properties: { text: { pattern: ENDLESS } } },
      call: { content: [], structuredContent: { text: TEXT } },
    },
    {},
  ],
])('while %s never finishes, Ctrl-C ends the run and cleans up', async (_name, slow, keys) => {
  const project = toyProject(
    { slow: { ...slow, call: () => (fs.writeFileSync('called', ''), JSON.parse(process.env.REPLY)) } },
    {
      server: { timeout: 600, env: { REPLY: JSON.stringify(slow.call) } },
      scenarios: { slow: { tool: 'slow', ...keys } },
    },
  );
  const { child, finished } = project.start(['bless']);
  await eventually(() => project.exists('called'), 'the call');
  await sleep(500);
  child.kill('SIGINT');
  expect((await finished).status).toBe(130);
  expect(project.exists('bench-fixtures')).toBe(false);
});

test('a reply that cannot be processed ends the run, before any further call', async () => {
  const later = Array.from({ length: 20 }, (_, index) => [`later-${index}`, { tool: 'later' }]);
  const project = toyProject(
    { slow: TEXT, later: () => (fs.appendFileSync('calls.log', 'x'), 'done') },
    {
      server: { timeout: 2 },
      scenarios: { slow: { tool: 'slow', scrub: [{ pattern: ENDLESS }] }, ...Object.fromEntries(later) },
    },
  );
  expect(await project.report(['bless'])).toMatchObject({
    status: 2,
    problems: [
      { code: 'bad-input', message: expect.stringContaining('in the scrub rules of "slow" did not') },
    ],
  });
  expect(project.exists('calls.log')).toBe(false);
});

test('a slow check of an earlier reply does not use up the time for `until`', async () => {
  const outputSchema = { type: 'object', properties: { text: { pattern: ENDLESS } } };
  const project = toyProject(
    {
      slow: { outputSchema, call: { content: [], structuredContent: { text: TEXT } } },
      poll: () => ((globalThis.polls = (globalThis.polls ?? 0) + 1) % 3 ? 'wait' : 'ready'),
    },
    {
      server: { timeout: 2 },
      scenarios: {
        slow: { tool: 'slow' },
        slower: { tool: 'slow' },
        poll: { steps: [{ tool: 'poll', until: { contains: 'ready' } }] },
      },
    },
  );
  const { problems } = await project.report(['check']);
  expect(problems.filter(({ id }) => id === 'poll').map(({ code }) => code)).not.toContain('server-fault');
  expect(problems).toContainEqual(expect.objectContaining({ id: 'slow', code: 'expectation' }));
});
