import { Agent, MCPServerStdio, run } from '@openai/agents';

const [command, ...args] = process.argv.slice(2);
const server = new MCPServerStdio({ name: 'srv', command, args });
await server.connect();
await run(new Agent({ name: 'agent', model: 'gpt-5.5', mcpServers: [server] }), 'Go');
await server.close();
