import { describe, expect, test } from 'vitest';
import { isDocumentation } from '../../../src/engine/baseline/base.js';
import { needingApproval } from '../../../src/engine/compare/approval.js';
import { compareWithBase } from '../../../src/engine/compare/base-table.js';
import { bless, check, definition, offer, row, runOf } from './support.js';

/** `base` and `blessed` are what the two baselines were blessed with. `onBase` is what a saved run of the base measured. */
function pullRequest({
  base,
  blessed,
  now = blessed,
  onBase,
  baseOptions,
  baseConfig,
  isDocsOnly = false,
  ...options
}) {
  const baseline = bless(base, baseOptions);
  const checkout = blessed ? bless(blessed, options) : baseline;
  const run = onBase && { measured: bless(onBase), problems: check(onBase, baseline).problems };
  const facts = { baseline, run, isDocsOnly, config: baseConfig };
  const { rows, problems, before } = compareWithBase(
    check(now, checkout, options),
    facts,
    runOf(now, options).config,
  );
  return {
    ...rows[0],
    explainedFrom: before.rows.get('scenario:s')?.figures?.returned,
    inherited: problems.map(({ inherited }) => inherited),
    reasons: needingApproval(rows),
  };
}

const ceiling = (written, maxTokens = 900) => row(written, { gate: 'ceiling', limits: { maxTokens } });
const needs = (pattern) => [expect.stringMatching(pattern)];

describe('a blessed change', () => {
  test.each([
    [
      'a rise',
      row(100),
      row(120),
      { status: 'regressed', delta: 20, marks: ['blessed'], reasons: needs(/\+20/) },
    ],
    [
      'a large saving',
      row(100),
      row(10),
      { status: 'improved', delta: -90, marks: ['blessed'], reasons: [] },
    ],
    [
      'a dropped copy',
      row({ text: 90, structured: 100 }),
      row(90),
      { status: 'improved', delta: -10, reasons: [] },
    ],
    ['an empty reply', row(100), row(0), { status: 'changed', delta: null, reasons: needs(/now empty/) }],
    ['an empty list', row(100), row({ text: 1, filled: [] }), { delta: null, reasons: needs(/now empty/) }],
    ['an empty step', row([50, 50]), row([50, 0]), { delta: null, reasons: needs(/now empty/) }],
    ['an empty reply under a ceiling', ceiling(100), ceiling(0), { reasons: needs(/now empty/) }],
    [
      'a failure in words',
      row(100),
      row({ text: 5, errorExcerpt: 'Error' }),
      { delta: null, reasons: needs(/./) },
    ],
    ['a rise in one step', row([50, 50]), row([30, 60]), { delta: -10, reasons: needs(/step 2/) }],
    [
      'more scrubbed',
      row(9),
      row({ text: 9, hidden: 900 }),
      { marks: ['blessed'], reasons: needs(/scrubbing/) },
    ],
    ['a dropped client', row({ text: 9, clients: { codex: 20 } }), row(9), { reasons: needs(/client/) }],
    ['a new ceiling', row(100), ceiling(100), { reasons: needs(/ceiling alone/) }],
    [
      'a new input',
      row(100),
      row(90, { input: '1'.repeat(16) }),
      { delta: null, reasons: needs(/new input/) },
    ],
  ])('%s', (_, base, blessed, expected) => {
    expect(pullRequest({ base, blessed })).toMatchObject(expected);
  });

  test('an entry above its reply is headroom', () => {
    expect(pullRequest({ base: row(100), blessed: row(150), now: row(100) }).marks).toEqual([
      'blessed',
      'headroom',
    ]);
  });

  test('a tool that a glob newly waives needs approval, and one that was waived before does not', () => {
    const options = { config: { waive: { 'u*': 'why' } }, offers: [offer({ tools: ['t', 'u1', 'u2'] })] };
    const [u1, u2] = ['u1', 'u2'].map((id) => definition(9, { id }));
    const { reasons } = pullRequest({ base: [row(5), u1], blessed: [row(5), u1, u2], ...options });
    expect(reasons).toEqual(['u2 (definition): waived']);
  });
});

describe('a ceiling', () => {
  test.each([
    [{ scenarios: { s: { limits: { maxTokens: 500 } } } }, 'changed', needs(/raised from 500 to 900/)],
    [{ limits: { maxTokens: 899 } }, 'changed', needs(/raised from 899 to 900/)],
    [{ limits: { maxTokens: 9 }, scenarios: { s: { limits: { maxTokens: 900 } } } }, 'unchanged', []],
    [{ limits: { maxTokens: 2000 } }, 'unchanged', []],
  ])('against the config %j', (baseConfig, status, reasons) => {
    expect(pullRequest({ base: ceiling(100), now: ceiling(100), baseConfig })).toMatchObject({
      status,
      reasons,
    });
  });
});

describe('a base that is below its baseline', () => {
  const base = row(1000);

  test.each([
    ['no change, with no saved run', { now: row(600) }, { delta: null, marks: ['unblessed'] }],
    ['a rise, with no saved run', { now: row(800) }, { delta: null, marks: ['unblessed'] }],
    ['no change', { now: row(600), onBase: row(600) }, { status: 'unchanged', delta: 0, marks: [] }],
    [
      'a rise',
      { now: row(800), onBase: row(600) },
      { status: 'regressed', delta: 200, explainedFrom: 600, reasons: needs(/\+200/) },
    ],
    ['a blessed rise', { blessed: row(800), onBase: row(600) }, { delta: 200, reasons: needs(/\+200/) }],
    ['a saving of its own', { now: row(550), onBase: row(600) }, { status: 'improved', delta: -50 }],
    ['a saving under the ratchet', { now: row(600), config: { ratchet: true } }, { delta: -400 }],
  ])('%s', (_, change, expected) => {
    expect(pullRequest({ base, ...change })).toMatchObject(expected);
  });
});

describe('a base that fails', () => {
  const base = row(100);

  test.each([
    [
      'the same failure',
      { now: row(120), onBase: row(120) },
      { inherited: ['measured'], delta: 0, reasons: [] },
    ],
    ['a further rise', { now: row(130), onBase: row(120) }, { inherited: [undefined], delta: 10 }],
    [
      'documentation only',
      { now: row(120), isDocsOnly: true },
      { inherited: ['likely'], delta: null, reasons: [] },
    ],
    ['nothing known', { now: row(120) }, { inherited: [undefined], delta: 20, reasons: needs(/\+20/) }],
    [
      'a base known to pass',
      { now: row(120), onBase: base, isDocsOnly: true },
      { inherited: [undefined], delta: 20 },
    ],
    [
      "blessing the base's rise",
      { blessed: row(120), onBase: row(120) },
      { delta: 20, reasons: needs(/\+20/) },
    ],
    ['mending a broken reply', { now: base, onBase: row(2) }, { status: 'unchanged', reasons: [] }],
  ])('%s', (_, change, expected) => {
    expect(pullRequest({ base, ...change })).toMatchObject(expected);
  });
});

describe('a base of counting 1', () => {
  test.each([
    ['the same figures', row(10), { status: 'unchanged', delta: 0, marks: [], reasons: [] }],
    ['other figures', row(8), { status: 'not-comparable', delta: null, marks: ['blessed'] }],
  ])('%s', (_, blessed, expected) => {
    expect(pullRequest({ base: row(10), baseOptions: { counting: 1 }, blessed })).toMatchObject(expected);
  });
});

test.each([
  ['README.md', true],
  ['../../README.zh-CN.md', true],
  ['LICENSE', true],
  ['docs/guide/setup.md', true],
  ['prompts/review.md', false],
  ['src/readme.ts', false],
  ['docs/build.js', false],
  ['requirements.txt', false],
])('whether %s is documentation', (path, expected) => {
  expect(isDocumentation(path)).toBe(expected);
});
