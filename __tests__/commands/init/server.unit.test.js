import { describe, expect, it } from 'vitest';
import { describeServer } from '../../../src/commands/init/server/new-server.js';
import { makeStandIns } from '../../../src/commands/init/server/secrets.js';
import { serveFixtures } from '../../../src/commands/init/server/served-folders.js';
import { Folder } from '../../support/project.js';
import { contextIn } from './support.js';

const mcpJson = (mcpServers) => JSON.stringify({ mcpServers });
const placeOf = ({ root }) => ({ folder: root, root });

async function serverIn(project, flags = {}, env = {}) {
  return describeServer({ command: [], ...flags }, placeOf(project), contextIn(project.root, env));
}

describe("a client's file", () => {
  const entry = { command: 'node', args: ['s.js'] };

  it.each([
    ['.mcp.json', mcpJson({ a: entry }), {}],
    ['.cursor/mcp.json', mcpJson({ a: entry }), {}],
    [
      '.vscode/mcp.json',
      '{ // mine\n "inputs": [], "servers": { /* a */ "a": { "command": "node", "args": ["s.js",], }, }, }',
      {},
    ],
    [
      '.mcp.json',
      JSON.stringify({ $schema: 'x', a: { command: 'node', args: ['${CLAUDE_PLUGIN_ROOT}/s.js'] } }),
      {},
    ],
    ['.mcp.json', mcpJson({ a: { command: 'cmd', args: ['/c', 'node', '${workspaceFolder}\\s.js'] } }), {}],
    ['.mcp.json', mcpJson({ a: { command: 'cmd.exe', args: ['/d', '/C', 'node s.js'] } }), {}],
    ['.mcp.json', mcpJson({ a: { ...entry, cwd: '${workspaceFolder}' } }), {}],
    ['.mcp.json', mcpJson({ a: { ...entry, cwd: 'tool' } }), { cwd: 'tool' }],
    [
      '.mcp.json',
      mcpJson({ a: { command: 'node', args: ['${workspaceFolder}/s.js'], cwd: 'tool' } }),
      { cwd: 'tool', command: ['node', '../s.js'] },
    ],
    [
      '.mcp.json',
      mcpJson({ a: { ...entry, envFile: '${workspaceFolder}/.env', env: { MODE: 'slow' } } }),
      { env: { API_KEY: '${env.API_KEY}', MODE: 'slow' } },
    ],
    ['.mcp.json', mcpJson({ a: { ...entry, envFile: 'missing.env' } }), {}],
    [
      '.mcp.json',
      mcpJson({ a: { ...entry, env: { KEY: '${input:my-key}', B: '${env:B}' } } }),
      { env: { KEY: '${env.MY_KEY}', B: '${env.B}' } },
    ],
  ])('is read from %s holding %s', async (name, text, more) => {
    const project = new Folder({
      [name]: text,
      's.js': '',
      'tool/s.js': '',
      '.env': '# keys\nexport API_KEY="hidden"\nMODE=fast\n',
    });
    expect((await serverIn(project)).section).toEqual({ command: ['node', 's.js'], ...more });
  });

  it('is searched for a named server, after the files that lack it', async () => {
    const project = new Folder({
      '.mcp.json': mcpJson({ a: entry }),
      '.cursor/mcp.json': mcpJson({ b: { type: 'sse', url: 'http://127.0.0.1:1/sse' } }),
    });
    expect((await serverIn(project, { server: 'b' })).section).toEqual({ url: 'http://127.0.0.1:1/sse' });
  });

  it.each([
    [mcpJson({ a: {}, b: {} }), {}, 'Choose one with --server: a, b'],
    [mcpJson({ notes: {} }), { server: 'note' }, 'Did you mean "notes"?'],
    [mcpJson({ a: { type: 'ws', url: 'ws://127.0.0.1' } }), {}, 'uses ws'],
    [mcpJson({ a: { command: 'node', args: 'hidden' } }), {}, 'the args of "a" has the wrong type'],
    [mcpJson({}), {}, 'There is no server in .mcp.json'],
    ['{\n "key": hidden }', {}, '.mcp.json:2: this is not valid JSON'],
  ])('that holds %s is refused without being quoted', async (saved, flags, message) => {
    const error = await serverIn(new Folder({ '.mcp.json': saved }), flags).catch((thrown) => thrown);
    expect(error.message).toContain(message);
    expect(error.message).not.toContain('hidden');
  });
});

describe('a secret', () => {
  it.each([
    [['--token', 'hidden']],
    [['--api-key=hidden']],
    [['-k', 'Zq7hiddenUp4Kx9Lm2Pw8Rt5Vb3Nc6Hd1F']],
    [['redis://:hidden@127.0.0.1']],
    [['--dsn', 'postgres://app:hidden@127.0.0.1/app']],
    [['https://hidden0123456789abcdefgh@example.test/a']],
    [['X-Auth: Bearer hidden']],
    [['-e', 'OTHER=x9hidden7Qz2Lk']],
    [['--config', '{"apiKey": "hidden"}']],
    [['Server=db;Password=hidden']],
    [['--password', 'hidden:x=y']],
  ])('in %j is withheld from the config', async (words) => {
    const { section, values } = await serverIn(new Folder(), { command: ['node', 's.js', ...words] });
    expect(JSON.stringify(section)).not.toContain('hidden');
    expect(JSON.stringify(values)).toContain('hidden');
  });

  it.each([
    [['--no-auth', 'serve', '--max-tokens', '9', '--author=me', 'npm:pkg@1']],
    [['-e', 'MAX_TOKENS=100000', '-e', 'PYTHONPATH=src:/usr/lib', '-e', 'DATA_DIR=/srv/data']],
    [['--key', './a.pem', '--credentials', 'certs/a.pem']],
    [['--dsn', 'postgres://bench@127.0.0.1:5432/app?sslmode=disable']],
    [['-e', 'MODEL=gpt-4o-mini', '-e', 'HOST=127.0.0.1', '-e', 'TZ=America/New_York']],
  ])('is not seen in %j', async (words) => {
    const command = ['node', 's.js', ...words];
    expect((await serverIn(new Folder({ 'certs/a.pem': '' }), { command })).section.command).toEqual(command);
  });

  it('gets a stand-in of its form, unless it is a path or no HTTP address', () => {
    const env = { SLACK_TOKEN: 'xoxb-12345678', URL: 'mysql://a:b@c/d', KEY_FILE: '/k', MODE: 'fast' };
    const names = [...Object.keys(env), 'UNSET_KEY'];
    expect(
      makeStandIns({ env: Object.fromEntries(names.map((name) => [name, `\${env.${name}}`])) }, env),
    ).toEqual({
      SLACK_TOKEN: 'xoxb-07070707',
      UNSET_KEY: expect.stringMatching(/^standin\w{25}$/),
    });
  });
});

describe("the user's own data", () => {
  it('in a variable that is passed on is written out, unless it is a key or lies outside', async () => {
    const project = new Folder({ 'bank/a.md': '' });
    const env = { ROOT: project.path('bank'), MODE: 'fast', API_KEY: 'abcd', HOME: project.parent };
    expect((await serverIn(project, { command: ['s'], env: Object.keys(env) }, env)).section.env).toEqual({
      ROOT: '${project}/bank',
      MODE: 'fast',
      API_KEY: '${env.API_KEY}',
      HOME: '${env.HOME}',
    });
  });

  it.each([
    [['data'], { command: ['node', 's.js', '${fixtures.abs}'] }],
    [['data', '..'], { command: ['node', 's.js', '${fixtures.abs}'] }],
    [
      ['--root=data', '--config', 'data'],
      { command: ['node', 's.js', '--root=${fixtures.abs}', '--config', 'data'] },
    ],
    [['.'], { command: ['node', 's.js', '.'] }],
    [['data', '--fast'], { command: ['node', 's.js', 'data', '--fast'], roots: ['${fixtures.abs}'] }],
    [[], { command: ['node', 's.js'], roots: ['${fixtures.abs}'] }],
  ])('in the folders of %j gives way to the fixtures', (words, section) => {
    const { root } = new Folder({ 'data/mine.txt': '' });
    expect(serveFixtures({ command: ['node', 's.js', ...words] }, { folder: root, root }).section).toEqual(
      section,
    );
  });
});
