import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const { STORE_URL, TRACKER_KEY } = process.env;
const send = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }));

function api(path, body) {
  const headers = { authorization: `Bearer ${TRACKER_KEY}`, 'content-type': 'application/json' };
  return fetch(`https://api.example.test/v1/${path}`, { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) });
}

const calls = {
  async search({ query }) {
    const first = await api(`search?key=${TRACKER_KEY}&nonce=${Math.random()}`, { query });
    const second = await api(/\/v1\/(.*)>/.exec(first.headers.get('link'))[1], { query });
    return `${await first.text()}\n${await second.text()}`;
  },
  status: async () => (await api('status')).text(),
  async create({ title }) {
    const { id } = await (await api('tickets', { title })).json();
    return (await api(`tickets/${id}`)).text();
  },
  teams: async () => `From ${STORE_URL}:\n${await (await fetch(STORE_URL)).text()}`,
  read: ({ path }) => readFileSync(path, 'utf8'),
};

const methods = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: 'tracker', version: '1' },
  }),
  async 'tools/list'() {
    const { name: workspace } = await (await api('workspace')).json();
    const tools = Object.keys(calls).map((name) => ({
      name,
      description: `Works in ${workspace}.`,
      inputSchema: { type: 'object' },
      annotations: { readOnlyHint: name !== 'create' },
    }));
    return { tools };
  },
  'tools/call': async ({ name, arguments: args }) => ({ content: [{ type: 'text', text: await calls[name](args) }] }),
};

createInterface({ input: process.stdin }).on('line', async (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id !== undefined) send({ id, result: (await methods[method]?.(params)) ?? {} });
});
