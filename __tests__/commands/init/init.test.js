import { cpSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { load } from 'js-yaml';
import { describe, expect, it, onTestFinished } from 'vitest';
import { TOY_SERVER } from '../../support/project.js';
import { ADDITIVE, CONFIG, init, newProject, READ_ONLY, taking, TOY, WORKFLOW, yamlIn } from './support.js';

const SERVER_FILE = { 'server.mjs': readFileSync(TOY_SERVER) };
const mcpJson = (mcpServers) => JSON.stringify({ mcpServers });

/** An HTTP server that only answers to one token. */
async function guardedServer(token) {
  const server = createServer(async (request, response) => {
    if (request.headers.authorization !== `Bearer ${token}`) return response.writeHead(401).end();
    const { id, method, params } = await json(request).catch(() => ({}));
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

const text = { type: 'string' };
const TOOLS = {
  read: taking({ file: text }, READ_ONLY),
  get_order: taking(
    { id: text },
    { ...READ_ONLY, call: ({ id }) => (id === 'o-1' ? 'One lamp' : { isError: true, content: [] }) },
  ),
  broken: () => ({ isError: true, content: [] }),
  wipe: taking({}, { annotations: { destructiveHint: true } }),
};

describe('plain init', () => {
  it('calls nothing, contains the server, and is followed by a green bless', async () => {
    const project = newProject(TOOLS);
    project.atStart(
      "const call = methods['tools/call']; methods['tools/call'] = (p) => (fs.writeFileSync('called', ''), call(p));",
    );
    const { status, stdout } = await project.run(['init', ...TOY]);
    expect([status, project.exists('called'), project.exists('bench-fixtures')]).toEqual([0, false, false]);
    expect(stdout).toMatch(/4 tools, whose definitions cost \d+ tokens[^]* capture\n.* add\n$/);
    expect(project.read(CONFIG)).toMatch(/^# yaml-language-server: \$schema=https:/);
    const config = yamlIn(project);
    expect(config).toMatchObject({ upstream: { refuse: ['*'] }, snapshots: true, scenarios: null });
    expect([config.ratchet, config.tolerance, config.variants]).toEqual([undefined, undefined, undefined]);
    expect(project.read(CONFIG)).toContain('# tolerance: 50');
    expect(Object.keys(config.waive)).toEqual(Object.keys(TOOLS));
    await project.bless();
  });

  it('drafts what is named, but no write for a bare `*`, and takes the draft that an earlier release saved', async () => {
    const project = newProject(TOOLS);
    await init(project);
    project.write(
      CONFIG,
      `${project.read(CONFIG)}x-drafts:\n  get_order: { tool: get_order, args: { id: o-1 } }\n`,
    );
    await init(project, ['--draft', '*']);
    expect(Object.keys(yamlIn(project).waive)).toEqual(['broken', 'wipe']);
    expect(yamlIn(project).scenarios.get_order.args).toEqual({ id: 'o-1' });
    expect((await init(project, ['--draft', 'wipe'])).row('wipe').status).toBe('drafted');
  });

  it('writes a variant if a client that can ask its user gets other tools', async () => {
    const project = newProject({ ping: 'pong', ask: 'asked' });
    project.atStart(`
      const [initialize, list] = [methods.initialize, methods['tools/list']];
      methods.initialize = (params) => ((globalThis.canAsk = params.capabilities.elicitation), initialize(params));
      methods['tools/list'] = () => ({ tools: list().tools.filter(({ name }) => globalThis.canAsk || name !== 'ask') });`);
    await init(project);
    expect((await project.bless()).rows.map(({ id }) => id)).toContain('interactive:ask');
  });

  it('keeps the tools if the server crashes on prompts/list', async () => {
    const project = newProject();
    project.atStart(`
      const { initialize } = methods;
      methods.initialize = (params) => ({ ...initialize(params), capabilities: { tools: {}, prompts: {} } });
      methods['prompts/list'] = () => process.exit(1);`);
    expect(await init(project)).toMatchObject({
      warned: expect.arrayContaining(['partly-listed']),
      summary: { tools: 1 },
    });
    await project.bless();
  });

  it('keeps odd names as text', async () => {
    const names = ['a: b # c', '123', 'null', '- [x]', 'constructor', '${x}', 'line\nbreak', '[a]'];
    const project = newProject(
      Object.fromEntries(
        names.map((name, index) => [name, { call: 'ok', ...(index % 2 === 0 && READ_ONLY) }]),
      ),
    );
    expect((await init(project, ['--draft', '*', ...TOY])).summary).toMatchObject({ drafted: 3, waived: 5 });
    await project.bless();
  });

  it.each([
    [['--', 'node', 'missing.js'], /Cannot find module/],
    [['--env', 'HOME_TOWN', ...TOY], /The server needs HOME_TOWN/],
    [['--env', 'A=${project}/${nothing}', ...TOY], /unknown placeholder/],
    [['--draft', 'pnig', ...TOY], /Did you mean "ping"/],
  ])('writes nothing, and cites no config, if %j cannot work', async (args, message) => {
    const project = newProject();
    const { status, stderr } = await project.run(['init', ...args]);
    expect([status, project.exists(CONFIG), project.exists(WORKFLOW)]).toEqual([2, false, false]);
    expect(stderr).toMatch(message);
    expect(stderr).not.toContain(CONFIG);
  });
});

describe('init on a config that exists', () => {
  const SERVER = `server: ${JSON.stringify({ command: ['node', TOY_SERVER] })}\n`;

  it("keeps its encoding, its line ends and the user's names", async () => {
    const encode = (saved) => Buffer.from(`\ufeff${saved}`, 'utf16le').swap16();
    const mine =
      `# Mine, é.\n${SERVER}fixtures:\n  sample.ts: { text: mine }\nscenarios:\n  read: { tool: broken }\n`.replaceAll(
        '\n',
        '\r\n',
      );
    const project = newProject(TOOLS, { [CONFIG]: encode(mine) });
    await init(project, ['--draft', 'read']);
    const after = readFileSync(project.path(CONFIG)).swap16().toString('utf16le');
    expect(after).toMatch(/^\ufeff# Mine, é\.\r\n/);
    expect(after).not.toMatch(/(?<!\r)\n/);
    expect(load(after)).toMatchObject({
      scenarios: { 'read/2': { tool: 'read' } },
      fixtures: { 'sample.ts': { text: 'mine' } },
    });
  });

  it('adds a server, and then changes nothing', async () => {
    const project = newProject(TOOLS, { [CONFIG]: 'ratchet: false # mine\n' });
    await init(project);
    expect(yamlIn(project)).toMatchObject({ ratchet: false, snapshots: true });
    project.edit(WORKFLOW, 'ubuntu-latest', 'macos-latest');
    const before = [CONFIG, WORKFLOW].map((name) => project.read(name));
    expect(await init(project)).toMatchObject({ warned: [], files: [{ state: 'kept' }, { state: 'kept' }] });
    expect((await init(project, [...TOY, '.'])).warned).toEqual(['server-kept']);
    expect([CONFIG, WORKFLOW].map((name) => project.read(name))).toEqual(before);
  });

  it.each([
    [
      'an alias',
      `${SERVER}x-all: &all\n  broken: why\nwaive: *all\n`,
      /cannot be added to[^]*wipe: needs a real call/,
    ],
    ['a merge', `${SERVER}x-all: &all\n  waive: { broken: why }\n<<: *all\n`, /cannot be added to/],
    ['a fault', `${SERVER}scenarois: {}\n`, /lumen-bench.yml:2: .*Did you mean "scenarios"/],
  ])('leaves a config with %s as it is, and says why', async (_, before, message) => {
    const project = newProject(TOOLS, { [CONFIG]: before });
    const { status, stderr } = await project.run(['init']);
    expect([status, project.read(CONFIG)]).toEqual([2, before]);
    expect(stderr).toMatch(message);
  });
});

describe('the server that init writes', () => {
  it('holds no secret of .mcp.json, and works in another checkout that has none', async () => {
    const project = newProject(
      { list_tickets: { call: '', ...READ_ONLY }, create_ticket: { call: '', ...ADDITIVE } },
      SERVER_FILE,
    );
    const env = {
      API_KEY: 'hidden1',
      WITH_DEFAULT: '${SOME_TOKEN:-hidden2}',
      TOWN: '${HOME_TOWN:-oslo}',
      LOG_LEVEL: 'debug',
    };
    const args = [project.path('server.mjs'), project.root, '--token', 'hidden3'];
    project.write(
      '.mcp.json',
      mcpJson({ notes: { command: 'node', args, env }, other: { command: 'other' } }),
    );
    const { stdout } = await project.run(['init', '--server', 'notes']);
    expect(project.read(CONFIG) + project.read(WORKFLOW) + stdout).not.toMatch(/hidden\d/);

    const { server, upstream } = yamlIn(project);
    expect(server).toMatchObject({
      command: ['node', 'server.mjs', '.', '--token', '${env.NOTES_TOKEN}'],
      env: {
        API_KEY: '${env.API_KEY}',
        WITH_DEFAULT: '${env.SOME_TOKEN}',
        TOWN: '${env.HOME_TOWN:-oslo}',
        LOG_LEVEL: 'debug',
      },
    });
    expect(Object.keys(upstream.secrets).sort()).toEqual(['API_KEY', 'NOTES_TOKEN', 'SOME_TOKEN']);
    expect(upstream.refuse).toBeUndefined();
    expect(project.read(WORKFLOW)).not.toMatch(/secrets\.(?!LUMEN_BENCH)/);
    const cwd = join(project.parent, 'elsewhere');
    cpSync(project.root, cwd, { recursive: true });
    await project.bless([], { cwd });
  });

  it('is recorded and then replayed, also if it needs its API to start', async () => {
    const api = createServer(({ url, headers }, response) =>
      response.end(headers['x-key'] === 'real-key-1234' ? `The API's text for ${url}` : 'Who?'),
    );
    await new Promise((resolve) => api.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => api.close().closeAllConnections());
    const project = newProject({ list_tickets: { ...READ_ONLY, call: () => globalThis.get('/tickets') } });
    // The mock API stands in as the user's proxy, so that no request needs the network.
    project.atStart(`
      const [http, { text }] = await Promise.all([import('node:http'), import('node:stream/consumers')]);
      const options = (path) => ({ path: 'http://api.tickets.test' + path, headers: { host: 'api.tickets.test', 'x-key': process.env.API_KEY } });
      globalThis.get = (path) => new Promise((resolve, reject) => http.get(process.env.HTTP_PROXY, options(path), (got) => resolve(text(got))).on('error', reject));
      if (!(await get('/me')).includes('/me')) throw new Error('Not signed in');`);
    const online = {
      env: { API_KEY: 'real-key-1234', HTTP_PROXY: `http://127.0.0.1:${api.address().port}` },
    };
    expect((await init(project, ['--env', 'API_KEY', ...TOY], online)).warned).toContain('needs-recording');
    expect((await project.report(['record'], online)).problems).toEqual([]);
    await init(project, ['--draft', 'list_tickets']);
    expect((await project.report(['record'], online)).problems).toEqual([]);
    expect((await project.bless()).row('list_tickets', 'scenario').returned).toBeGreaterThan(8);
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

  it('takes a module, and writes JSON if that is asked for', async () => {
    const module = `export const listTools = () => [{ name: 'a' }]; export const callTool = () => ({ content: [{ type: 'text', text: 'a' }] });`;
    const project = newProject({}, { 'own.mjs': module, 'bench/.keep': '' });
    await init(project, ['--module', 'own.mjs', '--config', 'bench/lumen-bench.json']);
    expect(JSON.parse(project.read('bench/lumen-bench.json')).server).toEqual({
      module: '../own.mjs',
    });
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
});
