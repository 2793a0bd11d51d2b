import fs from 'node:fs';
import { expect, test } from 'vitest';
import { words } from '../../support/oracle.js';
import { Folder, toyProject } from '../../support/project.js';

const TOOLS = { a: words(10), b: words(20), c: words(30), d: words(40) };

async function save(project, name, ...args) {
  await project.run([args[0], '--format', 'json', '--output', name, ...args.slice(1)]);
  return JSON.parse(project.read(name));
}

async function sharded(project, command = 'check') {
  return [
    await save(project, 'out/1.json', command, '--shard', '1/2'),
    await save(project, 'out/2.json', command, '--shard', '2/2'),
  ];
}

async function blessedProject() {
  const project = toyProject(TOOLS);
  await project.bless();
  project.commit('Start');
  return project;
}

test('shards merge to what the whole run gives, with coverage and stale entries said once', async () => {
  const project = await blessedProject();
  project.serve({ a: words(11), b: words(25), c: TOOLS.c, extra: 'new' });
  project.configure({ scenarios: { a: { tool: 'a' }, b: { tool: 'b' }, c: { tool: 'c' } } });
  await sharded(project);
  const [merged, whole] = [await project.report(['report', 'out']), await project.check()];
  const essence = ({ status, command, run, summary, rows, problems, explanations }) => ({
    ...{ status, command, run, summary, explanations },
    rows: Object.fromEntries(rows.map((row) => [`${row.kind} ${row.id}`, { ...row, micros: 0 }])),
    problems: problems.toSorted((a, b) =>
      `${a.code}${a.kind}${a.id}`.localeCompare(`${b.code}${b.kind}${b.id}`),
    ),
  });
  expect(whole.codes).toEqual(expect.arrayContaining(['regression', 'uncovered-tool', 'stale-baseline']));
  expect(essence(merged)).toEqual(essence(whole));
  expect((await project.report(['report', 'out/*.json', 'out/1.json'])).summary).toEqual(whole.summary);
});

test('a set that is not one whole run is an error', async () => {
  const project = await blessedProject();
  const [first, second] = await sharded(project);
  const withRun = (run) => ({ ...second, run: { ...second.run, ...run } });
  const cases = [
    [withRun({ commit: 'abc' }), 'different commits'],
    [withRun({ configHash: 'abc' }), 'different configs'],
    [withRun({ shard: '2/3' }), 'different numbers of shards'],
    [withRun({ only: ['a'] }), 'different --only selections'],
    [{ ...second, base: { ref: 'main', commit: 'abc', state: 'found' } }, 'different bases'],
    [{ ...second, rows: first.rows }, 'hold "a" twice'],
    [first, 'both hold shard 1/2'],
  ];
  for (const [report, cause] of cases) {
    project.write('out/2.json', JSON.stringify(report));
    expect(await project.report(['report', 'out'])).toMatchObject({
      status: 2,
      problems: [{ message: expect.stringContaining(cause) }],
    });
  }
  expect((await project.report(['report', 'out/1.json'])).problems[0].message).toContain(
    'no report of shard 2/2',
  );
});

test("a shard that could not run is an error that keeps the others' problems", async () => {
  const project = await blessedProject();
  project.serve({ ...TOOLS, a: words(11) });
  await save(project, 'out/1.json', 'check', '--shard', '1/2');
  project.write('tools.mjs', 'throw new Error("broken")');
  await save(project, 'out/2.json', 'check', '--shard', '2/2');
  expect(await project.report(['report', 'out'])).toMatchObject({
    status: 2,
    command: 'check',
    codes: ['regression', 'server-fault'],
  });
});

test("a trial's shards merge into one trial", async () => {
  const agent = {
    command: ['node', '-p', 'JSON.stringify({ n: 100 })'],
    format: 'json',
    pointers: { input: '/n', output: '/n' },
  };
  const trial = {
    agent,
    arms: { control: {}, treatment: { env: { TOOLS: '1' } } },
    repeat: 2,
    tasks: { only: { prompt: 'Do it' } },
  };
  const project = new Folder({ 'lumen-bench.json': JSON.stringify({ trial }) });
  await sharded(project, 'trial');
  const merged = await project.report(['report', 'out']);
  expect(merged).toMatchObject({ command: 'trial', run: { shard: null }, summary: { pctReduction: 0 } });
  expect(merged.runs).toHaveLength(4);
});

test.for([
  ['check'],
  ['bless'],
  ['explain', 'a'],
  ['explain'],
  ['history'],
  ['init'],
  ['ledger'],
  ['report', 'nothing'],
])('a saved report of %s renders again', async (args) => {
  const project = await blessedProject();
  const saved = await save(project, 'saved.json', ...args);
  const again = await project.run(['report', 'saved.json', '--format', 'json']);
  expect(JSON.parse(again.stdout)).toEqual(saved);
  expect((await project.run(['report', 'saved.json', '--format', 'markdown'])).stdout).toMatch(/\S/);
});

test('a report as PowerShell saves it reads the same, and any other file is refused by name', async () => {
  const project = await blessedProject();
  const report = await save(project, 'saved.json', 'check');
  const text = project.read('saved.json');
  fs.writeFileSync(project.path('saved.json'), `\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
  expect((await project.report(['report', 'saved.json'])).rows).toEqual(report.rows);

  const cases = [
    ['', 'it is empty'],
    [text.slice(0, 500), 'cut short'],
    [project.read('lumen-bench.baseline.json'), 'names no command'],
    [{ ...report, command: 'constructor' }, 'no command "constructor"'],
    [{ ...report, format: 2 }, 'Upgrade'],
    [{ ...report, rows: [{ ...report.rows[0], delta: '<b>' }] }, '/rows/0/delta'],
    [
      { ...report, problems: [{ code: 'regression', kind: null, id: null, message: '' }] },
      'verdict does not follow',
    ],
    [`{ "command": "check", "rows": ${'['.repeat(5000)}${']'.repeat(5000)} }`, 'nested too deeply'],
  ];
  for (const [content, cause] of cases) {
    project.write('saved.json', typeof content === 'string' ? content : JSON.stringify(content));
    const { status, problems } = await project.report(['report', 'saved.json']);
    expect([status, problems[0].message]).toEqual([2, expect.stringMatching(`^saved.json .*${cause}`)]);
  }
});

test('the rises of all shards count against one tolerance', async () => {
  const project = toyProject(TOOLS, { tolerance: 10 });
  await project.bless();
  project.serve({ a: words(13), b: words(23), c: words(33), d: words(43) });
  expect((await sharded(project)).map(({ verdict }) => verdict)).toEqual(['pass', 'pass']);
  expect(await project.report(['report', 'out'])).toMatchObject({
    status: 1,
    tolerance: { limit: 10, used: 12 },
    problems: [{ code: 'regression', id: null }],
  });
});
