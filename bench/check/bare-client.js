// The least that any client must do: start the server, make the calls and parse the replies. It counts nothing.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const [plan, ...server] = process.argv.slice(2);

for (const calls of JSON.parse(readFileSync(plan, 'utf8'))) {
  const child = spawn('node', server, { stdio: ['pipe', 'pipe', 'ignore'] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  let id = 0;
  const request = async (method, params) => {
    send({ id: ++id, method, params });
    const { result } = JSON.parse((await lines.next()).value);
    if (!result || result.isError) throw new Error(`${method} failed`);
  };

  await request('initialize', {
    protocolVersion: '2025-11-25',
    capabilities: {},
    clientInfo: { name: 'bare', version: '1' },
  });
  send({ method: 'notifications/initialized' });
  await request('tools/list', {});
  for (const call of calls) await request('tools/call', call);
  child.stdin.end();
  await once(child, 'exit');
}
