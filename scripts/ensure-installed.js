// Lets `npm test` and `npm run demo` work on a fresh clone, and after the lock file has changed.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..');
const packagesIn = (file) =>
  existsSync(join(root, file)) ? JSON.parse(readFileSync(join(root, file), 'utf8')).packages : {};

const installed = packagesIn('node_modules/.package-lock.json');
const isMissing = ([path, { version, optional }]) =>
  path !== '' && !optional && installed[path]?.version !== version;

if (Object.entries(packagesIn('package-lock.json')).some(isMissing)) {
  execSync('npm ci --include=dev --no-audit --no-fund', {
    cwd: root,
    stdio: ['ignore', process.stderr, 'inherit'],
  });
}
