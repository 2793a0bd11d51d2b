import { describe, expect, test } from 'vitest';
import { sentBy } from '../../../src/engine/clients/clients.ts';
import { readCaptures } from '../../clients/captures.js';
import { tokens } from '../../support/oracle.js';

const withoutTime = (text) => text.replace(/(?<=Wall time:? )[\d.]+/, '');

describe.each(readCaptures())('the capture $tool', ({ sent, ...call }) => {
  test.each(Object.keys(sent))('is what the rule of %s gives, to within 3 tokens', (client) => {
    const { text } = sentBy(client, call);
    expect(Math.abs(tokens(text) - tokens(sent[client]))).toBeLessThanOrEqual(3);
    expect(Math.abs(withoutTime(text).length - withoutTime(sent[client]).length)).toBeLessThanOrEqual(4);
  });
});

const text = { type: 'text', text: 'A chart' };
const image = { type: 'image', mimeType: 'image/png', data: 'AAAA' };
const structuredContent = { count: 2 };

test.each([
  ['the blocks', { content: [text, image] }, 'A chart', 1],
  ['structuredContent in place of the text', { content: [text, image], structuredContent }, '{"count":2}', 1],
  ['the text of an error', { content: [text, image], structuredContent, isError: true }, 'A chart', 0],
])('claude-code sends %s', (_, result, expected, attachments) => {
  const sent = sentBy('claude-code', { tool: 'chart', result });
  expect([sent.text, sent.media.length]).toEqual([expected, attachments]);
});

test.each([
  ['codex', 1],
  ['codex-script', 0],
  ['gemini-cli', 1],
  ['opencode', 1],
  ['openai-agents', 1],
  ['vercel-ai', 1],
  ['langchain', 1],
])('%s attaches %i image', (client, attachments) => {
  expect(sentBy(client, { tool: 'chart', result: { content: [text, image] } }).media).toHaveLength(
    attachments,
  );
});
