import { chmodSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { TOY_SERVER } from '../../support/project.js';
import { init, newProject, TOY, WORKFLOW, yamlIn } from './support.js';

const BUILDS = JSON.stringify({ scripts: { build: 'tsc' } });

/** Each step's action or command. e2e/actionlint.test.js lints these workflows. */
function stepsOf(project, name = WORKFLOW) {
  const [{ steps }] = Object.values(yamlIn(project, name).jobs);
  return { steps, setUp: steps.slice(1, -1).map(({ uses, run }) => run ?? uses.split('@')[0]) };
}

describe('the workflow of init', () => {
  it.each([
    ['npm', { 'package-lock.json': '{}' }, ['actions/setup-node', 'npm ci']],
    ['npm', {}, ['actions/setup-node', 'npm install']],
    [
      'pnpm',
      { 'pnpm-lock.yaml': '' },
      ['pnpm/action-setup', 'actions/setup-node', 'pnpm install --frozen-lockfile'],
    ],
    ['yarn', { 'yarn.lock': '' }, ['actions/setup-node', 'yarn install --frozen-lockfile']],
    ['yarn', { 'yarn.lock': '', '.yarnrc.yml': '' }, ['actions/setup-node', 'yarn install --immutable']],
    ['bun', { 'bun.lock': '' }, ['actions/setup-node', 'oven-sh/setup-bun', 'bun install --frozen-lockfile']],
  ])('sets up %s for %j', async (toolchain, files, setUp) => {
    const project = newProject(undefined, { 'package.json': BUILDS, ...files });
    expect((await init(project)).toolchains).toEqual([toolchain]);
    expect(stepsOf(project).setUp).toEqual([...setUp, `${toolchain} run build`]);
  });

  // A shell script stands in for the toolchain's launcher, and Windows cannot run one.
  it.skipIf(process.platform === 'win32').each([
    ['uv', ['pyproject.toml', 'uv.lock'], ['astral-sh/setup-uv', 'uv sync --locked']],
    [
      'python',
      ['requirements.txt'],
      ['astral-sh/setup-uv', expect.stringContaining('uv pip'), expect.stringContaining('.venv/bin')],
    ],
    ['cargo', ['Cargo.toml', 'Cargo.lock', 'package.json'], ['Swatinem/rust-cache', 'cargo build --locked']],
    ['go', ['go.mod'], ['actions/setup-go', 'go build ./...']],
    ['start.sh', ['go.mod'], ['actions/setup-go', 'go build ./...']],
    ['ruby', [], []],
  ])('sets up what %s needs beside %j', async (program, manifests, setUp) => {
    const project = newProject(undefined, Object.fromEntries(manifests.map((name) => [name, ''])));
    project.write(`bin/${program}`, `#!/bin/sh\nexec node '${TOY_SERVER}'\n`);
    chmodSync(project.path(`bin/${program}`), 0o755);
    const { warned } = await init(project, ['--', program, 'run'], {
      env: { PATH: `${project.path('bin')}:${process.env.PATH}` },
    });
    expect(stepsOf(project).setUp).toEqual(setUp);
    expect(warned).toEqual(setUp.length > 0 ? [] : ['unknown-toolchain']);
  });

  it('runs on pull requests, the merge queue and the default branch, with only the permissions it needs', async () => {
    const project = newProject();
    project.commit('Start');
    project.git('symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/trunk');
    await init(project, ['--env', 'GITHUB_TOKEN', ...TOY], { env: { GITHUB_TOKEN: 'mine' } });
    const { on, permissions } = yamlIn(project, WORKFLOW);
    expect(on).toEqual({ pull_request: null, push: { branches: ['trunk'] }, merge_group: null });
    expect(permissions).toEqual({ contents: 'read', 'pull-requests': 'write' });
    expect(stepsOf(project).steps.at(-1)).toEqual({
      uses: 'lumen/bench-action@v1',
      env: { GITHUB_TOKEN: '${{ secrets.MCP_GITHUB_TOKEN }}' },
    });
  });

  it('goes in the root of a monorepo, one for each project', async () => {
    const manifest = JSON.stringify({ packageManager: 'pnpm@10.0.0' });
    const project = newProject(undefined, { 'package.json': manifest, 'pnpm-lock.yaml': '', '.nvmrc': '22' });
    project.git('init');
    for (const name of ['a', 'b']) {
      project.write(`packages/${name}/package.json`, BUILDS);
      await init(project, [...TOY, project.root], { cwd: project.path(`packages/${name}`) });
    }
    expect(yamlIn(project, 'packages/b/lumen-bench.yml').server.command.at(-1)).toBe('../..');
    expect(stepsOf(project, '.github/workflows/lumen-bench-packages-b.yml').steps.slice(1)).toMatchObject([
      { with: { package_json_file: 'package.json' } },
      { with: { 'node-version-file': '.nvmrc', 'cache-dependency-path': 'pnpm-lock.yaml' } },
      { run: 'pnpm install --frozen-lockfile' },
      { run: 'pnpm run build', 'working-directory': 'packages/b' },
      { with: { 'working-directory': 'packages/b', 'comment-key': 'packages-b' } },
    ]);
  });

  it('is not written where one gates the project, has its name, or none is wanted', async () => {
    const gated = newProject(undefined, {
      '.github/workflows/ci.yml': 'jobs: { a: { steps: [{ uses: lumen/bench-action@v1 }] } }',
    });
    const [taken, unwanted] = [newProject(undefined, { [WORKFLOW]: 'mine' }), newProject()];
    expect((await init(gated)).files[1]).toMatchObject({ path: '.github/workflows/ci.yml', state: 'kept' });
    expect((await init(taken)).warned).toContain('workflow-kept');
    await init(unwanted, ['--no-workflow', ...TOY]);
    expect([gated.exists(WORKFLOW), taken.read(WORKFLOW), unwanted.exists('.github')]).toEqual([
      false,
      'mine',
      false,
    ]);
  });
});
