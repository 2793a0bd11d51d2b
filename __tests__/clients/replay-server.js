// An MCP server with one tool for each call in a JSON file. Each tool answers with that call's result.
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const calls = JSON.parse(readFileSync(process.argv[2], 'utf8'));

function answer({ method, params }) {
  if (method === 'initialize') {
    const serverInfo = { name: 'replay', version: '1.0.0' };
    return { result: { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo } };
  }
  if (method === 'tools/list') {
    const inputSchema = { type: 'object', properties: { path: { type: 'string' } } };
    return {
      result: { tools: calls.map(({ tool }) => ({ name: tool, description: 'Answers.', inputSchema })) },
    };
  }
  if (method === 'ping') return { result: {} };
  if (method !== 'tools/call') return { error: { code: -32601, message: 'Method not found' } };
  const { result } = calls.find(({ tool }) => tool === params.name);
  return result.error ? { error: result.error } : { result };
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  if (request.id !== undefined)
    console.log(JSON.stringify({ jsonrpc: '2.0', id: request.id, ...answer(request) }));
}
