import { describe, expect, it } from 'vitest';
import { ensureWorkflow } from '../../../src/commands/init/workflow/file.js';
import { Folder } from '../../support/project.js';
import { projectOf, WORKFLOW, yamlIn } from './support.js';

const BUILDS = JSON.stringify({ scripts: { build: 'tsc' } });

async function write(project, server = {}, { folder = '.', ...config } = {}) {
  const place = { folder: project.path(folder), root: project.root };
  const loaded = projectOf({ server: { command: ['node', 's.js'], ...server }, ...config }, place.folder);
  const outcome = await ensureWorkflow(loaded, place);
  return { ...outcome, warned: outcome.warnings.map(({ code }) => code) };
}

/** Each step's action or command. e2e/actionlint.test.js lints these workflows. */
function stepsOf(project, name = WORKFLOW) {
  const [{ steps }] = Object.values(yamlIn(project, name).jobs);
  return { steps, setUp: steps.slice(1, -2).map(({ uses, run }) => run ?? uses.split('@')[0]) };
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
    const project = new Folder({ 'package.json': BUILDS, ...files });
    expect((await write(project)).toolchains).toEqual([toolchain]);
    expect(stepsOf(project).setUp).toEqual([...setUp, `${toolchain} run build`]);
  });

  it.each([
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
    const project = new Folder(Object.fromEntries(manifests.map((name) => [name, ''])));
    const { warned } = await write(project, { command: [program, 'run'] });
    expect(stepsOf(project).setUp).toEqual(setUp);
    expect(warned).toEqual(setUp.length > 0 ? [] : ['unknown-toolchain']);
  });

  it('runs on pull requests, the merge queue and the default branch, with only the permissions it needs', async () => {
    const project = new Folder();
    project.commit('Start');
    project.git('symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/trunk');
    const env = { GITHUB_TOKEN: '${env.GITHUB_TOKEN}', API_KEY: '${env.API_KEY}' };
    await write(project, { env }, { upstream: { secrets: { API_KEY: 'stand-in' } } });
    const { on, permissions } = yamlIn(project, WORKFLOW);
    expect(on).toEqual({
      pull_request: { types: ['opened', 'synchronize', 'reopened', 'labeled'] },
      push: { branches: ['trunk'] },
      merge_group: null,
    });
    expect(permissions).toEqual({ contents: 'read', 'pull-requests': 'write' });
    expect(stepsOf(project).steps.at(-2)).toEqual({
      uses: 'lumen/bench-action@v1',
      id: 'bench',
      with: { 'bless-label': 'bless' },
      env: { GITHUB_TOKEN: '${{ secrets.MCP_GITHUB_TOKEN }}' },
    });
  });

  it('measures on every event, and lets only a job that runs none of the project write', async () => {
    const project = new Folder({ 'package.json': BUILDS });
    await write(project);
    const { 'lumen-bench': check, bless } = yamlIn(project, WORKFLOW).jobs;
    expect([check.if, check.permissions]).toEqual([undefined, undefined]);
    expect(check.steps.filter((step) => step.if).map(({ uses }) => uses)).toEqual([
      'actions/upload-artifact@v7',
    ]);
    expect(bless.permissions.contents).toBe('write');
    expect(bless.steps.map(({ uses }) => uses.split('@')[0])).toEqual([
      'actions/download-artifact',
      'actions/create-github-app-token',
      'lumen/bench-action',
    ]);
    expect(bless.steps.at(-1).with.command).toBe('report');
  });

  it('goes in the root of a monorepo, one for each project', async () => {
    const manifest = JSON.stringify({ packageManager: 'pnpm@10.0.0' });
    const project = new Folder({ 'package.json': manifest, 'pnpm-lock.yaml': '', '.nvmrc': '22' });
    for (const name of ['a', 'b']) {
      project.write(`packages/${name}/package.json`, BUILDS);
      await write(project, {}, { folder: `packages/${name}` });
    }
    expect(stepsOf(project, '.github/workflows/lumen-bench-packages-b.yml').steps.slice(1, -1)).toMatchObject(
      [
        { with: { package_json_file: 'package.json' } },
        { with: { 'node-version-file': '.nvmrc', 'cache-dependency-path': 'pnpm-lock.yaml' } },
        { run: 'pnpm install --frozen-lockfile' },
        { run: 'pnpm run build', 'working-directory': 'packages/b' },
        {
          with: {
            'working-directory': 'packages/b',
            'comment-key': 'packages-b',
            'bless-label': 'bless-packages-b',
          },
        },
      ],
    );
  });

  it.each([
    [{ 'package.json': '{ "packageManager": "npm@11.0.0" }' }, 'node', { 'package-manager-cache': false }],
    [{ 'package.json': '{}', 'package-lock.json': '{}' }, 'node', { cache: 'npm' }],
    [{}, 'uvx', { 'ignore-nothing-to-cache': true }],
  ])('has no cache step that can fail, for %j and %s', async (files, program, inputs) => {
    const project = new Folder(files);
    await write(project, { command: [program, 's'] });
    expect(stepsOf(project).steps[1].with).toMatchObject(inputs);
  });

  it('is not written if one checks the project, or has its name', async () => {
    const gated = new Folder({
      '.github/workflows/ci.yml': 'jobs: { a: { steps: [{ uses: lumen/bench-action@v1 }] } }',
    });
    const taken = new Folder({ [WORKFLOW]: 'mine' });
    expect(await write(gated)).toMatchObject({ path: gated.path('.github/workflows/ci.yml'), state: 'kept' });
    expect((await write(taken)).warned).toEqual(['workflow-kept']);
    expect([gated.exists(WORKFLOW), taken.read(WORKFLOW)]).toEqual([false, 'mine']);
  });
});
