import { describe, expect, test } from 'vitest';
import { readAgentOutput } from '../../../src/commands/trial/agents/formats.js';
import { TrialProject } from './support/trial-project.js';

// These outputs are written from each maker's description of its format. None was captured from a live model.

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
  [{ format: 'claude' }, lines(claude), { turns: 4, dollars: 0.25 }],
  [{ format: 'codex' }, lines({ type: 'thread.started' }, codex), { turns: 1, dollars: null }],
  [{ format: 'gemini' }, JSON.stringify(gemini, null, 2), { turns: 4, dollars: null }],
  [{ ...json, inputIncludesCached: true }, lines({ in: 5300, hit: 5000, out: 40, thought: 30 }), {}],
  [{ ...json, inputIncludesCached: false }, lines({ in: 300, hit: 5000, out: 40, thought: 30 }), {}],
])('cached input is counted once: %j', async (agent, stdout, figures) => {
  const print = ({ project }, fs) => fs.readFileSync(`${project}/stdout`, 'utf8');
  const report = await new TrialProject(print, { agent, repeat: 1 }, { files: { stdout } }).trial();

  expect(report.runs[0]).toMatchObject({ status: 'completed', usage, ...figures });
  expect(report.summary.tokens).toEqual({ control: 5370, treatment: 5370 });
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
    expect(read('codex', lines(first, codex))).toMatchObject({ usage, turns: 2 });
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
