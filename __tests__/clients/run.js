// Installs the pinned clients, and runs the *.clients.js tests with loopback as the only network.
// Arguments go to vitest, as in `npm run test:clients -- -t gemini-cli`.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { condaTools } from '../../scripts/conda-tools.js';
import { ROOT } from '../support/bundle.js';
import { INSTALLED } from './installed.js';

const OLDEST_NODE = 22;

function run(command, args, options) {
  const { error, status } = spawnSync(command, args, { stdio: 'inherit', ...options });
  if (error) throw new Error(`Cannot run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

function install() {
  const lock = readFileSync(join(import.meta.dirname, 'package-lock.json'), 'utf8');
  const stamp = join(INSTALLED, 'installed.json');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lock) return;
  rmSync(stamp, { force: true });
  for (const name of ['package.json', 'package-lock.json'])
    cpSync(join(import.meta.dirname, name), join(INSTALLED, name));
  run('npm', ['ci', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'], { cwd: INSTALLED });
  writeFileSync(stamp, lock);
}

if (process.platform !== 'linux')
  throw new Error(
    'These tests need Linux, because they take the network away from the clients with unshare.',
  );
install();
// The scripts import the SDKs by name, so they have to lie beside the installed packages.
cpSync(join(import.meta.dirname, 'sdk'), join(INSTALLED, 'sdk'), { recursive: true });

const isRecent = parseInt(process.versions.node) >= OLDEST_NODE;
const node = isRecent ? process.execPath : join(condaTools('node-24', ['nodejs=24']), 'bin/node');
const vitest = [
  node,
  'node_modules/vitest/vitest.mjs',
  'run',
  '--config',
  '__tests__/clients/vitest.config.js',
];
const withLoopback = ['sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];
run('unshare', ['--map-root-user', '--net', ...withLoopback, ...vitest, ...process.argv.slice(2)], {
  cwd: ROOT,
  env: { ...process.env, PATH: dirname(node) + delimiter + process.env.PATH },
});
