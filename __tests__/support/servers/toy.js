// An MCP server over stdio with no library in between, so that a test decides every byte of a reply.
// It serves the tools.mjs of the folder given, or of its working folder; `Folder.serve` writes that.
import { createRequire } from 'node:module';

// Tests start this thousands of times. Importing a built-in module also loads all that it would load on demand.
const require = createRequire(import.meta.url);
const [fs, path, { pathToFileURL }] = ['node:fs', 'node:path', 'node:url'].map((name) => require(name));

const send = (message) => process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);

const methods = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: 'toy', version: '1.0.0' },
    instructions: process.env.INSTRUCTIONS,
  }),
  'tools/list': () => ({
    tools: Object.entries(tools).map(([name, { definition }]) => ({
      name,
      inputSchema: { type: 'object' },
      ...definition,
    })),
  }),
  async 'tools/call'({ name, arguments: args }) {
    if (!Object.hasOwn(tools, name)) throw new Error(`Unknown tool: ${name}`);
    const { call } = tools[name];
    const reply = typeof call === 'function' ? await call(args) : call;
    return typeof reply === 'string' ? { content: [{ type: 'text', text: reply }] } : reply;
  },
};

Object.assign(globalThis, { fs, path, send, methods });

const { default: tools } = await import(
  pathToFileURL(path.resolve(process.argv[2] ?? '.', 'tools.mjs')).href
);

let unfinished = '';
process.stdin.setEncoding('utf8').on('data', (text) => {
  const lines = (unfinished + text).split('\n');
  unfinished = lines.pop();
  for (const line of lines) void answer(line);
});

async function answer(line) {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined || method === undefined) return;
  try {
    send({ id, result: await methods[method](params) });
  } catch (error) {
    send({ id, error: { code: -32602, message: error.message } });
  }
}
