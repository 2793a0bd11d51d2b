// Replays to published servers and to clients in other languages, with only loopback and no secret set.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { rootCertificates } from 'node:tls';
import { beforeAll, describe, expect, test } from 'vitest';
import { condaTools } from '../../../scripts/conda-tools.js';
import { ROOT } from '../../support/bundle.js';
import { run } from '../../support/processes.js';
import { BASELINE, CLI, copyOfExample, Folder, TOY_SERVER, toyProject } from '../../support/project.js';
import { API, har, messagesOf, mockApi, RECORDINGS } from './support.js';

const NOTION = join(ROOT, '.build/servers/notion');
const CLIENTS = join(import.meta.dirname, 'clients');
let python;

beforeAll(() => {
  const packages = ['python=3.13', 'mcp-server-fetch=2025.4.7', 'aiohttp', 'requests'];
  python = join(condaTools('servers/upstream-python', packages), 'bin/python');
  const lock = readFileSync(join(import.meta.dirname, 'published/package-lock.json'), 'utf8');
  const stamp = join(NOTION, 'installed.json');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lock) return;
  cpSync(join(import.meta.dirname, 'published'), NOTION, { recursive: true });
  execFileSync('npm', ['ci', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd: NOTION });
  writeFileSync(stamp, lock);
});

function nodeOf(major) {
  if (process.versions.node.startsWith(`${major}.`)) return process.execPath;
  return join(condaTools(`node-${major}`, [`nodejs=${major}`]), 'bin/node');
}

/** The arguments of `unshare` that give a command only loopback. */
function isolated(...command) {
  const user = process.getuid() === 0 ? [] : ['--map-current-user', '--keep-caps'];
  return [
    '--net',
    ...user,
    'sh',
    '-c',
    'PATH=$PATH:/usr/sbin ip link set lo up && exec "$@"',
    'sh',
    ...command,
  ];
}

async function offline(project, command, node = process.execPath, wrapper = []) {
  const env = { PATH: dirname(node) + delimiter + process.env.PATH, HOME: project.parent };
  const args = isolated(...wrapper, node, CLI, command, '--format', 'json');
  const { stdout, stderr } = await run('unshare', args, { cwd: project.root, env });
  if (stdout === '') throw new Error(stderr);
  return JSON.parse(stdout);
}

function projectWith(config) {
  const project = new Folder();
  project.configure({ waive: { '*': 'not part of this test' }, ...config });
  return project;
}

const SERVERS = {
  'Slack, with fetch': () => copyOfExample('upstream'),
  'Notion, with axios': () =>
    projectWith({
      server: { command: ['node', join(NOTION, 'node_modules/@notionhq/notion-mcp-server/bin/cli.mjs')] },
      upstream: { secrets: { NOTION_TOKEN: 'ntn_stand_in' } },
      scenarios: {
        search: {
          tool: 'API-post-search',
          args: { query: 'plan' },
          answers: [
            { request: 'POST https://api.notion.com/v*/search', json: { results: [{ title: 'The plan' }] } },
          ],
          expect: { contains: 'The plan' },
        },
      },
    }),
  'fetch, with httpx': () =>
    projectWith({
      server: { command: [python, '-m', 'mcp_server_fetch'] },
      upstream: { answers: [{ request: `GET ${API}/robots.txt`, status: 404 }] },
      scenarios: {
        page: {
          tool: 'fetch',
          args: { url: `${API}/old` },
          answers: [
            { request: `GET ${API}/old`, status: 301, headers: { location: '/new' } },
            { request: `GET ${API}/new`, text: 'The new page' },
          ],
          expect: { contains: 'The new page' },
        },
      },
    }),
};

describe.for([20, 24])('on Node %i', { timeout: 600_000 }, (major) => {
  test.for(Object.keys(SERVERS))('the published server %s passes bless and check', async (name) => {
    const project = SERVERS[name]();
    const committed = project.exists(BASELINE) && project.read(BASELINE);
    for (const command of ['bless', 'check'])
      expect(await offline(project, command, nodeOf(major))).toMatchObject({ verdict: 'pass', problems: [] });
    if (committed) expect(project.read(BASELINE)).toBe(committed);
  });
});

test('Go, curl, the clients of Python and a bare IP address are answered', { timeout: 900_000 }, async () => {
  const go = join(condaTools('servers/go', ['go-nocgo=1.26']), 'bin/go');
  const goClient = join(ROOT, '.build/servers/go-client');
  const env = {
    HOME: new Folder().root,
    GOCACHE: join(ROOT, '.build/servers/go-cache'),
    GOTOOLCHAIN: 'local',
    CGO_ENABLED: '0',
  };
  for (const args of [
    ['telemetry', 'off'],
    ['build', '-o', goClient, join(CLIENTS, 'client.go')],
  ])
    expect(await run('unshare', isolated(go, ...args), { env })).toMatchObject({ status: 0 });

  const curl = ['curl', '--silent', '--write-out', ' %{http_version}'];
  const address = 'https://192.0.2.1/a';
  const calls = {
    go: [[goClient, `${API}/a`], 'HTTP/2.0 ok'],
    curl: [[...curl, `${API}/a`], 'ok 2'],
    'curl, offering h2c': [[...curl, '--http2', '${upstream.url}/a'], 'ok 1.1'],
    python: [[python, join(CLIENTS, 'clients.py'), `${API}/a`], `the user${' ok'.repeat(8)}`],
    address: [['node', '-e', `fetch('${address}').then(async (r) => console.log(await r.text()))`], 'ok'],
  };
  const scenarioOf = ([command, reply]) => ({
    tool: 'run',
    args: { command },
    answers: [{ request: 'GET https://*/a', text: 'ok' }],
    expect: { json: { '/content/0/text': reply } },
  });
  const scenarios = Object.fromEntries(Object.entries(calls).map(([id, call]) => [id, scenarioOf(call)]));
  const tools = {
    run: ({ command: [program, ...args] }) => {
      const { stdout, stderr } = globalThis.spawnSync(program, args, { encoding: 'utf8' });
      return (stdout + stderr).trim();
    },
  };
  const config = { server: { env: { PYTHONPATH: '${project}/site' } }, upstream: { base: API } };
  const project = toyProject(
    tools,
    { ...config, scenarios },
    { 'site/sitecustomize.py': 'OWNER = "the user"\n' },
  );
  project.atStart("globalThis.spawnSync = (await import('node:child_process')).spawnSync;");
  expect((await offline(project, 'bless')).problems).toEqual([]);

  // One client trusts only another CA, and the other bypasses the proxy.
  const unanswered = {
    pinned: scenarioOf([[...curl, '--cacert', '${project}/other.pem', '--capath', '${tmp}', `${API}/a`], '']),
    direct: scenarioOf([[...curl, '--noproxy', '*', `${API}/a`], '']),
  };
  project.write('other.pem', rootCertificates[0]);
  project.configure({ ...config, scenarios: unanswered });
  const report = await offline(project, 'bless');
  expect(messagesOf(report, 'pinned')).toEqual([
    expect.stringMatching(/^unrecorded-request: .*rejected the run's certificate/),
  ]);
  expect(messagesOf(report, 'direct')).toEqual([
    expect.stringMatching(/^unrecorded-request: .*bypassed the proxy/),
  ]);
});

test('Java and Deno are answered', { timeout: 900_000 }, async () => {
  const deno = [join(condaTools('servers/deno', ['deno']), 'bin/deno'), 'run', '--no-prompt'];
  const calls = {
    java: [['java', join(CLIENTS, 'Client.java'), `${API}/a`], 'ok ok'],
    'deno, with few permissions': [[...deno, '--allow-net=api.example.test', 'client.js'], 'ok'],
    'deno, with the environment': [
      [...deno, '--allow-net=api.example.test', '--allow-env', 'client.js'],
      'ok',
    ],
    'deno, with all': [[...deno, '--allow-all', 'client.js'], 'ok'],
  };
  const runProgram = ({ command: [program, ...args] }) => {
    const { status, stdout, stderr } = globalThis.spawnSync(program, args, { encoding: 'utf8' });
    return status === 0 ? stdout.trim() : stderr;
  };
  const scenarios = Object.entries(calls).map(([id, [command, reply]]) => [
    id,
    { tool: 'run', args: { command }, expect: { json: { '/content/0/text': reply } } },
  ]);
  const recording = har([`GET ${API}/a`, 'ok']).replace(
    '"entries"',
    '"_recordedAt": "2020-01-01T00:00:00Z", $&',
  );
  const project = toyProject(
    { run: runProgram },
    { server: { timeout: 200 }, upstream: {}, scenarios: Object.fromEntries(scenarios) },
    {
      'client.js': `console.log(await (await fetch('${API}/a')).text());`,
      [`${RECORDINGS}/_start-up.har`]: recording,
    },
  );
  project.atStart("globalThis.spawnSync = (await import('node:child_process')).spawnSync;");
  expect((await offline(project, 'bless')).problems).toEqual([]);
});

test.for(['Node', 'Python'])(
  'a %s server that reads the clock passes a year later',
  { timeout: 600_000 },
  async (name) => {
    const created = new Date(Date.now() - 3.5 * 86_400_000);
    const api = await mockApi((_, response) => response.end(JSON.stringify({ created })));
    const age = async () => {
      const answer = await fetch(
        `https://api.example.test/ledger?day=${new Date().toISOString().slice(0, 10)}`,
      );
      await new Promise((resolve) => setTimeout(resolve, 10));
      return `${Math.floor((Date.now() - Date.parse((await answer.json()).created)) / 86_400_000)} days old`;
    };
    const command = name === 'Node' ? ['node', TOY_SERVER] : [python, join(CLIENTS, 'clock.py')];
    const config = { upstream: {}, scenarios: { age: { tool: 'age', expect: { contains: '3 days old' } } } };
    const project = toyProject({ age }, { ...config, server: { command } });
    expect(await project.report(['record', '--only', 'age'], { env: api.env })).toMatchObject({
      problems: [],
      warnings: [],
    });
    api.stop();
    expect((await offline(project, 'bless')).problems).toEqual([]);

    // The server does not inherit faketime's variables, so it is started through faketime as well.
    const later = ['faketime', '-f', '+365d'];
    const codesWith = async (server) => {
      project.configure({ ...config, server: { command: [...later, ...command], ...server } });
      return (await offline(project, 'check', process.execPath, later)).problems.map(({ code }) => code);
    };
    expect(await codesWith({})).toEqual([]);
    expect(await codesWith({ clock: 'real' })).toContain('unrecorded-request');
  },
);
