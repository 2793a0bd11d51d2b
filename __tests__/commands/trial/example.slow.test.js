import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../support/bundle.js';
import { copyOfExample } from '../../support/project.js';

function scriptedTrial(repeat) {
  const project = copyOfExample('trial');
  cpSync(join(ROOT, 'fixtures/example/src'), project.path('../example/src'), { recursive: true });
  project.edit('lumen-bench.yml', /repeat: \d+/, `repeat: ${repeat}`);
  return project;
}

test('the scripted example passes its bound, and says that it is scripted', async () => {
  const report = await scriptedTrial(3).report(['trial', '--jobs', '2']);
  expect(report.problems).toEqual([]);
  expect(report.summary).toMatchObject({ completedPairs: 9, failedRuns: 0 });
  expect(report.summary.interval[0]).toBeGreaterThan(10);
  expect(report.plan.label).toContain('Scripted');
});

test("the example counts the server's real replies, and verifies the real edit", async () => {
  const project = scriptedTrial(1);
  const run = () => project.report(['trial', '--only', 'medium-file', '--jobs', '2']);
  const before = (await run()).summary.tokens;

  project.edit('../example/src/gutter.ts', '${line}|', 'line number ${line} | ');
  const after = (await run()).summary.tokens;
  expect(after.control).toBe(before.control);
  expect(after.treatment).toBeGreaterThan(before.treatment);

  project.edit('scripted-agent.js', "statement, 'return 0;'", "statement, 'return 1;'");
  expect((await run()).runs.map(({ status }) => status)).toEqual(['verify-failed', 'verify-failed']);
});
