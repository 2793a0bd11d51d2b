import { execSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../bundle.js';

/** Installs the lock file in `source` into .build/NAME, unless it is there already, and returns that folder. */
export function installLocked(source, name, flags = '') {
  const folder = join(ROOT, '.build', name);
  const stamp = join(folder, 'installed.json');
  const lock = readFileSync(join(source, 'package-lock.json'), 'utf8');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lock) return folder;
  cpSync(source, folder, { recursive: true });
  execSync(`npm ci --ignore-scripts --no-audit --no-fund ${flags}`, { cwd: folder, stdio: 'pipe' });
  writeFileSync(stamp, lock);
  return folder;
}

/** The arguments of `unshare` that run a command with only a loopback network. `ip` must be on PATH. */
export function withOnlyLoopback(...command) {
  const user = process.getuid() === 0 ? [] : ['--map-current-user', '--keep-caps'];
  return ['--net', ...user, 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh', ...command];
}
