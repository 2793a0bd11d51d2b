import { describe, expect, test } from 'vitest';
import { bless, blessedText, check, definition, row, runOf } from './support.js';

const after = (before, now, options) => check(now, bless(before, options), options);
const ceiling = (written) => row(written, { gate: 'ceiling', limits: { maxTokens: 900 } });
const withNewInput = (measurement) => ({ ...measurement, input: '1'.repeat(16) });
const failure = (text) => ({ text, errorExcerpt: 'Error: no key' });

describe('a rise fails', () => {
  test.each([
    [100, 101, 'returned 100 -> 101 (+1) in text'],
    [100, { text: 100, structured: 5 }, 'structured 0 -> 5 (+5)'],
    [{ media: 10 }, { media: 12 }, 'returned 10 -> 12 (+2) in media (estimated)'],
    [{ blobBytes: 10 }, { blobBytes: 11 }, 'blobBytes 10 -> 11 (+1)'],
    [[100, 100], [90, 110], 'step 2: returned 100 -> 110 (+10) in text'],
    [{ text: 9, clients: { codex: 20 } }, { text: 9, clients: { codex: 21 } }, 'codex 20 -> 21 (+1)'],
    [
      { text: 9, clients: { codex: 20 } },
      { text: 10, clients: { codex: 21 } },
      'returned 9 -> 10 (+1) in text',
    ],
    [{ text: 9, hidden: 10 }, { text: 9, hidden: 5000 }, expect.stringMatching(/scrubbing.* 0 -> 25000/)],
    ...['media', 'blobBytes'].map((name) => [
      { text: 9, hiddenMedia: { [name]: 300 } },
      { text: 9, hiddenMedia: { [name]: 900 } },
      expect.stringMatching(/removed by scrubbing/),
    ]),
    [{ text: 9, hidden: 1000 }, { text: 9, hidden: 2000 }, expect.stringMatching(/about 5000 -> 10000/)],
    [
      [9, { text: 9, hidden: 30 }],
      [9, { text: 9, hidden: 300 }],
      expect.stringMatching(/^step 2: characters/),
    ],
  ])('from %j to %j', (before, now, message) => {
    const report = after(row(before), row(now));
    expect(report.problems).toMatchObject([{ code: 'regression', message }]);
    expect(report.row.status).toBe('regressed');
  });
});

describe('breakage is never a saving', () => {
  test.each([
    ['most of the text', row(100), row(49)],
    [
      'the text beside structured content',
      row({ text: 300, structured: 300 }),
      row({ text: 3, structured: 300 }),
    ],
    ['the structured content', row({ text: 300, structured: 300 }), row(300)],
    ['an image', row({ text: 900, media: 100 }), row(900)],
    ['most of a blob', row({ blobBytes: 300 }), row({ blobBytes: 3 })],
    ['a small step', row([20, 900]), row([2, 900])],
    ['all but white space', row(2), row({ text: 1, filled: [] })],
    ['its content, for a failure of similar size', row(12), row(failure(10))],
    ['its content, for a failure of equal size', row(10), row(failure(10))],
    ['its success', row(10), row(9, { error: true })],
    ['a pinned value', row(10, { pins: { '/a': 1 } }), row(9)],
    ['a description', definition(200), definition(12)],
    ['an output schema', definition({ text: 200, outputSchema: 40 }), definition(200)],
    ['instructions', definition(80, { kind: 'instructions' }), definition(3, { kind: 'instructions' })],
    ['a prompt', definition(80, { kind: 'prompt' }), definition(9, { kind: 'prompt' })],
    ['everything, under a ceiling', ceiling(500), ceiling(0)],
    ['everything, under a ceiling with a new input', ceiling(500), withNewInput(ceiling(0))],
    ['one channel, under a ceiling', ceiling({ text: 9, structured: 500 }), ceiling(9)],
    ['one step, under a ceiling', ceiling([9, 500]), ceiling([9, 0])],
    ['its content for a failure, under a ceiling', ceiling(500), ceiling(failure(9))],
  ])('a row that lost %s', (_, before, now) => {
    const report = after(before, now);
    expect(report.codes).toEqual(['behaviour-changed']);
    expect(report.row.status).toBe('changed');
    expect(report.row.delta ?? 0).toBe(0);
    expect(check(now, bless(now)).codes).toEqual([]);
  });

  test.each(['unstable', 'expectation', 'unrecorded-request'])('a cheaper reply that is %s', (code) => {
    const now = row(80, { full: 500, problems: [{ code, kind: 'scenario', id: 's', message: '' }] });
    const report = after(row(100), now);
    expect(report.codes).toEqual([code]);
    expect(report.row).toMatchObject({ status: 'changed', delta: null, percent: null, saved: null });
  });

  test('a blessed reply that reads as a failure saves nothing against its file', () => {
    const broken = row(failure(5), { full: 500 });
    expect(after(broken, broken)).toMatchObject({ codes: [], row: { saved: null } });
  });

  test('a dropped copy is named as such', () => {
    const { problems } = after(row({ text: 300, structured: 280 }), row(300));
    expect(problems[0].message).toMatch(/^structured 280 -> 0 .*only repeated the other/);
  });
});

describe('what passes', () => {
  test.each([
    ['exactly half', row(100), row(50), 'improved'],
    ['a cheaper step', row([100, 100]), row([100, 60]), 'improved'],
    ['a little more scrubbed', row({ text: 9, hidden: 1000 }), row({ text: 9, hidden: 1300 }), 'unchanged'],
    ['a few scrubbed words', row(9), row({ text: 9, hidden: 30 }), 'unchanged'],
    ['less scrubbed', row({ text: 9, hidden: 1000 }), row(9), 'unchanged'],
    ['any size under a ceiling', ceiling(800), ceiling(2), 'unchanged'],
    [
      'a ceiling with a new input and pin',
      ceiling(9),
      { ...withNewInput(ceiling(5)), pins: { '/a': 1 } },
      'unchanged',
    ],
    ['a ceiling that was always empty', ceiling(0), ceiling(0), 'unchanged'],
    [
      'a blank reply that was blessed',
      row({ text: 1, filled: [] }),
      row({ text: 1, filled: [] }),
      'unchanged',
    ],
  ])('%s', (_, before, now, status) => {
    expect(after(before, now)).toMatchObject({ codes: [], row: { status } });
  });

  test('with the ratchet on, a fall in one client waits for a bless', () => {
    const [before, now] = [30, 29].map((codex) => row({ text: 9, clients: { codex } }));
    expect(after(before, now, { config: { ratchet: true } }).codes).toEqual(['unblessed-improvement']);
  });
});

describe('clients', () => {
  const [one, two] = [{ codex: 20 }, { codex: 20, 'gemini-cli': 30 }].map((clients) =>
    row({ text: 9, clients }),
  );

  test.each([
    ['added', one, two, 'missing-baseline'],
    ['removed', two, one, 'stale-baseline'],
  ])('one that is %s needs a bless, and leaves the row comparable', (_, before, now, code) => {
    const report = after(before, now);
    expect(report.problems).toMatchObject([
      { code, id: null, message: expect.stringContaining('gemini-cli') },
    ]);
    expect(report.row).toMatchObject({ status: 'unchanged', delta: 0 });
  });
});

describe('limits', () => {
  test('maxTokens bounds a reply before scrubbing', () => {
    const hiding = row({ text: 10, hidden: 100 }, { limits: { maxTokens: 50 } });
    expect(after(hiding, hiding).problems).toMatchObject([
      { code: 'over-limit', message: expect.stringContaining('110 before scrubbing') },
    ]);
  });

  const rows = [
    definition(60),
    definition(30, { id: 'instructions', kind: 'instructions' }),
    definition(500, { id: 'p', kind: 'prompt' }),
    definition(50, { id: 'slim:t', variant: 'slim' }),
  ];

  test.each([
    [{ maxDefinitionTokens: 60, maxDefinitionsTokens: 90 }, []],
    [{ maxDefinitionTokens: 59 }, ['it costs 60 tokens, which is 1 above maxDefinitionTokens 59']],
    [{ maxDefinitionsTokens: 89 }, [expect.stringMatching(/instructions cost 90 tokens/)]],
    [
      { maxDefinitionsTokens: 49 },
      [expect.stringMatching(/cost 90/), expect.stringMatching(/variant slim cost 50/)],
    ],
  ])('%j on definitions', (limits, messages) => {
    expect(after(rows, rows, { config: { limits } }).problems.map(({ message }) => message)).toEqual(
      messages,
    );
  });

  test('--only counts the definitions that it leaves out as they were blessed', () => {
    const options = { config: { limits: { maxDefinitionsTokens: 90 } }, covers: ({ id }) => id === 't' };
    expect(check(definition(61), bless(rows.slice(0, 2)), options).codes).toEqual([
      'over-limit',
      'regression',
    ]);
  });
});

test.each([
  ['slim:s', 'the variant slim no longer runs it'],
  ['slim:gone', 'the config no longer does'],
])('the stale entry %s says that %s', (id, cause) => {
  const options = { config: { variants: { slim: { args: ['--slim'] } } } };
  expect(after([row(5), row(5, { id })], row(5), options).problems).toMatchObject([
    { code: 'stale-baseline', id, message: expect.stringContaining(cause) },
  ]);
});

describe('a tool that appears during a scenario', () => {
  const baseline = bless([row(5), definition(9, { id: 'later', after: 's' })]);

  test.each([
    ['the run of that scenario, in any shard', [row(5)], false, ['stale-baseline']],
    ['not a run without that scenario', [], true, []],
  ])('is missed by %s', (_, measured, isFirstShard, codes) => {
    expect(check(measured, baseline, { covers: () => isFirstShard }).codes).toEqual(codes);
  });

  test('may be waived in a run that never sees it', () => {
    expect(check([], baseline, { config: { waive: { later: 'costs money' } } }).codes).toEqual([]);
  });
});

describe('what bless records', () => {
  const hiding = (hidden) => runOf(row({ text: 9, hidden }));

  test.each([
    [1000, 1300],
    [1000, 750],
    [0, 35],
    [35, 0],
  ])('%i and then %i scrubbed tokens leave the bytes alone', (first, second) => {
    expect(blessedText(hiding(second), bless(row({ text: 9, hidden: first })))).toBe(
      blessedText(hiding(first)),
    );
  });

  test('a clear fall in what is scrubbed is recorded, so that it cannot grow back unseen', () => {
    const baseline = bless(row(9), {}, bless(row({ text: 9, hidden: 1000 })));
    expect(check(row({ text: 9, hidden: 1000 }), baseline).codes).toEqual(['regression']);
  });
});

describe('an entry of counting 1', () => {
  const old = (written) => bless(written, { counting: 1 });

  test.each([
    ['the same figures', row(100), row(100)],
    ['another input hash', row(100), withNewInput(row(100))],
    ['steps that it does not have', row(100), row([60, 40])],
    ['scrubbing that it did not record', row(100), row({ text: 100, hidden: 5000 })],
    ['a failure in words that it did not record', row(10), row(failure(10))],
    ['another size under a ceiling', ceiling(100), ceiling(5)],
  ])('passes with %s', (_, before, now) => {
    expect(check(now, old(before))).toMatchObject({ codes: [], row: { status: 'unchanged' } });
  });

  test.each([
    ['a rise', row(101)],
    ['a fall', row(99)],
  ])('is not comparable after %s, until one bless', (_, now) => {
    expect(check(now, old(row(100)))).toMatchObject({
      problems: [{ code: 'not-comparable', message: 'it was counted by an earlier release; bless once' }],
      row: { status: 'not-comparable', delta: null },
    });
    expect(check(now, bless(now, {}, old(row(100)))).codes).toEqual([]);
  });
});
