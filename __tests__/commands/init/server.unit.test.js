import { execFileSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { describeServer } from '../../../src/commands/init/server/new-server.js';
import { servingFixtures } from '../../../src/commands/init/server/served-folders.js';
import { standInsFor } from '../../../src/commands/init/server/stand-ins.js';
import { scratchStoreVariables } from '../../../src/commands/init/server/store.js';
import { Folder } from '../../support/project.js';
import { contextIn } from './support.js';

const mcpJson = (mcpServers) => JSON.stringify({ mcpServers });
const placeOf = ({ root }) => ({ folder: root, root });

function serverIn(project, flags = {}, env = {}) {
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
    [['redis://:hidden@127.0.0.1']],
    [['--dsn', 'postgres://app:hidden@127.0.0.1/app']],
    [['https://hidden0123456789abcdefgh@example.test/a']],
    [['X-Auth: Bearer hidden']],
    [['-e', 'OTHER=x9hidden']],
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
    [['--key', './a.pem', '--credentials', 'certs/a.pem']],
    [['--dsn', 'postgres://bench@127.0.0.1:5432/app?sslmode=disable']],
    [['-e', 'MODEL=gpt-4o-mini', '-e', 'HOST=127.0.0.1', '-e', 'TZ=America/New_York']],
  ])('is not seen in %j', async (words) => {
    const command = ['node', 's.js', ...words];
    expect((await serverIn(new Folder({ 'certs/a.pem': '' }), { command })).section.command).toEqual(command);
  });

  it('gets a stand-in of its form, unless it is a path or opens a database', () => {
    const env = {
      SLACK_TOKEN: 'xoxb-1',
      HOOK: 'https://a.test/?k=1',
      PGPASSWORD: 'p',
      URL: 'mysql://a:b@c/d',
      KEY_FILE: '/k',
      MODE: 'fast',
    };
    const names = [...Object.keys(env), 'UNSET_KEY'];
    expect(
      standInsFor({ env: Object.fromEntries(names.map((name) => [name, `\${env.${name}}`])) }, env),
    ).toEqual({
      SLACK_TOKEN: 'xoxb-stand-in-slack-token',
      HOOK: 'https://api.example.test/stand-in-hook',
      UNSET_KEY: 'stand-in-unset-key',
    });
  });
});

describe("the user's own data", () => {
  it.each([
    ['data/app.db', '${fixtures.abs}/app.db'],
    ['sqlite://./data/app.db', 'sqlite://${fixtures.abs}/app.db'],
    ['sqlite:///data/app.db', 'sqlite:///${fixtures.abs}/app.db'],
    ['sqlite://ROOT/data/app.db', 'sqlite://${fixtures.abs}/app.db'],
  ])('in the database %s is copied, and is no secret', async (given, written) => {
    const project = new Folder({ 'data/app.db': 'rows' });
    const dsn = given.replace('ROOT', project.root);
    const { section, fixtures, values } = await serverIn(project, {
      command: ['s', '--dsn', dsn],
      env: [`DSN=${dsn}`],
    });
    expect([section, fixtures, values]).toEqual([
      { command: ['s', '--dsn', written], env: { DSN: written } },
      { 'app.db': { copy: 'data/app.db' } },
      {},
    ]);
  });

  it('in a database that git ignores is not used', async () => {
    const project = new Folder({ 'mine.db': 'rows', '.gitignore': '*.db\n' });
    execFileSync('git', ['init', '--quiet'], { cwd: project.root });
    const { section, fixtures, warnings } = await serverIn(project, { command: ['s', '--db=mine.db'] });
    expect([section.command, fixtures, warnings[0].code]).toEqual([
      ['s', '--db=${tmp}/mine.db'],
      {},
      'replaced-database',
    ]);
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
    expect(servingFixtures({ command: ['node', 's.js', ...words] }, root, '${fixtures.abs}')).toEqual(
      section,
    );
  });

  it.each([[['node', 'node_modules/notes/main.js']], [['npx', '-y', 'notes@1.0.0']]])(
    'in the default store of %j is kept out of reach',
    (command) => {
      const project = new Folder({
        'node_modules/notes/package.json': '{ "bin": { "notes-mcp": "main.js" } }',
        'node_modules/notes/main.js':
          'process.env.NOTES_FILE_PATH; process.env["NOTES_DATA_DIR"]; process.env.CHROME_PATH',
      });
      expect(scratchStoreVariables({ command }, placeOf(project), { HOME: project.parent })).toEqual({
        NOTES_FILE_PATH: '${tmp}/store',
        NOTES_DATA_DIR: '${tmp}',
      });
    },
  );
});
