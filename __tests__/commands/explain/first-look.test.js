import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../support/bundle.js';
import { tokens } from '../../support/oracle.js';
import { freePort } from '../../support/ports.js';
import { Folder, publishedServer, TOY_SERVER, toyProject } from '../../support/project.js';

const TOY = ['--', 'node', TOY_SERVER];
const json = JSON.stringify;

function serving(tools, files) {
  const folder = new Folder(files);
  folder.serve(tools);
  return folder;
}

const logged = (args) => (fs.appendFileSync('calls', 'x'), `alpha ${args.q}`);

test('measures a command and a call, and writes no file', async () => {
  const folder = serving({ search: (args) => `alpha beta ${args.q}` });
  const report = await folder.report(['explain', '--call', 'search {"q":"${gamma}"}', ...TOY]);
  expect(report.status).toBe(0);
  expect(report.row('search', 'scenario').returned).toBe(tokens('alpha beta ${gamma}'));
  expect(report.row('search', 'definition').returned).toBeGreaterThan(0);
  expect(readdirSync(folder.root)).toEqual(['tools.mjs']);
});

test('calls only what --call names, and that once', async () => {
  const folder = serving({ search: logged, other: logged });
  expect((await folder.run(['explain', ...TOY])).status).toBe(0);
  expect((await folder.run(['explain', 'search', ...TOY])).stdout).toMatch(/As counted[^]*not frozen/);
  expect(folder.exists('calls')).toBe(false);
  await folder.run(['explain', 'search', '--call', 'search', ...TOY]);
  expect(folder.read('calls')).toBe('x');
});

test('a published server fits one screen, with the total, the tail, three cuts and the next command', async () => {
  const folder = new Folder();
  const args = ['explain', '--', ...publishedServer('filesystem'), '.'];
  const [{ stdout }, { summary }] = [await folder.run(args), await folder.report(args)];
  expect(stdout).toContain(`${summary.returned} tokens before any call, for 14 tools`);
  expect(stdout).toMatch(/\n8 cheaper ones +\d+/);
  expect(stdout.match(/^ {2}(up to )?\d+ tokens: /gm)).toHaveLength(3);
  expect(stdout).toMatch(/not frozen[^]*--call 'read_file \{"path":"…"\}'\n.* init -- node .* \.\n$/);
  const lines = stdout.trimEnd().split('\n');
  expect(lines.length).toBeLessThanOrEqual(30);
  expect(lines.slice(0, -1).filter(({ length }) => length > 80)).toEqual([]);
});

test("takes a server from a client's file, with the user's environment and --env", async () => {
  const mcpServers = { toy: { command: 'node', args: [TOY_SERVER], env: { A: 'one' } } };
  const folder = serving(
    { env: () => [process.env.A, process.env.B, process.env.C].join(' ') },
    { '.mcp.json': json({ mcpServers }) },
  );
  const report = await folder.report(['explain', '--server', 'toy', '--env', 'B=two', '--call', 'env'], {
    env: { C: 'three' },
  });
  expect(report.row('env', 'scenario').anatomy.passages[0].text).toBe('one two three');
  expect(report.live.serverArguments).toBe('--server toy --env B');
});

test('names the server, and tells tools that are always loaded from those for an app', async () => {
  const inputSchema = { $schema: 'http://json-schema.org/draft-07/schema#', type: 'object' };
  const folder = serving({
    search: { call: 'ok', _meta: { 'anthropic/alwaysLoad': true } },
    later: 'ok',
    paint: { call: 'ok', inputSchema, _meta: { ui: { visibility: ['app'] } } },
  });
  const [{ stdout }, report] = [
    await folder.run(['explain', ...TOY]),
    await folder.report(['explain', ...TOY]),
  ];
  expect(stdout).toMatch(/^\S+ \S+ \(MCP \d{4}-\d\d-\d\d\)\n/);
  expect(stdout).toContain(
    `for 2 tools.\n${report.row('search').returned + tokens('later')} tokens if the client loads`,
  );
  expect(stdout).toMatch(/Left out: 1 tool [^]*\nsearch \* /);
  expect(report.summary.waste).toEqual([]);
});

test('a secret in a flag or in a file reaches no report', async () => {
  const [key, other] = ['Zq7madeUp4Kx9Lm2Pw8Rt5Vb3Nc6Hd1F', 'Hd1FmadeUp4Kx9Lm2Pw8Rt5Vb3Nc6Zq7'];
  const folder = serving(
    { echo: () => `${process.env.API_KEY} ${process.argv.at(-1)}` },
    { saved: json({ apiKey: key }) },
  );
  const live = await folder.report([
    'explain',
    '--env',
    `API_KEY=${key}`,
    '--call',
    'echo',
    ...TOY,
    '.',
    '--token',
    other,
  ]);
  const saved = await folder.report(['explain', '--file', 'saved']);
  expect(live.row('echo', 'scenario').anatomy.passages[0].text).toBe('[secret] [secret]');
  expect(saved.warnings).toMatchObject([{ code: 'masked-secret' }]);
  expect(json([live, saved])).not.toContain('madeUp');
});

test('reaches a server at --url, with --header', async () => {
  const tools = `export const listTools = () => [{ name: 'ping', inputSchema: { type: 'object' } }];
    export const callTool = () => ({ content: [{ type: 'text', text: 'alpha beta' }] });`;
  const [folder, port] = [new Folder({ 'tools.mjs': tools }), await freePort()];
  const server = ['node', join(ROOT, '__tests__/support/servers/official.js'), 'tools.mjs', 'http', 'dual'];
  const flags = ['--url', `http://127.0.0.1:${port}/mcp`, '--header', 'Authorization: Bearer made-up'];
  const env = { PORT: String(port), TOKEN: 'made-up' };
  const report = await folder.report(['explain', ...flags, '--call', 'ping', '--', ...server], { env });
  expect([report.row('ping', 'scenario').returned, report.live.server.name]).toEqual([2, 'official']);
  expect(json(report)).not.toContain('made-up');
});

test('a failed call is named, with what it needs', async () => {
  const call = { isError: true, content: [{ type: 'text', text: 'No q.' }] };
  const folder = serving({ search: { call, inputSchema: { type: 'object', required: ['q'] } } });
  const { status, problems } = await folder.report([
    'explain',
    '--call',
    'search',
    '--call',
    'serach',
    ...TOY,
  ]);
  expect([status, ...problems.map(({ message }) => message)]).toEqual([
    1,
    `the call failed: "No q."\nIt needs --call 'search {"q":"…"}'`,
    'the server lists no such tool. Did you mean "search"?',
  ]);
});

test("--call adds a scenario to a config's own", async () => {
  const project = toyProject({ search: logged }, { scenarios: { saved: { tool: 'search' } } });
  const report = await project.report(['explain', '--call', 'search {"q":"beta"}']);
  expect(report.row('search', 'scenario').anatomy.passages[0].text).toBe('alpha beta');
  expect([report.row('saved').anatomy, project.read('calls')]).toEqual([undefined, 'xx']);
});

const result = { content: [{ type: 'text', text: 'alpha beta' }] };
const article = json({ title: 'A page', ...result });

test.each([
  ['any text', 'alpha beta gamma', 3],
  ['text saved on Windows', Buffer.from('\ufeffalpha\r\nbeta', 'utf16le'), tokens('alpha\nbeta')],
  ['a result', json(result, null, 2), 2],
  ['a JSON-RPC response', json({ jsonrpc: '2.0', id: 1, result }), 2],
  ['data that has a content of its own', article, tokens(article)],
])('--file counts %s', async (_, content, returned) => {
  const { rows } = await new Folder({ saved: content }).report(['explain', '--file', 'saved']);
  expect(rows).toMatchObject([{ id: 'saved', returned }]);
});

test('--file - reads standard input', async () => {
  const { stdout } = await new Folder().run(['explain', '--file', '-'], { input: 'alpha beta gamma' });
  expect(stdout).toMatch(/^3 tokens in the text of standard input\n/);
});

test.each([
  [[], 'name what to explain'],
  [['node', 'server.js'], "a server's command, after --"],
  [['--file', 'missing'], 'There is no file missing'],
  [['--file', 'empty'], 'empty is empty'],
  [['--file', 'empty', '--call', 'search'], 'only that file'],
  [['--file', 'empty', '--without', 'items.url'], 'takes a JSON pointer'],
  [['--env', 'A=1'], 'need a server'],
  [['--config', 'empty', '--', 'node'], 'but not both'],
  [['--call', 'search [1]', '--', 'node'], 'must be a JSON object'],
])('refuses %j', async (args, message) => {
  const { status, stderr } = await new Folder({ empty: '' }).run(['explain', ...args]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test.each([
  [['.', '-m', 'my_pkg.server', 'stdio', '@scope/pkg@1.2.0'], true],
  [['.', '--password', 'hunter'], false],
  [['.', 'a1b2c3d4e5'], false],
])('the next command repeats the arguments %j only if none could be a secret', async (words, isRepeated) => {
  const { live } = await serving({ a: 'a' }).report(['explain', '--', 'node', TOY_SERVER, ...words]);
  expect(live.serverArguments.endsWith(isRepeated ? words.join(' ') : '<server command>')).toBe(true);
});
