import { describe, expect, test } from 'vitest';
import { render } from '../../src/render/render.ts';
import { problem, report, row } from './reports.js';

const comment = (...facts) => render(report(...facts), 'markdown');
const terminal = (...facts) => render(report(...facts), 'terminal', { launcher: 'lumen-bench' });
const headline = (rows, ...rest) => /^### \S+ lumen-bench (.*)/.exec(comment(rows, ...rest))[1];
const beforeFolds = (markdown) => markdown.replace(/<details>[^]*?<\/details>/g, '');
const times = (text, part) => text.split(part).length - 1;
const move = (figure, from, to) => ({ figure, from, to });
const definition = (id, from, to, more) => row(id, from, to, { kind: 'definition', ...more });
const rises = (...ids) => ids.map((id) => problem('regression', id, 'returned rose'));

describe('the headline', () => {
  const copy = { changes: [move('returned', 4000, 4230), move('structured', 0, 2629)] };
  const lost = {
    status: 'changed',
    delta: null,
    percent: null,
    changes: [move('returned', 90, 2), move('structured', 90, 0)],
  };
  test.for([
    ['no change', [row('a', 9, 9), row('b', 9, 9)], 'no change in 2 rows'],
    ['a rise', [row('a', 100, 125)], '+25 tokens (+25.0%)'],
    ['a second copy', [row('a', 4000, 4230, copy)], '+230 tokens (+5.8%), structured +2,629'],
    [
      'a copy that moves no total',
      [row('a', 90, 90, { status: 'regressed', changes: [move('structured', 0, 80)] })],
      '0 tokens (+0.0%), structured +80',
    ],
    [
      'a dropped copy',
      [row('a', 90, 90, { status: 'improved', changes: [move('structured', 80, 0)] })],
      '0 tokens (+0.0%), structured -80',
    ],
    [
      'a rise that a fall hides',
      [row('a', 100, 101), row('b', 100, 89)],
      '-10 tokens (-5.0%), but 1 row rose',
    ],
    ['a broken reply', [row('a', 90, 2, lost), row('b', 9, 9)], '1 row not compared (90 → 2 tokens)'],
    ['other content', [row('a', 9, 9, { status: 'changed' })], '1 row changed at the same cost'],
    [
      'a client alone',
      [
        row('a', 400, 400, {
          status: 'regressed',
          clientChanges: [{ client: 'gemini-cli', from: 400, to: 956 }],
        }),
      ],
      '0 tokens (+0.0%), gemini-cli +556',
    ],
  ])('tells %s', ([, rows, expected]) => {
    expect(headline(rows)).toBe(`passed: ${expected}`);
  });

  test('says that no reply is gated, and so does the terminal', () => {
    const facts = [[definition('read', 9, 9)], [], { definitionsOnly: true }];
    expect(headline(...facts)).toBe('passed: no change in 1 row; no reply is gated');
    expect(terminal(...facts)).toMatch(/No reply is gated[^]*PASS .*no reply is gated\n$/);
  });
});

describe('the comment', () => {
  const ids = Array.from({ length: 30 }, (_, index) => `read/${index}`);
  const diff = {
    omitted: 0,
    hunks: [
      { place: 'line 1', delta: 5, removed: ['old'], added: ['newer'], omittedRemoved: 0, omittedAdded: 0 },
    ],
  };
  const explanation = (id) => ({
    kind: 'scenario',
    id,
    basis: 'both-replies',
    causes: [{ figure: 'text', delta: 5, code: 'lines', diff, edit: 'same' }],
  });

  test('gives the verdict, the cause, one table and the next step, on one screen', () => {
    const rows = [...ids.map((id) => row(id, 100, 105)), row('list', 9, 9)];
    const text = comment(rows, rises(...ids), { explanations: ids.map(explanation) });
    const visible = beforeFolds(text);
    expect(visible).toMatch(
      /^### .*\n\n\*\*Cause\*\* in 30 rows: .*\.\n\n```diff\n[^`]*\+ newer\n```\n\n\| change \| scenario \| tokens before \| tokens now \| % \|\n[^]*lumen-bench bless\n```/,
    );
    expect([times(visible, '`read/0`'), times(visible, '| scenario |'), times(text, 'regression')]).toEqual([
      1, 1, 0,
    ]);
    expect(visible.split('\n').filter(Boolean).length).toBeLessThanOrEqual(24);
    for (const id of ids) expect(text).toContain(`| \`${id}\` | 100 | 105 |`);
  });

  test.for([
    ['a rise', row('a', 100, 105), 'regression', false],
    ['a new row', row('a', null, 5), 'missing-baseline', false],
    ['a saving under the ratchet', row('a', 100, 95), 'unblessed-improvement', false],
    [
      'a rise beyond the one that was blessed',
      row('a', 100, 130, { marks: ['blessed'] }),
      'regression',
      true,
    ],
    ['a rise that the table shows as a fall against the base', row('a', 100, 95), 'regression', true],
    ['a limit', row('a', 100, 105), 'over-limit', true],
  ])('lists %s only if the table does not show it', ([, shown, code, isListed]) => {
    expect(comment([shown, row('b', 9, 9)], [problem(code, 'a')]).includes(`- **${code}** \`a\``)).toBe(
      isListed,
    );
  });

  test('shows a failing row before larger blessed ones', () => {
    const rows = [...ids.map((id) => row(id, 100, 900, { marks: ['blessed'] })), row('small', 100, 101)];
    expect(comment(rows, rises('small'))).toMatch(/--: \| :-- \|\n\| \+1 \| `small`/);
  });

  test('has six columns at most, so that its marks are in sight', () => {
    const text = comment([
      row('a', 100, 105, { full: 400, marks: ['blessed'] }),
      row('b', 9, 9, { full: 40 }),
    ]);
    expect(text.match(/^\| (change|scenario) .*/gm)).toEqual([
      '| change | scenario | tokens before | tokens now | % | note |',
      '| scenario | tokens | full | saved |',
    ]);
  });

  test('shows a step that rose while another fell, and scrubbed text that grew', () => {
    const stepChanges = [
      { step: 1, ...move('text', 400, 0) },
      { step: 2, ...move('text', 600, 900) },
    ];
    const rows = [
      row('steps', 1000, 900, { status: 'regressed', stepChanges }),
      row('trace', 20, 20, { status: 'regressed', scrubbedChange: { from: 20, to: 5020 } }),
    ];
    expect(comment(rows, rises('steps', 'trace'))).toMatch(
      /`trace` .*\| scrubbed \+5,000 characters \|\n.*`steps` .*\| step 2 text \+300 \|/,
    );
  });

  test('names a client only if it moved otherwise than the reply, and gives the cause', () => {
    const layout = (blocks) => ({ blocks, types: ['text'], fields: [] });
    const clientChanges = [
      { client: 'codex', from: 410, to: 415 },
      { client: 'gemini-cli', from: 400, to: 956 },
    ];
    const clients = [
      {
        client: 'gemini-cli',
        delta: 556,
        code: 'blocks',
        sends: 'text',
        before: layout(1),
        after: layout(100),
      },
    ];
    const text = beforeFolds(
      comment([row('a', 400, 405, { clientChanges })], rises('a'), {
        explanations: [{ ...explanation('a'), clients }],
      }),
    );
    expect(text).toContain('| +1.3% | gemini-cli +556 (100 blocks in place of 1) |');
    expect(text).not.toContain('codex');
  });
});

describe('variants', () => {
  const slim = (make, id, tokens, more) => make(`slim:${id}`, tokens, tokens, { variant: 'slim', ...more });
  const rows = [
    ...[
      row('read', 200, 200),
      row('write', 9, 9),
      row('find', 50, 50),
      slim(row, 'read', 150),
      slim(row, 'find', 2),
    ],
    ...[definition('read', 60, 60), definition('write', 40, 40), slim(definition, 'read', 30)],
  ];

  test('stand side by side, and a failed reply is no saving', () => {
    expect(comment(rows, [problem('expectation', 'slim:find')])).toContain(
      [
        '| tokens | plain server | slim |',
        '| :-- | --: | --: |',
        '| all definitions | 100 | 30 (-70%) |',
        '| `read` | 200 | 150 (-25%) |',
        '| `write` | 9 | - |',
        '| `find` | 50 | 2 (failed) |',
      ].join('\n'),
    );
    expect(terminal(rows)).toMatch(/^all definitions +100 +30 \(-70%\)$/m);
  });

  test('give no total for a part of the definitions', () => {
    const { run } = report(rows);
    expect(comment(rows, [], { run: { ...run, only: ['*read'] } })).not.toContain('all definitions');
  });
});

describe('full and saved', () => {
  test('are explained below the table, also if the reply costs more than the file', () => {
    expect(terminal([row('a', 870, 870, { full: 800 })])).toMatch(
      /^scenario +full +tokens +saved.*\na +800 +870 +-70.*\n\nfull is .* saved is .*\n.*870 returned vs 800 full = 108\.8%/,
    );
  });

  test("are left out if the file is only the call's input", () => {
    const rows = [row('a', 562, 562, { full: 9 }), row('b', 9, 9)];
    expect(terminal(rows) + comment(rows)).not.toMatch(/full|saved|6244/);
    expect(terminal([...rows, row('c', 10, 10, { full: 100 })])).not.toContain('Across');
  });
});

describe('the terminal', () => {
  test('has a row for every scenario, and one for all unchanged definitions', () => {
    const rows = [
      row('a', 9, 9),
      row('b', 9, 9),
      definition('a', 30, 30),
      definition('b', 40, 40),
      definition('c', 5, 6),
    ];
    const names = terminal(rows)
      .split('\n\n')[0]
      .split('\n')
      .map((line) => line.split(/ {2,}/).slice(0, 2));
    expect(names.slice(1)).toEqual([
      ['a', '9'],
      ['b', '9'],
      ['c (definition)', '6'],
      ['2 unchanged definitions', '70'],
    ]);
  });

  test('gives advice that applies to many rows once', () => {
    const ids = ['a', 'b', 'c'];
    const text = terminal(
      ids.map((id) => row(id, 9, 9)),
      [
        ...ids.map((id) => problem('uncovered-tool', id, 'it has no scenario. Write one.')),
        ...ids.map((id) => problem('unstable', id, `line ${id} varies. Add a rule. Then bless.`)),
      ],
    );
    expect(text).toContain('uncovered-tool  a, b, c: it has no scenario. Write one.\n');
    expect(text).toContain('unstable  c: line c varies.\n  For each of these: Add a rule. Then bless.\n');
    expect([times(text, 'Write one'), times(text, 'Add a rule')]).toEqual([1, 1]);
  });

  test('speaks of no problem and no committed baseline at a first bless', () => {
    const settled = [problem('missing-baseline', null)];
    const text = terminal([row('a', null, 100), definition('a', null, 40)], [], {
      command: 'bless',
      firstRun: true,
      settled,
    });
    expect(text).not.toMatch(/problem|committed baseline|nothing to compare|\bnew\b/);
    expect(text).toMatch(/blessed: 140 tokens in 2 rows\n\nWrote lumen-bench\.baseline\.json\. Commit it/);
  });
});
