import { describe, expect, it } from 'vitest';
import { importCalls } from '../../../src/commands/add/import.js';
import { findSave } from '../../../src/commands/add/saves.js';
import { valueToSave } from '../../../src/engine/measure/save.js';
import { Folder } from '../../support/project.js';

const lines = (...values) => values.map((value) => `${JSON.stringify(value)}\n`).join('');
const reply = (text) => ({ content: [{ type: 'text', text }] });
const args = { q: 'slow' };
const use = (id, name) => ({ message: { content: [{ type: 'tool_use', id, name, input: args }] } });
const codex = (payload) => ({ type: 'event_msg', payload });
const gemini = (more) => ({
  id: 'm2',
  toolCalls: [
    {
      id: 'c1',
      name: 'mcp_tickets_web.search',
      args,
      status: 'success',
      result: [{ functionResponse: { response: { output: '2 hits' } } }],
      ...more,
    },
  ],
});
const CLAUDE = lines(use('t1', 'mcp__tickets__web_search'), use('t1', 'mcp__tickets__web_search'), {
  message: { content: [{ type: 'tool_result', tool_use_id: 't1', content: '2 hits' }] },
});
const read = (log) => importCalls('log', new Folder({ log }).root, ['web.search', 'search']);

describe('a log', () => {
  it.each(
    Object.entries({
      'JSON-RPC lines': lines(
        { jsonrpc: '2.0', id: 3, method: 'tools/call', params: { name: 'web.search', arguments: args } },
        { jsonrpc: '2.0', id: 3, result: reply('2 hits') },
      ),
      'Claude Code, forked': CLAUDE,
      'Claude Code, saved on Windows and cut short': `\ufeff${CLAUDE.replaceAll('\n', '\r\n')}{"message":`,
      'Claude Code, in UTF-16': Buffer.from(`\ufeff${CLAUDE}`, 'utf16le'),
      'Claude Code, with another server that has such a tool':
        lines(use('a', 'mcp__docs__search'), use('b', 'mcp__docs__page')) + CLAUDE,
      'Codex, paginated': lines(
        codex({
          item: {
            type: 'McpToolCall',
            id: 'c1',
            server: 'tickets',
            tool: 'web.search',
            arguments: args,
            result: reply('2 hits'),
          },
        }),
      ),
      'Codex, in two shapes': lines(
        codex({
          type: 'function_call',
          namespace: 'mcp__tickets__',
          name: 'web_search',
          arguments: JSON.stringify(args),
          call_id: 'c1',
        }),
        codex({
          type: 'mcp_tool_call_end',
          call_id: 'c1',
          invocation: { server: 'tickets', tool: 'web.search', arguments: args },
          result: { Ok: reply('2 hits') },
        }),
      ),
      'Gemini CLI, written twice': lines(gemini({ status: 'executing' }), gemini()),
      'Gemini CLI, as one document': JSON.stringify(
        { messages: [gemini({ name: 'cut', displayName: 'web.search (tickets MCP Server)' })] },
        null,
        2,
      ),
    }),
  )('of %s gives its one call', async (_, log) => {
    expect(await read(log)).toMatchObject([{ tool: 'web.search', args, uses: 1, result: reply('2 hits') }]);
  });

  it("with only another server's calls is refused, and names them", async () => {
    await expect(read(lines(use('a', 'mcp__docs__page')))).rejects.toThrow('It calls page');
  });
});

describe('a save rule', () => {
  it('outlives a change from compact to indented JSON, and back', () => {
    const data = {
      ok: true,
      channels: [
        { id: 'C01AB', name: 'a' },
        { name: 'b', id: 'C02CD' },
      ],
    };
    const replies = [JSON.stringify(data), JSON.stringify(data, null, 2)].map(reply);
    for (const [first, later] of [replies, replies.toReversed()])
      for (const value of ['C01AB', 'C02CD'])
        expect(valueToSave('id', findSave(first, value), later, { rule: '', seconds: 5 })).toEqual({ value });
  });

  it.each([
    ['{"handle":"@"}', 'ab12cd34', 'x9'],
    ['- Task ID: `c-71`\n- Task ID: `@`', 'c-72', 'd-1000'],
    ['Created note @.', 'n_17a', 'n_2b'],
    ['@', '9f3a-77c1', '0000-1'],
    ['Saved 7 rows to @.', '/tmp/a1/out.csv', '/tmp/b22/out.csv'],
    ['Found 7 tasks. Next is #@', '7', '12'],
  ])('finds what stands in %j in a later run', (text, captured, later) => {
    const save = findSave(reply(text.replace('@', captured)), captured);
    expect(valueToSave('id', save, reply(text.replace('@', later)), { rule: '', seconds: 5 })).toEqual({
      value: later,
    });
  });
});
