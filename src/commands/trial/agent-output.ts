// Reads a run's tokens, cost and tool calls from what each agent prints.

import type { AgentConfig } from '../../config/sections/trial.js';
import type { ToolCalls, Usage } from '../../report/trial.js';
import { atPointer, isObject, type JsonObject, parseJson } from '../../support/json.js';
import { sum } from '../../support/numbers.js';
import { isMcpTool } from './tool-use.js';

/** What an agent's output reports about the run. */
export interface AgentOutput {
  usage?: Usage;
  turns?: number;
  dollars?: number;
  error?: string;
  /** Undefined if the output does not show tool calls. A tool can be listed more than once. */
  toolCalls?: ToolCalls[];
}

/**
 * Codex reports these built-in tools as MCP calls. They succeed even if no server has started, so they get no
 * `mcp__` prefix and do not count as MCP use.
 */
const CODEX_OWN_TOOLS = ['list_mcp_resources', 'list_mcp_resource_templates'];
const CODEX_TOOL_ITEMS = ['command_execution', 'file_change', 'web_search'];

export function readAgentOutput(stdout: string, agent: AgentConfig): AgentOutput {
  return { claude, codex, gemini, json }[agent.format](findDocuments(stdout), agent);
}

/**
 * Claude reports three input counts: plain, cache writes and cache reads. `input` is the first two, and
 * `cached` is the third. `modelUsage` is preferred to `usage`, because only `modelUsage` includes subagents.
 */
function claude(documents: unknown[]): AgentOutput {
  const events = documents.flat();
  const result = filterByType(events, 'result').at(-1);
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
  const turns = filterByType(documents, 'turn.completed');
  const tokens = (name: string, ifAbsent?: number) => amountAt(turns.at(-1), `/usage/${name}`, ifAbsent);
  const cached = tokens('cached_input_tokens', 0);
  // Codex also prints an `error` event when it reconnects, so only an error after the last turn is a failure.
  const afterLastTurn = documents.slice(documents.lastIndexOf(turns.at(-1)) + 1);
  const failure =
    filterByType(documents, 'turn.failed').at(-1) ?? filterByType(afterLastTurn, 'error').at(-1);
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

/**
 * Claude's `stream-json` shows every call, but its plain `json` shows only the denied calls. For plain
 * `json`, this returns the denied calls if one of them is to an MCP tool, and otherwise undefined.
 */
function claudeCalls(events: unknown[], result: JsonObject | undefined): ToolCalls[] | undefined {
  const findBlocks = (role: string, type: string) =>
    filterByType(
      filterByType(events, role).flatMap((event) => objectsAt(event, '/message/content')),
      type,
    );
  const denials = objectsAt(result, '/permission_denials');
  const denied = denials.map(({ tool_name }) => oneCall(tool_name, false));
  const isStream = ['system', 'assistant'].some((type) => filterByType(events, type).length > 0);
  if (!isStream) return denied.some(({ name }) => isMcpTool(name)) ? denied : undefined;

  const deniedIds = new Set(denials.map(({ tool_use_id }) => tool_use_id));
  const errors = new Map(
    findBlocks('user', 'tool_result').map((block) => [block.tool_use_id, block.is_error]),
  );
  // A call without a `tool_result` counts as failed only if the run was cut off before its final result.
  const succeeded = (id: unknown) => (errors.has(id) ? errors.get(id) !== true : result !== undefined);
  const allowed = findBlocks('assistant', 'tool_use').filter(({ id }) => !deniedIds.has(id));
  return [...allowed.map(({ id, name }) => oneCall(name, succeeded(id))), ...denied];
}

function codexCalls(events: unknown[]): ToolCalls[] {
  const items = filterByType(events, 'item.completed').flatMap(({ item }) => (isObject(item) ? [item] : []));
  return items.flatMap(({ type, server, tool, status = 'completed', error }) => {
    const succeeded = status === 'completed' && !error;
    if (CODEX_TOOL_ITEMS.includes(String(type))) return oneCall(type, succeeded);
    if (type !== 'mcp_tool_call') return [];
    const name = String(tool);
    return oneCall(CODEX_OWN_TOOLS.includes(name) ? name : `mcp__${String(server)}__${name}`, succeeded);
  });
}

function geminiCalls(result: unknown): ToolCalls[] | undefined {
  const byName = atPointer(result, '/stats/tools/byName');
  if (!isObject(byName)) return undefined;
  return Object.entries(byName).map(([name, stats]) => {
    const count = (key: string) => asCount(amountAt(stats, `/${key}`)) ?? 0;
    const succeeded = count('success');
    return { name, succeeded, failed: Math.max(count('fail'), count('count') - succeeded) };
  });
}

/** Each item of the list is a tool's name, or `{ name, error }`. */
function listedCalls(list: unknown): ToolCalls[] | undefined {
  if (!Array.isArray(list)) return undefined;
  return list.map((call) => (isObject(call) ? oneCall(call.name, !call.error) : oneCall(call, true)));
}

function oneCall(name: unknown, succeeded: boolean): ToolCalls {
  return { name: String(name), succeeded: Number(succeeded), failed: Number(!succeeded) };
}

function objectsAt(root: unknown, pointer: string): JsonObject[] {
  const list = atPointer(root, pointer);
  return Array.isArray(list) ? list.filter(isObject) : [];
}

/**
 * Finds the JSON values in an agent's output, and skips any other lines. A multi-line value is found if it is
 * pretty-printed: its outer brackets start their lines, and its inner brackets are indented.
 */
function findDocuments(stdout: string): unknown[] {
  const whole = parseJson(stdout.trim());
  if (whole !== undefined) return [whole];
  const lines = stdout.trim().split(/\r?\n/);
  const documents: unknown[] = [];
  let firstLine = -1;
  for (const [index, line] of lines.entries()) {
    if (/^[{[]/.test(line)) firstLine = index;
    if (firstLine < 0 || !/^[{[}\]]/.test(line)) continue;
    const value = parseJson(lines.slice(firstLine, index + 1).join('\n'));
    if (value !== undefined) documents.push(value);
    if (value !== undefined || firstLine < index) firstLine = -1;
  }
  return documents;
}

function filterByType(documents: unknown[], type: string): JsonObject[] {
  return documents.filter(isObject).filter((event) => event.type === type);
}

/**
 * Returns the non-negative number at `pointer`, or `ifAbsent` if nothing is there. Any other value gives NaN,
 * which also makes any sum that includes it NaN.
 */
function amountAt(root: unknown, pointer: string, ifAbsent = NaN): number {
  const value = atPointer(root, pointer) ?? ifAbsent;
  return typeof value === 'number' && value >= 0 ? value : NaN;
}

function asCount(value: number): number | undefined {
  return Number.isSafeInteger(value) && value >= 0 ? value : undefined;
}

function asDollars(value: number): number | undefined {
  return Number.isFinite(value) ? value : undefined;
}

/** Every real run uses tokens, so a usage of zero counts as missing. */
function asUsage(input: number, cached: number, output: number): Usage | undefined {
  const isValid = [input, cached, output].every((part) => asCount(part) !== undefined);
  return isValid && asCount(input + cached + output) ? { input, cached, output } : undefined;
}

function errorText(error: unknown): string | undefined {
  if (!error || (Array.isArray(error) && error.length === 0)) return undefined;
  const message = atPointer(error, '/message') ?? error;
  return typeof message === 'string' ? message : JSON.stringify(message);
}
