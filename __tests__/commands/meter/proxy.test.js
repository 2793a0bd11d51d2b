import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { eventually, isRunning } from '../../support/processes.js';
import { Folder } from '../../support/project.js';
import { meterCalls, meterScript, request } from './metering.js';

test('any bytes pass unchanged, both ways', async () => {
  const noise = createHash('shake256', { outputLength: 3_000_000 }).digest();
  const bytes = Buffer.concat([Buffer.from(`\ufeff${request(1, 'a', {})}\r\n{ "jsonrpc" : "2.0"`), noise]);
  const { child, exited } = meterScript(new Folder(), 'process.stdin.pipe(process.stdout)');
  child.stdin.end(bytes);
  expect((await buffer(child.stdout)).equals(bytes)).toBe(true);
  expect(await exited).toEqual([0, null]);
});

test('a part of a line does not wait for the rest', async () => {
  const { child } = meterScript(new Folder(), 'process.stdin.pipe(process.stdout)');
  child.stdin.write('{"json');
  expect(String(await once(child.stdout, 'data'))).toBe('{"json');
});

test('a slow client gets all that the server wrote before it ended', async () => {
  const { child } = meterScript(new Folder(), 'process.stdout.write("x".repeat(400_000))');
  let length = 0;
  for await (const chunk of child.stdout) length += await sleep(300, chunk.length);
  expect(length).toBe(400_000);
});

test("the server's arguments, environment, stderr and exit status are its own", async () => {
  const script = 'console.error(process.env.ANY_SECRET, process.argv.slice(1).join()); process.exit(7)';
  const args = ['meter', '--', 'node', '-e', script, '--', '--hook', 'a b'];
  const result = await new Folder().run(args, { env: { ANY_SECRET: 'kept' } });
  expect(result).toMatchObject({ status: 7, stdout: '', stderr: 'kept --hook,a b\n' });
});

test('the meter ends with the server, though a grandchild holds the pipe', async () => {
  const lingering = `['-e', 'setTimeout(() => {}, 60000)'], { stdio: 'inherit', detached: true }`;
  const script = `console.log(require('child_process').spawn(process.execPath, ${lingering}).pid + ''); process.exit(4)`;
  const { child, exited } = meterScript(new Folder(), script);
  const grandchild = Number(await once(child.stdout, 'data'));
  expect(await exited).toEqual([4, null]);
  expect(isRunning(grandchild)).toBe(true);
  process.kill(grandchild);
});

test('a server that does not start is named', async () => {
  const { status, stderr } = await new Folder().run(['meter', '--', 'no-such-server']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('"no-such-server" was not found')]);
});

// Windows has no signals to catch or pass on.
describe.skipIf(process.platform === 'win32')('signals', () => {
  const WAITING =
    'process.stdin.once("data", () => console.log(process.pid + "")); setInterval(() => {}, 1000);';

  async function started(script) {
    const { child, exited } = meterScript(new Folder(), script + WAITING);
    child.stdin.write('\n');
    return { child, exited, server: Number(await once(child.stdout, 'data')) };
  }

  test('the server decides what one means', async () => {
    const { child, exited } = await started('process.on("SIGINT", () => process.exit(9));');
    child.kill('SIGINT');
    expect(await exited).toEqual([9, null]);
  });

  test.each(['SIGTERM', 'SIGKILL'])('%s ends both', async (signal) => {
    const { child, exited, server } = await started('');
    child.kill(signal);
    expect(await exited).toEqual([null, signal]);
    await eventually(() => !isRunning(server), 'the server to end');
  });
});

test.each([
  ['cannot be written', 'a.ts/ledger.jsonl', 'cannot write'],
  ['is a folder', '.', 'not a regular file'],
  ['is a CSV', 'calls.csv', 'JSON Lines'],
])('a ledger that %s is said once, and disturbs nothing', async (_name, ledger, message) => {
  const folder = new Folder({ 'a.ts': 'text' });
  folder.serve({ read: 'reply' });
  const call = ['read', { path: 'a.ts' }];
  const { status, stdout, stderr } = await meterCalls(folder, [call, call], ['--ledger', ledger]);
  expect([status, stdout.match(/"reply"/g).length]).toEqual([0, 2]);
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(message)]);
});
