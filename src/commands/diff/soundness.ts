import * as fs from 'node:fs';
import { basename, delimiter, dirname, join, relative, resolve } from 'node:path';
import type { Project } from '../../config/project.js';
import { measure } from '../../engine/measure/measure.js';
import type { Spec } from '../../engine/measure/spec.js';
import { InputError, UserError } from '../../support/errors.js';
import { isWithin, realPathOf } from '../../support/files.js';
import { atPointer, parseJson } from '../../support/json.js';
import { runToEnd } from '../../support/process/run.js';
import { isInstalled, isVenv } from './checkout.js';

/** A version of the repository at `root`, whose files `names` lie in `copy`. */
export interface Version {
  root: string;
  copy: string;
  names: readonly string[];
  /** The user's folders of installed packages. */
  installed: readonly string[];
  spec: Spec;
}

/** A version might not run its own code, or its own dependencies. Unlike a failed build, it is never skipped. */
export class Unsound extends InputError {
  constructor(cause: string) {
    const examples = "--setup 'npm ci' or --setup 'python -m venv .venv && pip install -e .'";
    super(`${cause}. Install each version in its own folder, as with ${examples}, and start it from there.`);
  }
}

const readText = (path: string) => (fs.existsSync(path) ? fs.readFileSync(path, 'utf8') : '');

/** The parts of each manifest that name other packages. Each release moves the project's own version. */
const MANIFESTS: [name: RegExp, dependencies: RegExp][] = [
  [/^package\.json$/, /"(\w*[dD]ependencies|overrides|resolutions)":\s*\{[^}]*/g],
  [/^package-lock\.json$/, /"[^"]*node_modules\/[^"]+": \{\s*"version": "[^"]*"/g],
  [/^uv\.lock$/, /name = .*\s+version = .*\s+source = \{ (?!editable|virtual)/g],
  [/^pyproject\.toml$/, /^(dependencies *= *\[("[^"]*"|[^\]"])*|.*\.dependencies\](\s+[^[\s].*)*)/gm],
  [/^(pnpm-lock\.yaml|(yarn|bun|poetry|pdm|Pipfile)\.lockb?|requirements.*\.txt)$/, /.+/g],
];

/** Throws unless the user's installed packages fit this version. */
export function requireSameDependencies({ root, copy, names, installed, spec }: Version): void {
  const modules = installed.filter((folder) => !isVenv(folder)).map(realPathOf);
  const { folder, config } = spec.project;
  const inUse = [folder, resolve(folder, config.server?.cwd ?? '.')].map((each) => relative(copy, each));
  inUse.push(...installed.map((each) => relative(root, each)));
  for (const name of names) {
    const part = MANIFESTS.find(([pattern]) => pattern.test(basename(name)))?.[1];
    if (!part || (modules.length === 0 && /^(package|pnpm|yarn|bun)/.test(basename(name)))) continue;
    const read = (top: string) => readText(join(top, name)).match(part)?.join('').replace(/\s/g, '');
    if (inUse.some((each) => isWithin(dirname(name), each)) && read(copy) !== read(root))
      throw new Unsound(`${name} asks for other dependencies than in the working tree`);
    // Some package managers copy a local package where others link it.
    const id = atPointer(parseJson(readText(join(copy, name))), '/name');
    for (const path of typeof id === 'string' && id ? modules.map((each) => join(each, id)) : [])
      if (fs.existsSync(path) && modules.some((each) => isWithin(each, realPathOf(path))))
        throw new Unsound(`${path} is a copy of a package of this repository`);
  }
}

/** The file of the server's program, or of another one, as the server's PATH finds it. */
function findProgram({ folder, config, context }: Project, name = config.server?.command?.[0] ?? '') {
  const program = name.replace('${project}', () => folder);
  return (/[\\/]/.test(program) ? [folder] : (context.env.PATH ?? '').split(delimiter))
    .flatMap((each) => ['', '.exe'].map((ending) => resolve(each, program + ending)))
    .find((path) => fs.existsSync(path) && fs.statSync(path).isFile());
}

/** Prints where Python's code comes from. An editable install under the working folder was moved with it. */
const LIST_SOURCES = `
import json, os, sys
print(*sys.path, sep="\\n")
import importlib.metadata, urllib.request
for package in importlib.metadata.distributions():
    source = json.loads(package.read_text("direct_url.json") or "{}")
    is_copy = str(package.locate_file("")).startswith(os.getcwd())
    if "dir_info" in source and not (is_copy and source["dir_info"].get("editable")):
        print(urllib.request.url2pathname(source["url"][len("file://"):]))
`;

/** Throws if the server's Python has a package that was installed from the working tree. */
export async function requireOwnPython({ root, copy, spec: { project } }: Version): Promise<void> {
  const program = findProgram(project) ?? '';
  const own = /^python/.test(basename(program)) ? program : /^#!(\S*python\S*)/.exec(readText(program))?.[1];
  const python = own ?? findProgram(project, 'python3') ?? findProgram(project, 'python');
  if (!python) return;
  const { env, secrets } = project.context;
  const launch = { command: [python, '-Xutf8', '-c', LIST_SOURCES], cwd: dirname(copy), env, secrets };
  const { stdout } = await runToEnd(launch, { captureStdout: true });
  if (stdout.split(/\r?\n/).some((path) => isWithin(root, realPathOf(resolve(copy, path)))))
    throw new Unsound(`${python} has the working tree's code installed`);
}

/** Deletes the version's code. A server that still starts runs other code: a global install, or an image. */
export async function requireOwnCode({ copy, spec }: Version, hasSetup: boolean, seconds: number) {
  const { config } = spec.project;
  if (hasSetup && isWithin(copy, findProgram(spec.project) ?? dirname(copy))) return;
  removeCode(copy);
  // A launcher that misses the project's package must not download a stranger's of the same name.
  const env = { ...config.server!.env, npm_config_offline: 'true', UV_OFFLINE: '1' };
  const server = { ...config.server!, env, build: undefined, startTimeout: 2 * seconds };
  const project = { ...spec.project, config: { ...config, server, variants: new Map() } };
  try {
    await measure({ ...spec, scenarios: [], project });
  } catch (error) {
    if (error instanceof UserError) return;
    throw error;
  }
  throw new Unsound("The server also starts without the repository's files, so it runs code from elsewhere");
}

function removeCode(folder: string): void {
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (isInstalled(path) || MANIFESTS.some(([pattern]) => pattern.test(entry.name))) continue;
    if (entry.isDirectory()) removeCode(path);
    else fs.rmSync(path, { force: true });
  }
}
