import fc from 'fast-check';
import { expect, test } from 'vitest';
import { align } from '../../../src/commands/explain/change/diff.ts';
import { countFields } from '../../../src/commands/explain/cost/breakdown.ts';
import { splitIntoSegments } from '../../../src/commands/explain/cost/segments.ts';
import { findDocuments } from '../../../src/commands/explain/json-tree.ts';
import { REWRITES } from '../../../src/commands/explain/waste/waste.ts';
import { loadTokenizer } from '../../../src/engine/tokenizer/tokenizer.ts';
import { tokens } from '../../support/oracle.js';
import { total } from './samples.js';

const tokenizer = await loadTokenizer('cl100k_base');
const holds = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 5, numRuns });

const strings = fc
  .array(fc.constantFrom('a', ' ', '\n', '"', '\\', 'é', '😀', '/', '1|', '\x1b[0m'), { maxLength: 8 })
  .map((parts) => parts.join(''));
const values = fc.oneof(
  fc.jsonValue({ maxDepth: 3 }),
  strings,
  fc.array(fc.record({ id: fc.nat(), note: strings })),
);
const documents = fc
  .tuple(fc.dictionary(strings, values, { minKeys: 1, maxKeys: 4 }), fc.constantFrom(0, 2, '\t'))
  .map(([value, indent]) => JSON.stringify(value, null, indent));

test('the fields of any JSON add up to its count', () => {
  holds(300, documents, (text) => {
    expect(total([...countFields([text], tokenizer).values()].map((field) => field.tokens))).toBe(
      tokens(text),
    );
  });
});

test('the segments of any text hold all of it, and add up to its count', () => {
  holds(300, fc.array(fc.oneof(documents, strings), { maxLength: 3 }), (parts) => {
    const text = parts.join('\n');
    const segments = splitIntoSegments([text], tokenizer);
    expect(segments.map((segment) => segment.text).join('')).toBe(text.replaceAll('\n', ''));
    expect(total(segments.map((segment) => segment.tokens))).toBe(tokens(text));
  });
});

test('whatever is taken for JSON in a damaged document is JSON', () => {
  holds(500, documents, fc.nat(), fc.constantFrom('', ',', '"', '\\', '}', '0', '\n'), (text, at, patch) => {
    const damaged = text.slice(0, at % text.length) + patch + text.slice((at % text.length) + 1);
    for (const { start, end } of findDocuments(damaged).filter(({ isPython }) => !isPython))
      expect(() => JSON.parse(damaged.slice(start, end))).not.toThrow();
  });
});

test('JSON stays JSON without any kind of waste', () => {
  holds(200, documents, (text) => {
    for (const [code, rewrite] of Object.entries(REWRITES))
      expect(() => JSON.parse(rewrite(text)), code).not.toThrow();
  });
});

test('aligned items are equal and in order, also past the limit of the exact diff', () => {
  const list = fc.array(fc.nat(40).map(String), { maxLength: 900, size: 'max' });
  holds(40, list, list, (before, after) => {
    const pairs = align(before, after);
    expect(pairs.map(([left]) => before[left])).toEqual(pairs.map(([, right]) => after[right]));
    expect(
      pairs.every((pair, at) => at === 0 || (pair[0] > pairs[at - 1][0] && pair[1] > pairs[at - 1][1])),
    ).toBe(true);
  });
});
