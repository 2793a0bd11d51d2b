import fc from 'fast-check';
import { expect, test } from 'vitest';
import { words } from '../../support/oracle.js';
import { toyProject } from '../../support/project.js';

const TICKETS = Array.from({ length: 30 }, (_, id) => ({ id, title: `Ticket number ${id} of the export` }));
const lines = (gutter) => Array.from({ length: 40 }, (_, n) => `${gutter(n)}${words(9)}`).join('\n');
const withParameters = (properties) => ({
  call: 'ok',
  description: words(80),
  inputSchema: { type: 'object', properties },
});

async function change(before, after, config) {
  const project = toyProject(before, config);
  await project.bless();
  project.serve(after);
  return project;
}

test('a fall passes as a saving only if it says the same', async () => {
  const json = JSON.stringify(TICKETS);
  const project = await change(
    {
      compact: JSON.stringify(TICKETS, null, 2),
      gutter: lines((n) => `${n + 7}|`),
      cut: json,
      german: words(20),
      bare: withParameters({ path: { type: 'string' } }),
    },
    {
      compact: json,
      gutter: lines(() => ''),
      cut: json.slice(0, -400),
      german: 'Fehler: Datenbank nicht erreichbar, bitte später erneut versuchen',
      bare: withParameters({}),
    },
  );
  const report = await project.check();
  expect(report.problems.map(({ code, id }) => `${code} ${id}`)).toEqual(
    ['cut', 'german', 'bare'].map((id) => `behaviour-changed ${id}`),
  );
  for (const id of ['compact', 'gutter'])
    expect(report.row(id)).toMatchObject({ status: 'improved', delta: expect.any(Number) });
  for (const id of ['cut', 'german'])
    expect(report.row(id)).toMatchObject({ status: 'changed', delta: null });
  expect(report.row('bare', 'definition').saysLess).toEqual(['type', 'path', 'string']);
});

test('an intended cut shows its fall and its words, is not called broken, and is a saving once blessed', async () => {
  const project = await change({ t: `${words(30)} Have a nice day` }, { t: words(30) });
  const { stdout } = await project.run(['check', '--format', 'markdown']);
  expect(stdout).toContain('a change waits for its bless; 1 row saying less (34 → 30 tokens)');
  expect(stdout).toContain('Words that went from `t`: `Have a nice day`');
  expect(stdout).not.toContain('broken');
  expect((await project.bless()).row('t')).toMatchObject({ status: 'improved', delta: -4 });
});

test('an English failure at the same cost is only a warning', async () => {
  const project = await change({ t: 'three tickets are open' }, { t: 'Failed to reach it' });
  expect(await project.check()).toMatchObject({
    status: 0,
    warnings: [{ code: 'error-like-reply', id: 't' }],
  });
});

test('a reply that began to read as a failure is no saving, even once it is blessed', async () => {
  const project = await change({ t: words(12) }, { t: 'Error: cannot open the database' });
  expect((await project.bless()).row('t')).toMatchObject({ status: 'changed', delta: null });
});

test('no reply passes after losing any one word', async () => {
  const word = fc.constantFrom(
    'a',
    'of',
    'ticket',
    'Größe',
    'данных',
    '東',
    '7',
    '42',
    '3.5',
    '😀',
    'getUserName',
  );
  const layouts = [
    (list) => list.join(' '),
    (list) => list.join(', '),
    (list) => list.join('\n'),
    (list) => JSON.stringify(list),
  ];
  const sample = fc.record({
    list: fc.array(word, { minLength: 3, maxLength: 40 }),
    layout: fc.constantFrom(...layouts),
    at: fc.nat(),
    leavesGap: fc.boolean(),
  });
  const cases = fc.sample(sample, { seed: 22, numRuns: 150 });
  const replies = (write) => Object.fromEntries(cases.map((each, index) => [`t${index}`, write(each)]));
  const project = await change(
    replies(({ list, layout }) => layout(list)),
    replies(({ list, layout, at, leavesGap }) =>
      layout(list.toSpliced(at % list.length, 1, ...(leavesGap ? [''] : []))),
    ),
  );
  const failed = new Set((await project.check()).problems.map(({ id }) => id));
  expect(cases.filter((_, index) => !failed.has(`t${index}`))).toEqual([]);
});
