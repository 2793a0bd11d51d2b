import type { AgentConfig } from '../../../config/sections/trial.js';
import { atPointer, isObject } from '../../../support/json.js';
import { sum } from '../../../support/numbers.js';
import {
  type AgentOutput,
  amountAt,
  asCount,
  asDollars,
  asUsage,
  documentsIn,
  errorText,
  eventsOf,
} from './output.js';
import { claudeCalls, codexCalls, geminiCalls, listedCalls } from './tool-calls.js';

type Reader = (documents: unknown[], agent: AgentConfig) => AgentOutput;

const READERS: Record<AgentConfig['format'], Reader> = { claude, codex, gemini, json };

export function readAgentOutput(stdout: string, agent: AgentConfig): AgentOutput {
  return READERS[agent.format](documentsIn(stdout), agent);
}

/**
 * Claude reports three input counts: plain, cache writes and cache reads. `input` is the first two, and
 * `cached` is the third. `modelUsage` is preferred to `usage`, because only `modelUsage` includes subagents.
 */
function claude(documents: unknown[]): AgentOutput {
  const events = documents.flat();
  const result = eventsOf(events, 'result').at(-1);
  const toolCalls = claudeCalls(events, result);
  if (!result) return { toolCalls };
  const models = valuesAt(result, '/modelUsage');
  const tokens = (byModel: string, inUsage: string, ifAbsent?: number) =>
    models.length > 0
      ? addUp(models, `/${byModel}`, ifAbsent)
      : amountAt(result, `/usage/${inUsage}`, ifAbsent);
  const subtype = typeof result.subtype === 'string' ? result.subtype : '';
  const hasFailed = result.is_error === true || subtype.startsWith('error');
  return {
    usage: asUsage(
      tokens('inputTokens', 'input_tokens') +
        tokens('cacheCreationInputTokens', 'cache_creation_input_tokens', 0),
      tokens('cacheReadInputTokens', 'cache_read_input_tokens', 0),
      tokens('outputTokens', 'output_tokens'),
    ),
    turns: asCount(amountAt(result, '/num_turns')),
    dollars: asDollars(amountAt(result, '/total_cost_usd')),
    error: hasFailed ? (errorText(result.errors) ?? errorText(result.result) ?? subtype) : undefined,
    toolCalls,
  };
}

/**
 * Codex's `input_tokens` includes cached tokens, and `output_tokens` includes reasoning. Both are running
 * totals, so only the last turn is read. `turns` is left unset, because Codex counts all its work on a prompt
 * as one turn.
 */
function codex(documents: unknown[]): AgentOutput {
  const turns = eventsOf(documents, 'turn.completed');
  const tokens = (name: string, ifAbsent?: number) => amountAt(turns.at(-1), `/usage/${name}`, ifAbsent);
  const cached = tokens('cached_input_tokens', 0);
  // Codex also prints an `error` event when it reconnects, so only an error after the last turn is a failure.
  const afterLastTurn = documents.slice(documents.lastIndexOf(turns.at(-1)) + 1);
  const failure = eventsOf(documents, 'turn.failed').at(-1) ?? eventsOf(afterLastTurn, 'error').at(-1);
  return {
    usage: asUsage(tokens('input_tokens') - cached, cached, tokens('output_tokens')),
    error: errorText(failure?.error ?? failure),
    toolCalls: codexCalls(documents),
  };
}

/**
 * Gemini CLI's `prompt` count includes cached tokens, so they are subtracted. Its separate `tool` count is
 * billed as input and its `thoughts` count as output, so they are added to those.
 */
function gemini(documents: unknown[]): AgentOutput {
  const result = documents.findLast((value) => atPointer(value, '/stats') ?? atPointer(value, '/error'));
  const models = valuesAt(result, '/stats/models');
  const tokens = (name: string, ifAbsent?: number) => addUp(models, `/tokens/${name}`, ifAbsent);
  const cached = tokens('cached', 0);
  return {
    usage: asUsage(
      tokens('prompt') - cached + tokens('tool', 0),
      cached,
      tokens('candidates') + tokens('thoughts', 0),
    ),
    turns: asCount(addUp(models, '/api/totalRequests')) || undefined,
    error: errorText(atPointer(result, '/error')),
    toolCalls: geminiCalls(result),
  };
}

function json(documents: unknown[], agent: AgentConfig): AgentOutput {
  const pointers = agent.pointers!;
  const result =
    documents.findLast((value) => atPointer(value, pointers.input[0]!) !== undefined) ?? documents.at(-1);
  const amount = (...at: string[]) => sum(at.map((pointer) => amountAt(result, pointer)));
  const cached = amount(...(pointers.cached ?? []));
  const input = amount(...pointers.input) - (agent.inputIncludesCached ? cached : 0);
  const errorIn = (value: unknown) => pointers.error && errorText(atPointer(value, pointers.error));
  return {
    usage: asUsage(input, cached, amount(...pointers.output)),
    turns: pointers.turns ? asCount(amount(pointers.turns)) : undefined,
    dollars: pointers.cost ? asDollars(amount(pointers.cost)) : undefined,
    error: errorIn(result) ?? errorIn(documents.at(-1)),
    toolCalls: pointers.toolCalls ? listedCalls(atPointer(result, pointers.toolCalls)) : undefined,
  };
}

function valuesAt(root: unknown, pointer: string): unknown[] {
  const map = atPointer(root, pointer);
  return isObject(map) ? Object.values(map) : [];
}

function addUp(items: unknown[], pointer: string, ifAbsent?: number): number {
  return sum(items.map((item) => amountAt(item, pointer, ifAbsent)));
}
