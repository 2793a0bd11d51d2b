import { load } from 'js-yaml';
import { expect, test } from 'vitest';
import { tokens } from '../../support/oracle.js';
import { BASELINE, toyProject } from '../../support/project.js';

test('bless refuses what varies, and each scrub rule that it offers works when pasted', async () => {
  const tools = {
    time: () => `done at ${new Date().toISOString()}`,
    uuid: () => `id ${crypto.randomUUID()}`,
    request: () => `see req_${crypto.randomUUID().replaceAll('-', '')} for $1`,
    several: () => `${Math.random()} left\npid (${process.pid}) at ${new Date().toISOString()}`,
    number: () => ({
      content: [],
      structuredContent: { hits: [{ score: Math.random() }, { score: Math.random() }] },
    }),
    keys: () => ({ content: [], structuredContent: { [crypto.randomUUID()]: 1, [crypto.randomUUID()]: 2 } }),
  };
  const project = toyProject(tools);
  const report = await project.report(['bless']);
  expect(report).toMatchObject({ status: 1, codes: Object.keys(tools).map(() => 'unstable') });
  expect(project.exists(BASELINE)).toBe(false);
  expect(report.problems[0].detail).toMatch(/first run: +"done at 2.*\n +second run: "done at 2/);

  const pasted = report.problems.map(({ id, message }) => [
    id,
    { tool: id, ...load(/scrub: \[.*\]$/.exec(message)[0]) },
  ]);
  const scenarios = Object.fromEntries(pasted);
  expect(scenarios.time.scrub).toEqual(['timestamps']);
  expect(scenarios.uuid.scrub).toEqual(['uuids']);
  project.configure({ scenarios });
  await project.bless();
  expect((await project.check()).status).toBe(0);
});

test('a reply that depends on the order is told to be fresh', async () => {
  const tools = { write: () => ((globalThis.notes = 1), 'ok'), read: () => `${globalThis.notes ?? 0} notes` };
  const project = toyProject(tools);
  expect((await project.report(['bless'])).problems).toMatchObject([
    { code: 'unstable', id: 'read', message: expect.stringContaining('`fresh: true`') },
  ]);
  project.configure({
    scenarios: {
      write: { tool: 'write' },
      read: { tool: 'read', fresh: true, expect: { contains: ['0 notes'] } },
    },
  });
  await project.bless();
});

test('what no rule can freeze is pointed to a ceiling', async () => {
  const project = toyProject({
    sound: () => ({ content: [{ type: 'audio', mimeType: 'audio/wav', data: btoa(crypto.randomUUID()) }] }),
  });
  expect((await project.report(['bless'])).problems[0].message).toContain('`gate: ceiling`');
});

test('a definition that varies is caught too', async () => {
  const project = toyProject({ say: { call: 'hi', description: 'PID' } });
  project.edit('tools.mjs', '"PID"', '`Served by process ${process.pid}`');
  expect((await project.report(['bless'])).problems).toMatchObject([
    { code: 'unstable', kind: 'definition', id: 'say' },
  ]);
});

test('check calls a mismatch unstable, not a regression, if a second run differs', async () => {
  const project = toyProject({ say: 'hi' });
  await project.bless();
  project.serve({ say: () => `hi ${crypto.randomUUID()}` });
  expect(await project.check()).toMatchObject({ status: 1, codes: ['unstable'] });
});

test('a check that passes starts the server once', async () => {
  const project = toyProject({ say: () => (fs.appendFileSync('calls.log', `${process.pid}\n`), 'hi') });
  await project.bless();
  await project.check();
  expect(new Set(project.read('calls.log').trim().split('\n')).size).toBe(3);
});

test("bless warns of today's date", async () => {
  const report = await toyProject({
    iso: () => new Date().toISOString().slice(0, 10),
    prose: () => new Date().toDateString(),
    epoch: () => `since ${Math.floor(Date.now() / 86_400_000) * 86_400}`,
    old: '2001-02-03 1700000000',
  }).bless();
  expect(report.warnings.map(({ code, id }) => [code, id])).toEqual([
    ['todays-date', 'iso'],
    ['todays-date', 'prose'],
    ['todays-date', 'epoch'],
  ]);
});

test('the report says how much the scrub rules removed', async () => {
  const project = toyProject({ say: 'keep one two three' }, { scrub: [{ pattern: ' one.*', with: '' }] });
  expect((await project.bless()).row('say')).toMatchObject({ returned: 1, scrubbed: 3 });
  expect((await project.run(['check'])).stdout).toContain('Scrub rules removed 3 tokens in 1 row.');
});

test('lines in a random order are not blamed on earlier scenarios', async () => {
  const project = toyProject({
    first: 'hi',
    order: () => {
      fs.appendFileSync('calls', 'x');
      return fs.statSync('calls').size === 2 ? 'fn b\nfn a' : 'fn a\nfn b';
    },
  });
  expect((await project.report(['bless'])).problems).toMatchObject([
    { code: 'unstable', id: 'order', message: expect.stringContaining('scrub: [line-order]') },
  ]);
});

test('a pin that varies is unstable, although the counted reply repeats', async () => {
  const say = () => ({ content: [{ type: 'text', text: 'hi' }], _meta: { pid: process.pid } });
  const project = toyProject({ say }, { scenarios: { say: { tool: 'say', pin: ['/_meta/pid'] } } });
  expect((await project.report(['bless'])).problems).toMatchObject([{ code: 'unstable', id: 'say' }]);
});

test('a tool that is gone on the second run is unstable', async () => {
  const project = toyProject(
    { say: 'hi', rare: 'hi' },
    { scenarios: { say: { tool: 'say' } }, waive: { rare: 'rare' } },
  );
  project.atStart(`const list = methods['tools/list'];
    if (fs.existsSync('started')) methods['tools/list'] = () => ({ tools: list().tools.slice(0, 1) });
    fs.writeFileSync('started', '');`);
  expect((await project.report(['bless'])).problems).toMatchObject([
    { code: 'unstable', kind: 'definition', id: 'rare', detail: 'second run: not advertised' },
  ]);
});

test('a scrub rule touches a definition only where it varies', async () => {
  const example = 'as in 00000000-0000-0000-0000-000000000000';
  const tools = { fixed: example, session: `SESSION`, dated: `${example}, TODAY` };
  const project = toyProject(
    Object.fromEntries(
      Object.entries(tools).map(([name, description]) => [name, { call: 'hi', description }]),
    ),
    { scrub: ['uuids', 'dates'] },
  );
  project.edit('tools.mjs', '"SESSION"', 'crypto.randomUUID()');
  project.edit('tools.mjs', 'TODAY"', '" + new Date().toISOString().slice(0, 10)');
  const report = await project.bless();
  const cost = (name, description) =>
    tokens(JSON.stringify({ name, description, inputSchema: { type: 'object' } }));
  expect(['fixed', 'session', 'dated'].map((name) => report.row(name, 'definition').returned)).toEqual([
    cost('fixed', example),
    cost('session', '3f2a9c1e-7b4d-4e8a-9c5f-1d6b8e2a4c70'),
    cost('dated', `${example}, 2000-01-01`),
  ]);
});
