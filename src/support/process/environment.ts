import type { Environment } from '../context.js';

/**
 * The variables that a child process inherits from lumen-bench's environment. Toolchains need them to find
 * their programs, caches and registries. None of them should affect a reply.
 */
const ALLOWED = new Set(
  [
    'PATH HOME USER LOGNAME SHELL XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME LD_LIBRARY_PATH DYLD_LIBRARY_PATH',
    'HTTP_PROXY HTTPS_PROXY NO_PROXY ALL_PROXY SSL_CERT_FILE SSL_CERT_DIR REQUESTS_CA_BUNDLE CURL_CA_BUNDLE',
    'CC CXX PKG_CONFIG_PATH SDKROOT DEVELOPER_DIR ASDF_DIR ASDF_DATA_DIR MISE_DATA_DIR',
    // Node
    'NODE_PATH NODE_EXTRA_CA_CERTS NODE_SKIP_PLATFORM_CHECK NPM_CONFIG_CACHE NPM_CONFIG_PREFIX NPM_CONFIG_REGISTRY',
    'NPM_CONFIG_USERCONFIG NVM_DIR VOLTA_HOME PNPM_HOME COREPACK_HOME BUN_INSTALL DENO_DIR',
    // Python
    'PYTHONPATH PYTHONHOME VIRTUAL_ENV CONDA_PREFIX PYENV_ROOT PYENV_VERSION PIPX_HOME UV_CACHE_DIR UV_PYTHON',
    'UV_PYTHON_INSTALL_DIR UV_PROJECT_ENVIRONMENT UV_TOOL_DIR',
    // Rust
    'CARGO_HOME CARGO_TARGET_DIR CARGO_INCREMENTAL RUSTUP_HOME RUSTUP_TOOLCHAIN RUSTFLAGS RUSTC_WRAPPER',
    // Go
    'GOROOT GOPATH GOCACHE GOMODCACHE GOFLAGS GOPROXY GOPRIVATE GOTOOLCHAIN CGO_ENABLED',
    // Java
    'JAVA_HOME CLASSPATH M2_HOME MAVEN_HOME GRADLE_USER_HOME',
    // .NET
    'DOTNET_ROOT DOTNET_CLI_HOME NUGET_PACKAGES',
    // Windows
    'SYSTEMROOT SYSTEMDRIVE WINDIR COMSPEC PATHEXT USERPROFILE USERNAME HOMEDRIVE HOMEPATH APPDATA LOCALAPPDATA',
    'PROGRAMDATA PROGRAMFILES PROGRAMFILES(X86) PROGRAMW6432 PROCESSOR_ARCHITECTURE INCLUDE LIB',
  ].flatMap((names) => names.split(' ')),
);

const PINNED = {
  TZ: 'UTC',
  LANG: 'C.UTF-8',
  LC_ALL: 'C.UTF-8',
  NO_COLOR: '1',
  TERM: 'dumb',
  PYTHONUTF8: '1',
  PYTHONHASHSEED: '0',
  PYTHONUNBUFFERED: '1',
  DOTNET_NOLOGO: '1',
  // These checks go to the network only if a cache is stale, so they would differ between machines.
  FASTMCP_CHECK_FOR_UPDATES: 'off',
  DENO_NO_UPDATE_CHECK: '1',
};

/** GitHub Actions variables: inputs, tokens, and the files through which a step controls the CI runner. */
const RUNNER_SECRETS = /^(INPUT_|ACTIONS_|GITHUB_(TOKEN|OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/i;

/**
 * Builds a process's environment from the allowed variables, the pinned settings, a private temporary folder
 * and `extra`. A value in `extra` overrides the others.
 */
export function pinnedEnvironment(caller: Environment, scratch: string, extra: Environment): Environment {
  const own = { ...PINNED, TMPDIR: scratch, TMP: scratch, TEMP: scratch, ...extra };
  // Windows ignores case in names, so drop an inherited `Path` if `PATH` is overridden.
  const overridden = new Set(
    process.platform === 'win32' ? Object.keys(own).map((name) => name.toUpperCase()) : [],
  );
  const inherited = Object.entries(caller).filter(
    ([name]) => ALLOWED.has(name.toUpperCase()) && !overridden.has(name.toUpperCase()),
  );
  return { ...Object.fromEntries(inherited), ...own };
}

/** A build inherits every variable except those that match `RUNNER_SECRETS`. */
export function buildEnvironment(caller: Environment): Environment {
  return Object.fromEntries(Object.entries(caller).filter(([name]) => !RUNNER_SECRETS.test(name)));
}
