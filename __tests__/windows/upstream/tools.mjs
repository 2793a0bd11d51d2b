import { once } from 'node:events';
import { get } from 'node:http';
import { text } from 'node:stream/consumers';

export const listTools = () => [{ name: 'get', inputSchema: { type: 'object' } }];

export async function callTool() {
  const path = `/items?key=${process.env.API_KEY}`;
  const overTls = await (await fetch(`https://api.example.test${path}`)).text();
  // Under Wine 8, fetch cannot connect to loopback.
  const [response] = await once(get(process.env.BASE + path), 'response');
  const reply = [overTls, process.env.BASE, await text(response)];
  return { content: [{ type: 'text', text: JSON.stringify(reply) }] };
}
