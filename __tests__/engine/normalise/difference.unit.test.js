import fc from 'fast-check';
import { load } from 'js-yaml';
import { expect, test } from 'vitest';
import { describeDifference } from '../../../src/engine/normalise/difference.js';
import { scrubText } from '../../../src/engine/normalise/scrub.js';

const raw = String.raw;
const sample = (reply, pins = {}) => ({
  replies: [
    { tool: 't', result: typeof reply === 'string' ? { content: [{ type: 'text', text: reply }] } : reply },
  ],
  pins,
});
const describe = (first, second) => describeDifference(sample(first), sample(second), 'scenario');
const namesOf = ({ rules }) => rules?.map((rule) => rule.pattern ?? rule.pointer ?? rule);
const EPOCH = raw`[12]\d{9}(?:\d{3}){0,3}(?:\.\d+)?`;
const six = (line, fourth, others) =>
  [0, 1, 2, 3, 4, 5].map((n) => line('abcdef'[n], n === 3 ? fourth : others(n))).join('\n');

test.each([
  ['a timestamp', (v) => `at 2026-12-25T10:20:${v}Z`, ['30', '31'], ['timestamps']],
  [
    'an address',
    (v) => `<Zone object at 0x7f${v}>\nthe format now`,
    ['3a9c1e7b40', '11d6b8e2a4'],
    ['0x[0-9a-f]+'],
  ],
  [
    'an address beside constants',
    (v) => `0xff 0xfe <Zone at 0x7f${v}>`,
    ['3a9c1e7b40', '11d6b8e2a4'],
    ['at 0x[0-9a-f]+'],
  ],
  ["Java's identity hash", (v) => `Zone@${v}`, ['1b6d3586', '4554617c'], ['Zone@[0-9a-f]+']],
  ['an epoch time', (v) => `{"now":17000000${v},"id":7}`, ['01234', '02345'], [`now":${EPOCH}`]],
  ['a time of day', (v) => `[10:20:${v}] ready`, ['30', '31'], [raw`\[\d\d?:\d\d:\d\d(?:[.,]\d+)?\] ready`]],
  ['a whole number', (v) => `pid ${v}. Done`, ['4123', '41234'], [raw`pid \d+`]],
  ['a fraction', (v) => `score: 0.${v}`, ['25', '3'], [raw`score: \d+(?:\.\d+)?`]],
  ['an id after a prefix', (v) => `see req_${v} for $1`, ['9f3a77c1', '0b12ee45'], ['req_[0-9a-f]+']],
  ['a temporary name', (v) => `/tmp/pack-${v}/out.xml`, ['Xk3dQa', 'p0LmZz'], ['pack-[A-Za-z0-9]+']],
  ['an id that has dashes', (v) => `id: ${v} ok`, ['V1St-XR8_Z5jd', 'q_9aLm3Pw-x0T'], [raw`id: [\w-]{1,17}`]],
  [
    'one of several alike',
    (v) => `a size 1\nb size 2\nc size ${v}\nd size 4`,
    ['30', '57'],
    [raw`c size \d+`],
  ],
  [
    'one of six times',
    (v) =>
      six(
        (name, time) => `${name} time: ${time}`,
        v,
        (n) => `0.00${n}`,
      ),
    ['0.017', '0.021'],
    [raw`time: \d+(?:\.\d+)?`],
  ],
  [
    'one of six epoch times',
    (v) =>
      six(
        (name, time) => `${name} seen ${time}`,
        v,
        (n) => 1600000000 + n,
      ),
    [1700000001, 1700000002],
    [`seen ${EPOCH}`],
  ],
  [
    'one of six durations',
    (v) =>
      six(
        (name, time) => `${name} ${time}ms`,
        v,
        () => 0,
      ),
    [1, 2],
    ['durations'],
  ],
  ['the order of lines', (v) => v, ['fn a\nfn b\nfn c', 'fn b\nfn a\nfn c'], ['line-order']],
  [
    'the order of lines, and a time',
    (v) => v,
    ['fn a\nfn b\ntook 3ms', 'fn b\nfn a\ntook 4ms'],
    ['durations', 'line-order'],
  ],
])('the rule for %s', (_, reply, [first, second], expected) => {
  const instability = describe(reply(first), reply(second));
  expect(namesOf(instability)).toEqual(expected);
  expect(load(`[${instability.scrub}]`)).toEqual(instability.rules);
  expect(instability.isReordered).toBe(expected.includes('line-order'));
});

test.each([
  [
    'page-2026-12-25T13-36-03-593Z.yml',
    'page-2026-12-25T13-36-05-121Z.yml',
    'page-2027-01-02T03-04-05-006Z.yml',
  ],
  ['out_20261225_133603.log', 'out_20261225_133605.log', 'out_20270102_030405.log'],
  ['2026/12/25 13:36:03 ready', '2026/12/25 13:36:05 ready', '2027/01/02 03:04:05 ready'],
])('one rule for %s still fits next year', (first, second, later) => {
  const { rules } = describe(first, second);
  expect(rules).toHaveLength(1);
  expect(scrubText(later, rules[0])).toBe(scrubText(first, rules[0]));
});

test('two values in many places need two rules', () => {
  const packed = (id, folder) => {
    const structuredContent = { outputId: id, path: `/tmp/outputs/${folder}/out.xml` };
    const text = `${JSON.stringify(structuredContent)}\nUse the id ${id}.\nread(outputId="${id}")\nSaved to /tmp/outputs/${folder}/out.xml`;
    return { content: [{ type: 'text', text }], structuredContent };
  };
  expect(
    namesOf(describe(packed('9f3a77c10b12ee45', 'Xk3dQa'), packed('0c44d1e2aa907b3f', 'p0LmZz'))),
  ).toEqual([raw`\b[0-9a-f]{14,18}\b`, 'outputs/[A-Za-z0-9]+']);
});

test.each([
  ['every item', 'score', [1, 2], [3, 4], '/structuredContent/*/score'],
  ['one item', 'score', [1, 2, 3], [1, 9, 3], '/structuredContent/1/score'],
  ['one of several times', 'elapsedMs', [1, 2, 3], [1, 9, 3], '/structuredContent/*/elapsedMs'],
])('the pointer for a number in %s', (_, key, first, second, pointer) => {
  const [a, b] = [first, second].map((values) => ({
    structuredContent: values.map((value) => ({ [key]: value })),
  }));
  expect(namesOf(describe(a, b))).toEqual([pointer]);
});

test('a pointer rule also settles a pin on its value', () => {
  const [a, b] = [1, 2].map((n) => sample({ structuredContent: { n } }, { '1:/structuredContent/n': n }));
  expect(namesOf(describeDifference(a, b, 'scenario'))).toEqual(['/structuredContent/n']);
});

test.each([
  ['words within a line', 'red, green', 'green, red', true],
  ['numbered lines', '1. red\n2. green', '1. green\n2. red', true],
  [
    'the items of a list',
    { structuredContent: ['red', 'green'] },
    { structuredContent: ['green', 'red'] },
    true,
  ],
  ['an added line', 'one', 'one\ntwo three', false],
])('no rule is offered for %s', (_, first, second, isReordered) => {
  const { rules, isReordered: found } = describe(first, second);
  expect({ rules, isReordered: found }).toEqual({ rules: undefined, isReordered });
});

test('a rule that two runs gave also fits a third', () => {
  const characters = (set, length) =>
    fc.string({ unit: fc.constantFrom(...set), minLength: length, maxLength: length });
  const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
  const kinds = [
    characters('0123456789abcdef', 16),
    characters(`${LETTERS}${LETTERS.toUpperCase()}0123456789`, 8),
    characters('0123456789abcdef', 10).map((digits) => `0x7f${digits}`),
    fc.integer({ min: 1000, max: 4_000_000 }).map(String),
    fc.integer({ min: 1, max: 1e9 }).map((n) => (n / 1e6).toFixed(3)),
    fc.integer({ min: 0, max: 1e9 }).map((n) => String(1.7e12 + n)),
  ];
  const runs = fc.oneof(
    ...kinds.map((kind) => fc.uniqueArray(fc.noBias(kind), { minLength: 3, maxLength: 3 })),
  );
  const layouts = fc.constantFrom(
    'id: @',
    '{"id":"@","n":2}',
    '@',
    'made job_@.\n3 left',
    '/tmp/run-@/a',
    '@ is new',
  );
  const fits = (values, layout) => {
    const [first, second, third] = values.map((value) => layout.replace('@', value));
    const { rules } = describe(first, second);
    expect(rules.reduce(scrubText, third)).toBe(rules.reduce(scrubText, first));
  };
  fc.assert(fc.property(runs, layouts, fits), { seed: 1, numRuns: 400, endOnFailure: true });
});
