import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { atPointer, parseJson } from '../../../support/json.js';
import { LIMITS } from '../../../support/limits.js';
import { readSavedText } from '../../../support/saved-text.js';
import { folderHolding, type Place } from '../place.js';
import { fromRoot, runIn, type Step } from './step.js';

const LOCKFILES = {
  'pnpm-lock.yaml': 'pnpm',
  'yarn.lock': 'yarn',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
  'package-lock.json': 'npm',
  'npm-shrinkwrap.json': 'npm',
} as const;

interface PackageManager {
  name: (typeof LOCKFILES)[keyof typeof LOCKFILES];
  /**
   * The folder to install in: in a workspace, its root. Undefined if there is no lockfile or package.json.
   */
  folder: string | undefined;
  lockfile: string | undefined;
  /** The version in package.json's `packageManager` field. */
  version: string | undefined;
}

export function manifestIn(folder: string): unknown {
  return parseJson(readSavedText(join(folder, 'package.json'), 'package.json', LIMITS.configBytes) ?? '');
}

export function packageManagerOf(place: Place): PackageManager {
  const folder = folderHolding(place, ...Object.keys(LOCKFILES)) ?? folderHolding(place, 'package.json');
  const field = folder && atPointer(manifestIn(folder), '/packageManager');
  const [, declared, version] =
    /^(npm|pnpm|yarn|bun)@(.+)/.exec(typeof field === 'string' ? field : '') ?? [];
  const [lockfile, locked] =
    Object.entries(LOCKFILES).find(
      ([file, name]) => folder && name === (declared ?? name) && existsSync(join(folder, file)),
    ) ?? [];
  return {
    name: (declared as PackageManager['name'] | undefined) ?? locked ?? 'npm',
    folder,
    lockfile,
    version,
  };
}

export function nodeSteps(place: Place, { builds, program }: { builds: boolean; program: string }): Step[] {
  const manager = packageManagerOf(place);
  const { name, folder, lockfile, version } = manager;
  const isCached = folder && lockfile && (name === 'npm' || name === 'pnpm');
  // Turn caching on or off explicitly. By default setup-node caches if package.json names npm, and then fails
  // if the repository's root has no lockfile.
  const cache: Step['with'] = isCached
    ? { cache: name, 'cache-dependency-path': fromRoot(place, folder, lockfile) }
    : { 'package-manager-cache': false };
  const steps: Step[] = [{ uses: 'actions/setup-node@v6', with: { ...nodeVersion(place), ...cache } }];
  if (name === 'bun' || /^bunx?$/.test(program)) steps.push({ uses: 'oven-sh/setup-bun@v2' });
  if (!folder) return steps;

  if (name === 'pnpm') {
    // pnpm/action-setup fails if both package.json and its own input give a version.
    const which: Step['with'] = version
      ? { package_json_file: fromRoot(place, folder, 'package.json') }
      : { version: 10 };
    steps.unshift({ uses: 'pnpm/action-setup@v6', with: which });
  }
  if (name === 'yarn' && version) steps.push({ run: 'npm install --global --force corepack' });
  steps.push(runIn(place, folder, installCommand(manager, folder)));
  const own = folderHolding(place, 'package.json');
  if (builds && own && atPointer(manifestIn(own), '/scripts/build'))
    steps.push(runIn(place, own, `${name} run build`));
  return steps;
}

/**
 * Uses the Node version that the project names, or else the running one, so that CI matches the first bless.
 */
function nodeVersion(place: Place): Step['with'] {
  for (const file of ['.nvmrc', '.node-version']) {
    const folder = folderHolding(place, file);
    if (folder) return { 'node-version-file': fromRoot(place, folder, file) };
  }
  return { 'node-version': parseInt(process.versions.node) };
}

function installCommand({ name, lockfile, version }: PackageManager, folder: string): string {
  if (!lockfile) return `${name} install`;
  if (name === 'npm') return 'npm ci';
  const isModernYarn =
    name === 'yarn' && (parseInt(version ?? '1') > 1 || existsSync(join(folder, '.yarnrc.yml')));
  return `${name} install ${isModernYarn ? '--immutable' : '--frozen-lockfile'}`;
}
