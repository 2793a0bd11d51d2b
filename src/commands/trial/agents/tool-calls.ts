// These functions read a run's tool calls from each agent's output.

import type { ToolCalls } from '../../../report/trial.js';
import { atPointer, isObject, type JsonObject } from '../../../support/json.js';
import { amountAt, asCount, eventsOf } from './output.js';

/**
 * Codex reports these built-in tools as MCP calls. They succeed even if no server has started, so they get no
 * `mcp__` prefix and do not count as MCP use.
 */
const CODEX_OWN_TOOLS = ['list_mcp_resources', 'list_mcp_resource_templates'];
const CODEX_TOOL_ITEMS = ['command_execution', 'file_change', 'web_search'];

export function isMcpTool(name: string): boolean {
  return name.startsWith('mcp_');
}

/**
 * Claude's `stream-json` shows every call, but its plain `json` shows only the denied calls. For plain
 * `json`, this returns the denied calls if one of them is to an MCP tool, and otherwise undefined.
 */
export function claudeCalls(events: unknown[], result: JsonObject | undefined): ToolCalls[] | undefined {
  const blocksOf = (role: string, type: string) =>
    eventsOf(
      eventsOf(events, role).flatMap((event) => objectsAt(event, '/message/content')),
      type,
    );
  const denials = objectsAt(result, '/permission_denials');
  const denied = denials.map(({ tool_name }) => oneCall(tool_name, false));
  const isStream = ['system', 'assistant'].some((type) => eventsOf(events, type).length > 0);
  if (!isStream) return denied.some(({ name }) => isMcpTool(name)) ? denied : undefined;

  const deniedIds = new Set(denials.map(({ tool_use_id }) => tool_use_id));
  const errors = new Map(blocksOf('user', 'tool_result').map((block) => [block.tool_use_id, block.is_error]));
  // A call without a `tool_result` counts as failed only if the run was cut off before its final result.
  const succeeded = (id: unknown) => (errors.has(id) ? errors.get(id) !== true : result !== undefined);
  const allowed = blocksOf('assistant', 'tool_use').filter(({ id }) => !deniedIds.has(id));
  return [...allowed.map(({ id, name }) => oneCall(name, succeeded(id))), ...denied];
}

export function codexCalls(events: unknown[]): ToolCalls[] {
  const items = eventsOf(events, 'item.completed').flatMap(({ item }) => (isObject(item) ? [item] : []));
  return items.flatMap(({ type, server, tool, status = 'completed', error }) => {
    const succeeded = status === 'completed' && !error;
    if (CODEX_TOOL_ITEMS.includes(String(type))) return oneCall(type, succeeded);
    if (type !== 'mcp_tool_call') return [];
    const name = String(tool);
    return oneCall(CODEX_OWN_TOOLS.includes(name) ? name : `mcp__${String(server)}__${name}`, succeeded);
  });
}

export function geminiCalls(result: unknown): ToolCalls[] | undefined {
  const byName = atPointer(result, '/stats/tools/byName');
  if (!isObject(byName)) return undefined;
  return Object.entries(byName).map(([name, stats]) => {
    const count = (key: string) => asCount(amountAt(stats, `/${key}`)) ?? 0;
    const succeeded = count('success');
    return { name, succeeded, failed: Math.max(count('fail'), count('count') - succeeded) };
  });
}

/** Each item of the list is a tool's name, or `{ name, error }`. */
export function listedCalls(list: unknown): ToolCalls[] | undefined {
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
