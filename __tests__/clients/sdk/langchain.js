import { ChatAnthropic } from '@langchain/anthropic';
import { MultiServerMCPClient } from '@langchain/mcp-adapters';
import { createAgent } from 'langchain';

const [command, ...args] = process.argv.slice(2);
const client = new MultiServerMCPClient({ mcpServers: { srv: { transport: 'stdio', command, args } } });
const agent = createAgent({ model: new ChatAnthropic('claude-sonnet-4-5'), tools: await client.getTools() });
await agent.invoke({ messages: [{ role: 'user', content: 'Go' }] });
await client.close();
