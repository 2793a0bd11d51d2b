import { execSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { pinnedEnvironment } from '../../../src/support/process/environment.js';
import { scratchHome } from '../../../src/support/process/home.js';
import { Folder, toyProject } from '../project.js';

describe.runIf(process.platform === 'linux')('the environment', () => {
  function scratch(files, caller) {
    const real = new Folder(files, 'real');
    const home = real.path('../scratch');
    const env = { PATH: process.env.PATH, HOME: real.root, ...caller };
    return { real, home, env: pinnedEnvironment(env, real.parent, scratchHome(env, home)) };
  }

  test('sends a server to an empty folder, and toolchains to their usual ones', () => {
    const { real, home, env } = scratch({}, { XDG_CONFIG_HOME: '/settings', XDG_CACHE_HOME: '/caches' });
    expect(readdirSync(home)).toEqual([]);
    expect(env).toMatchObject({
      HOME: home,
      XDG_CONFIG_HOME: `${home}/.config`,
      XDG_CACHE_HOME: `${home}/.cache`,
      XDG_DATA_HOME: `${home}/.local/share`,
      XDG_STATE_HOME: `${home}/.local/state`,
      NPM_CONFIG_CACHE: real.path('.npm'),
      UV_CACHE_DIR: '/caches/uv',
      UV_PYTHON_INSTALL_DIR: real.path('.local/share/uv/python'),
      PYTHONUSERBASE: real.path('.local'),
      RUSTUP_HOME: real.path('.rustup'),
      GOENV: '/settings/go/env',
      PLAYWRIGHT_BROWSERS_PATH: '/caches/ms-playwright',
      MISE_CONFIG_DIR: '/settings/mise',
    });
  });

  test.each([
    ['a variable', {}, { PLAYWRIGHT_BROWSERS_PATH: '/browsers' }, 'PLAYWRIGHT_BROWSERS_PATH', '/browsers'],
    ['a lower-case variable', {}, { npm_config_cache: '/npm' }, 'NPM_CONFIG_CACHE', '/npm'],
    ['.npmrc', { '.npmrc': 'cache = /npm\n' }, {}, 'NPM_CONFIG_CACHE', undefined],
    ["Go's settings", { '.config/go/env': 'GOPATH=/go\n' }, {}, 'GOPATH', undefined],
  ])('keeps a folder that the user chose in %s', (_, files, caller, name, expected) => {
    expect(scratch(files, caller).env[name]).toBe(expected);
  });

  test('brings the settings of asdf and uv along, and nothing else', () => {
    const files = {
      '.tool-versions': 'nodejs 22',
      '.config/uv/uv.toml': 'offline = true',
      '.netrc': 'private',
    };
    const { home } = scratch(files);
    expect(readdirSync(home, { recursive: true }).sort()).toEqual([
      '.config',
      '.config/uv',
      '.config/uv/uv.toml',
      '.tool-versions',
    ]);
  });

  test('lets npm find its settings and its cache', () => {
    const { real, env } = scratch({ '.npmrc': 'tag = chosen\nupdate-notifier = false\n' });
    const printed = execSync('npm config get tag cache', { env, cwd: real.parent, encoding: 'utf8' });
    expect(printed).toBe(`tag=chosen\ncache=${real.path('.npm')}\n`);
  });
});

test('each process of a server gets an empty home, whose path is normalised', async () => {
  const remember = () => {
    const home = process.env.HOME;
    const before = fs.readdirSync(home).filter((name) => name !== 'AppData');
    fs.writeFileSync(path.join(home, 'state.json'), '{}');
    return `${before.length} files in ${home}`;
  };
  const scenario = { tool: 'remember', fresh: true, expect: { matches: '^0 files in /home$' } };
  const config = { server: { home: 'scratch' }, scenarios: { first: scenario, second: scenario } };
  const project = toyProject({ remember }, config, { 'home/.profile': '' });
  await project.bless([], { env: { HOME: project.path('home') } });
  expect(readdirSync(project.path('home'))).toEqual(['.profile']);
});
