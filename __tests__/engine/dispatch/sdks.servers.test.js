// Measures servers that are built on the real SDKs, with only loopback.
import { delimiter, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { condaTools } from '../../../scripts/conda-tools.js';
import { ROOT } from '../../support/bundle.js';
import { tokens } from '../../support/oracle.js';
import { run } from '../../support/processes.js';
import { CLI, Folder, publishedServer } from '../../support/project.js';
import { withOnlyLoopback } from '../../support/servers/third-party.js';

const SERVERS = join(ROOT, '__tests__/support/servers');
const TRANSPORTS = { stdio: {}, http: { url: 'http://127.0.0.1:3000/mcp', env: { PORT: '3000' } } };
const ROOT_URI = 'file:///project/bench-fixtures';
const TASKS = { extensions: { 'io.modelcontextprotocol/tasks': {} } };
const python = (...environment) => join(condaTools(...environment), 'bin/python');

async function offline(project, command) {
  const env = { HOME: project.parent, PATH: [process.env.PATH, '/usr/sbin'].join(delimiter) };
  const words = withOnlyLoopback(process.execPath, CLI, command, '--format', 'json');
  const { stdout, stderr } = await run('unshare', words, { cwd: project.root, env });
  if (stdout === '') throw new Error(stderr);
  return JSON.parse(stdout);
}

function projectWith(server, report) {
  const project = new Folder();
  project.configure({
    server: { roots: ['${fixtures.abs}'], ...server },
    scenarios: {
      report: { tool: 'report', expect: { contains: report } },
      where: { tool: 'where', expect: { contains: ROOT_URI } },
    },
  });
  return project;
}

describe.each(Object.entries(TRANSPORTS))('over %s', (name, transport) => {
  const official = {
    command: ['node', join(SERVERS, 'official.js'), join(SERVERS, 'tasks-and-roots.js'), name, 'dual'],
    ...transport,
  };

  test('the TypeScript SDK runs a task, and gets roots through input_required', async () => {
    const report = `A report on ${ROOT_URI}`;
    const { problems, rows } = await offline(
      projectWith({ ...official, capabilities: TASKS }, report),
      'bless',
    );
    expect(problems).toEqual([]);
    expect(rows[0]).toMatchObject({ id: 'report', returned: tokens(report) });
  });

  test('the TypeScript SDK refuses a task to a client without the extension, and the report says what to add', async () => {
    const { problems } = await offline(projectWith(official, 'A report'), 'bless');
    expect(problems).toMatchObject([
      { id: 'report', message: expect.stringContaining(JSON.stringify(TASKS)) },
    ]);
  });

  // This version of FastMCP stops at 2025-11-25, so it has that revision's tasks and roots.
  test('FastMCP runs a task, and gets roots', async () => {
    const command = [python('fastmcp', ['fastmcp=3.1.0', 'pydocket']), join(SERVERS, 'fastmcp_server.py')];
    const report = 'A report on five ledgers';
    const { problems, rows } = await offline(projectWith({ command, ...transport }, report), 'bless');
    expect(problems).toEqual([]);
    expect(rows[0]).toMatchObject({ id: 'report', text: tokens(report) });
  }, 600_000);
});

test('a server on the Python SDK 1.9.3, which the probe breaks, is started once more', async () => {
  const source = `
from mcp.server.fastmcp import FastMCP
open("starts.log", "a").write("x")
mcp = FastMCP("old")
mcp.tool(name="greet")(lambda: "hello")
mcp.run()`;
  const project = new Folder({ 'server.py': source });
  const command = [python('mcp-old', ['mcp=1.9.3', 'python=3.11', 'pydantic<2.12']), 'server.py'];
  project.configure({
    server: { command },
    scenarios: { greet: { tool: 'greet', expect: { contains: 'hello' } } },
  });
  expect((await offline(project, 'bless')).problems).toEqual([]);
  expect(project.read('starts.log')).toBe('xxx');
}, 600_000);

test('the published everything server runs its research as a task of 2025-11-25', async () => {
  const project = new Folder();
  const research = { tool: 'simulate-research-query', args: { topic: 'ledgers' } };
  project.configure({
    server: { command: publishedServer('everything') },
    scenarios: { research: { ...research, expect: { contains: 'Research Report: ledgers' } } },
    waive: { '*': 'not tested here' },
  });
  expect((await offline(project, 'bless')).problems).toEqual([]);
});
