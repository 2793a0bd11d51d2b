// Fails if the committed dist/ differs from a fresh bundle of the source.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globbySync } from 'globby';

const root = join(import.meta.dirname, '..');
const [committed, fresh] = [join(root, 'dist'), join(root, '.build/dist')];
execFileSync(process.execPath, [join(root, 'scripts/bundle.js'), fresh], { stdio: 'inherit' });

const read = (folder, name) =>
  existsSync(join(folder, name)) ? readFileSync(join(folder, name), 'latin1') : undefined;
const names = new Set(
  [committed, fresh].filter(existsSync).flatMap((folder) => globbySync('**', { cwd: folder })),
);
const stale = [...names].filter((name) => read(committed, name) !== read(fresh, name));
if (stale.length > 0) {
  console.error(
    `dist/ differs from a fresh bundle in ${stale.join(', ')}. Run \`npm run bundle\` and commit it.`,
  );
  process.exit(1);
}
console.log(`dist/ is a fresh bundle (${names.size} files).`);
