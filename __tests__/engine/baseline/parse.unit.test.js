import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DamagedBaseline, parseBaseline } from '../../../src/engine/baseline/parse.js';
import { serialiseBaseline } from '../../../src/engine/baseline/serialise.js';
import { bless, blessedText, check, definition, row, runOf } from '../compare/support.js';

const TEXT = blessedText(
  runOf([
    row([
      { text: 7, hidden: 90, clients: { codex: 9 } },
      { text: 3, clients: { codex: 3 } },
    ]),
    definition(12),
  ]),
);

function failureOf(text) {
  try {
    parseBaseline('b.json', text);
  } catch (error) {
    return { code: error.code, message: error.message, isReplaceable: error instanceof DamagedBaseline };
  }
}

test('a baseline is written as it was read', () => {
  expect(serialiseBaseline(parseBaseline('b.json', TEXT))).toBe(TEXT);
});

describe('a pinned value survives', () => {
  const survives = (value) => {
    const pinned = row(1, { pins: { '/a': value } });
    expect(check(pinned, bless(pinned)).problems).toEqual([]);
  };

  test.each([
    '1152921504606846976',
    '1e21',
    '1e-7',
    '-0',
    '1e999',
    'null',
    '{"__proto__":{"a":1},"<<":{"b":2},"toJSON":3}',
    '"\\ud800 \\u0085 \\u2028 \\ufeff \\u007f"',
    '"\\n<<<<<<< HEAD"',
    `${'['.repeat(250)}${']'.repeat(250)}`,
    `{"${'k'.repeat(2000)}":1}`,
  ])('%#', (json) => survives(JSON.parse(json)));

  test('whatever it is', () => {
    fc.assert(fc.property(fc.jsonValue({ stringUnit: 'binary' }), survives), { seed: 1, numRuns: 200 });
  });
});

test('a tool may be named __proto__', () => {
  const odd = definition(5, { id: '__proto__' });
  expect(check(odd, bless(odd)).row.status).toBe('unchanged');
});

test.each([
  [
    'a conflict',
    TEXT.replace(/.*"text".*\n/, '<<<<<<< HEAD\n$&=======\n$&>>>>>>> main\n'),
    /^b.json:8: .*conflict/,
  ],
  ['a conflict from the first line', `<<<<<<< HEAD\n${TEXT}`, /^b.json:1: .*conflict/],
  ['an empty file', ' \n', /is empty/],
  ['a stray word', TEXT.replace('"format": 3', '"format": two'), /not valid JSON/],
  ['a trailing comma', TEXT.replace('"cl100k_base"', '$&,'), /not valid JSON/],
  ['an entry twice', TEXT.replace('"scenario": {', '$& "s": {},'), /duplicate key "s"/],
  [
    'a figure as text',
    TEXT.replace('"returned": 12', '"returned": "12"'),
    /:7: entries.definition.t.returned: expected a number/,
  ],
  [
    'an unknown kind',
    TEXT.replace('"instructions"', '"senario"'),
    /unknown key "senario". Did you mean "scenario"/,
  ],
  ['a kind named like a member of Object', TEXT.replace('"instructions"', '"constructor"'), /unknown key/],
  ['an unknown client', TEXT.replace('"codex"', '"kodex"'), /unknown key "kodex"/],
  ['a counting that never was', TEXT.replace('"counting": 2', '"counting": 0'), /counting: 0 is not valid/],
  ['endless nesting', TEXT.replace('"fixtures": {', `$& "a": ${'['.repeat(100_000)}`), /nested too deeply/],
])('%s is named, and bless may replace the file', (_, text, cause) => {
  expect(failureOf(text)).toEqual({
    code: 'bad-input',
    message: expect.stringMatching(cause),
    isReplaceable: true,
  });
});

test('a baseline that was cut off anywhere may be replaced', () => {
  for (let length = 1; length < TEXT.trimEnd().length; length++)
    expect(failureOf(TEXT.slice(0, length)), `at ${length}`).toMatchObject({ isReplaceable: true });
  expect(failureOf(TEXT.slice(0, 100)).message).toContain('truncated');
});

test.each([
  ['[1, 2, 3]', /not a lumen-bench/],
  ['[]', /not a lumen-bench/],
  ['"text"', /not a lumen-bench/],
  ['{ "name": "my-package" }', /not a lumen-bench/],
  ['{ "format": "csv", "rows": [] }', /not a lumen-bench/],
  ['{ "entries": { "main": "a.js" } }', /not a lumen-bench/],
  [
    '{ "format": 1, "command": "check", "fixtures": {}, "counting": 2, "rows": [], "run": {} }',
    /not a lumen-bench/,
  ],
  ['{ // settings\n "a": 1 }', /not a lumen-bench/],
  ['{"a":1}\n{"a":2}\n', /not a lumen-bench/],
  ['[section]\nkey = 1', /not a lumen-bench/],
  ['<<<<<<< HEAD\nnotes\n=======\n>>>>>>> main', /not a lumen-bench/],
  [TEXT.replace('"format": 3', '"format": 4'), /format 4.*Upgrade/],
  [TEXT.replace('"counting": 2', '"counting": 3'), /counting 3.*Upgrade/],
  [TEXT.replace('"counting": 2', '"counting": 3').slice(0, 100), /counting 3.*Upgrade/],
])('bless may not replace file %#', (text, cause) => {
  expect(failureOf(text)).toEqual({
    code: 'bad-input',
    message: expect.stringMatching(cause),
    isReplaceable: false,
  });
});
