// Bundles src/ into dist/, or into the folder given.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ncc from '@vercel/ncc';
import { transformSync } from 'esbuild';

const root = join(import.meta.dirname, '..');
const folder = resolve(process.argv[2] ?? join(root, 'dist'));

const LAUNCHERS = {
  'cli.js': `#!/usr/bin/env node
import { cli } from './index.js';
await (await cli()).runCli(process.argv.slice(2));
`,
  'action.js': `import { action } from './index.js';
await (await action()).runAction();
`,
  'action-post.js': `import { action } from './index.js';
await (await action()).runPostStep();
`,
  'meter-worker.js': `import { meterWorker } from './index.js';
await (await meterWorker()).runMeterWorker();
`,
  'module-host.js': `import { moduleHost } from './index.js';
await (await moduleHost()).runModuleHost(process.argv.slice(2));
`,
  'typescript-hooks.js': `import { typescriptHooks } from './index.js';
export const { resolve, load } = await typescriptHooks();
`,
};

process.chdir(root);
const { code, assets } = await ncc(join(root, 'src/main.ts'), {
  cache: false,
  quiet: true,
  transpileOnly: true,
  license: 'licenses.txt',
  target: 'es2022',
}).then(undefined, (error) => {
  // Left uncaught, the error would be printed with a line of ncc's own source, which is megabytes long.
  console.error(error.message);
  process.exit(1);
});

/** V8 compiles a `(function` as it first reads it, whereas it reads an arrow function twice. */
const withEagerModules = (source) =>
  String(source).replace(/^(\/\*{3}\/ \()(\([\w, ]*\)) => \{$/gm, '$1function $2 {');

/** Less text is less to parse at every start. Names stay, for stack traces. */
const compact = (source) =>
  transformSync(withEagerModules(source), { minifyWhitespace: true, legalComments: 'none', lineLimit: 400 })
    .code;

const files = {
  ...Object.fromEntries(
    Object.entries(assets).map(([name, { source }]) => [
      name,
      name.endsWith('index.js') ? compact(source) : source,
    ]),
  ),
  ...LAUNCHERS,
  'index.js': compact(code),
};
rmSync(folder, { recursive: true, force: true });
for (const [name, content] of Object.entries(files)) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), content, { mode: name === 'cli.js' ? 0o755 : 0o644 });
}
