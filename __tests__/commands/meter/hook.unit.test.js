import { expect, test } from 'vitest';
import { builtinReadIn } from '../../../src/commands/meter/hook.js';

const LINES = Array.from({ length: 400 }, (_, index) => `  const value${index} = 1;\n`);
const SOURCE = LINES.join('');
const PLAIN = { text: SOURCE, lines: 400, tokens: 400 };
const countLines = (text) => text.split('\n').length - 1;
const first = (count) => LINES.slice(0, count).join('');

const event = (input, response) => ({
  tool_name: 'Read',
  tool_input: { file_path: '/a.ts', ...input },
  tool_response: response,
});
const page = (fields) => ({ type: 'text', file: { startLine: 1, totalLines: 401, ...fields } });
const notice = '\nThe file was cut.\nShowing some lines.\n\n---\n';

test.each([
  ['the whole file', {}, page({ content: SOURCE, numLines: 401 }), 400, false],
  ['the whole file, without its text', {}, page({ numLines: 400 }), 400, false],
  ['a limit beyond its end', { offset: 1, limit: 2000 }, page({ content: SOURCE }), 400, false],
  ['numbered lines', {}, LINES.map((line, index) => `${index + 1}\t${line}`).join(''), 400, false],
  ['CRLF', {}, { llmContent: SOURCE.replaceAll('\n', '\r\n') }, 400, false],
  ['a range', { offset: 11, limit: 20 }, page({ content: first(20) }), 20, true],
  ['a range, without its text', { offset: 391 }, {}, 10, true],
  ['a first page', {}, page({ content: first(100), numLines: 100 }), 100, true],
  ['a first page, without its text', {}, page({ numLines: 120, truncatedByTokenCap: true }), 120, true],
  ['a page shorter than its limit', { limit: 2000 }, page({ numLines: 120 }), 120, true],
  ['a cut within the last line', {}, page({ numLines: 400, truncatedByTokenCap: true }), 400, true],
  ['a notice longer than the cut', {}, { llmContent: notice + first(399) }, 404, true],
  ['one long line cut', {}, { llmContent: SOURCE.replace('value7 = 1;', '...') }, 400, true],
])('%s', (_name, input, response, tokens, partial) => {
  const cost = builtinReadIn(event(input, response)).reply(countLines, PLAIN);
  expect([cost.tokens, cost.partial ?? false]).toEqual([tokens, partial]);
});

test.each([
  { tool_name: 'Edit' },
  { tool_name: 'mcp__files__read_file' },
  { hook_event_name: 'PreToolUse' },
  { tool_response: { type: 'file_unchanged' } },
  { tool_response: { error: { message: 'denied' } } },
])('%j is not a built-in read', (change) => {
  expect(builtinReadIn({ ...event({}, {}), ...change })).toBe(undefined);
});
