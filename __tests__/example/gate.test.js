import { expect, test } from 'vitest';
import { copyOfExample } from '../support/project.js';

test('if the tools cannot win, the saving is shown as negative', async () => {
  const report = await copyOfExample().check();
  for (const id of [
    'smart_read/outline_larger_than_file',
    'smart_read/tiny_file',
    'compress_logs/incompressible',
  ]) {
    expect(report.row(id)).toMatchObject({ saved: -19, pins: { '/_meta/route': 'would_inflate' } });
  }
});

test('dropping the gutter shows improvements and passes', async () => {
  const report = await copyOfExample().check([], { env: { LUMEN_LINE_NUMBERS: '0' } });
  expect(report.status).toBe(0);
  expect(report.row('recall_file/one_name')).toMatchObject({
    status: 'improved',
    baseline: 935,
    returned: 849,
  });
});

test('widening the gutter fails and names the scenarios', async () => {
  const project = copyOfExample();
  project.edit('src/gutter.ts', '${line}|', '${String(line).padStart(6)} | ');
  const { status, stdout } = await project.run(['check']);
  expect(status).toBe(1);
  expect(stdout).toContain('recall_file/one_name: returned 935 -> 1021 (+86)');
  expect(stdout).toMatch(/Across scenarios with a file: \d+ returned vs \d+ full = \d+\.\d%/);
  expect(stdout.trimEnd()).toMatch(/lumen-bench bless$/);
});

test('an edited generator fails as not comparable, with no delta', async () => {
  const project = copyOfExample();
  project.edit('lumen-bench.yml', /lines: 40/, 'lines: 39');
  const report = await project.check();
  expect(report.status).toBe(1);
  expect(report.problems.find(({ code }) => code === 'not-comparable').message).toContain(
    'the deltas are not comparable',
  );
  expect(report.row('smart_read/full')).toMatchObject({
    status: 'not-comparable',
    baseline: null,
    delta: null,
  });
});

test('the published filesystem server passes, with every tool covered', async () => {
  const report = await copyOfExample('filesystem').check();
  expect(report.problems).toEqual([]);
  expect(report.waived).toEqual({});
  expect(report.rows.filter(({ kind }) => kind === 'definition')).toHaveLength(14);
});
