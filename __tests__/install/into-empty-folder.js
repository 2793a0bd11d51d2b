// `npm run test:install`: runs the commands of docs/install.md on each major version of npm.
// A local repository stands in for GitHub, and the registry is a loopback server that must get no request.
// E2E_BUNDLE names a bundle to test in place of dist/.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, dirname, join } from 'node:path';
import { after, afterEach, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { condaTools } from '../../scripts/conda-tools.js';
import { BUNDLE, ROOT, scratch } from '../e2e/support/places.js';
import { run } from '../support/processes.js';

const NPM_VERSIONS = ['10.9.11', '11.21.3', '12.2.3'];
const SOURCE = 'github:lumen/bench-action#v1';
const SERVER = join(ROOT, 'node_modules/@modelcontextprotocol/server-filesystem/dist/index.js');
const TOY = {
  'lumen-bench.yml': 'server: { module: ./tools.mjs }\nscenarios: { ping: { tool: ping } }\n',
  'tools.mjs': `export const listTools = () => [{ name: 'ping', inputSchema: { type: 'object' } }];
    export const callTool = () => ({ content: [{ type: 'text', text: 'pong' }] });`,
};

const read = (...path) => readFileSync(join(...path), 'utf8');
const [GLOBAL, IN_PROJECT, UNINSTALLED] = [
  ...read(ROOT, 'docs/install.md').matchAll(/^```sh\n([^]*?)^```/gm),
].map(([, commands]) => commands);

// npm 12 does not run on Node 20.
const nodeFolder =
  parseInt(process.versions.node) >= 24
    ? dirname(process.execPath)
    : join(condaTools('node-24', ['nodejs=24']), 'bin');

/** The folder of one version of npm, fetched on first use. */
function npmFolder(version) {
  const folder = join(ROOT, '.build', `npm-${version}`);
  if (!existsSync(join(folder, 'package'))) {
    mkdirSync(folder, { recursive: true });
    execFileSync('npm', ['pack', '--silent', `npm@${version}`], { cwd: folder });
    execFileSync('tar', ['-xzf', `npm-${version}.tgz`], { cwd: folder });
  }
  return join(folder, 'package');
}

/** A repository with the package's files, tagged v1. */
function publishedRepository() {
  const folder = scratch();
  for (const name of ['package.json', 'lumen-bench.schema.json', 'LICENSE'])
    cpSync(join(ROOT, name), join(folder, name));
  cpSync(BUNDLE, join(folder, 'dist'), { recursive: true });
  const identity = ['-c', 'user.name=example', '-c', 'user.email=example@example.invalid'];
  for (const args of [['init'], ['add', '--all'], ['commit', '--message', 'Release'], ['tag', 'v1']])
    execFileSync('git', [...identity, ...args], { cwd: folder, stdio: 'pipe' });
  return folder;
}

const repository = publishedRepository();
const requests = [];
const registry = createServer((request, response) => {
  requests.push(request.url);
  response.writeHead(404).end('{}');
}).listen(0, '127.0.0.1');
await once(registry, 'listening');
after(() => registry.close());

/** A machine with one version of npm and nothing else installed. Its shell fails on the first error. */
function machineWith(version) {
  const home = scratch();
  mkdirSync(join(home, 'bin'));
  for (const name of ['npm', 'npx'])
    symlinkSync(join(npmFolder(version), `bin/${name}-cli.js`), join(home, 'bin', name));
  const inherited = Object.keys(process.env).filter((name) => /^npm_|_proxy$/i.test(name));
  const others = process.env.PATH.split(delimiter).filter((folder) => !folder.includes('node_modules'));
  const env = {
    ...Object.fromEntries(inherited.map((name) => [name, undefined])),
    HOME: home,
    PATH: [join(home, 'bin'), nodeFolder, ...others].join(delimiter),
    npm_config_prefix: home,
    npm_config_registry: `http://127.0.0.1:${registry.address().port}`,
    npm_config_audit: 'false',
    npm_config_fund: 'false',
    npm_config_update_notifier: 'false',
  };
  return async (cwd, commands, expected = 0) => {
    const local = commands.replaceAll(SOURCE, `git+${pathToFileURL(repository).href}#v1`);
    const { status, stdout, stderr } = await run('sh', ['-ec', local], { cwd, env });
    assert.equal(status, expected, `${commands}\n${stdout}${stderr}`);
    return stdout;
  };
}

/** Runs a first check, which fails, and then the command that it ends with. */
async function followHint(shell, folder, launcher) {
  const hint = (await shell(folder, `${launcher} check`, 1)).trimEnd().split('\n').at(-1).trim();
  await shell(folder, hint);
  assert.ok(existsSync(join(folder, 'lumen-bench.baseline.json')));
  return hint;
}

for (const version of NPM_VERSIONS) {
  describe(`npm ${version}`, () => {
    afterEach(() => assert.deepEqual(requests.splice(0), []));

    test('a global install runs, and its hints need no npx', async () => {
      const [shell, folder] = [machineWith(version), scratch(TOY)];
      assert.equal(await shell(folder, 'npm --version'), `${version}\n`);
      await shell(folder, GLOBAL);
      assert.equal(await followHint(shell, folder, 'lumen-bench'), 'lumen-bench bless');
    });

    test("a project's install survives a teammate's npm ci, and its hints use npx", async () => {
      const folder = scratch({ ...TOY, 'package.json': '{}', '.npmrc': 'save-exact=true' });
      await machineWith(version)(folder, IN_PROJECT);
      rmSync(join(folder, 'node_modules'), { recursive: true });
      const teammate = machineWith(version);
      await teammate(folder, IN_PROJECT.trim().split('\n').at(-1), 127);
      await teammate(folder, 'npm ci');
      assert.deepEqual(
        readdirSync(join(folder, 'node_modules')).filter((entry) => !entry.startsWith('.')),
        ['lumen-bench'],
      );
      assert.equal(await followHint(teammate, folder, 'npx lumen-bench'), 'npx lumen-bench bless');
    });

    test('it runs without an install, and its hints name the source', async () => {
      const [shell, folder] = [machineWith(version), scratch(TOY)];
      const hint = await followHint(shell, folder, UNINSTALLED.replace(' --version\n', ''));
      assert.equal(hint, `npx --allow-git=root --package ${SOURCE} lumen-bench bless`);
    });
  });
}

test("the release's tarball holds the licences, and runs init, bless and check on a published server", async () => {
  const [shell, folder] = [machineWith(NPM_VERSIONS.at(-1)), scratch()];
  const tarball = join(repository, (await shell(repository, 'npm pack --silent')).trim());
  await shell(folder, `npm install --save-dev --prefix . '${tarball}'`);
  assert.match(read(folder, 'node_modules/lumen-bench/dist/licenses.txt'), /^js-tiktoken$/m);
  await shell(folder, `npx lumen-bench init -- node '${SERVER}' . && npx lumen-bench bless`);
  const report = JSON.parse(await shell(folder, 'npx lumen-bench check --format json'));
  assert.ok(report.rows.some(({ kind, returned }) => kind === 'definition' && returned > 100));
  assert.deepEqual(requests, []);
});

test('the README installs as docs/install.md does, and no page runs npx on the bare name', () => {
  assert.ok(read(ROOT, 'README.md').includes(GLOBAL.split('\n')[0]));
  const pages = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)];
  const bare = /\b(npx|npm (i|install|exec))( -[-\w=]+)* lumen-bench\b/;
  assert.deepEqual(
    pages.filter((page) => page.endsWith('.md') && bare.test(read(ROOT, page))),
    [],
  );
});
