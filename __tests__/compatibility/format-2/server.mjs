import { createInterface } from 'node:readline';

const isSlim = process.argv.includes('--slim');
const text = (value) => ({ type: 'text', text: value });
const send = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }));
const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
let isUnlocked = false;

const calls = {
  list: () => ({
    content: [text(isSlim ? '2 open' : '2 tickets are open \r\n\tlogin\n\nsearch'), text('{"ids":[1,2]}')],
    structuredContent: { count: 2 },
    _meta: { page: 2 ** 60 },
  }),
  trace: () => ({ content: [text(`done\ntrace: ${'frame '.repeat(200)}${Math.random()}`)] }),
  chart: () => ({ content: [{ type: 'image', mimeType: 'image/png', data: PIXEL }] }),
  lookUp: () => ({ content: [text('Error: no such ticket')] }),
  unlock() {
    isUnlocked = true;
    send({ method: 'notifications/tools/list_changed' });
    return { content: [text('unlocked')] };
  },
};

const methods = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: { listChanged: true }, prompts: {}, resources: {} },
    serverInfo: { name: 'tickets', version: '1' },
    instructions: 'Lists tickets.',
  }),
  'tools/list': () => ({
    tools: (isSlim ? ['list'] : [...Object.keys(calls), 'refuse', ...(isUnlocked ? ['admin'] : [])]).map((name) => ({
      name,
      inputSchema: { type: 'object' },
      annotations: { readOnlyHint: name !== 'admin' },
    })),
  }),
  'tools/call': ({ name }) => calls[name]?.(),
  'prompts/list': () => ({ prompts: [{ name: 'review', description: 'Reviews a ticket.' }] }),
  'prompts/get': () => ({ messages: [{ role: 'user', content: text('Review the open tickets.') }] }),
  'resources/list': () => ({ resources: [{ uri: 'db://schema', name: 'schema' }] }),
  'resources/templates/list': () => ({ resourceTemplates: [] }),
  'resources/read': ({ uri }) => ({ contents: [{ uri, text: 'tickets(id, title)' }] }),
};

createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) return;
  const result = methods[method]?.(params);
  send(result ? { id, result } : { id, error: { code: -32601, message: 'Not offered', data: { method } } });
});
