import { connect } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../../support/bundle.js';
import { tokens } from '../../support/oracle.js';
import { freePort } from '../../support/ports.js';
import { eventually, isRunning, start } from '../../support/processes.js';
import { Folder, publishedServer } from '../../support/project.js';

const OFFICIAL = join(ROOT, '__tests__/support/servers/official.js');
const TOOLS = `
export const instructions = 'Greets people.';
export const listTools = () => [{
  name: 'greet',
  description: 'Greets.',
  inputSchema: { type: 'object', properties: { who: { type: 'string', 'x-mcp-header': 'Who' } }, required: ['who'] },
}];
export async function callTool(name, { who }) {
  if (who === 'crash') process.exit(3);
  if (who === 'flood') return { content: [{ type: 'text', text: 'x'.repeat(65 * 2 ** 20) }] };
  return { content: [{ type: 'text', text: \`Grüß dich, \${who}, from \${process.cwd()}\` }], structuredContent: { z: 1, who } };
}`;
const scenarios = {
  greet: { tool: 'greet', args: { who: ' Zoë' }, expect: { contains: ['Zoë, from /project'] } },
};
const starts = (project) => project.read('starts.log').trim().split('\n').map(Number);

async function overHttp(era) {
  const PORT = await freePort();
  return {
    command: ['node', OFFICIAL, 'tools.mjs', 'http', era],
    url: `http://127.0.0.1:${PORT}/mcp`,
    env: { PORT },
  };
}

describe('the official server library', () => {
  test.each([
    ['stdio', 'dual'],
    ['stdio', 'stateless'],
    ['http', 'dual'],
    ['http', 'stateless'],
    ['http', 'sessions'],
  ])('over %s, %s, gives the figures of the module, and is stopped', async (transport, era) => {
    const project = new Folder({ 'tools.mjs': TOOLS });
    project.configure({ server: { module: './tools.mjs' }, scenarios });
    await project.bless();

    const server =
      transport === 'http' ? await overHttp(era) : { command: ['node', OFFICIAL, 'tools.mjs', 'stdio', era] };
    project.configure({ server, scenarios });
    const report = await project.check();
    expect(report.problems).toEqual([]);
    expect(report.summary.statuses.unchanged).toBe(3);
    expect(new Set(starts(project).map(isRunning))).toEqual(new Set([false]));
  });

  test('a running HTTP server is reached with its headers, and left running', async () => {
    const project = new Folder({ 'tools.mjs': TOOLS });
    const { command, url, env } = await overHttp('dual');
    const { child, finished } = start(process.execPath, command.slice(1), {
      cwd: project.root,
      env: { ...env, TOKEN: 'open-sesame' },
    });
    onTestFinished(() => (child.kill(), finished));
    const listens = () =>
      new Promise((settle) => {
        const socket = connect(env.PORT, '127.0.0.1', () => settle(socket.destroy())).on('error', () =>
          settle(false),
        );
      });
    await eventually(listens, 'the server');

    project.configure({ server: { url, headers: { Authorization: 'Bearer ${env.TOKEN}' } }, scenarios });
    await project.bless([], { env: { TOKEN: 'open-sesame' } });
    expect((await project.check([], { env: { TOKEN: 'wrong' } })).problems[0].message).toMatch(
      /HTTP 401.*server\.headers/,
    );

    project.configure({ server: { command, url, env }, scenarios });
    expect((await project.check()).problems[0].message).toContain('Something already listens');
    expect(isRunning(child.pid)).toBe(true);
  });

  test('after an HTTP server crashes or floods, the other scenarios are measured', async () => {
    const project = new Folder({ 'tools.mjs': TOOLS });
    const faulty = {
      crash: { tool: 'greet', args: { who: 'crash' } },
      flood: { tool: 'greet', args: { who: 'flood' } },
    };
    project.configure({ server: await overHttp('dual'), scenarios: { ...faulty, ...scenarios } });
    const report = await project.check();
    expect(report.problems.slice(1)).toMatchObject([
      { id: 'crash', message: expect.stringContaining('exited with code 3') },
      { id: 'flood', message: expect.stringContaining('limit of 64 MiB') },
    ]);
    expect(report.row('greet').returned).toBeGreaterThan(0);
  });
});

describe('server.module', () => {
  const moduleProject = (files, module, names) => {
    const project = new Folder(files);
    project.configure({
      server: { module, timeout: 3 },
      scenarios: Object.fromEntries(names.map((tool) => [tool, { tool }])),
    });
    return project;
  };

  test('TypeScript, with its imports, may return a string, any JSON value or a result', async () => {
    const files = {
      'replies.ts': `enum Size { Small = 1 }
        export const replies: Record<string, unknown> = { text: 'one two', nothing: null, data: { size: Size.Small, content: ['x'] },
          result: { content: [{ type: 'text', text: 'hi' }], structuredContent: { a: 1 } } };`,
      'tools.ts': `import { replies } from './replies.js';
        export const listTools = async () => Object.keys(replies).map((name) => ({ name, inputSchema: { type: 'object' } }));
        export function callTool(name: string) { console.log('noise'); return replies[name]; }`,
    };
    const report = await moduleProject(files, 'tools.ts', ['text', 'nothing', 'data', 'result']).bless();
    expect(report.rows.slice(0, 4).map(({ text, structured }) => [text, structured])).toEqual([
      [2, 0],
      [1, 0],
      [tokens('{"size":1,"content":["x"]}'), 0],
      [1, 5],
    ]);
  });

  test('its throw, exit and endless loop cannot take the gate down', async () => {
    const source = `const tools = { throws() { throw new Error('bad'); }, exits() { process.exit(0); }, loops() { for (;;); }, works: () => 'ok' };
      module.exports = { listTools: () => Object.keys(tools).map((name) => ({ name })), callTool: (name) => tools[name]() };`;
    const report = await moduleProject({ 'tools.cjs': source }, 'tools.cjs', [
      'throws',
      'exits',
      'loops',
      'works',
    ]).report(['bless']);
    expect(report.problems).toMatchObject([
      { code: 'expectation', id: 'throws', message: expect.stringContaining('"bad"') },
      { code: 'server-fault', id: 'exits', message: expect.stringContaining('exited with code 0') },
      { code: 'server-fault', id: 'loops', message: expect.stringContaining('timed out') },
    ]);
    expect(report.row('works').returned).toBe(1);
  });

  test('a value that JSON would empty is refused', async () => {
    const source =
      "export const listTools = () => [{ name: 'a' }], callTool = () => ({ hits: new Map([[1, 2]]) });";
    const report = await moduleProject({ 'tools.mjs': source }, 'tools.mjs', ['a']).report(['bless']);
    expect(report.problems[0].message).toContain('type Map');
  });

  test('a missing module or export is named', async () => {
    expect((await moduleProject({}, 'gone.mjs', ['a']).check()).problems[0].detail).toContain(
      'There is no module',
    );
    const project = moduleProject({ 'tools.mjs': 'export const listTools = () => [];' }, 'tools.mjs', ['a']);
    expect((await project.check()).problems[0].detail).toContain('does not export a function callTool');
  });
});

test('the published filesystem server takes its folder from server.roots', async () => {
  const project = new Folder();
  project.configure({
    server: { command: publishedServer('filesystem'), roots: ['${fixtures.abs}'] },
    scenarios: {
      allowed: { tool: 'list_allowed_directories', expect: { contains: '/project/bench-fixtures' } },
    },
    waive: { '*': 'not tested here' },
  });
  expect((await project.bless()).warnings).toEqual([]);
});

test('a prompt and a resource of the published everything server are counted once, and can be pinned', async () => {
  const project = new Folder();
  project.configure({
    server: { command: publishedServer('everything') },
    scenarios: {
      prompt: { prompt: 'args-prompt', args: { city: 1066 }, pin: ['/messages/0/content/text'] },
      resource: { resource: 'demo://resource/static/document/architecture.md', pin: ['/contents/0/text'] },
    },
    waive: { '*': 'not tested here' },
  });
  const report = await project.bless();
  const [prompt, resource] = ['prompt', 'resource'].map((id) => report.row(id, 'scenario'));
  expect(prompt.pins['/messages/0/content/text']).toContain('1066');
  expect(prompt.returned).toBe(tokens(prompt.pins['/messages/0/content/text']));
  expect(resource.returned).toBe(tokens(resource.pins['/contents/0/text']));
});
