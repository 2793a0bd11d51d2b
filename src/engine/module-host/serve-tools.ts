import { createInterface } from 'node:readline';
import { messageOf } from '../../support/errors.js';
import { isObject, type JsonObject } from '../../support/json.js';
import { exitWithError } from './user-module.js';

interface ToolModule {
  listTools(): unknown;
  callTool(name: unknown, args: unknown): unknown;
  instructions?: unknown;
}

const RESULT_KEYS = ['content', 'structuredContent', 'isError', '_meta', 'resultType'];

/** Serves a module as an MCP server over stdio, so that it is measured by the same code as any server. */
export async function serveTools(
  exports: JsonObject,
  file: string,
  send: (message: unknown) => void,
): Promise<void> {
  for (const name of ['listTools', 'callTool']) {
    if (typeof exports[name] !== 'function')
      exitWithError(`${file} does not export a function ${name}. Export it.`);
  }
  for await (const line of createInterface({ input: process.stdin })) {
    const { id, method, params } = JSON.parse(line) as { id?: number; method: string; params: JsonObject };
    if (id === undefined) continue;
    send({ jsonrpc: '2.0', id, result: await resultFor(exports as unknown as ToolModule, method, params) });
  }
}

async function resultFor(tools: ToolModule, method: string, params: JsonObject): Promise<unknown> {
  if (method === 'initialize')
    return { protocolVersion: params.protocolVersion, instructions: tools.instructions };
  if (method === 'tools/list') {
    const listed = await tools.listTools();
    return Array.isArray(listed) ? { tools: listed } : listed;
  }
  try {
    return asToolResult(await tools.callTool(params.name, params.arguments));
  } catch (error) {
    // Turn the exception into an `isError` result, as the MCP SDKs do when a tool handler throws.
    return { content: [{ type: 'text', text: messageOf(error) }], isError: true };
  }
}

function asToolResult(value: unknown): unknown {
  if (isToolResult(value)) return value;
  if (value === undefined)
    throw new Error('callTool returned nothing. Return a string, a JSON value or an MCP result.');
  return {
    content: [
      { type: 'text', text: typeof value === 'string' ? value : JSON.stringify(value, refuseOpaque) },
    ],
  };
}

/**
 * Throws for a value such as a Map, an Error or a stream. JSON would turn it into `{}`, hiding its real size.
 */
function refuseOpaque(_key: string, value: unknown): unknown {
  const kind = isObject(value)
    ? Object.prototype.toString.call(value).slice('[object '.length, -1)
    : 'Object';
  if (kind === 'Object' || Object.keys(value as object).length > 0) return value;
  throw new Error(
    `callTool returned a value of type ${kind}, which has no JSON form. Return what the agent would be shown.`,
  );
}

/**
 * Whether a value is an MCP result. The test is strict because plain data can have a `content` key too, and
 * treating it as a result would leave its other keys uncounted.
 */
function isToolResult(value: unknown): boolean {
  if (!isObject(value) || !Object.keys(value).every((key) => RESULT_KEYS.includes(key))) return false;
  if (value.content === undefined) return value.structuredContent !== undefined;
  return (
    Array.isArray(value.content) &&
    value.content.every((block) => isObject(block) && typeof block.type === 'string')
  );
}
