// Each command, worker, asset and library that loads on demand, once, as ncc has bundled it.
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { meterCalls, rowsOf } from '../commands/meter/metering.js';
import { saving, TrialProject } from '../commands/trial/support/trial-project.js';
import { API, apiProject, get, mockApi, RECORDINGS } from '../engine/upstream/support.js';
import { BUNDLE, ROOT } from '../support/bundle.js';
import { tokens, words } from '../support/oracle.js';
import { freePort } from '../support/ports.js';
import { eventually, isRunning, run } from '../support/processes.js';
import { copyOfExample, Folder, TOY_SERVER, toyProject } from '../support/project.js';

test('a copy with no node_modules, in a folder with an odd name, blesses, checks and draws a page', async () => {
  const copy = new Folder({}, 'my tools é %20 #1');
  cpSync(BUNDLE, copy.root, { recursive: true });
  const project = toyProject({ read: words(100) });
  const cli = (...args) => run(process.execPath, [copy.path('cli.js'), ...args], { cwd: project.root });
  expect(await cli('bless')).toMatchObject({ status: 0, stderr: '' });
  expect(await cli('check')).toMatchObject({ status: 0, stderr: '' });
  project.serve({ read: words(125) });
  const { status, stdout } = await cli('check', '--format', 'html');
  expect(status).toBe(1);
  expect(stdout).toContain('+25');
  for (const asset of ['page.css', 'sort-tables.js']) expect(stdout).toContain(copy.read(`assets/${asset}`));
});

test('the example passes: a TypeScript module in the module host, and generated fixtures', async () => {
  expect(await copyOfExample().check()).toMatchObject({ status: 0, problems: [] });
});

test('explain, history, check --base and report', async () => {
  const project = toyProject({ read: words(100) }, { tokenizer: 'o200k_base' });
  await project.bless();
  const base = project.commit('Start');
  project.serve({ read: words(125) });
  await project.bless();
  project.commit('Say more');
  project.write('saved.json', (await project.run(['check', '--base', base, '--format', 'json'])).stdout);
  for (const args of [['explain', 'read'], ['history'], ['report', 's*.json', '--format', 'markdown']]) {
    const { status, stdout, stderr } = await project.run(args);
    expect({ status, stderr }, stdout).toEqual({ status: 0, stderr: '' });
    expect(stdout).toContain('125');
  }
});

test('init drafts a config that can be blessed', async () => {
  const folder = new Folder();
  folder.serve({ list_notes: { annotations: { readOnlyHint: true }, call: words(30) } });
  expect(await folder.run(['init', '--try', '--', 'node', TOY_SERVER])).toMatchObject({ status: 0 });
  expect((await folder.bless()).row('list_notes', 'scenario').returned).toBe(30);
});

test('a server over HTTP', async () => {
  const PORT = await freePort();
  const project = new Folder({
    'tools.mjs': `export const listTools = () => [{ name: 'read', inputSchema: { type: 'object' } }];
      export const callTool = () => ({ content: [{ type: 'text', text: 'Hello there' }] });`,
  });
  const command = ['node', join(ROOT, '__tests__/support/servers/official.js'), 'tools.mjs', 'http', 'dual'];
  project.configure({
    server: { command, url: `http://127.0.0.1:${PORT}/mcp`, env: { PORT } },
    scenarios: { read: { tool: 'read' } },
  });
  expect((await project.bless()).row('read', 'scenario').returned).toBe(tokens('Hello there'));
});

test('record saves an HTTPS answer, and bless replays it', async () => {
  const api = await mockApi((request, response) => response.end('Hello'));
  const project = apiProject({ hello: get(`${API}/hello`, '200 Hello') });
  expect(await project.report(['record'], { env: api.env })).toMatchObject({ status: 0, problems: [] });
  api.stop();
  expect(readdirSync(project.path(RECORDINGS))).toHaveLength(1);
  expect((await project.bless()).row('hello').returned).toBe(tokens('200 Hello'));
});

test.each(['corpus', 'ledger'])('%s holds the claims of its example', async (command) => {
  const report = await new Folder().report([command], { cwd: join(ROOT, 'fixtures/usage') });
  expect(report).toMatchObject({ status: 0, problems: [] });
});

test('meter counts a call in its worker', async () => {
  const project = toyProject({ read: words(40) });
  expect(await meterCalls(project, [['read', {}]])).toMatchObject({ status: 0, stderr: '' });
  expect(rowsOf(project)).toMatchObject([{ returned_tokens: 40 }]);
});

test('trial', async () => {
  expect(await new TrialProject(saving).trial()).toMatchObject({ status: 0, summary: { completedPairs: 3 } });
});

test('a slow pattern is stopped in its thread', async () => {
  const project = toyProject(
    { read: `${'a'.repeat(60)}!` },
    { server: { timeout: 2 }, scrub: [{ pattern: '^(a+)+$', with: 'x' }] },
  );
  expect((await project.report(['bless'])).problems).toMatchObject([
    { message: expect.stringContaining('did not finish') },
  ]);
});

test.skipIf(process.platform === 'win32')('Ctrl-C exits 130 and stops the server', async () => {
  const project = toyProject({
    wait: () => new Promise(() => fs.writeFileSync('pid', String(process.pid))),
  });
  const { child, finished } = project.start(['bless']);
  const pid = await eventually(() => project.exists('pid') && Number(project.read('pid')), 'the call');
  child.kill('SIGINT');
  expect((await finished).status).toBe(130);
  await eventually(() => !isRunning(pid), 'the server to stop');
});
