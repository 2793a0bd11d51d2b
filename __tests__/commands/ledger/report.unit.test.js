import { describe, expect, test } from 'vitest';
import { render } from '../../../src/render/render.js';
import { builtin, call, reportOn } from './ledgers.js';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

describe('buckets', () => {
  const rows = [
    call(),
    call({ path: 'src/b.rs', route: 'recall_file', full_tokens: 4000, returned_tokens: 500 }),
    call({ path: 'tiny.ts', lines: 3, full_tokens: 20, returned_tokens: 10 }),
    builtin('src\\Leak.TS', 6000, { lines: 300 }),
    builtin('short.ts', 900, { lines: 299 }),
    builtin('src/a.ts', 9000, { returned_tokens: 200, partial: true }),
    builtin('guide.md', 3000),
    builtin('manual.md', 2000),
    builtin('v1.2/Makefile', 7000),
    builtin('data.bin2', null, { lines: null, token_source: 'unsupported' }),
    builtin('shot.png', 800_000, { token_source: 'estimated' }),
    call({ returned_tokens: 12, error: true }),
  ];

  test('every call falls in one, and neither a binary file nor a failure is in any total', async () => {
    const { status, summary, leaks, backlog, row } = await reportOn(rows);
    expect(status).toBe(0);
    expect(summary).toMatchObject({ calls: 12, optimized: 3, leaked: 1, partial: 1, underThreshold: 1 });
    expect(summary).toMatchObject({ unhandled: 3, unmeasurable: 2, failed: 1 });
    expect(summary).toMatchObject({ full: 13_020, returned: 1510, saved: 11_510, missed: 18_000 });
    expect(row('unmeasurable')).toMatchObject({ calls: 2, full: null });
    expect(leaks).toEqual([{ path: 'src/Leak.TS', calls: 1, full: 6000 }]);
    expect(backlog).toEqual([
      { extension: '', calls: 1, full: 7000 },
      { extension: '.md', calls: 2, full: 5000 },
    ]);
  });

  test('every measurable built-in read is costed, and the unmeasurable ones are shown apart', async () => {
    const stated = builtin('odd.dat', 50, { token_source: 'unsupported' });
    const report = await reportOn([...rows, stated]);
    expect(report.summary).toMatchObject({
      builtinReads: 6,
      builtinTokens: 19_100,
      unmeasurableTokens: 800_050,
    });
    const text = render(report, 'terminal');
    expect(text).toContain('All built-in reads: 19100 tokens in 6 reads');
    expect(text).toContain('3 calls, recorded as 800050 tokens');
  });

  test('a read that could never have leaked does not lower the leak share', async () => {
    expect((await reportOn(rows)).summary).toMatchObject({ eligible: 3, leakShare: 1 / 3 });
  });

  test.each(['terminal', 'markdown', 'html'])(
    '%s shows the figures with their assumptions',
    async (format) => {
      const stdout = render(await reportOn([...rows, builtin('<b>|x.ts', 1)]), format);
      for (const text of ['2 of the 4 reads', 'Leak.TS', '.md', '0.18', '362,965'])
        expect(stdout).toContain(text);
      expect(stdout).toContain(
        { terminal: '<b>|x.ts', markdown: '`<b>\\|x.ts`', html: '&lt;b&gt;|x.ts' }[format],
      );
    },
  );
});

test('one call recorded twice counts once, and a repeated read counts twice', async () => {
  const [plain, known] = [call(), call({ id: 'x' })];
  const twice = [plain, known, call(), plain, call({ id: 'x' }), { ...known, id: 'y' }];
  expect((await reportOn(twice)).summary).toMatchObject({ optimized: 4, duplicates: 2, saved: 32_000 });
});

describe('a follow-up on a file just read', () => {
  const item = (fields) => call({ route: 'recall_file', returned_tokens: 300, ...fields });
  const others = (count) => times(count, (index) => call({ path: `src/${index}.ts` }));

  test('is also shown without its second credit, which can turn the net into a loss', async () => {
    const report = await reportOn([call(), item()]);
    const { summary } = report;
    expect(summary).toMatchObject({ saved: 16_700, followUps: 1, savedOnce: 7700 });
    expect(summary.net).toBeCloseTo(0.2299, 4);
    expect(summary.netOnce).toBeCloseTo(-0.1188, 4);
    expect(render(report, 'terminal')).toContain('7700 tokens are saved: net -$0.12');
  });

  test.each([
    ['among other reads', [call(), ...others(19), item()], 1],
    ['long after', [call(), ...others(20), item()], 0],
    ['after an edit', [call(), item({ full_tokens: 9100 })], 0],
    ['after a failed read', [call({ error: true }), item()], 0],
  ])('%s', async (_, rows, followUps) => {
    expect((await reportOn(rows)).summary.followUps).toBe(followUps);
  });
});

test('a leak does not vanish into an optimised read that had the same number', async () => {
  const { summary } = await reportOn([call({ id: 1 }), builtin('src/a.ts', 9000, { id: 1 })]);
  expect(summary).toMatchObject({ optimized: 1, leaked: 1, duplicates: 0 });
});

test('duplicates are found far apart, and more paths than the list holds keep their sum', async () => {
  const rows = times(12_000, (index) => builtin(`src/${index}.ts`, 10));
  const { summary, leaks } = await reportOn([...rows, ...rows.slice(0, 5000)]);
  expect(summary).toMatchObject({ leaked: 12_000, duplicates: 5000, missed: 120_000 });
  expect(leaks[0]).toEqual({ path: null, calls: 2000, full: 20_000 });
});

test('overspend is never clamped, and is given by route with the worst call', async () => {
  const { summary, routes, status } = await reportOn([
    call({ full_tokens: 100, returned_tokens: 90 }),
    call({ route: 'recall', path: 'b.ts', full_tokens: 100, returned_tokens: 400 }),
    call({ route: 'recall', full_tokens: 100, returned_tokens: 130 }),
  ]);
  const worstCall = { path: 'b.ts', route: 'recall', line: 2, tokens: 300 };
  expect(summary).toMatchObject({ saved: -320, overspend: 330, overspentCalls: 2, worstCall });
  expect(summary.gross).toBeLessThan(0);
  expect(routes).toMatchObject([
    { route: 'recall', saved: -330, overspend: 330, worstCall },
    { route: 'smart_read', saved: 10, overspend: 0, worstCall: { tokens: -10 } },
  ]);
  expect(status).toBe(0);
});

describe('limits', () => {
  test('leaks pass up to their share, and fail above it with their paths', async () => {
    const rows = [...times(19, () => call()), builtin('leak.ts', 5000)];
    expect((await reportOn(rows, { limits: { maxLeakShare: 0.05 } })).status).toBe(0);
    const { status, problems } = await reportOn(rows, { limits: { maxLeakShare: 0.0499 } });
    expect(status).toBe(1);
    expect(problems).toMatchObject([
      { code: 'over-limit', detail: 'leak.ts', file: 'lumen-bench.yml', line: 8 },
    ]);
  });

  test('the measured share is of tokens, and a row with no source is unknown', async () => {
    const rows = [
      call({ full_tokens: 7000 }),
      call({ full_tokens: 4000, token_source: 'estimated' }),
      call({ full_tokens: 2000, token_source: undefined }),
      call({ full_tokens: 0, token_source: 'estimated' }),
    ];
    const { summary, codes } = await reportOn(rows, { limits: { minMeasuredShare: 0.61 } });
    expect(summary).toMatchObject({
      measuredShare: 0.6,
      estimatedShare: 0.3,
      unknownShare: 0.1,
      unknownSource: 1,
    });
    expect(codes).toEqual(['over-limit']);
    expect((await reportOn(rows, { limits: { minMeasuredShare: 0.6 } })).status).toBe(0);
  });

  test.each([
    ['at the limit', [call(), call({ returned_tokens: 9400 })], 0.05, []],
    ['above it', [call(), call({ returned_tokens: 9401 })], 401 / 8000, ['over-limit']],
    ['with no saving', [call({ returned_tokens: 9001 })], null, ['over-limit']],
    ['of nothing', [call({ returned_tokens: 9000 })], null, []],
  ])('overspend %s', async (_name, rows, overspendShare, codes) => {
    const report = await reportOn(rows, { limits: { maxOverspendShare: 0.05 } });
    expect(report).toMatchObject({ summary: { overspendShare }, codes });
  });

  test('a limit with nothing to judge does not pass', async () => {
    const limits = { maxLeakShare: 0.05, maxOverspendShare: 0.05, minMeasuredShare: 0.8 };
    const { status, codes } = await reportOn([builtin('notes.md', 5000)], { limits });
    expect([status, codes]).toEqual([1, ['inconclusive', 'inconclusive', 'inconclusive']]);
  });

  test('a share written as a percentage is refused', async () => {
    await expect(reportOn([call()], { limits: { maxLeakShare: 5 } })).rejects.toThrow('write 5% as 0.05');
  });
});

test('what casts doubt on the figures is said', async () => {
  const coarse = call({ ts: '01/02/2026 10:30', tokenizer: 'cl100k_base' });
  const { warnings } = await reportOn([coarse, coarse, call({ error: true, tokenizer: 'o200k_base' })]);
  const codes = ['no-builtin-reads', 'failed-calls', 'coarse-time', 'mixed-tokenizers'];
  expect(warnings.map(({ code }) => code)).toEqual(codes);
});

test.each([
  ['empty-reply', call({ returned_tokens: 0 })],
  ['nothing-measured', call({ token_source: 'unsupported' })],
])('%s is warned of', async (code, row) => {
  const { warnings } = await reportOn([row, builtin('a.png', 10)]);
  expect(warnings.map((warning) => warning.code)).toEqual([code]);
});

describe('a route that is not a read', () => {
  const reads = [call(), builtin('a.ts', 500)];
  const others = times(3, () => call({ route: 'bash_output', full_tokens: 400, returned_tokens: 0 }));

  test('is pointed out if it never returns anything', async () => {
    const { warnings } = await reportOn([...reads, ...others, call({ returned_tokens: 0 })]);
    expect(warnings.map(({ message }) => message)).toEqual([
      expect.stringContaining('ignoreRoutes: ["bash_output"]'),
      expect.stringContaining('1 optimised read returned no tokens'),
    ]);
  });

  test('earns and costs nothing once it is ignored, and needs no path or counts', async () => {
    const bare = { ts: '1', route: 'bash_input' };
    const report = await reportOn([...reads, ...others, bare], { ignoreRoutes: 'bash_*' });
    expect(report.summary).toEqual({ ...(await reportOn(reads)).summary, ignored: 4 });
    expect(report).toMatchObject({
      warnings: [],
      ignoredRoutes: [
        { route: 'bash_output', rows: 3 },
        { route: 'bash_input', rows: 1 },
      ],
    });
  });

  test('a glob hides no leak, and may not leave out everything', async () => {
    expect((await reportOn(reads, { ignoreRoutes: 'b*' })).summary).toMatchObject({ leaked: 1, ignored: 0 });
    await expect(reportOn(others, { ignoreRoutes: '*' })).rejects.toThrow('leaves out every row');
  });
});

test.each([
  [['2026-03-02T10:00:00Z', '2025-12-31 23:59:59', '2026/01/05'], '2025-12-31', '2026-03-02', 0],
  [['20260105T101500', '20260106'], '2026-01-05', '2026-01-06', 0],
  [[1767225600, '1767312000000', '1767398400000000000', '1767225600.25'], '2026-01-01', '2026-01-03', 0],
  [['01/02/2026 10:30', '2026-01-05'], '2026-01-05', '2026-01-05', 1],
  [['1', '2026-13-01'], null, null, 2],
])('the dates of %j', async (stamps, firstDate, lastDate, undated) => {
  const { summary } = await reportOn(stamps.map((ts) => call({ ts })));
  expect(summary).toMatchObject({ firstDate, lastDate, undated });
});

test.each([
  ['cl100k_base', undefined, "The prices are Claude's, but the tokens are OpenAI's cl100k_base"],
  ['o200k_base', { cacheWritePerM: 1 }, "The tokens are OpenAI's o200k_base"],
  [undefined, undefined, 'No tokenizer is named'],
  ['claude-4.7', undefined, /more rounds\.\n/],
])('dollars from tokens in %s say whose tokens those are', async (tokenizer, economics, text) => {
  expect(render(await reportOn([call({ tokenizer })], { economics }), 'terminal')).toMatch(text);
});
