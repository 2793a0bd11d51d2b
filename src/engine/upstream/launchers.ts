import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Environment } from '../../support/context.js';

interface Ecosystem {
  launchers: string[];
  registries: string[];
  /** Variables and files in which a user names another registry. */
  variables: RegExp;
  files(folder: string, env: Environment): string[];
}

const home = (env: Environment) => env.HOME ?? homedir();

const ECOSYSTEMS: Ecosystem[] = [
  {
    launchers: ['npx', 'npm', 'pnpm', 'pnpx', 'yarn', 'bunx', 'bun', 'deno', 'corepack'],
    registries: [],
    variables: /^(npm_config|corepack_npm|yarn)_registry$/i,
    files: (folder, env) => [
      join(folder, '.npmrc'),
      env.NPM_CONFIG_USERCONFIG ?? env.npm_config_userconfig ?? join(home(env), '.npmrc'),
    ],
  },
  {
    launchers: ['uvx', 'uv', 'pipx'],
    registries: [],
    variables: /^(uv|pip)_(default_|extra_)?index(_url)?$/i,
    files: (folder, env) => [
      join(folder, 'uv.toml'),
      ...['uv/uv.toml', 'pip/pip.conf'].map((name) =>
        join(env.XDG_CONFIG_HOME ?? join(home(env), '.config'), name),
      ),
    ],
  },
  {
    launchers: ['go'],
    registries: [],
    variables: /^goproxy$/i,
    files: () => [],
  },
  {
    launchers: ['cargo'],
    registries: [],
    variables: /^cargo_registries_\w+_index$/i,
    files: (_folder, env) => [join(env.CARGO_HOME ?? join(home(env), '.cargo'), 'config.toml')],
  },
];

/** The package registries that a launcher in this command may need before the server itself runs. */
export function registriesOf(command: readonly string[], folder: string, env: Environment): string[] {
  // A launcher can be inside `sh -c "..."` or after `cmd /c`.
  const programs = command
    .flatMap((word) => word.split(/\s+/))
    .map((word) => word.replace(/^.*[\\/]|\.(cmd|exe)$/gi, ''));
  return ECOSYSTEMS.filter(({ launchers }) => launchers.some((name) => programs.includes(name))).flatMap(
    (ecosystem) => {
      const files = ecosystem.files(folder, env).filter((path) => existsSync(path));
      const settings = [
        ...Object.entries(env).flatMap(([name, value]) => (ecosystem.variables.test(name) && value) || []),
        ...files.flatMap((path) => readFileSync(path, 'utf8').match(/^[^#;\n]*(registry|url)\s*=.*/gm) ?? []),
      ];
      const named = [...settings.join(' ').matchAll(/https?:\/\/(?:[^\s/@]*@)?([\w.-]+)/g)];
      return [...ecosystem.registries, ...named.map(([, host]) => host!)];
    },
  );
}
