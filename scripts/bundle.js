// Bundles src/ into dist/, or into the folder given.
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';

const root = join(import.meta.dirname, '..');
const folder = resolve(process.argv[2] ?? join(root, 'dist'));
const inSource = readdirSync(join(root, 'src'), { recursive: true, withFileTypes: true });

/** A file named `NAME.main.ts` starts a process or a thread, and becomes `NAME.js`. */
const entryPoints = inSource
  .filter(({ name }) => name.endsWith('.main.ts'))
  .map(({ name, parentPath, path }) => ({ in: join(parentPath ?? path, name), out: name.split('.')[0] }))
  .sort((a, b) => (a.out < b.out ? -1 : 1));

rmSync(folder, { recursive: true, force: true });
const { metafile } = buildSync({
  absWorkingDir: root,
  entryPoints,
  outdir: folder,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.11',
  // Less text is less to parse at every start. Names stay, for stack traces.
  minifyWhitespace: true,
  lineLimit: 400,
  legalComments: 'none',
  // Bundled CommonJS packages still require Node's own modules.
  banner: {
    js: "import{createRequire as __require__}from'node:module';const require=__require__(import.meta.url);",
  },
  define: { __filename: 'import.meta.url' },
  // A package's ES modules can be shaken, and its CommonJS cannot.
  mainFields: ['module', 'main'],
  preserveSymlinks: true,
  metafile: true,
});

// The files of an `assets` folder are read at run time.
for (const { name, parentPath, path } of inSource.filter(({ name }) => name === 'assets'))
  cpSync(join(parentPath ?? path, name), join(folder, name), { recursive: true });
writeFileSync(join(folder, 'package.json'), '{ "type": "module" }\n');
writeFileSync(join(folder, 'licenses.txt'), licensesOf(Object.keys(metafile.inputs)));
chmodSync(join(folder, 'cli.js'), 0o755);

function licensesOf(inputs) {
  const packages = new Set(
    inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []),
  );
  const notices = [...packages].sort().map((path) => {
    const { name, license } = JSON.parse(readFileSync(join(root, path, 'package.json'), 'utf8'));
    const files = readdirSync(join(root, path)).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    return [name, license, ...files.sort().map((file) => readFileSync(join(root, path, file), 'utf8'))].join(
      '\n',
    );
  });
  return `${notices.join('\n\n')}\n`.replaceAll('\r\n', '\n');
}
