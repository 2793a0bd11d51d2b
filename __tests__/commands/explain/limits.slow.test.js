import { expect, test } from 'vitest';
import { toyProject } from '../../support/project.js';
import { times } from './samples.js';
import { changedProject, explanationOf, whySection } from './support.js';

const sizeOf = (value) => JSON.stringify(value).length;

test('hundreds of rows that changed alike are told once, and what is left out is counted', async () => {
  const scenarios = Object.fromEntries(
    times(700, (index) => [`read/${index}`, { tool: 'read', args: { index } }]),
  );
  const narrow = ({ index }) => [1, 2, 3, 4].map((line) => `${line}|file ${index}`).join('\n');
  const wide = ({ index }) => [1, 2, 3, 4].map((line) => `    ${line} | file ${index}`).join('\n');
  const project = await changedProject({ read: [narrow, wide] }, { scenarios });
  const report = await project.check();
  expect(report.problems).toHaveLength(700);
  expect(report.explanations).toHaveLength(500);
  expect(sizeOf(report.explanations)).toBeLessThan(200_000);
  const why = whySection((await project.run(['check'])).stdout);
  expect(why).toContain('500 rows alike');
  expect(why).toContain('Not explained here: 200 more changed rows');
  expect(why.length).toBeLessThan(1200);
});

test('two long replies with every other line changed get a short diff that counts the rest', async () => {
  const before = () => Array.from({ length: 40_000 }, (_, index) => `row ${index}`).join('\n');
  const after = () =>
    Array.from({ length: 40_000 }, (_, index) =>
      index % 2 ? `row ${index}` : `${index.toString(36)} is new here`,
    ).join('\n');
  const explanation = explanationOf(await (await changedProject({ rows: [before, after] })).check(), 'rows');
  expect(explanation.causes[0].diff.omitted).toBe(19_995);
  expect(sizeOf(explanation)).toBeLessThan(2000);
});

test('a reply too large to break down is still gated, and said to be too large', async () => {
  const project = await changedProject({
    dump: ['small', () => 'some words here\n'.repeat(300_000)],
    breaks: ['small', () => 'a\n'.repeat(500_000)],
  });
  const report = await project.check();
  expect(report.codes).toEqual(['regression', 'regression']);
  expect(report.explanations.map(({ basis }) => basis)).toEqual(['too-large', 'too-large']);

  const explained = await project.report(['explain', 'dump', '--repeat', '1']);
  expect(explained.row('dump')).toMatchObject({ returned: report.row('dump').returned, waste: null });
  expect(explained.warnings.map(({ code }) => code)).toEqual(['too-large']);
  const [{ text, omittedCharacters }] = explained.row('dump').anatomy.passages;
  expect(text.length + omittedCharacters).toBe(4_800_000);
  expect(text.length).toBeLessThanOrEqual(1_000_000);
});

test('text that is awkward to scan is explained like any other', async () => {
  const awkward = {
    brackets: () => '['.repeat(200_000),
    nested: () => `${'['.repeat(5000)}1${']'.repeat(5000)}`,
    unclosed: () => '{"a": [\n'.repeat(30_000),
    quotes: () => '["a\n'.repeat(50_000),
    backslashes: () => JSON.stringify({ a: '\\'.repeat(200_000) }),
    python: () => `[{'a': ${'f('.repeat(100_000)}\n${"[{'a': '\n".repeat(20_000)}`,
    slashes: () => 'a/'.repeat(150_000),
    spaces: () => `${' '.repeat(200_000)}x`,
    digits: () => '1'.repeat(200_000),
    keys: () => '[{"__proto__":1,"a/~b":2},{"__proto__":1,"a/~b":2},{"__proto__":1,"a/~b":"\\ud800"}]',
  };
  const project = await changedProject(
    Object.fromEntries(Object.entries(awkward).map(([id, call]) => [id, ['{"a":1}', call]])),
  );
  const report = await project.check();
  expect(report.explanations.map(({ basis }) => basis)).toEqual(times(10, () => 'both-replies'));
  const explained = await project.report(['explain', '*', '--repeat', '1']);
  expect(explained.problems).toEqual([]);
  expect(explained.row('keys').anatomy.channels[0].fields.map(({ pointer }) => pointer)).toEqual(
    expect.arrayContaining(['/*/__proto__', '/*/a~1~0b']),
  );
});

test('a page leaves out replies beyond its limit, and says how many', async () => {
  const scenarios = Object.fromEntries(times(30, (index) => [`read/${index}`, { tool: 'read' }]));
  const project = toyProject({ read: () => 'one line of several words\n'.repeat(2000) }, { scenarios });
  const { stdout } = await project.run(['check', '--format', 'html']);
  expect(stdout).toContain('Left out to keep the page small: 14 rows');
  expect(stdout).toMatch(/Not shown: [\d,]+ more characters/);
  expect(stdout.length).toBeLessThan(6_000_000);
});
