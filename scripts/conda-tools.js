import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { lockSync } from './lock.js';

/** The folder that holds these conda-forge packages, installed on first use. `platform` is conda's name for one. */
export function condaTools(name, packages, platform) {
  const folder = join(import.meta.dirname, '../.build', name);
  const stamp = join(folder, 'packages.txt');
  mkdirSync(dirname(folder), { recursive: true });
  // Test files run side by side, and several ask for the same packages.
  const unlock = lockSync(`${folder}.lock`);
  try {
    if (existsSync(stamp) && readFileSync(stamp, 'utf8') === packages.join(' ')) return folder;
    install(folder, packages, platform);
    writeFileSync(stamp, packages.join(' '));
    return folder;
  } finally {
    unlock();
  }
}

function install(folder, packages, platform) {
  rmSync(folder, { recursive: true, force: true });
  console.error(`Installing ${packages.join(', ')} from conda-forge into ${folder}`);
  const args = ['create', '--yes', '--quiet', '--prefix', folder, '--channel', 'conda-forge'];
  const { error, status } = spawnSync(
    'micromamba',
    [...args, ...(platform ? ['--platform', platform] : []), ...packages],
    { stdio: 'inherit' },
  );
  if (error)
    throw new Error(`micromamba is not on PATH, and it installs ${packages.join(', ')}. Install it first.`);
  if (status !== 0) throw new Error('micromamba could not install them. Its own message is above.');
}
