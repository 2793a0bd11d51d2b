import { expect, test } from 'vitest';
import { bisect } from '../../../src/commands/diff/bisect.js';

/** Bisects a text, in which each character is a commit's figure and `x` does not build. */
async function search(figures) {
  const tried = [];
  const measure = async (index) => (tried.push(index), figures[index] === 'x' ? undefined : figures[index]);
  const results = await bisect(figures.length, measure, (a, b) => a !== b);
  return { tried, seen: [...figures].map((figure, index) => (results.has(index) ? figure : '.')).join('') };
}

test('one change in 64 commits takes 8 measurements, wherever it is', async () => {
  for (let at = 1; at <= 64; at++) {
    const { tried, seen } = await search('1'.repeat(at).padEnd(65, '2'));
    expect([tried.length, seen.slice(at - 1, at + 1)]).toEqual([8, '12']);
  }
});

test.each([
  ['11211', '1...1'],
  ['112233', '112233'],
  ['1xx22', '1xx22'],
  ['xx1112x', 'xx1112x'],
  ['111x11112', '1...1.112'],
  ['xxx', 'xxx'],
])('%s is seen as %s, and no commit is tried twice', async (figures, expected) => {
  const { tried, seen } = await search(figures);
  expect(seen).toBe(expected);
  expect(new Set(tried).size).toBe(tried.length);
});
