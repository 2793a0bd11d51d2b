import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { sentBy } from '../../../src/engine/clients/clients.ts';
import { loadCounter } from '../../../src/engine/count/counter.ts';

const count = await loadCounter('cl100k_base');
const captures = readFileSync(new URL('../../clients/captures.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

describe.each(captures)('the capture $tool', ({ sent, ...call }) => {
  it.each(Object.keys(sent))('is what the rule of %s gives, to within 3 tokens', (client) => {
    expect(Math.abs(count(sentBy(client, call).text) - count(sent[client]))).toBeLessThanOrEqual(3);
  });
});
