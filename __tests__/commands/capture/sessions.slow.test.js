import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { API, GET, mockApi } from '../../engine/upstream/support.js';
import { freePort } from '../../support/ports.js';
import { start } from '../../support/processes.js';
import { CLI, Folder, publishedServer } from '../../support/project.js';
import { add, captureCalls, KEY, listGated, waivedProject } from '../add/support.js';
import { CONFIG, init, yamlIn } from '../init/support.js';

const NOTES = {
  create_note: ({ title }) => (
    globalThis.fs.appendFileSync(process.env.STORE ?? 'notes.txt', `${title}\n`),
    'Saved'
  ),
  list_notes: () => globalThis.fs.readFileSync(process.env.STORE ?? 'notes.txt', 'utf8'),
};
const takeNotes = async (call) => [
  await call('create_note', { title: 'Feed the cat today' }),
  await call('list_notes'),
];

describe('a server that keeps state on disk', () => {
  it.each([
    ['a setting', { env: { STORE: '${project}/notes.txt' } }],
    ['its working folder', {}],
  ])("in %s gets a copy, and the user's stays as the session left it", async (_, server) => {
    const project = waivedProject(NOTES, {}, { 'notes.txt': 'Old\n' });
    const config = yamlIn(project);
    project.configure({ ...config, server: { ...server, command: [...config.server.command, '.'] } });
    await captureCalls(project, takeNotes);
    expect((await project.report(['add'])).rows).toMatchObject([
      { status: 'skipped' },
      { reason: expect.stringContaining('answers otherwise') },
    ]);
    await add(project, ['--allow', 'create_note']);
    expect(await listGated(project)).toEqual(['create_note', 'list_notes']);
    expect(project.read('notes.txt')).toBe('Old\nFeed the cat today\n');
    const before = project.read(CONFIG);
    await add(project, ['--allow', 'create_note']);
    expect(project.read(CONFIG)).toBe(before);
  });

  it("serves the user's folder under capture, and the fixtures afterwards", async () => {
    const project = new Folder({ 'data/a.md': 'Ship it\n' });
    await init(project, ['--no-workflow', '--', ...publishedServer('filesystem'), 'data']);
    await captureCalls(project, async (call) => {
      await call('write_file', { path: project.path('data/b.md'), content: 'New' });
      await call('list_directory', { path: project.path('data') });
    });
    await add(project, ['--allow', '*']);
    expect(await listGated(project)).toEqual(['list_directory', 'write_file']);
  });
});

it.each(['.', 'repo'])('a git tool gets the history of the repository in %s', async (folder) => {
  const project = waivedProject(
    { git_log: ({ path }) => globalThis.git('-C', path, 'log', '--format=%s') },
    {},
    { 'repo/a.md': 'Plan' },
  );
  project.atStart(
    "import { execFileSync } from 'node:child_process'; globalThis.git = (...args) => String(execFileSync('git', args));",
  );
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Write the plan']])
    project.git('-C', folder, ...args);
  await captureCalls(project, (call) => call('git_log', { path: project.path(folder) }));
  expect((await add(project, ['--allow', 'git_log'])).row('git_log').reply).toBe('Write the plan');
  expect(await listGated(project)).toEqual(['git_log']);
});

describe('a server that calls an API', () => {
  it('gets the login that it had cached, and its nonce is ignored', async () => {
    const api = await mockApi(({ url }, response) =>
      response.end(url === '/login' ? KEY : `Rows of ${url.split('?')[0]}`),
    );
    const call = async ({ url }) => {
      globalThis.token ??= await (await fetch(new URL('/login', url), { method: 'POST' })).text();
      const body = JSON.stringify({ note: { timestamp: Date.now() } });
      const init = { method: 'POST', body, headers: { authorization: `Bearer ${globalThis.token}` } };
      return (await fetch(`${url}?nonce=${Math.random()}`, init)).text();
    };
    const project = waivedProject({ get_a: call, get_b: call }, { upstream: {} });
    await captureCalls(
      project,
      async (tool) => [await tool('get_a', { url: `${API}/a` }), await tool('get_b', { url: `${API}/b` })],
      api,
    );
    expect((await add(project)).statuses).toEqual({ get_a: 'added', get_b: 'added' });
    expect((await project.bless(['--only', 'get_b'])).problems).toEqual([]);
    expect(api.requests).toHaveLength(3);
  });

  it('has the listing of its resources recorded, which the client never asked for', async () => {
    const api = await mockApi((_, response) => response.end('Some rows'));
    const project = waivedProject(
      { get: GET },
      { upstream: { refuse: ['*'] }, cover: ['tools', 'resources'] },
    );
    project.atStart(`
      const { initialize } = methods;
      methods.initialize = (params) => ({ ...initialize(params), capabilities: { tools: {}, resources: {} } });
      methods['resources/list'] = async () => (await fetch('${API}/spaces').catch(String), { resources: [] });
      methods['resources/templates/list'] = () => ({ resourceTemplates: [] });`);
    await captureCalls(project, (call) => call('get', { urls: `${API}/rows` }), api);
    await add(project, [], { env: api.env });
    expect(await listGated(project)).toEqual(['get']);
  });

  it('has an imported read recorded, and never an imported write', async () => {
    const api = await mockApi((_, response) => response.end('Some rows'));
    const calls = [
      ['get', 'GET'],
      ['send', 'POST'],
    ].map(([name, method], id) =>
      JSON.stringify({
        jsonrpc: '2.0',
        id,
        method: 'tools/call',
        params: { name, arguments: { urls: `${API}/rows`, init: { method } } },
      }),
    );
    const project = waivedProject(
      { get: GET, send: GET.call },
      { upstream: { refuse: ['*'] } },
      { log: calls.join('\n') },
    );
    const { statuses } = await add(project, ['--from', 'log', '--allow', 'send'], { env: api.env });
    expect(statuses).toEqual({ get: 'added', send: expect.stringContaining('may write to an API') });
    expect(await listGated(project)).toEqual(['get']);
    expect(api.requests.map(({ method }) => method)).toEqual(['GET']);
  });
});

it.each([
  ['stdio', 'stateless'],
  ['http', 'stateless'],
  ['http', 'sessions'],
])('capture passes on the messages of a %s server that is %s', async (transport, era) => {
  const tools = `export const listTools = () => [{ name: 'get_a', inputSchema: { type: 'object' } }];
    export const callTool = () => ({ content: [{ type: 'text', text: 'The letter' }] });`;
  const project = new Folder({ 'tools.mjs': tools });
  const PORT = String(await freePort());
  const command = [
    'node',
    join(import.meta.dirname, '../../support/servers/official.js'),
    'tools.mjs',
    transport,
    era,
  ];
  project.configure({
    server: { command, env: { PORT }, ...(transport === 'http' && { url: `http://127.0.0.1:${PORT}/mcp` }) },
  });
  const client = `
    import { Client } from '@modelcontextprotocol/client';
    import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
    const client = new Client({ name: 'test', version: '1' }, ${era === 'stateless' ? "{ versionNegotiation: { mode: { pin: '2026-07-28' } } }" : '{}'});
    await client.connect(new StdioClientTransport({ command: process.execPath, args: process.argv.slice(1), env: process.env }));
    await client.listTools();
    console.log((await client.callTool({ name: 'get_a' })).content[0].text);
    await client.close();`;
  const args = ['--input-type=module', '-e', client, CLI, 'capture', '--config', project.path(CONFIG)];
  expect(await start(process.execPath, args, { cwd: import.meta.dirname }).finished).toMatchObject({
    stdout: 'The letter\n',
  });
  expect((await add(project)).statuses).toEqual({ get_a: 'added' });
});
