import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './bundle.js';

/**
 * The command of an earlier release of the published filesystem server, installed on first use from its lock
 * file. Each gets a tree of its own, since shared dependencies would change its schemas.
 */
export async function filesystemServerAt(version) {
  const tree = join(ROOT, '.build/servers', version);
  if (!existsSync(tree)) {
    mkdirSync(join(ROOT, '.build/servers'), { recursive: true });
    const draft = mkdtempSync(`${tree}-`);
    try {
      cpSync(join(import.meta.dirname, 'old-servers', version), draft, { recursive: true });
      execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: draft, stdio: 'pipe' });
      renameSync(draft, tree);
    } catch (error) {
      // Another test file may have installed it meanwhile.
      if (!existsSync(tree)) throw error;
    } finally {
      rmSync(draft, { recursive: true, force: true });
    }
  }
  return ['node', join(tree, 'node_modules/@modelcontextprotocol/server-filesystem/dist/index.js')];
}
