// The least that any client must do: start the server, make the calls, parse the replies. It counts nothing.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const [server, folder] = process.argv.slice(2);
const child = spawn('node', [server, folder], { stdio: ['pipe', 'pipe', 'ignore'] });
const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);

let id = 0;
async function request(method, params) {
  send({ id: ++id, method, params });
  const { result } = JSON.parse((await lines.next()).value);
  if (!result || result.isError) throw new Error(`${method} failed`);
}

await request('initialize', {
  protocolVersion: '2025-11-25',
  capabilities: {},
  clientInfo: { name: 'bare', version: '1' },
});
send({ method: 'notifications/initialized' });
await request('tools/list', {});
for (const name of readdirSync(folder))
  await request('tools/call', { name: 'read_text_file', arguments: { path: join(folder, name) } });
child.stdin.end();
await once(child, 'exit');
