import { execFileSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../..');

/** Tests run a bundle of today's source, made as dist/ is, so that a stale dist/ can neither pass nor fail them. */
export const BUNDLE = join(ROOT, '.build/dist');

export function setup() {
  const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const inputs = readdirSync(join(ROOT, 'src'), { recursive: true }).map((name) => join('src', name));
  const built = modified(join(BUNDLE, 'licenses.txt'));
  if (
    [...inputs, 'package-lock.json', 'scripts/bundle.js'].every((path) => modified(join(ROOT, path)) < built)
  )
    return;
  execFileSync(process.execPath, [join(ROOT, 'scripts/bundle.js'), BUNDLE], { stdio: 'inherit' });
}
