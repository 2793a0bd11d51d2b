// Bundles src/ with ncc into dist/, or into the folder given.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ncc from '@vercel/ncc';
import { copyAssets, PROGRAMS, ROOT } from './programs.js';

const folder = resolve(process.argv[2] ?? join(ROOT, 'dist'));
const ENTRY = join(ROOT, '.build/entry.js');

// The numbers of modules and chunks are hashes of paths from the working folder.
process.chdir(ROOT);

// ncc takes one entry. This one loads each program on demand, so the programs share their code.
const loaders = Object.entries(PROGRAMS).map(([name, path]) => `'${name}': () => import('../${path}')`);
write(ENTRY, `export default { ${loaders.join(', ')} };\n`);

const { code, assets } = await ncc(ENTRY, {
  cache: false,
  quiet: true,
  // `npm run typecheck` checks the types.
  transpileOnly: true,
  target: 'es2022',
  // A package's ES modules can be shaken, and its CommonJS cannot.
  mainFields: ['module', 'main'],
  license: 'licenses.txt',
});

rmSync(folder, { recursive: true, force: true });
write(join(folder, 'index.js'), code);
for (const [name, { source }] of Object.entries(assets)) write(join(folder, name), patch(source.toString()));
for (const name of Object.keys(PROGRAMS))
  write(join(folder, `${name}.js`), makeLauncher(name), name === 'cli' ? 0o755 : undefined);
copyAssets(folder);

function write(path, text, mode) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode });
}

/** write-file-atomic seeds its temporary names with `__filename`, which an ES module does not have. */
function patch(source) {
  return source.replace('MurmurHash3(__filename)', 'MurmurHash3(import.meta.url)');
}

/** A launcher has its program's first line, if that is a shebang, and its exports. */
function makeLauncher(name) {
  const source = readFileSync(join(ROOT, PROGRAMS[name]), 'utf8');
  const shebang = /^#!.*\n/.exec(source) ?? '';
  const names = [...source.matchAll(/^export const (\w+)/gm)].map((match) => match[1]);
  const exported = names.length > 0 ? `export const { ${names.join(', ')} } = ` : '';
  return `${shebang}import programs from './index.js';\n\n${exported}await programs['${name}']();\n`;
}
