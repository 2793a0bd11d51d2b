import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, posix, resolve } from 'node:path';
import { overlappingNames } from '../../config/fixture-names.js';
import type { Project } from '../../config/project.js';
import { isWithin, relativePath } from '../../support/files.js';
import type { NamedPath } from '../capture/paths.js';
import type { Session } from '../capture/sessions.js';

/** A file or a folder that becomes a `copy` fixture. */
export interface Input {
  /** Where it was. */
  from: string;
  /** The content of each file, by its path in the fixture folder. */
  files: Map<string, Buffer>;
}

/** Git keeps no empty folder, and neither does a fixture. */
const PLACEHOLDER = '.keep';

/** The committed folder that inputs are copied to, relative to the config. */
export function nameInputFolder({ source }: Project): string {
  return `${posix.parse(source.name).name}.inputs`;
}

export function writeInput(folder: string, { files }: Input): void {
  for (const [name, bytes] of files) {
    mkdirSync(dirname(join(folder, hideGit(name))), { recursive: true });
    writeFileSync(join(folder, hideGit(name)), bytes);
  }
}

/** Git commits no `.git`, so that is saved under another name, and a command puts it back. */
export const hideGit = (name: string) => name.replace(/(?<=^|\/)\.git(?=\/|$)/, '_git');
const RESTORE_GIT =
  "const [, from, to] = process.argv; fs.cpSync(from, to, { recursive: true }); if (!from.endsWith('_git')) fs.renameSync(to + '/_git', to + '/.git')";

/** The entry under `fixtures`. `folder` is absolute, or relative to the config. */
export function describeFixture(folder: string, name: string, { files }: Input) {
  const path = `${folder}/${hideGit(name)}`;
  if (!files.has(`${name}/.git/HEAD`) && hideGit(name) === name) return { copy: path };
  return {
    command: ['node', '-e', RESTORE_GIT, isAbsolute(path) ? path : `\${project}/${path}`, '${out}'],
    inputs: path,
  };
}

const isInside = (folder: string, name: string) => folder === '' || `${name}/`.startsWith(`${folder}/`);

/**
 * Lays out the files of one session in the fixture folder as they lay in the user's, so that paths between them still
 * lead somewhere. Each file is as the session first found it: what a call did to it, a step does again.
 */
export class Layout {
  private readonly fixtures = new Map<string, Input>();
  private readonly outside: string;
  private prefix = '';

  /** `inputs` has the fixtures of the sessions before, and gets this one's. */
  constructor(
    private readonly session: Session,
    project: Project,
    inputs: Map<string, Input>,
  ) {
    const paths = [...session.stores, ...session.calls.flatMap((call) => call.paths)];
    const outsiders = paths
      .filter(({ path }) => !isWithin(session.root, path))
      .map(({ path }) => dirname(path));
    this.outside = outsiders.reduce(findCommonFolder, outsiders[0] ?? '');
    const all = session.served ? [session.served, ...paths] : paths;
    const fits = ([name, input]: [string, Input]) => {
      const taken = [...inputs.keys(), ...project.config.fixtures.keys()];
      const saved = resolve(project.folder, nameInputFolder(project));
      const read = (file: string) =>
        existsSync(join(saved, hideGit(file))) ? readFileSync(join(saved, hideGit(file))) : undefined;
      if (!taken.includes(name))
        return overlappingNames([...taken, name]).length === 0 && !existsSync(join(saved, name));
      return [...input.files].every(([file, bytes]) =>
        (inputs.get(name)?.files.get(file) ?? read(file))?.equals(bytes),
      );
    };
    for (let count = 2; ; this.prefix = `session-${count++}`) {
      this.fixtures.clear();
      this.collect(all);
      if ([...this.fixtures].every(fits)) break;
    }
    for (const [name, input] of this.fixtures) if (!inputs.has(name)) inputs.set(name, input);
  }

  /** What a scenario says in place of the path. */
  rewrite({ path, form }: NamedPath): string {
    const name = this.nameInFixtures(path).replaceAll('${', () => '$${');
    if (form === 'served') return name || '.';
    const folder = { absolute: '${fixtures.abs}', url: 'file://${fixtures.abs}', relative: '${fixtures}' }[
      form
    ];
    return name ? `${folder}/${form === 'url' ? encodeURI(name) : name}` : folder;
  }

  /** The fixtures that a path needs. An output needs one, if any, that makes its folder exist. */
  listFixtures({ path }: NamedPath): string[] {
    const name = this.nameInFixtures(path);
    const all = [...this.fixtures.keys()];
    const own = all.filter((other) => isInside(other, name) || isInside(name, other));
    const neighbour = all.find((other) => isInside(posix.dirname(name), other));
    return own.length > 0 || !neighbour ? own : [neighbour];
  }

  private nameInFixtures(path: string): string {
    const { root } = this.session;
    const name = isWithin(root, path)
      ? relativePath(root, path)
      : `outside/${relativePath(this.outside, path)}`;
    return posix.join(this.prefix, name).replace(/^\.$/, '');
  }

  private collect(paths: readonly NamedPath[]): void {
    const files = new Map<string, Buffer>();
    const origins = new Map<string, string>();
    for (const named of paths) {
      const name = this.nameInFixtures(named.path);
      const seen = [...origins.keys()];
      const isNew = (file: string) => !seen.some((earlier) => isInside(earlier, file));
      const own = Object.entries(named.files).map(([file, hash]) => [posix.join(name, file), hash] as const);
      for (const [file, hash] of own)
        if (isNew(file)) files.set(file, readFileSync(join(this.session.files, hash)));
      // An output's folder has to be there, unless the call is the one to make it.
      const folder = named.state === 'absent' && existsSync(dirname(named.path)) ? posix.dirname(name) : name;
      const needsFolder = named.state === 'folder' || folder !== name;
      const isMade = seen.some((earlier) => isInside(earlier, folder) && !existsIn(files, earlier));
      if (needsFolder && !/^\.?$/.test(folder) && !isMade && !existsIn(files, folder))
        files.set(`${folder}/${PLACEHOLDER}`, Buffer.alloc(0));
      origins.set(name, origins.get(name) ?? named.path);
    }
    for (const [file, bytes] of files) {
      const [outermost = file] = [...origins.keys()].filter((name) => isInside(name, file)).sort();
      const name = outermost || file.split('/')[0]!;
      const origin = origins.get(outermost) ?? basename(file);
      const from = outermost ? origin : join(origin, name);
      this.fixtures.set(name, this.fixtures.get(name) ?? { from, files: new Map<string, Buffer>() });
      this.fixtures.get(name)!.files.set(file, bytes);
    }
  }
}

function existsIn(files: Map<string, Buffer>, folder: string): boolean {
  return [...files.keys()].some((file) => isInside(folder, file));
}

function findCommonFolder(folder: string, other: string): string {
  return isWithin(folder, other) || dirname(folder) === folder
    ? folder
    : findCommonFolder(dirname(folder), other);
}
