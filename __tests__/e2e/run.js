// Installs a real runner and a real forge, then runs the tests beside this file with only a loopback network.
// E2E_BUNDLE names a bundle to test in place of dist/. E2E_COMMENT names a folder to save the comment in.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { condaTools } from '../../scripts/conda-tools.js';
import { BUNDLE, TOOLS } from './support/places.js';

const PACKAGES = ['act=0.2.87', 'actionlint=1.7', 'gitea=1.25', 'nodejs=24'];

function fail(message) {
  console.error(`test:e2e: ${message}`);
  process.exit(2);
}

/** The arguments of `unshare` that run a command where nothing can be reached, or reach in. */
function isolated(...command) {
  const user = process.getuid() === 0 ? [] : ['--map-current-user', '--keep-caps'];
  return ['--net', ...user, 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh', ...command];
}

if (process.platform !== 'linux') fail('it needs Linux, for a network namespace.');
if (!existsSync(join(BUNDLE, 'action.js'))) fail(`there is no bundle in ${BUNDLE}. Run \`npm run bundle\`.`);
const env = { ...process.env, PATH: [join(TOOLS, 'bin'), process.env.PATH, '/usr/sbin'].join(delimiter) };
if (spawnSync('unshare', isolated('true'), { env, stdio: 'inherit' }).status !== 0)
  fail('cannot make a network namespace. It needs `unshare` and `ip`, and root or user namespaces.');
try {
  condaTools(basename(TOOLS), PACKAGES);
} catch (error) {
  fail(error.message);
}

const tests = readdirSync(import.meta.dirname)
  .filter((name) => name.endsWith('.test.js'))
  .map((name) => join(import.meta.dirname, name));
const command = isolated('node', '--test', '--test-reporter=spec', ...tests);
process.exitCode = spawnSync('unshare', command, { env, stdio: 'inherit' }).status ?? 1;
