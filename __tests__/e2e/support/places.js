import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

export const ROOT = join(import.meta.dirname, '../../..');
export const TOOLS = join(ROOT, '.build/tools');
export const BUNDLE = resolve(process.env.E2E_BUNDLE || join(ROOT, 'dist'));
export const CLI = join(BUNDLE, 'cli.js');

/** A new folder holding `files`, removed as the process ends. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'lumen-e2e-'));
  process
    .setMaxListeners(0)
    .on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}
