import { expect, test } from 'vitest';
import { words } from '../../support/oracle.js';
import { toyProject } from '../../support/project.js';
import { call, ledgerProject, reportOn } from './ledgers.js';

const ASSUMPTIONS = '$6.25 cache write, $0.50 cache read and $25.00 output per million tokens';

test('the defaults give the published figures for 1,573 reads', async () => {
  const savings = Array.from({ length: 1573 }, (_, index) => (index === 0 ? 11_028_387 - 1572 * 7000 : 7000));
  const project = ledgerProject(savings.map((saved) => call({ full_tokens: saved + 1000 })));
  const { summary } = await project.report(['ledger']);
  expect(summary).toMatchObject({ optimized: 1573, saved: 11_028_387, breakEven: 5383 });
  const { stdout } = await project.run(['ledger']);
  expect(stdout).toContain(
    'Gross $427.35 for 11028387 tokens saved, less $328.14 for 1,573 extra rounds: net $99.21.',
  );
  expect(stdout).toContain(ASSUMPTIONS);
});

test('the defaults give the published net for a corpus of 31 files', async () => {
  const sizes = Array.from({ length: 31 }, (_, index) => (index === 0 ? 258_247 - 30 * 8000 : 8000));
  const files = Object.fromEntries(sizes.map((size, index) => [`src/${index}.txt`, words(size)]));
  const corpus = { include: 'src/*', scenarios: { outline: { tool: 'outline', args: { path: '${file}' } } } };
  const project = toyProject({ outline: words(751) }, { corpus }, files);
  const { summary } = await project.report(['corpus']);
  expect(summary).toMatchObject({ files: 31, full: 258_247, returned: 23_281, breakEven: 5383 });
  const { stdout } = await project.run(['corpus']);
  expect(stdout).toContain('net $2.64.');
  expect(stdout).toContain(ASSUMPTIONS);
});

test('a negative net is printed, and passes', async () => {
  const { status, stdout } = await ledgerProject([call({ full_tokens: 1000 })]).run(['ledger']);
  expect([status, stdout]).toEqual([0, expect.stringContaining('net -$0.21.')]);
});

test("a project's own prices replace the defaults one by one", async () => {
  const economics = { cacheWritePerM: 5, contextTokens: 50_000, outputTokens: 1000, roundsRemaining: 10 };
  const { summary } = await reportOn([call()], { economics });
  expect(summary.breakEven).toBe(5000);
  expect([summary.gross, summary.roundCost, summary.net]).toEqual(
    [0.08, 0.05, 0.03].map((n) => expect.closeTo(n, 10)),
  );
});

test('free tokens have no break-even', async () => {
  const { summary } = await reportOn([call()], { economics: { cacheWritePerM: 0, cacheReadPerM: 0 } });
  expect(summary).toMatchObject({ gross: 0, breakEven: null });
});

test("the gate's comment prices its delta only if economics is set", async () => {
  const project = toyProject({ reply: words(100) });
  await project.bless();
  project.serve({ reply: words(200) });
  const comment = async () =>
    (await project.run(['check', '--format', 'markdown'])).stdout.replaceAll('\\$', '$');
  expect(await comment()).not.toContain('$');
  project.configure({ scenarios: { reply: { tool: 'reply' } }, economics: { roundsRemaining: 7.5 } });
  const priced = await comment();
  expect(priced).toContain('costs about $1.00 for every 1,000 times');
  expect(priced).toContain(ASSUMPTIONS);
});
