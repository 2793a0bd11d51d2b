import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../support/bundle.js';
import { tokens } from '../../support/oracle.js';
import { run } from '../../support/processes.js';
import { CLI } from '../../support/project.js';

const cwd = join(ROOT, 'fixtures/usage');

async function reportOf(command) {
  const { stdout } = await run(process.execPath, [CLI, command, '--format', 'json'], { cwd });
  return JSON.parse(stdout);
}

test("the example server holds its claims on an installed package's sources", async () => {
  const { problems, rows, summary, scenarios } = await reportOf('corpus');
  expect(problems).toEqual([]);
  const read = rows
    .filter(({ scenario }) => scenario === 'outline')
    .map(({ path }) => readFileSync(join(cwd, path), 'utf8'));
  expect(summary.full).toBe(read.reduce((total, text) => total + tokens(text), 0));
  const [outline, thenItem, whole] = scenarios;
  expect(thenItem.steps[0].returned).toBe(outline.returned);
  expect(thenItem.returned).toBeGreaterThan(outline.returned);
  expect(whole.returned).toBe(summary.full);
});

test("the example's ledger holds its claims", async () => {
  const { problems, warnings, summary } = await reportOf('ledger');
  expect([problems, warnings, summary.leaked]).toEqual([[], [], 1]);
});
