import { atPointer, isObject, type JsonObject, parseJson } from '../../support/json.js';

// Each reader looks at one entry of a log, and yields the calls and the replies in it. None of these formats is
// documented, so a reader takes the least that it needs and passes over the rest.

/** A call, a reply, or both. An `id` joins the two, and shows that an entry was written twice. */
export interface Logged {
  id?: unknown;
  /** The tool's name as the client wrote it, which may have the server's name in it. */
  name?: unknown;
  server?: unknown;
  args?: unknown;
  result?: unknown;
}

const listAt = (value: unknown, pointer: string): JsonObject[] =>
  [atPointer(value, pointer)].flat().filter(isObject);
const asResult = (content: unknown, isError = false) => ({
  content: typeof content === 'string' ? [{ type: 'text', text: content }] : content,
  isError,
});

function* readJsonRpc({ jsonrpc, id, method, params, result, error }: JsonObject): Generator<Logged> {
  // Each session counts its ids from the start, so they cannot show a repeat.
  const [name, args] = ['/name', '/arguments'].map((pointer) => atPointer(params, pointer));
  if (method === 'tools/call') yield { id: { reused: id }, name, args };
  else if (jsonrpc && method === undefined)
    yield { id: { reused: id }, result: error ? { isError: true } : result };
}

function* readInspector({ message, response }: JsonObject): Generator<Logged> {
  for (const part of [message, response].filter(isObject)) yield* readJsonRpc(part);
}

function* readClaudeCode(entry: JsonObject): Generator<Logged> {
  for (const block of listAt(entry, '/message/content')) {
    const [, server, name] = /^mcp__(.+?)__(.+)$/.exec(String(block.name)) ?? [];
    if (block.type === 'tool_use' && name) yield { id: block.id, server, name, args: block.input };
    if (block.type !== 'tool_result') continue;
    const structuredContent = atPointer(entry, '/mcpMeta/structuredContent');
    yield {
      id: block.tool_use_id,
      result: { ...asResult(block.content, block.is_error === true), structuredContent },
    };
  }
}

function* readCodex({ payload }: JsonObject): Generator<Logged> {
  if (!isObject(payload)) return;
  const { type, item, invocation, call_id: id } = payload;
  if (isObject(item) && item.type === 'McpToolCall') {
    const result = item.status === 'failed' ? { isError: true } : item.result;
    yield { id: item.id, server: item.server, name: item.tool, args: item.arguments, result };
  } else if (type === 'mcp_tool_call_end' && isObject(invocation)) {
    const result = atPointer(payload, '/result/Ok') ?? { isError: true };
    yield { id, server: invocation.server, name: invocation.tool, args: invocation.arguments, result };
  } else if (type === 'function_call') {
    const joined = [payload.namespace, payload.name].join('__').replace(/^__/, '');
    const [, server, name] = /^(?:mcp__)?(.+?)__(?:__)?(.+)$/.exec(joined) ?? [];
    if (name) yield { id, server, name, args: parseJson(String(payload.arguments)) };
  }
}

function* readGemini(entry: JsonObject): Generator<Logged> {
  const messages = [entry, ...listAt(entry, '/messages'), ...listAt(entry, '/$set/messages')];
  for (const call of messages.flatMap((message) => listAt(message, '/toolCalls'))) {
    const [, whole, server] = /^(.+) \((.+) MCP Server\)$/.exec(String(call.displayName)) ?? [];
    const output = atPointer(call, '/result/0/functionResponse/response/output');
    const result = /^(success|error|cancelled)$/.test(String(call.status))
      ? asResult(output, call.status !== 'success')
      : undefined;
    if (whole || String(call.name).startsWith('mcp_'))
      yield { id: call.id, server, name: whole ?? call.name, args: call.args, result };
  }
}

export const READERS = {
  'JSON-RPC lines': readJsonRpc,
  "the MCP Inspector's export": readInspector,
  'Claude Code': readClaudeCode,
  Codex: readCodex,
  'Gemini CLI': readGemini,
};

/** Finds the tool that a client means by `name`. Clients replace unusual characters, and Gemini CLI adds and cuts. */
export function matchTool(name: string, tools: readonly string[]): string | undefined {
  if (tools.includes(name)) return name;
  const plain = (text: string) => text.replace(/[^A-Za-z\d]/g, '_');
  const tail = plain(name.split('...').at(-1)!);
  const fits = (tool: string) =>
    plain(tool) === plain(name) ||
    (name.startsWith('mcp_') &&
      (tail.endsWith(`_${plain(tool)}`) || (name.includes('...') && plain(tool).endsWith(tail))));
  return tools.filter(fits).sort((a, b) => b.length - a.length)[0];
}
