// Bundles src/ with ncc into dist/, or into the folder given.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ncc from '@vercel/ncc';
import { transformSync } from 'esbuild';
import { shareModulesBetweenChunks } from './chunks.js';
import { copyAssets, PROGRAMS, ROOT } from './programs.js';

const folder = resolve(process.argv[2] ?? join(ROOT, 'dist'));
const ENTRY = join(ROOT, '.build/entry.js');

// The numbers of modules and chunks are hashes of paths from the working folder.
process.chdir(ROOT);

// ncc takes one entry. This one loads each program on demand, so the programs share their code.
const loaders = Object.entries(PROGRAMS).map(([name, path]) => `'${name}': () => import('../${path}')`);
write(ENTRY, `export default { ${loaders.join(', ')} };\n`);

shareModulesBetweenChunks();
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

const chunks = Object.keys(assets).filter((name) => name.endsWith('.index.js'));
refuseCopies(chunks.map((name) => String(assets[name].source)));

rmSync(folder, { recursive: true, force: true });
write(join(folder, 'index.js'), minify(code));
for (const [name, { source }] of Object.entries(assets))
  write(
    join(folder, name),
    chunks.includes(name) ? minify(String(source)) : String(source).replaceAll('\r\n', '\n'),
  );
for (const name of Object.keys(PROGRAMS))
  write(join(folder, `${name}.js`), makeLauncher(name), name === 'cli' ? 0o755 : undefined);
copyAssets(folder);

function write(path, text, mode) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode });
}

function refuseCopies(sources) {
  const ids = sources.flatMap((source) => source.match(/^\/\*\*\*\/ \d+:$/gm) ?? []);
  if (ids.length === 0 || new Set(ids).size < ids.length)
    throw new Error('A module may be in two chunks. Check scripts/chunks.js against this version of ncc.');
}

/**
 * Less text, all of it ASCII, is less to parse at every start. ncc's own `minify` leaves chunks as they are.
 * Names stay, for stack traces.
 */
function minify(source) {
  const { code } = transformSync(source, { minifyWhitespace: true, lineLimit: 200, legalComments: 'none' });
  // Breaking the one long line of a tokenizer's table would make it longer, and slower to read.
  return code.length < source.length ? code : source;
}

/** A launcher has its program's first line, if that is a shebang, and its exports. */
function makeLauncher(name) {
  const source = readFileSync(join(ROOT, PROGRAMS[name]), 'utf8');
  const shebang = /^#!.*\n/.exec(source) ?? '';
  const names = [...source.matchAll(/^export const (\w+)/gm)].map((match) => match[1]);
  const exported = names.length > 0 ? `export const { ${names.join(', ')} } = ` : '';
  return `${shebang}import programs from './index.js';\n\n${exported}await programs['${name}']();\n`;
}
