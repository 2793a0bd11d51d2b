import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { condaTools } from '../scripts/conda-tools.js';
import { sideBySide } from './timing.js';

const ROOT = join(import.meta.dirname, '..');
const SERVER = join(ROOT, 'node_modules/@modelcontextprotocol/server-filesystem/dist/index.js');
const [VERSION, ROUNDS, MAX_RATIO] = ['2.19.0', Number(process.env.BENCH_ROUNDS ?? 21), 0.8];

/** The Inspector is no dependency of this project, so it gets a folder of its own. */
function installInspector() {
  const folder = join(ROOT, '.build', `inspector-${VERSION}`);
  const program = join(
    folder,
    'node_modules/@modelcontextprotocol/inspector/clients/launcher/build/index.js',
  );
  if (existsSync(program)) return program;
  mkdirSync(folder, { recursive: true });
  const flags = ['--prefix', folder, '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  execFileSync('npm', ['install', ...flags, `@modelcontextprotocol/inspector@${VERSION}`], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  return program;
}

export default async function benchExplain(bundle) {
  const inspector = installInspector();
  // The Inspector does not run on Node 20. Both contenders and the server get the same Node.
  const node =
    parseInt(process.versions.node) >= 24
      ? process.execPath
      : join(condaTools('node-24', ['nodejs=24']), 'bin/node');
  const home = mkdtempSync(join(tmpdir(), 'lumen-bench-explain-'));
  // By default, the Inspector opens the user's keychain.
  const env = {
    PATH: `${dirname(node)}:${process.env.PATH}`,
    HOME: home,
    MCP_INSPECTOR_SECRET_STORE: 'memory',
  };
  const offline =
    (...args) =>
    () => {
      const started = performance.now();
      const stdout = execFileSync('unshare', ['--map-root-user', '--net', node, ...args], {
        cwd: home,
        env,
        encoding: 'utf8',
        stdio: 'pipe',
      });
      return { seconds: (performance.now() - started) / 1000, stdout };
    };
  try {
    const server = ['node', SERVER, home];
    const [ours, theirs] = sideBySide(ROUNDS, [
      offline(join(bundle, 'cli.js'), 'explain', '--', ...server),
      offline(inspector, '--cli', ...server, '--method', 'tools/list'),
    ]);
    const { length } = JSON.parse(theirs.stdout).tools;
    if (!ours.stdout.includes(`${length} tools`))
      throw new Error('explain and the Inspector list different tools.');
    const ratio = ours.seconds / theirs.seconds;
    return [
      {
        work: `\`explain -- COMMAND\`, the filesystem server's ${length} tools`,
        against: `the CLI of MCP Inspector ${VERSION}, which only lists them`,
        ratio,
        target: `at most ${MAX_RATIO}× its time`,
        holds: ratio <= MAX_RATIO,
        detail: `${(ours.seconds * 1000).toFixed(0)} ms against ${(theirs.seconds * 1000).toFixed(0)} ms, on Node 24 or later`,
      },
    ];
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
