import { describe, expect, test } from 'vitest';
import { readAgentOutput } from '../../../src/commands/trial/agent-output.js';

// These outputs are written from each maker's description of its format. `npm run test:clients` runs the real Codex and Gemini CLI.

const lines = (...events) => events.map((event) => JSON.stringify(event)).join('\n');
const usage = { input: 300, cached: 5000, output: 70 };

const claude = {
  type: 'result',
  subtype: 'success',
  is_error: false,
  num_turns: 4,
  total_cost_usd: 0.25,
  usage: {
    input_tokens: 100,
    cache_creation_input_tokens: 200,
    cache_read_input_tokens: 5000,
    output_tokens: 70,
  },
};
const codex = {
  type: 'turn.completed',
  usage: { input_tokens: 5300, cached_input_tokens: 5000, output_tokens: 70, reasoning_output_tokens: 30 },
};
const gemini = {
  response: 'Done.',
  stats: {
    models: {
      large: {
        api: { totalRequests: 3 },
        tokens: {
          prompt: 5190,
          input: 190,
          cached: 5000,
          candidates: 30,
          thoughts: 30,
          tool: 10,
          total: 5260,
        },
      },
      small: { api: { totalRequests: 1 }, tokens: { prompt: 100, candidates: 10, total: 110 } },
    },
  },
};
const json = {
  format: 'json',
  pointers: { input: ['/in'], cached: ['/hit'], output: ['/out', '/thought'], error: '/error' },
};
const read = (format, stdout) => readAgentOutput(stdout, typeof format === 'string' ? { format } : format);

test.each([
  ['claude', lines(claude), { turns: 4, dollars: 0.25 }],
  ['codex', lines({ type: 'thread.started' }, codex), {}],
  ['gemini', JSON.stringify(gemini, null, 2), { turns: 4 }],
  [{ ...json, inputIncludesCached: true }, lines({ in: 5300, hit: 5000, out: 40, thought: 30 }), {}],
  [{ ...json, inputIncludesCached: false }, lines({ in: 300, hit: 5000, out: 40, thought: 30 }), {}],
])('cached input is counted once: %j', (format, stdout, figures) => {
  const { toolCalls, ...output } = read(format, stdout);
  expect(output).toEqual({ usage, ...figures });
});

describe('tool calls', () => {
  const ok = (name) => ({ name, succeeded: 1, failed: 0 });
  const failed = (name) => ({ name, succeeded: 0, failed: 1 });
  const use = (id, name) => ({ type: 'assistant', message: { content: [{ type: 'tool_use', id, name }] } });
  const answer = (id, fields) => ({
    type: 'user',
    message: { content: [{ type: 'tool_result', tool_use_id: id, ...fields }] },
  });
  const denying = (name) => ({ ...claude, permission_denials: [{ tool_name: name, tool_use_id: 'c' }] });
  const item = (fields) => ({ type: 'item.completed', item: fields });
  const mcp = (tool, status) => ({ type: 'mcp_tool_call', server: 'srv', tool, status });
  const stream = [
    use('a', 'Read'),
    answer('a'),
    use('b', 'mcp__srv__find'),
    answer('b', { is_error: true }),
    use('c', 'mcp__srv__edit'),
    answer('c', { is_error: true }),
    denying('mcp__srv__edit'),
  ];
  const streamed = [ok('Read'), failed('mcp__srv__find'), failed('mcp__srv__edit')];
  const byName = { mcp_srv_read: { count: 3, success: 2, fail: 1 } };

  test.each([
    ["Claude's stream", 'claude', lines(...stream), streamed],
    ["Claude's verbose list", 'claude', JSON.stringify(stream), streamed],
    ['a stream with no call', 'claude', lines({ type: 'system', subtype: 'init' }, claude), []],
    ['a stream that was cut off', 'claude', lines(use('a', 'mcp__srv__find')), [failed('mcp__srv__find')]],
    ['a result alone', 'claude', lines(denying('Bash')), undefined],
    [
      'a result with a denied MCP call',
      'claude',
      lines(denying('mcp__srv__edit')),
      [failed('mcp__srv__edit')],
    ],
    [
      "Codex's items",
      'codex',
      lines(
        { type: 'item.started', item: mcp('read', 'in_progress') },
        item(mcp('read', 'completed')),
        item(mcp('edit', 'failed')),
        item(mcp('list_mcp_resources', 'completed')),
        item({ type: 'command_execution', status: 'declined' }),
        item({ type: 'agent_message' }),
        codex,
      ),
      [ok('mcp__srv__read'), failed('mcp__srv__edit'), ok('list_mcp_resources'), failed('command_execution')],
    ],
    [
      "Gemini CLI's statistics",
      'gemini',
      lines({ stats: { ...gemini.stats, tools: { byName } } }),
      [{ name: 'mcp_srv_read', succeeded: 2, failed: 1 }],
    ],
    ['Gemini CLI without them', 'gemini', lines(gemini), undefined],
    [
      'a list at a pointer',
      { ...json, pointers: { ...json.pointers, toolCalls: '/calls' } },
      lines({ in: 1, calls: ['grep', { name: 'read' }, { name: 'edit', error: 'denied' }] }),
      [ok('grep'), ok('read'), failed('edit')],
    ],
  ])('%s', (_name, format, stdout, calls) => expect(read(format, stdout).toolCalls).toEqual(calls));
});

describe('claude', () => {
  test('subagents count', () => {
    const model = { inputTokens: 1, cacheCreationInputTokens: 2, cacheReadInputTokens: 4, outputTokens: 8 };
    const reading = read('claude', lines({ ...claude, modelUsage: { a: model, b: model } }));
    expect(reading.usage).toEqual({ input: 6, cached: 8, output: 16 });
  });

  test.each([
    ['a verbose list', JSON.stringify([{ type: 'system' }, claude])],
    ['a stream', lines({ type: 'assistant', usage: { input_tokens: 1, output_tokens: 1 } }, claude)],
    ['a byte-order mark and CRLF', `\ufeff${JSON.stringify(claude, null, 2).replaceAll('\n', '\r\n')}\r\n`],
    ['indented JSON among notices', `[warn] old\n{ not json\n${JSON.stringify(claude, null, 2)}\nBye`],
  ])('reads %s', (_name, stdout) => {
    expect(read('claude', stdout).usage).toEqual(usage);
  });

  test.each([
    [{ is_error: true, result: 'Not logged in' }, 'Not logged in'],
    [{ subtype: 'error_max_turns', errors: [] }, 'error_max_turns'],
  ])('%j is a failure that keeps its usage', (fields, error) => {
    expect(read('claude', lines({ ...claude, ...fields }))).toMatchObject({ usage, error });
  });
});

describe('codex', () => {
  const error = { type: 'error', message: 'Reconnecting' };

  test('the last total stands for all turns', () => {
    const first = { type: 'turn.completed', usage: { input_tokens: 9, output_tokens: 9 } };
    expect(read('codex', lines(first, codex))).toMatchObject({ usage });
  });

  test('an error is a failure unless a turn completes after it', () => {
    expect(read('codex', lines(error, codex)).error).toBe(undefined);
    expect(read('codex', lines(codex, error)).error).toBe('Reconnecting');
    expect(read('codex', lines({ type: 'turn.failed', error: { message: 'quota' } })).error).toBe('quota');
  });
});

test('gemini and json report their errors', () => {
  expect(read('gemini', lines({ ...gemini, error: { message: 'quota' } })).error).toBe('quota');
  expect(read(json, lines({ error: 'quota' }))).toMatchObject({ error: 'quota', usage: undefined });
});

test.each([
  ['claude', ''],
  ['claude', lines(claude).slice(0, -20)],
  ['claude', lines({ ...claude, usage: { input_tokens: 0, output_tokens: 0 } })],
  ['claude', lines({ ...claude, usage: { output_tokens: 5 } })],
  ['claude', lines(codex)],
  ['codex', lines({ ...codex, usage: { input_tokens: 5, cached_input_tokens: 9, output_tokens: 1 } })],
  ['gemini', lines({ stats: { models: {} } })],
  ['gemini', 'null'],
  [json, lines({ in: 5, out: 1, thought: 1 })],
  [json, lines({ in: '5', hit: 0, out: 1, thought: 1 })],
  [json, lines({ in: 5.5, hit: 0, out: 1, thought: 1 })],
  [json, lines({ in: 5, hit: 0, out: 9, thought: -1 })],
])('no usage is made up: %j, %s', (format, stdout) => {
  expect(read(format, stdout).usage).toBe(undefined);
});
