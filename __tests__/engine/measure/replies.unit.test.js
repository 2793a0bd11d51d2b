import { expect, onTestFinished, test, vi } from 'vitest';
import { Replies } from '../../../src/engine/measure/replies.js';

const row = (id) => ({ kind: 'scenario', id });
const large = (letter) => [
  { tool: 't', result: { content: [{ type: 'text', text: letter.repeat(3_000_000) }] } },
];

test('replies that do not fit in memory come back whole', () => {
  const replies = new Replies();
  const letters = [...'aébçd'];
  for (const letter of letters) replies.save(row(letter), large(letter));
  for (const letter of letters.toReversed()) expect(replies.load(row(letter))).toEqual(large(letter));
  expect(replies.load(row('other'))).toBeUndefined();
});

test('a reply that cannot be kept ends the run, so that no snapshot is written without it', () => {
  for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, `${import.meta.filename}/no-folder`);
  onTestFinished(() => vi.unstubAllEnvs());
  expect(() => new Replies().save(row('huge'), large('abc'))).toThrow(
    /reply of huge could not be kept.*free space/,
  );
});
