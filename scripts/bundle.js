// Bundles src/ into dist/, or into the folder given.
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'rolldown';

const root = join(import.meta.dirname, '..');
const folder = resolve(process.argv[2] ?? join(root, 'dist'));
const inSource = readdirSync(join(root, 'src'), { recursive: true, withFileTypes: true });

/** A file named `NAME.main.ts` starts a process or a thread, and becomes `NAME.js`. */
const entries = inSource
  .filter(({ name }) => name.endsWith('.main.ts'))
  .map(({ name, parentPath, path }) => ({ [name.split('.')[0]]: join(parentPath ?? path, name) }));

/**
 * Node takes about a millisecond to load each file, and the bundler would split `check` into seventy. So each
 * entry is built by itself, and what it always needs and what `check` needs are one file each.
 */
const groups = [
  { name: 'start', tags: ['$initial'], test: (id) => !id.endsWith('.main.ts'), priority: 1 },
  { name: 'gate', test: /commands[\\/]gate[\\/]command\.ts$/ },
];

rmSync(folder, { recursive: true, force: true });
const builds = await build(
  entries.map((input) => ({
    cwd: root,
    input,
    platform: 'node',
    // A package's ES modules can be shaken, and its CommonJS cannot.
    resolve: { mainFields: ['module', 'main'], symlinks: false },
    transform: { target: 'node20.11', define: { __filename: 'import.meta.url' } },
    output: {
      dir: folder,
      codeSplitting: { groups },
      comments: false,
      // V8 reads ASCII faster than other UTF-8.
      charset: 'ascii',
      // Less text is less to parse at every start. Lines and the names of functions stay, for stack traces.
      minify: { compress: true, mangle: { keepNames: true }, codegen: { removeWhitespace: false } },
    },
  })),
);
const inputs = builds.flatMap(({ output }) => output.flatMap(({ moduleIds = [] }) => moduleIds));

// The files of an `assets` folder are read at run time.
for (const { name, parentPath, path } of inSource.filter(({ name }) => name === 'assets'))
  cpSync(join(parentPath ?? path, name), join(folder, name), { recursive: true });
writeFileSync(join(folder, 'package.json'), '{ "type": "module" }\n');
writeFileSync(join(folder, 'licenses.txt'), licensesOf(inputs));
chmodSync(join(folder, 'cli.js'), 0o755);

function licensesOf(inputs) {
  const packages = new Set(
    inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input.replaceAll('\\', '/')) ?? []),
  );
  const notices = [...packages].sort().map((path) => {
    const { name, license } = JSON.parse(readFileSync(join(path, 'package.json'), 'utf8'));
    const files = readdirSync(path).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    return [name, license, ...files.sort().map((file) => readFileSync(join(path, file), 'utf8'))].join('\n');
  });
  return `${notices.join('\n\n')}\n`.replaceAll('\r\n', '\n');
}
