import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Project } from '../../config/project.js';
import { isWithin, realPathOf } from '../../support/files.js';
import { eachString, toPointer } from '../../support/json.js';
import { type FileStore, MOST_KEPT, type NamedPath, NEVER_KEPT } from './paths.js';

/** What comes before the path in a setting, such as `--db=` or `sqlite:///`. */
export const BEFORE_PATH = /^.*(?=\$\{project\})|^--?[\w-]+=|^/;

const MANIFESTS = ['package.json', 'pyproject.toml', 'Cargo.toml', 'go.mod'];
const PATH_VARIABLE =
  /\b(?:env\.|env\[["']|getenv\(["']|environ(?:\.get\(|\[)["'])(\w+_(?:PATH|FILE|DIR))\b/g;
const MOST_WATCHED_FILES = 2000;

/**
 * Finds where a server keeps its state, by watching what its calls change. Each store's `at` points to the key of the
 * `server` section that can move it: a setting, `cwd`, or a variable that the server's main file reads.
 */
export class StoreWatch {
  private candidates: NamedPath[] = [];
  private readonly named: NamedPath[] = [];
  private readonly writes: [from: number, to: number][] = [];
  private readonly mainFile: string | undefined;
  private readonly folders: string[];
  private readonly known: Set<string>;
  private watchedFiles = 0;

  constructor(
    { config, folder, context }: Project,
    cwd: string,
    private readonly files: FileStore,
  ) {
    const { command = [], env, module = '' } = config.server!;
    const project = realPathOf(folder);
    const locate = (text: string) =>
      realPathOf(
        resolve(
          cwd,
          text.replace('${project}', () => project),
        ),
      );
    const isFile = (path: string) => existsSync(path) && statSync(path).isFile();
    const main = (this.mainFile = [...command.slice(1), module, command[0] ?? ''].map(locate).find(isFile));
    const watch = (at: string, path: string) => {
      // The server's own code must never be frozen.
      const isCode =
        [project, main ?? project].some((own) => isWithin(path, own)) ||
        MANIFESTS.some((name) => existsSync(join(path, name)));
      if (
        isCode ||
        this.watchedFiles > MOST_WATCHED_FILES ||
        this.candidates.some((other) => isWithin(path, other.path))
      )
        return;
      const kept = files.keep(path);
      this.candidates.push({ at, path, form: 'absolute', ...kept });
      this.watchedFiles += kept.state === 'too-large' ? MOST_KEPT.files : Object.keys(kept.files).length;
    };
    eachString({ command, env }, (written, keys) => {
      const text = written
        .replace(BEFORE_PATH, '')
        .replace(/^\$\{env\.(\w+)\}/, (all, name: string) => context.env[name] ?? all);
      const isSearchPath = /^(NODE_|PYTHON|CLASS)?PATH$|^HOME$/.test(String(keys.at(-1)));
      if (
        keys.at(-1) !== written &&
        keys.at(-1) !== 0 &&
        !isSearchPath &&
        !/^$|^-|\$\{(?!project)|:\/\/|^.{500}/.test(text)
      )
        watch(toPointer(keys), locate(text));
    });
    const code =
      main && /\.([cm]?[jt]s|py)$/.test(main)
        ? [dirname(main), dirname(dirname(main))].filter((path) => !isWithin(path, project))
        : [];
    this.folders = [cwd, ...code];
    for (const [at, path] of this.listEntries()) watch(at, path);
    this.known = new Set(this.listEntries().map(([, path]) => path));
  }

  note(paths: readonly NamedPath[], writingSince: number | undefined): void {
    this.named.push(...paths.filter(({ isUnlikely }) => !isUnlikely));
    if (writingSince !== undefined) this.writes.push([writingSince - 20, Date.now() + 200]);
  }

  /** The stores that have shown themselves since the last time, as they were at the start. */
  take(mostFiles: number): NamedPath[] {
    for (const [at, path] of this.listEntries().filter(([, path]) => !this.known.has(path))) {
      this.known.add(path);
      if (!this.candidates.some((other) => other.path === path))
        this.candidates.push({ at, path, form: 'absolute', state: 'absent', files: {} });
    }
    const found = this.candidates.filter(
      (each) => Object.keys(each.files).length <= mostFiles && this.isStore(each),
    );
    this.candidates = this.candidates.filter((candidate) => !found.includes(candidate));
    return found.map((store) => ({ ...store, at: store.at || this.findVariable(store.path) }));
  }

  private isStore({ at, path, state, files }: NamedPath): boolean {
    const isSetting = /^\/(command|env)\//.test(at);
    // A folder among the settings that calls point into is one that the server serves.
    if (
      isSetting &&
      state === 'folder' &&
      this.named.some((each) => each.form === 'absolute' && isWithin(path, each.path))
    )
      return true;
    if (this.writes.length === 0 || state === 'too-large') return false;
    const now = this.files.keep(path).files;
    if (isSetting) return !isDeepStrictEqual(now, files);
    // The user changes files too, and a call changes those that it names.
    return Object.keys(now).some((name) => {
      const file = join(path, name);
      if (now[name] === files[name] || this.named.some((each) => isWithin(each.path, file))) return false;
      const { mtimeMs } = statSync(file);
      return this.writes.some(([from, to]) => from <= mtimeMs && mtimeMs <= to);
    });
  }

  /** What lies in the server's working folder, and beside its code. */
  private listEntries(): [at: string, path: string][] {
    return this.folders.flatMap((folder, index) =>
      (existsSync(folder) ? readdirSync(folder) : [])
        .filter((name) => !NEVER_KEPT.test(name))
        .map((name): [string, string] => [index === 0 ? '/cwd' : '', join(folder, name)]),
    );
  }

  /** The variable that the main file reads nearest to where it names the store. Empty if there is none. */
  private findVariable(path: string): string {
    const source = readFileSync(this.mainFile!, 'latin1');
    const at = source.indexOf(basename(path));
    const [nearest] = [...source.matchAll(PATH_VARIABLE)].sort(
      (a, b) => Math.abs(a.index - at) - Math.abs(b.index - at),
    );
    return nearest && at >= 0 ? `/env/${nearest[1]!}` : '';
  }
}
