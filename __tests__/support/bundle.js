import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { globbySync } from 'globby';

export const ROOT = join(import.meta.dirname, '../..');

/**
 * A bundle of today's source, made as dist/ is, so that a stale dist/ can neither pass nor fail a test.
 * E2E_BUNDLE names another.
 */
export const BUNDLE = resolve(ROOT, process.env.E2E_BUNDLE || '.build/dist');

export function setup() {
  if (process.env.E2E_BUNDLE) return;
  buildIfStale(BUNDLE, () =>
    execFileSync(process.execPath, [join(ROOT, 'scripts/bundle.js'), BUNDLE], { stdio: 'inherit' }),
  );
}

/** Calls `build`, unless `folder` was built from today's source. */
export function buildIfStale(folder, build) {
  const inputs = ['src/**', 'scripts/*.js', 'package-lock.json', '__tests__/support/quick-build.js'];
  const hash = createHash('sha256');
  for (const path of globbySync(inputs, { cwd: ROOT }).sort())
    hash.update(path).update(readFileSync(join(ROOT, path)));
  const [stamp, digest] = [`${folder}.sha256`, hash.digest('hex')];
  if (existsSync(folder) && existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  rmSync(stamp, { force: true });
  build(folder);
  writeFileSync(stamp, digest);
}
