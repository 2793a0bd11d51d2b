import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, test } from 'vitest';
import { ROOT } from '../../support/bundle.js';
import { tokens, words } from '../../support/oracle.js';
import { CLI, Folder, publishedServer } from '../../support/project.js';
import { LEDGER, meterCalls, request, rowsOf } from './metering.js';

const SOURCE = 'const confidential = 1;\n'.repeat(400);

function folderServing(tools) {
  const folder = new Folder({ 'a.ts': SOURCE, 'src/b.ts': words(50) });
  folder.serve(tools);
  return folder;
}

test('a real client and the published filesystem server fill a ledger that `ledger` reports', async () => {
  const png = readFileSync(join(ROOT, 'fixtures/filesystem/swatch.png'));
  const folder = new Folder({
    'a.ts': SOURCE,
    'latin.txt': Buffer.from('café', 'latin1'),
    'swatch.png': png,
  });
  const args = [CLI, 'meter', '--', ...publishedServer('filesystem'), folder.root];
  const client = new Client({ name: 'test', version: '1.0.0' });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, cwd: folder.root, stderr: 'ignore' }),
  );
  await client.listTools();
  const call = (name, file, more) =>
    client.callTool({ name, arguments: { path: folder.path(file), ...more } });
  const whole = await call('read_text_file', 'a.ts');
  const head = await call('read_text_file', 'a.ts', { head: 5 });
  await call('read_text_file', 'latin.txt');
  await call('read_media_file', 'swatch.png');
  await call('get_file_info', 'a.ts');
  await call('write_file', 'new.ts', { content: SOURCE });
  await call('list_directory', '.');
  await call('read_text_file', 'absent.ts');
  await client.close();

  expect(whole.content[0].text).toBe(SOURCE);
  const [wholeCost, headCost] = [whole, head].map((result) =>
    tokens(JSON.stringify(result.structuredContent)),
  );
  const rows = rowsOf(folder);
  expect(rows[0]).toMatchObject({
    path: 'a.ts',
    lines: 400,
    route: 'read_text_file',
    token_source: 'measured',
  });
  expect(rows[2]).toMatchObject({ path: 'latin.txt', full_tokens: null, token_source: 'unsupported' });
  expect(folder.read(LEDGER)).not.toContain('confidential');
  expect(folder.read('.lumen-bench/.gitignore')).toBe('*\n');

  const { summary, status } = await folder.report(['ledger']);
  expect(summary).toMatchObject({ calls: 8, optimized: 2, unmeasurable: 5, failed: 1, measuredShare: 1 });
  expect(summary).toMatchObject({ full: 2 * tokens(SOURCE), returned: wholeCost + headCost });
  expect([status, summary.overspend]).toEqual([0, wholeCost - tokens(SOURCE)]);
});

test('the path comes from any path-like argument', async () => {
  const folder = folderServing({ read: 'ok' });
  const shapes = [
    { file_path: 'a.ts' },
    { uri: pathToFileURL(folder.path('a.ts')).href },
    { relativePath: './a.ts' },
    { paths: ['a.ts', 'src/b.ts'] },
    { url: 'https://example.invalid/?key=secret' },
  ];
  await meterCalls(
    folder,
    shapes.map((args) => ['read', args]),
  );
  const one = ['a.ts', tokens(SOURCE)];
  expect(rowsOf(folder).map(({ path, full_tokens }) => [path, full_tokens])).toEqual([
    ...[one, one, one],
    ['a.ts', tokens(SOURCE) + 50],
    [null, null],
  ]);
});

test('flags say where the path and the route are, and which tools read', async () => {
  const reply = (route) => ({ content: [{ type: 'text', text: 'ok' }], _meta: { route } });
  const folder = folderServing({ info: reply('outline'), other: reply('a sentence of the reply') });
  const flags = '--path-pointer /of/name --route-pointer /_meta/route --root src --read-tool in*'.split(' ');
  await meterCalls(
    folder,
    ['info', 'other'].map((tool) => [tool, { of: { name: 'b.ts' } }]),
    flags,
  );
  expect(rowsOf(folder)).toMatchObject([
    { tool: 'info', route: 'outline', path: 'src/b.ts', full_tokens: 50, returned_tokens: 1 },
    { route: 'other', token_source: 'unsupported' },
  ]);
});

test('replies are paired by id, and one that never comes is a failure', async () => {
  const folder = folderServing({
    slow: () => new Promise((settle) => setTimeout(settle, 100, 'one two three')),
    asking: () => (globalThis.send({ id: 0, method: 'ping' }), 'one'),
    silent: () => new Promise(() => {}),
  });
  await meterCalls(
    folder,
    ['slow', 'asking', 'silent'].map((tool) => [tool, { path: 'a.ts' }]),
  );
  expect(rowsOf(folder)).toMatchObject([
    { tool: 'asking', returned_tokens: 1 },
    { tool: 'slow', returned_tokens: 3 },
    { tool: 'silent', error: true, token_source: 'unsupported' },
  ]);
});

test('calls in a batch each get a row', async () => {
  const folder = folderServing({});
  const replies = [1, '1'].map((id, index) => ({ jsonrpc: '2.0', id, result: { structuredContent: index } }));
  const script = `process.stdin.once('data', () => console.log(${JSON.stringify(JSON.stringify(replies))}))`;
  const input = `[${request('1', 'b', { path: 'a.ts' }).trim()},${request(1, 'a', { path: 'a.ts' }).trim()}]\n`;
  await folder.run(['meter', '--', 'node', '-e', script], { input });
  expect(rowsOf(folder).map(({ tool, token_source }) => `${tool} ${token_source}`)).toEqual([
    'a measured',
    'b measured',
  ]);
});

test("the config's ledger and tokenizer are used, and a broken config loses no call", async () => {
  const folder = folderServing({ read: '你好，世界，今天天气很好' });
  folder.write('lumen-bench.yml', 'tokenizer: o200k_base\nledger: { file: usage/calls.jsonl }\n');
  await meterCalls(folder, [['read', { path: 'a.ts' }]]);
  expect(rowsOf(folder, 'usage/calls.jsonl')).toMatchObject([
    { tokenizer: 'o200k_base', returned_tokens: tokens('你好，世界，今天天气很好', 'o200k_base') },
  ]);
  folder.write('lumen-bench.yml', 'ledgr: {}\n');
  const { stderr } = await meterCalls(folder, [['read', { path: 'a.ts' }]]);
  expect([stderr, rowsOf(folder).length]).toEqual([expect.stringContaining('without the config'), 1]);
});

test('several writers append at once, also after a torn row', async () => {
  const folder = folderServing({ read: 'ok' });
  folder.write(LEDGER, '{"format":1,"ts":"20');
  const calls = Array.from({ length: 250 }, () => ['read', { path: 'a.ts' }]);
  await Promise.all([1, 2, 3, 4].map(() => meterCalls(folder, calls)));
  const { status, summary } = await folder.report(['ledger']);
  expect([status, summary]).toMatchObject([0, { optimized: 1000, duplicates: 0, badRows: 1 }]);
});

test('a tool that acts on a file saves no read of it', async () => {
  const names = ['git_add', 'applyDiff', 'lint', 'outline'];
  const folder = new Folder({ 'a.ts': 'const a = 1;\n' });
  folder.serve(Object.fromEntries(names.map((name) => [name, 'ok'])));
  await meterCalls(
    folder,
    names.map((name) => [name, { path: 'a.ts' }]),
  );
  const measured = rowsOf(folder).filter((row) => row.token_source === 'measured');
  expect([rowsOf(folder).length, measured.map(({ tool }) => tool)]).toEqual([4, ['outline']]);
});
