import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** The folder that holds these conda-forge packages, installed on first use. `platform` is conda's name for one. */
export function condaTools(name, packages, platform) {
  const folder = join(import.meta.dirname, '../.build', name);
  const stamp = join(folder, 'packages.txt');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === packages.join(' ')) return folder;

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
  writeFileSync(stamp, packages.join(' '));
  return folder;
}
