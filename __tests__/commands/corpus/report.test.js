import { describe, expect, test } from 'vitest';
import { words } from '../../support/oracle.js';
import { BASELINE } from '../../support/project.js';
import { corpusProject, on } from './corpora.js';

const FILES = { 'src/large.ts': words(10_000), 'src/middle.ts': words(5483), 'src/small.ts': words(200) };
const TOOLS = {
  outline: words(100),
  padded: ({ path }) =>
    globalThis.fs.readFileSync(path, 'utf8') + ' word'.repeat(path.includes('small') ? 90 : 5),
};
const run = (corpus, args = []) => corpusProject(FILES, corpus, TOOLS).report(['corpus', ...args]);

test('the first scenario is the headline, and the worst overage is over all of them', async () => {
  const project = corpusProject(FILES, {}, TOOLS);
  const { status, summary, scenarios, row } = await project.report(['corpus']);
  expect(summary).toMatchObject({ headline: 'outline', files: 3, full: 15_683, returned: 300, rounds: 3 });
  expect(summary).toMatchObject({
    medianRatio: 100 / 5483,
    worstFile: { path: 'src/small.ts', ratio: 0.5 },
    worstOverage: { scenario: 'padded', path: 'src/small.ts', tokens: 90 },
    // The middle file saves exactly the break-even.
    belowBreakEven: ['src/small.ts'],
  });
  expect(scenarios[1]).toMatchObject({ saved: -100, net: expect.closeTo(-0.6297, 4) });
  expect(row('padded:src/small.ts')).toMatchObject({ full: 200, returned: 290, saved: -90 });
  expect([status, project.exists(BASELINE)]).toEqual([0, false]);
});

test('a later step uses what an earlier one saved, and each round is charged', async () => {
  const tools = {
    outline: ({ path }) => `item=${path.includes('large') ? 700 : 10}`,
    item: ({ size }) => ' word'.repeat(Number(size)),
  };
  const steps = [
    on('outline', { save: { size: { pattern: 'item=(\\d+)' } } }),
    { tool: 'item', args: { size: '${saved.size}' } },
  ];
  const project = corpusProject(FILES, { scenarios: { two: { steps, rounds: 2 } } }, tools);
  const { scenarios, summary } = await project.report(['corpus']);
  expect(scenarios[0].steps).toEqual([
    { tool: 'outline', returned: 9, ratio: 9 / 15_683 },
    { tool: 'item', returned: 729, ratio: 729 / 15_683 },
  ]);
  expect([summary.rounds, summary.belowBreakEven.length]).toEqual([6, 3]);
});

test("files and replies are counted by the config's own tokenizer command", async () => {
  const counter =
    "readline.createInterface(process.stdin).on('line', (line) => console.log(JSON.parse(line).length))";
  const tokenizer = { name: 'characters', command: ['node', '-e', counter] };
  const project = corpusProject({ 'src/a.ts': 'x'.repeat(700) }, {}, { outline: 'short' }, { tokenizer });
  const { summary } = await project.report(['corpus']);
  expect(summary).toMatchObject({ tokenizer: 'characters', full: 700, returned: 5 });

  project.edit('lumen-bench.yml', 'JSON.parse(line).length', 'line');
  const broken = await project.report(['corpus']);
  expect([broken.status, broken.rows]).toEqual([2, []]);
});

test('a tokenizer command that breaks during a scenario ends the run, and is not blamed on a file', async () => {
  const counter =
    "readline.createInterface(process.stdin).on('line', (line) => (console.log(1), fs.writeFileSync('pid', String(process.pid))))";
  const stop = async () => {
    while (!fs.existsSync('pid') || fs.readFileSync('pid', 'utf8') === '') await new Promise(setImmediate);
    process.kill(Number(fs.readFileSync('pid', 'utf8')));
    await new Promise((resolve) => setTimeout(resolve, 500));
    return 'stopped';
  };
  const project = corpusProject(
    { 'src/a.ts': 'x'.repeat(700) },
    { scenarios: { flow: { steps: [{ tool: 'stop' }, { tool: 'outline', args: { path: '${file}' } }] } } },
    { stop, outline: 'short' },
    { tokenizer: { name: 'one', command: ['node', '-e', counter] } },
  );
  expect(await project.report(['corpus'])).toMatchObject({
    status: 2,
    rows: [],
    problems: [{ id: null, message: expect.stringContaining('The tokenizer one') }],
  });
});

test('a step can call a tool that an earlier step added', async () => {
  const open = () => {
    const { methods, send } = globalThis;
    methods['tools/list'] = () => ({ tools: [{ name: 'open' }, { name: 'outline' }] });
    send({ method: 'notifications/tools/list_changed' });
    return 'opened';
  };
  const steps = [{ tool: 'open', measure: false }, on('outline')];
  const project = corpusProject(FILES, { scenarios: { two: { steps } } }, { open, outline: words(100) });
  project.atStart("methods['tools/list'] = () => ({ tools: [{ name: 'open' }] });");
  expect(await project.report(['corpus'])).toMatchObject({
    problems: [],
    summary: { files: 3, returned: 300 },
  });
});

test.each(['terminal', 'markdown', 'html'])('%s names the files, and the assumptions', async (format) => {
  const project = corpusProject({ ...FILES, 'src/logo.png': Buffer.from([0]) }, {}, TOOLS);
  const { stdout } = await project.run(['corpus', '--format', format]);
  for (const text of [
    '1 of 3 files short of break-even',
    'src/small.ts',
    'src/logo.png',
    '+90 tokens',
    '362,965',
    'but the tokens are OpenAI',
  ])
    expect(stdout).toContain(text);
});

describe('limits', () => {
  test('pass if they are just met', async () => {
    const limits = { minFiles: 3, maxRatio: 300 / 15_683, maxFileRatio: 0.5, maxOverFull: 90 };
    expect((await run({ limits })).problems).toEqual([]);
  });

  test('each fails if it no longer holds', async () => {
    const { status, problems } = await run({
      limits: { minFiles: 4, maxRatio: 0.0191, maxFileRatio: 0.49, maxOverFull: 89 },
    });
    expect(problems.map(({ code, id, message }) => `${code} ${id}: ${message}`)).toEqual([
      'over-limit outline: measured 3 files, below minFiles 4',
      'over-limit outline: returned 300 of 15683 tokens, a ratio of 0.01913, above maxRatio 0.0191',
      'over-limit outline: src/small.ts returned 100 against 200 for a plain read (0.500), above maxFileRatio 0.49',
      'over-limit padded: src/small.ts returned 290 against 200 for a plain read (+90), above maxOverFull 89',
    ]);
    expect(status).toBe(1);
  });

  test('a scenario can lift one and set another', async () => {
    const scenarios = {
      outline: on('outline'),
      padded: on('padded', { limits: { maxOverFull: null, maxRatio: 1 } }),
    };
    const { problems } = await run({ scenarios, limits: { maxOverFull: 0 } });
    expect(problems).toMatchObject([{ id: 'padded', message: expect.stringContaining('maxRatio 1') }]);
  });

  test('--only says which it left unjudged', async () => {
    const { summary, warnings, status } = await run({ limits: { maxRatio: 0.5 } }, ['--only', 'padded']);
    expect([status, summary.headline]).toEqual([0, 'padded']);
    expect(warnings).toMatchObject([{ code: 'unjudged-limit', id: 'outline' }]);
  });
});

describe('a failed call', () => {
  test.each([
    ['an error', ({ path }) => (path.includes('large') ? { content: [], isError: true } : 'ok'), {}, 1],
    ['a reply that lost its content', ({ path }) => path, { expect: { excludes: 'large' } }, 1],
    [
      'an uncounted blob',
      ({ path }) => (path.includes('large') ? { content: [{ type: 'audio', data: 'AAAA' }] } : 'ok'),
      {},
      1,
    ],
    ['a crash', ({ path }) => (path.includes('large') ? process.exit(3) : 'ok'), {}, 2],
  ])('with %s is a problem, and its file is in neither total', async (_name, outline, more, status) => {
    const project = corpusProject(FILES, { scenarios: { outline: on('outline', more) } }, { outline });
    const report = await project.report(['corpus']);
    expect(report).toMatchObject({ status, problems: [{ id: 'outline:src/large.ts' }] });
    expect(report.summary).toMatchObject({ files: 2, failed: 1, full: 5683 });
    expect(report.row('outline:src/large.ts')).toMatchObject({ returned: null, saved: null });
  });

  test('is no saving even if it is expected, and leaves a limit unjudged', async () => {
    const corpus = { scenarios: { a: on('outline', { expect: { error: true } }) }, limits: { maxRatio: 1 } };
    const { summary, codes } = await corpusProject(FILES, corpus, { outline: { isError: true } }).report([
      'corpus',
    ]);
    expect([summary.files, summary.saved, codes.at(-1)]).toEqual([0, 0, 'inconclusive']);
  });

  test('stops a scenario whose server breaks on every file', async () => {
    const project = corpusProject({ ...FILES, 'src/z.ts': 'z' }, {}, { outline: () => process.exit(3) });
    const { status, row } = await project.report(['corpus']);
    expect([status, row('outline:src/z.ts').failure]).toEqual([2, 'not run']);
  });

  test('to a tool that is gone is said once', async () => {
    const { problems } = await run({ scenarios: { a: on('outlin') } });
    expect(problems).toMatchObject([
      { code: 'unknown-tool', message: expect.stringContaining('"outline"?') },
    ]);
  });
});

test.each([
  ['some files is a warning', ({ path }) => (path === 'src/a.ts' ? '' : 'short'), [], ['empty-reply']],
  ['every file fails', () => '', ['expectation'], []],
])('an empty reply for %s', async (_name, outline, problems, warnings) => {
  const files = { 'src/a.ts': words(50), 'src/b.ts': words(50) };
  const report = await corpusProject(files, {}, { outline }).report(['corpus']);
  expect([report.codes, report.warnings.map(({ code }) => code)]).toEqual([problems, warnings]);
});
