import { expect, test } from 'vitest';
import { Folder, TOY_SERVER } from '../../support/project.js';
import { words } from './support.js';

/** Two servers side by side, and the flags that compare them. */
function twoServers(before, after) {
  const project = new Folder();
  for (const [name, tools] of Object.entries({ before, after })) {
    project.serve(tools);
    project.write(`${name}/tools.mjs`, project.read('tools.mjs'));
  }
  return [
    project,
    ['diff', ...['before', 'after'].flatMap((name) => [`--${name}`, `node "${TOY_SERVER}" ${name}`])],
  ];
}

test('two commands need no config, and leave no file', async () => {
  const search = (size) => ({ search: { call: words(size), description: words(size / 10) } });
  const [project, diff] = twoServers(search(100), search(600));
  const report = await project.report([...diff, '--call', 'search']);
  expect(report.status).toBe(0);
  expect(report.row('search', 'scenario')).toMatchObject({ baseline: 100, delta: 500 });
  expect(report.row('search', 'definition').delta).toBe(50);
  expect(report.explanations).toHaveLength(2);
  expect(project.exists('.lumen-bench')).toBe(false);
});

test('what one side lacks is new or removed, and what fails or varies is named and is no saving', async () => {
  const [long, random] = [words(100), () => String(Math.random())];
  const failure = { isError: true, content: [{ type: 'text', text: 'No.' }] };
  const [project, diff] = twoServers(
    { old: long, breaks: long, varies: long, capped: long, settles: () => `a long reply ${Math.random()}` },
    { fresh: long, breaks: failure, varies: random, capped: random, settles: 'short' },
  );
  const scenarios = Object.fromEntries(
    ['old', 'fresh', 'breaks', 'varies', 'settles'].map((tool) => [tool, { tool }]),
  );
  project.configure({
    scenarios: { ...scenarios, capped: { tool: 'capped', gate: 'ceiling', limits: { maxTokens: 200 } } },
  });
  const report = await project.report(diff);
  expect(report.status).toBe(0);
  expect(['old', 'fresh'].map((id) => report.row(id, 'scenario').status)).toEqual(['removed', 'new']);
  for (const id of ['breaks', 'varies', 'capped', 'settles']) {
    expect(report.row(id, 'scenario').delta, id).toBeNull();
    expect(report.warnings.map((warning) => warning.id)).toContain(id);
  }
});

test('a side that does not start is named, and the status is 2', async () => {
  const [project, diff] = twoServers({ a: 'a' }, { a: 'a' });
  const report = await project.report([...diff, '--after', 'node missing.js']);
  expect(report.status).toBe(2);
  expect(report.problems[0].message).toMatch(/^Cannot measure node missing\.js\./);
});

test.each([
  ['diff', /one or two commits/],
  ['diff a b c', /one or two commits/],
  ['diff main --before x', /one or two commits/],
  ['diff main', /no config here/],
  ['diff main -- node server.js', /git cannot use this folder/],
  ['history --setup x', /need --measure/],
  ['history a..b', /A range goes after --measure/],
])('%s says what to give', async (line, message) => {
  const report = await new Folder().report(line.split(' '));
  expect([report.status, report.problems[0].message]).toEqual([2, expect.stringMatching(message)]);
});

test('a key in a command is not in the report', async () => {
  const key = 'Zq7madeUp4Kx9Lm2Pw8Rt5Vb3Nc6Hd1F';
  const [project, diff] = twoServers({ a: 'a' }, { a: 'a' });
  const { sides } = await project.report([...diff, '--after', `${diff.at(-1)} --api-key ${key}`]);
  expect(sides.after).toContain('--api-key');
  expect(sides.after).not.toContain(key);
});

test('a key from a flag that the server repeats is masked, and its row is still compared', async () => {
  const key = 'Zq7madeUp4Kx9Lm2Pw8Rt5Vb3Nc6Hd1F';
  const [project, diff] = twoServers(
    { a: () => process.env.API_KEY },
    { a: () => `${process.env.API_KEY} more` },
  );
  const report = await project.report([...diff, '--call', 'a', '--env', `API_KEY=${key}`]);
  expect(report.row('a', 'scenario').delta).toBe(1);
  expect(JSON.stringify(report)).not.toContain(key);
});
