import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Environment } from '../context.js';

const isWindows = process.platform === 'win32';

/**
 * Creates an empty home folder, and returns the variables that make a process use it. Toolchains still use
 * the caller's real caches and settings, so that a launcher such as npx or uvx can start.
 */
export function scratchHome(caller: Environment, home: string): Environment {
  const inherited = (name: string) =>
    Object.entries(caller).find(([key, value]) => value && key.toUpperCase() === name)?.[1];
  const real = userFolders(inherited);
  const variables: Record<string, string> = {
    HOME: home,
    XDG_CACHE_HOME: join(home, '.cache'),
    XDG_CONFIG_HOME: join(home, '.config'),
    XDG_DATA_HOME: join(home, '.local/share'),
    XDG_STATE_HOME: join(home, '.local/state'),
    ...(isWindows && {
      USERPROFILE: home,
      HOMEDRIVE: home.slice(0, 2),
      HOMEPATH: home.slice(2),
      APPDATA: join(home, 'AppData/Roaming'),
      LOCALAPPDATA: join(home, 'AppData/Local'),
    }),
  };
  // On Windows, looking up an application's data folder fails unless APPDATA and LOCALAPPDATA exist.
  for (const folder of [home, variables.APPDATA, variables.LOCALAPPDATA])
    if (folder) mkdirSync(folder, { recursive: true });

  // asdf and uv have no variable that relocates just the user-level settings file, so copy those files.
  const settings = [
    [join(real.home, '.tool-versions'), join(home, '.tool-versions')],
    [join(real.xdgConfig, 'uv/uv.toml'), join(variables.APPDATA ?? variables.XDG_CONFIG_HOME!, 'uv/uv.toml')],
  ] as const;
  for (const [from, to] of settings) if (existsSync(from)) cpSync(from, to, { dereference: true });

  for (const [name, path] of Object.entries(toolchainPaths(real))) variables[name] = inherited(name) ?? path;
  // A framework build of Python on macOS has a user site for each version, which no one variable can name.
  const frameworkSites = join(real.home, 'Library/Python');
  if (process.platform === 'darwin' && !inherited('PYTHONUSERBASE') && existsSync(frameworkSites)) {
    delete variables.PYTHONUSERBASE;
    for (const folder of ['Library/Python', '.local/lib']) {
      mkdirSync(dirname(join(home, folder)), { recursive: true });
      symlinkSync(join(real.home, folder), join(home, folder));
    }
  }
  // If the user's npm or Go settings name a folder, unset our default for it, which would override them.
  for (const [name, file, setting] of FOLDERS_IN_SETTINGS) {
    const path = variables[file]!;
    if (!inherited(name) && existsSync(path) && setting.test(readFileSync(path, 'utf8')))
      delete variables[name];
  }
  return variables;
}

const FOLDERS_IN_SETTINGS = [
  ['NPM_CONFIG_CACHE', 'NPM_CONFIG_USERCONFIG', /^\s*cache\s*=\s*[^~$\s]/m],
  ['NPM_CONFIG_PREFIX', 'NPM_CONFIG_USERCONFIG', /^\s*prefix\s*=\s*[^~$\s]/m],
  ['GOPATH', 'GOENV', /^GOPATH=/m],
  ['GOCACHE', 'GOENV', /^GOCACHE=/m],
] as const;

type UserFolders = ReturnType<typeof userFolders>;

/**
 * The user's real folders. On macOS, the `xdg…` fields are for tools that follow XDG, and `cache`, `config`
 * and `data` are for tools that use ~/Library.
 */
function userFolders(inherited: (name: string) => string | undefined) {
  const home = inherited(isWindows ? 'USERPROFILE' : 'HOME') ?? homedir();
  const folder = (name: string, usual: string) => inherited(name) ?? join(home, usual);
  const local = isWindows ? folder('LOCALAPPDATA', 'AppData/Local') : undefined;
  const roaming = isWindows ? folder('APPDATA', 'AppData/Roaming') : undefined;
  const library = (name: string) => (process.platform === 'darwin' ? join(home, 'Library', name) : undefined);
  const xdgCache = local ?? folder('XDG_CACHE_HOME', '.cache');
  const xdgConfig = roaming ?? folder('XDG_CONFIG_HOME', '.config');
  const xdgData = local ?? folder('XDG_DATA_HOME', '.local/share');
  return {
    home,
    local,
    roaming,
    xdgCache,
    xdgConfig,
    xdgData,
    xdgState: folder('XDG_STATE_HOME', '.local/state'),
    cache: library('Caches') ?? xdgCache,
    config: library('Application Support') ?? xdgConfig,
    data: library('') ?? xdgData,
  };
}

/** Maps each toolchain's folder variable to the default path that the toolchain uses for the real user. */
function toolchainPaths(real: UserFolders): Record<string, string> {
  const { home, local, roaming, xdgCache, xdgConfig, xdgData, xdgState, cache, config, data } = real;
  return {
    // JavaScript
    NPM_CONFIG_CACHE: local ? join(local, 'npm-cache') : join(home, '.npm'),
    NPM_CONFIG_USERCONFIG: join(home, '.npmrc'),
    ...(roaming && { NPM_CONFIG_PREFIX: join(roaming, 'npm') }),
    COREPACK_HOME: join(xdgCache, 'node/corepack'),
    PNPM_HOME: join(data, 'pnpm'),
    YARN_GLOBAL_FOLDER: local ? join(local, 'Yarn/Berry') : join(home, '.yarn/berry'),
    BUN_INSTALL: join(home, '.bun'),
    DENO_DIR: join(cache, 'deno'),
    // Python
    UV_CACHE_DIR: join(xdgCache, local ? 'uv/cache' : 'uv'),
    UV_PYTHON_INSTALL_DIR: join(roaming ?? xdgData, 'uv/python'),
    UV_TOOL_DIR: join(roaming ?? xdgData, 'uv/tools'),
    PIP_CACHE_DIR: join(cache, local ? 'pip/Cache' : 'pip'),
    PIP_CONFIG_FILE: join(xdgConfig, roaming ? 'pip/pip.ini' : 'pip/pip.conf'),
    PIPX_HOME: join(home, '.local/pipx'),
    POETRY_CACHE_DIR: join(cache, local ? 'pypoetry/Cache' : 'pypoetry'),
    POETRY_CONFIG_DIR: join(config, 'pypoetry'),
    WORKON_HOME: local ? join(home, '.virtualenvs') : join(xdgData, 'virtualenvs'),
    HATCH_DATA_DIR: join(process.platform === 'darwin' ? config : xdgData, 'hatch'),
    HF_HUB_CACHE: join(home, '.cache/huggingface/hub'),
    PYTHONUSERBASE: roaming ? join(roaming, 'Python') : join(home, '.local'),
    // Rust, Go, Java, .NET and Docker
    CARGO_HOME: join(home, '.cargo'),
    RUSTUP_HOME: join(home, '.rustup'),
    GOPATH: join(home, 'go'),
    GOCACHE: join(cache, 'go-build'),
    GOENV: join(config, 'go/env'),
    GRADLE_USER_HOME: join(home, '.gradle'),
    DOTNET_CLI_HOME: home,
    NUGET_PACKAGES: join(home, '.nuget/packages'),
    DOCKER_CONFIG: join(home, '.docker'),
    // Browsers
    PLAYWRIGHT_BROWSERS_PATH: join(cache, 'ms-playwright'),
    PUPPETEER_CACHE_DIR: join(home, '.cache/puppeteer'),
    // Version managers
    NVM_DIR: join(home, '.nvm'),
    VOLTA_HOME: local ? join(local, 'Volta') : join(home, '.volta'),
    NODENV_ROOT: join(home, '.nodenv'),
    ...(!local && { PYENV_ROOT: join(home, '.pyenv') }),
    RBENV_ROOT: join(home, '.rbenv'),
    GOENV_ROOT: join(home, '.goenv'),
    ASDF_DATA_DIR: join(home, '.asdf'),
    ASDF_CONFIG_FILE: join(home, '.asdfrc'),
    MISE_DATA_DIR: join(xdgData, 'mise'),
    MISE_CONFIG_DIR: join(local ? join(home, '.config') : xdgConfig, 'mise'),
    MISE_CACHE_DIR: join(cache, 'mise'),
    MISE_STATE_DIR: join(xdgState, 'mise'),
  };
}
