// Serves the module given through the official server library:
//   official.js MODULE stdio|http dual|stateless|sessions
// Over HTTP it listens on 127.0.0.1 at PORT, and demands TOKEN where that is set.
import { randomUUID } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import {
  createMcpHandler,
  fromJsonSchema,
  McpServer,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

const [file, transport, era] = process.argv.slice(2);
const tools = await import(pathToFileURL(resolve(file)).href);
const options = era === 'stateless' ? { legacy: 'reject' } : {};
appendFileSync('starts.log', `${process.pid}\n`);

function makeServer() {
  const mcp = new McpServer(
    { name: 'official', version: '1.0.0' },
    { instructions: tools.instructions, ...tools.serverOptions },
  );
  for (const { name, description, inputSchema } of tools.listTools()) {
    mcp.registerTool(name, { description, inputSchema: fromJsonSchema(inputSchema) }, (args, context) =>
      tools.callTool(name, args, context),
    );
  }
  return mcp;
}

async function httpHandler() {
  if (era !== 'sessions') return createMcpHandler(makeServer, options).fetch;
  const sessions = new WebStandardStreamableHTTPServerTransport({ sessionIdGenerator: randomUUID });
  await makeServer().connect(sessions);
  return (request) => sessions.handleRequest(request);
}

if (transport === 'stdio') serveStdio(makeServer, options);
else {
  const handle = await httpHandler();
  const { TOKEN, PORT } = process.env;
  createServer(async (incoming, outgoing) => {
    const { method, headers, url } = incoming;
    if (TOKEN && headers.authorization !== `Bearer ${TOKEN}`) return outgoing.writeHead(401).end();
    const body = method === 'POST' ? Readable.toWeb(incoming) : undefined;
    const response = await handle(
      new Request(`http://127.0.0.1:${PORT}${url}`, { method, headers, body, duplex: 'half' }),
    );
    outgoing.writeHead(response.status, Object.fromEntries(response.headers)).flushHeaders();
    if (response.body) Readable.fromWeb(response.body).pipe(outgoing);
    else outgoing.end();
  }).listen(Number(PORT), '127.0.0.1');
}
