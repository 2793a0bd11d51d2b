// `npm run test:install`: installs the committed package as users do, and uses it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../support/bundle.js';
import { cleanEnvironment } from '../support/processes.js';

const scratch = mkdtempSync(join(tmpdir(), 'lumen-install-'));
after(() => rmSync(scratch, { recursive: true, force: true }));

// An empty cache and no network: an install that wanted any other package would fail.
const offline = {
  npm_config_offline: 'true',
  npm_config_cache: join(scratch, 'cache'),
  npm_config_audit: 'false',
  npm_config_fund: 'false',
};
const inherited = Object.entries(cleanEnvironment()).filter(([name]) => !/^npm_/i.test(name));
const env = { ...Object.fromEntries(inherited), ...offline };
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, encoding: 'utf8' });

const SOURCES = {
  "npm pack's tarball": () =>
    join(scratch, run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', scratch).trim()),
  'a git URL': () => `git+${pathToFileURL(ROOT).href}#${run(ROOT, 'git', 'rev-parse', 'HEAD').trim()}`,
};

for (const [index, [name, source]] of Object.entries(SOURCES).entries()) {
  test(`from ${name}, npx lumen-bench runs init, bless and check`, () => {
    const folder = join(scratch, `project-${index}`);
    mkdirSync(folder);
    run(folder, 'npm', 'install', '--save-dev', '--prefix', '.', source());
    assert.deepEqual(
      readdirSync(join(folder, 'node_modules')).filter((entry) => !entry.startsWith('.')),
      ['lumen-bench'],
    );
    assert.match(
      readFileSync(join(folder, 'node_modules/lumen-bench/dist/licenses.txt'), 'utf8'),
      /^js-tiktoken$/m,
    );

    const server = join(ROOT, 'node_modules/@modelcontextprotocol/server-filesystem/dist/index.js');
    run(folder, 'npx', 'lumen-bench', 'init', '--', 'node', server, '.');
    run(folder, 'npx', 'lumen-bench', 'bless');
    const report = JSON.parse(run(folder, 'npx', 'lumen-bench', 'check', '--format', 'json'));
    assert.equal(report.verdict, 'pass');
    assert.ok(report.rows.some(({ kind, returned }) => kind === 'scenario' && returned > 100));
  });
}
