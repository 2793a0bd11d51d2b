import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ServerConfig } from '../../../config/sections/server.js';
import type { Toolchain } from '../../../report/init.js';
import { folderHolding, foldersUpFrom, type Place } from '../place.js';
import { programOf } from '../server/entry.js';
import { nodeSteps, packageManagerOf } from './node.js';
import { fromRoot, runIn, type Step } from './step.js';

interface Family {
  /** Matches the path of any program that belongs to the toolchain. */
  programs: RegExp;
  manifests: string[];
  name(place: Place): Toolchain;
  steps(place: Place, server: ServerConfig): Step[];
}

const FAMILIES: Family[] = [
  {
    programs: /(^|\/)(node|npx|npm|pnpm|pnpx|yarn|tsx|bunx?)$|node_modules\//,
    manifests: ['package.json'],
    name: (place) => packageManagerOf(place).name,
    steps: (place, { build, command }) => nodeSteps(place, { builds: !build, program: programOf(command) }),
  },
  {
    programs: /(^|\/)(uvx?|python[\d.]*)$|\.venv\//,
    manifests: ['pyproject.toml', 'requirements.txt'],
    name: () => 'uv',
    steps: uvSteps,
  },
  {
    programs: /(^|\/)cargo$|(^|\/)target\//,
    manifests: ['Cargo.toml'],
    name: () => 'cargo',
    steps: cargoSteps,
  },
  { programs: /(^|\/)go$/, manifests: ['go.mod'], name: () => 'go', steps: goSteps },
];

/** The toolchains that the server's commands name, or else those of the nearest manifests. */
export function setUpFor(place: Place, server: ServerConfig): { toolchains: Toolchain[]; steps: Step[] } {
  const programs = [server.module ? 'node' : server.command?.[0], server.build?.[0]]
    .filter((program) => program !== undefined)
    .map((program) => program.replace(/\.(exe|cmd)$/i, ''));
  const named = FAMILIES.filter((family) => programs.some((program) => family.programs.test(program)));
  const nearest = foldersUpFrom(place)
    .map((folder) =>
      FAMILIES.filter(({ manifests }) => manifests.some((file) => existsSync(join(folder, file)))),
    )
    .find((found) => found.length > 0);
  const families = named.length > 0 || programs.length === 0 ? named : (nearest ?? []);
  return {
    toolchains: families.map((family) => family.name(place)),
    steps: families.flatMap((family) => family.steps(place, server)),
  };
}

function uvSteps(place: Place, { command }: ServerConfig): Step[] {
  // Without this input, setup-uv's clean-up step fails the job if uv never ran.
  const setUp = { uses: 'astral-sh/setup-uv@v7', with: { 'ignore-nothing-to-cache': true } };
  const folder = folderHolding(place, 'pyproject.toml', 'requirements.txt');
  if (!folder || programOf(command) === 'uvx') return [setUp];
  const locked = folderHolding(place, 'uv.lock');
  const install = existsSync(join(folder, 'pyproject.toml'))
    ? `uv sync${locked ? ' --locked' : ''}`
    : 'uv venv && uv pip install -r requirements.txt';
  // `uv run` finds the environment by itself; `python` and the project's scripts need it on the PATH.
  const activate =
    programOf(command) === 'uv'
      ? []
      : [runIn(place, locked ?? folder, 'echo "$PWD/.venv/bin" >> "$GITHUB_PATH"')];
  return [setUp, runIn(place, folder, install), ...activate];
}

/** No step installs Rust: GitHub's runners have rustup, which obeys rust-toolchain.toml. */
function cargoSteps(place: Place, { command = [], build }: ServerConfig): Step[] {
  const folder = folderHolding(place, 'Cargo.toml');
  if (!folder) return [];
  const locked = folderHolding(place, 'Cargo.lock');
  const isRelease = [...command, ...(build ?? [])].some((word) =>
    /^(--release|-r)$|target\/release\//.test(word),
  );
  return [
    { uses: 'Swatinem/rust-cache@v2', with: { workspaces: fromRoot(place, locked ?? folder) } },
    runIn(place, folder, `cargo build${locked ? ' --locked' : ''}${isRelease ? ' --release' : ''}`),
  ];
}

function goSteps(place: Place): Step[] {
  const folder = folderHolding(place, 'go.mod');
  const uses = 'actions/setup-go@v6';
  if (!folder) return [{ uses, with: { 'go-version': 'stable', cache: false } }];
  const module = fromRoot(place, folder, 'go.mod');
  return [
    { uses, with: { 'go-version-file': module, 'cache-dependency-path': module } },
    runIn(place, folder, 'go build ./...'),
  ];
}
