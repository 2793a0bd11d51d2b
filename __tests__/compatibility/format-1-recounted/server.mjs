// Counting 1 and counting 2 disagree on this server's error and on its definition.
import { createInterface } from 'node:readline';

const GREETING = 'hello there';
const DETAIL = 'The id must be one that the list returned, and it must not be empty.';

const description = 'Finds a ticket by its id, such as 3f2b8c1e-9d4a-4b7e-a1c5-6e0f7d2b9a48.';
const answers = {
  initialize: ({ protocolVersion }) => ({
    result: { protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'tickets', version: '1' } },
  }),
  'tools/list': () => ({ result: { tools: [{ name: 'find', description, inputSchema: { type: 'object' } }] } }),
  'tools/call': ({ arguments: { id } }) =>
    id
      ? { result: { content: [{ type: 'text', text: `${GREETING} ${id} ${crypto.randomUUID()}` }] } }
      : { error: { code: -32602, message: 'Bad id', data: DETAIL } },
};

createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  const answer = answers[method]?.(params) ?? { error: { code: -32601, message: 'No such method' } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...answer }));
});
