import fc from 'fast-check';
import { expect, test } from 'vitest';
import { repliesOfSnapshot } from '../../../src/engine/snapshots/earlier.js';
import { decodeSnapshot } from '../../../src/engine/snapshots/folder.js';
import { isSnapshotName, snapshotName } from '../../../src/engine/snapshots/names.js';
import { snapshotText } from '../../../src/engine/snapshots/text.js';

const text = (value) => ({ type: 'text', text: value });
const snapshotOf = (result) => snapshotText('scenario', [{ tool: 't', result }]);
const image = (data) => ({ type: 'image', mimeType: 'image/png', data });

test('the form that committed snapshots have', () => {
  const content = [text('one\n\n\ttwo \r\n'), text('{"a":[1]}'), image('AAAA')];
  const replies = [
    { tool: 'read', result: { content, structuredContent: { b: 1 }, _meta: { at: 5 } } },
    { tool: 'fail', result: { isError: true, error: { code: -1, message: 'No' } } },
  ];
  expect(snapshotText('scenario', replies)).toMatchInlineSnapshot(`
    "# lumen-bench snapshot 1

    == reply "read"
    -- text
    | one
    |
    "\\ttwo \\r"
    |
    -- text as JSON
    {
      "a": [
        1
      ]
    }
    -- blob
    {
      "mimeType": "image/png",
      "bytes": 3,
      "sha256": "63c1dd951ffedf6f7fd968ad4efa39b8ed584f162f46e715114ee184f8de9201",
      "beginning": "AAAA"
    }
    -- structuredContent
    {
      "b": 1
    }

    == failure "fail"
    -- error
    {
      "code": -1,
      "message": "No"
    }
    "
  `);
});

test('any text and JSON come back, also after an editor or a Windows checkout', () => {
  const pieces = fc.constantFrom(
    '\n',
    '\r',
    ' ',
    '\t',
    '|',
    '"',
    '== ',
    '-- text',
    '\ufeff',
    '\ud800',
    '\u00a0',
    'a',
    '{"a":1}',
  );
  const anyText = fc.oneof(fc.string({ unit: pieces }), fc.string({ unit: 'binary' }), fc.json());
  const anyJson = fc.json({ stringUnit: 'binary' }).map((json) => JSON.parse(json));
  const result = fc.record({
    content: fc.array(anyText.map(text), { maxLength: 3 }),
    structuredContent: anyJson,
  });
  const replies = fc.array(fc.record({ tool: anyText, result }), { minLength: 1, maxLength: 2 });
  const comesBack = (original) => {
    const snapshot = snapshotText('scenario', original);
    const edited = `\ufeff${snapshot
      .replace(/[^\S\n]+$/gm, '')
      .trimEnd()
      .replaceAll('\n', '\r\n')}`;
    expect(decodeSnapshot(Buffer.from(edited))).toBe(snapshot);
    expect(JSON.stringify(repliesOfSnapshot(snapshot))).toBe(JSON.stringify(original));
  };
  fc.assert(fc.property(replies, comesBack), { seed: 1, numRuns: 300 });
});

test('a definition comes back whole', () => {
  const replies = [{ tool: 't', result: { name: 't', annotations: { readOnlyHint: true } } }];
  expect(repliesOfSnapshot(snapshotText('definition', replies))).toEqual(replies);
});

test.each([
  ['text', (end) => ({ content: [text(`${'word '.repeat(100_000)}${end}`)] })],
  ['structured content', (end) => ({ content: [], structuredContent: [...Array(100_000).keys(), end] })],
  ['many blocks', (end) => ({ content: [...Array(50_000).fill(text('some words')), text(end)] })],
  ['a blob', (end) => ({ content: [image(`${'A'.repeat(500_000)}${end}`)] })],
])('large %s is stored short, and a change at its end still shows', (_, resultOf) => {
  const [first, second] = ['AAAA', 'BBBB'].map((end) => snapshotOf(resultOf(end)));
  expect(first.length).toBeLessThan(4000);
  expect(second).not.toBe(first);
});

test('a blob comes back if the present reply still holds it', () => {
  const present = [{ tool: 't', result: { content: [image('A'.repeat(400))] } }];
  expect(repliesOfSnapshot(snapshotText('scenario', present), present)).toEqual(present);
});

test('names are valid on Windows, and differ even if case is ignored', () => {
  const ids = [
    'a',
    'A',
    'a/b',
    'a.b',
    'a_b',
    'a b',
    'a:b',
    'a+b',
    'a\\b',
    '../a',
    'con',
    'a.',
    'a?*<>|"',
    'é',
    'e\u0301',
  ];
  const names = [...ids, 'x'.repeat(300), 'x'.repeat(301)].map((id) =>
    snapshotName({ kind: 'scenario', id }),
  );
  expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(names.length);
  for (const name of names)
    expect([name, isSnapshotName(name)]).toEqual([expect.stringMatching(/^[\w.+@-]{1,100}$/), true]);
  expect(snapshotName({ kind: 'scenario', id: 'slim:read/top' })).toBe('scenario.slim+read.top.txt');
  expect(['scenario./../a.txt', 'notes.txt', 'scenario.a.txt.bak'].some(isSnapshotName)).toBe(false);
});
