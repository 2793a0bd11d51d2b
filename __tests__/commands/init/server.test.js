import { cpSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { TOY_SERVER } from '../../support/project.js';
import { CONFIG, init, newProject, WORKFLOW, yamlIn } from './support.js';

const SERVER_FILE = { 'server.mjs': readFileSync(TOY_SERVER) };
const mcpJson = (mcpServers) => JSON.stringify({ mcpServers });

/** An HTTP server that only answers to one token. */
async function guardedServer(token) {
  const server = createServer(async (request, response) => {
    if (request.headers.authorization !== `Bearer ${token}`) return response.writeHead(401).end();
    const { id, method, params } = JSON.parse((await text(request)) || '{}');
    if (id === undefined) return response.writeHead(202).end();
    const result = {
      initialize: {
        protocolVersion: params?.protocolVersion,
        capabilities: { tools: {} },
        serverInfo: { name: 'guarded', version: '1' },
      },
      'tools/list': { tools: [{ name: 'ping', inputSchema: { type: 'object' } }] },
      'tools/call': { content: [{ type: 'text', text: 'pong' }] },
    }[method];
    const answer = result ? { result } : { error: { code: -32601, message: 'Method not found' } };
    response
      .writeHead(200, { 'content-type': 'application/json' })
      .end(JSON.stringify({ jsonrpc: '2.0', id, ...answer }));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/mcp`;
}

describe('the server that init writes', () => {
  it('holds no secret of .mcp.json, and works in another checkout', async () => {
    const project = newProject({ ping: 'pong' }, { ...SERVER_FILE, 'data/a.db': '' });
    const env = {
      API_KEY: 'hidden1',
      UNNAMED: 'x9hidden2',
      DATABASE: 'postgres://app:hidden3@127.0.0.1/app',
      WITH_DEFAULT: '${SOME_TOKEN:-hidden4}',
      TOWN: '${HOME_TOWN:-oslo}',
      LOG_LEVEL: 'debug',
      STORE: project.path('data/a.db'),
    };
    const secrets = [
      '--token',
      'hidden5',
      '--api-key=hidden6',
      'redis://:hidden7@127.0.0.1',
      'X-Auth: Bearer hidden8',
      ...['-e', 'OTHER=hidden9', '--config', '{"apiKey": "hidden10"}', 'Server=db;Password=hidden11'],
      ...['--password', 'hidden12:x=y'],
    ];
    const args = [project.path('server.mjs'), project.root, ...secrets];
    project.write(
      '.mcp.json',
      mcpJson({ notes: { command: 'node', args, env }, other: { command: 'other' } }),
    );
    const report = await init(project, ['--server', 'notes']);
    expect(project.read(CONFIG) + project.read(WORKFLOW) + JSON.stringify(report)).not.toMatch(/hidden\d/);
    const { server } = yamlIn(project);
    expect(server.command.slice(0, 5)).toEqual(['node', 'server.mjs', '.', '--token', '${env.NOTES_TOKEN}']);
    expect(server.env).toMatchObject({
      ...{ API_KEY: '${env.API_KEY}', WITH_DEFAULT: '${env.SOME_TOKEN}', TOWN: '${env.HOME_TOWN:-oslo}' },
      ...{ LOG_LEVEL: 'debug', STORE: '${project}/data/a.db' },
    });

    const passed = yamlIn(project, WORKFLOW).jobs['lumen-bench'].steps.at(-1).env;
    expect(passed.API_KEY).toBe('${{ secrets.API_KEY }}');
    for (const name of Object.keys(passed)) expect(report.warnings[0].message).toContain(name);
    const cwd = join(project.parent, 'elsewhere');
    cpSync(project.root, cwd, { recursive: true });
    await project.bless([], {
      cwd,
      env: Object.fromEntries(Object.keys(passed).map((name) => [name, 'set'])),
    });
  });

  it('keeps the words of a command that only sound secret', async () => {
    const words = [
      'node',
      'server.mjs',
      '.',
      '--no-auth',
      'serve',
      '--max-tokens',
      '9',
      '--key',
      './a.pem',
      '--author=me',
      'npm:pkg@1',
    ];
    const project = newProject(undefined, SERVER_FILE);
    expect((await init(project, ['--', ...words])).warned).toEqual([]);
    expect(yamlIn(project).server.command).toEqual(words);
  });

  it('sends a header to list the tools, and writes a reference to it', async () => {
    const url = await guardedServer('hidden-token');
    const project = newProject();
    const report = await init(project, ['--url', url, '--header', 'Authorization: Bearer hidden-token']);
    expect(yamlIn(project).server).toEqual({ url, headers: { Authorization: 'Bearer ${env.MCP_TOKEN}' } });
    expect(report.warned).toEqual(['withheld-secret', 'unstarted-server']);
    await project.bless([], { env: { MCP_TOKEN: 'hidden-token' } });
  });

  it('takes the only server of .mcp.json, and withholds a URL with a key in it', async () => {
    const url = `${await guardedServer('hidden')}?key=hidden`;
    const headers = { Authorization: 'Bearer ${TOKEN}' };
    const project = newProject({}, { '.mcp.json': mcpJson({ 'my-api': { type: 'http', url, headers } }) });
    await init(project, [], { env: { TOKEN: 'hidden' } });
    expect(yamlIn(project).server).toEqual({
      url: '${env.MY_API_URL}',
      headers: { Authorization: 'Bearer ${env.TOKEN}' },
    });
  });

  it('takes a module, and writes JSON where that is asked for', async () => {
    const module = `export const listTools = () => [{ name: 'a' }]; export const callTool = () => ({ content: [{ type: 'text', text: 'a' }] });`;
    const project = newProject({}, { 'own.mjs': module, 'bench/.keep': '' });
    await init(project, ['--module', 'own.mjs', '--config', 'bench/lumen-bench.json']);
    expect(JSON.parse(project.read('bench/lumen-bench.json')).server).toEqual({ module: '../own.mjs' });
    await project.bless(['--config', 'bench/lumen-bench.json']);
  });

  it("builds a server that runs from a build's output", async () => {
    const build = "import fs from 'node:fs'; fs.cpSync('server.mjs', 'dist/server.mjs');";
    const manifest = JSON.stringify({ scripts: { build: 'node build.mjs' } });
    const project = newProject(
      { ping: 'pong' },
      { ...SERVER_FILE, 'build.mjs': build, 'package.json': manifest },
    );
    await init(project, ['--', 'node dist/server.mjs']);
    expect(yamlIn(project).server).toEqual({
      command: ['node', 'dist/server.mjs'],
      build: ['npm', 'run', 'build'],
    });
  });

  it('warns of a path that no runner will have', async () => {
    expect((await init(newProject())).warnings).toMatchObject([{ code: 'outside-repository' }]);
  });

  it.each([
    [mcpJson({ a: {}, b: {} }), [], 'Choose one with --server: a, b'],
    [mcpJson({ notes: {} }), ['--server', 'note'], 'Did you mean "notes"?'],
    [mcpJson({ a: { type: 'sse', url: 'http://127.0.0.1/sse' } }), [], 'uses sse'],
    [mcpJson({ a: { command: 'node', args: 'hidden' } }), [], 'the args of "a" has the wrong type'],
    ['{ "key": hidden }', [], 'not valid JSON'],
  ])('says what is wrong with %s', async (saved, args, message) => {
    const { status, stderr } = await newProject({}, { '.mcp.json': saved }).run(['init', ...args]);
    expect(status).toBe(2);
    expect(stderr).toContain(message);
    expect(stderr).not.toContain('hidden');
  });
});
