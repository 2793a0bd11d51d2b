// What one would write without lumen-bench: the official client, and js-tiktoken over the same three texts.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { getEncoding } from 'js-tiktoken';

const [server, folder] = process.argv.slice(2);
const encoding = getEncoding('cl100k_base');
const count = (text) => encoding.encode(text, [], []).length;
const client = new Client({ name: 'plain', version: '1' });
await client.connect(new StdioClientTransport({ command: 'node', args: [server, folder], stderr: 'ignore' }));
await client.listTools();

let [full, returned] = [0, 0];
for (const name of readdirSync(folder)) {
  const path = join(folder, name);
  const { content, structuredContent } = await client.callTool({
    name: 'read_text_file',
    arguments: { path },
  });
  full += count(readFileSync(path, 'utf8'));
  returned += Math.max(count(content[0].text), count(JSON.stringify(structuredContent)));
}
await client.close();
console.log(JSON.stringify({ full, returned }));
