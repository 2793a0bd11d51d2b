import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { CLI, ROOT, scratch } from './support/places.js';

const read = (...path) => readFileSync(join(...path), 'utf8');

/** Lints with the action as a local one, which makes actionlint check its inputs and outputs too. */
function lint(workflow) {
  const cwd = scratch({
    '.git/HEAD': '',
    '.github/workflows/workflow.yml': workflow.replaceAll('lumen/bench-action@v1', './'),
    'action.yml': read(ROOT, 'action.yml'),
    'dist/action.js': '',
    'dist/action-post.js': '',
  });
  const { status, stdout, stderr } = spawnSync('actionlint', [], { cwd, encoding: 'utf8' });
  return status === 0 ? 'clean' : `${status}: ${stdout}${stderr}`;
}

test('actionlint notices a misspelt input', () => {
  assert.match(
    lint(read(ROOT, '__tests__/e2e/workflows/shards.yml').replace('comment:', 'coment:')),
    /"coment" is not defined/,
  );
});

for (const file of globSync(['.github/workflows/*.yml', '__tests__/e2e/workflows/*.yml'], { cwd: ROOT }))
  test(file, () => assert.equal(lint(read(ROOT, file)), 'clean'));

const documented = globSync(['README.md', 'docs/**/*.md'], { cwd: ROOT }).flatMap((file) =>
  [...read(ROOT, file).matchAll(/^```ya?ml\n([^]*?)^```/gm)]
    .filter(([, text]) => /^jobs:/m.test(text))
    .map(([, text], index) => [`workflow ${index + 1} of ${file}`, text]),
);
test('the docs have workflows', () => assert.ok(documented.length >= 3));
for (const [name, text] of documented) test(name, () => assert.equal(lint(text), 'clean'));

const TOOLCHAINS = {
  npm: [{ 'package.json': '{}', 'package-lock.json': '{}' }, /npm ci/],
  pnpm: [{ 'package.json': '{}', 'pnpm-lock.yaml': '' }, /pnpm install/],
  yarn: [{ 'package.json': '{}', 'yarn.lock': '' }, /yarn install/],
  bun: [{ 'package.json': '{}', 'bun.lock': '' }, /bun install/],
  uv: [{ 'pyproject.toml': '', 'uv.lock': '' }, /setup-uv/],
  Cargo: [{ 'Cargo.toml': '', 'Cargo.lock': '' }, /cargo|rust/],
  Go: [{ 'go.mod': 'module example\n' }, /setup-go/],
};

for (const [name, [files, setUp]] of Object.entries(TOOLCHAINS)) {
  test(`the workflow that init writes for ${name}`, () => {
    const cwd = scratch({ ...files, 'tools.mjs': "export default { ping: { call: 'pong' } };" });
    // Started through a shell, so that the manifests decide the toolchain.
    const server = ['sh', '-c', 'exec node "$0"', join(ROOT, '__tests__/support/servers/toy.js')];
    const { status, stderr } = spawnSync('node', [CLI, 'init', '--', ...server], { cwd, encoding: 'utf8' });
    assert.equal(status, 0, stderr);
    const workflow = read(cwd, '.github/workflows/lumen-bench.yml');
    assert.match(workflow, setUp);
    assert.equal(lint(workflow), 'clean');
  });
}
