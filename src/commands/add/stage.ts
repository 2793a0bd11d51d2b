import { existsSync, mkdirSync } from 'node:fs';
import { basename, join, posix, resolve } from 'node:path';
import type { Project } from '../../config/project.js';
import { type Harness, withHarness } from '../../engine/measure/harness.js';
import {
  locateRecording,
  readRecording,
  recordedAnswers,
} from '../../engine/upstream/answers/recording-file.js';
import { buildKey } from '../../engine/upstream/answers/request-key.js';
import type { Exchange } from '../../engine/upstream/http.js';
import type { Context } from '../../support/context.js';
import { isWithin, nativeToPosix, realPathOf, relativePath } from '../../support/files.js';
import { atPointer, type JsonObject } from '../../support/json.js';
import { makeScratch } from '../../support/process/scratch.js';
import { findFolders } from '../capture/folders.js';
import type { NamedPath } from '../capture/paths.js';
import type { Session } from '../capture/sessions.js';
import { BEFORE_PATH } from '../capture/stores.js';
import { splitFlag } from '../flags/section.js';
import { writeRecording } from './answers.js';
import type { ConfigFile } from './config/file.js';
import { describeFixture, type Input, Layout, writeInput } from './inputs.js';

/** The project as it would be with the new calls. Its files are in a scratch folder, so a failure changes nothing. */
export class Stage {
  readonly scratch = makeScratch();
  readonly inputs = new Map<string, Input>();
  /** The config's text, with the server's stores moved. */
  text: string;
  /** What was done about each store, and the stores that no setting can move. */
  moves: string[] = [];
  readonly unmoved = new Set<string>();
  /** The answers of start-up that the project does not have yet. */
  startUp: Exchange[] = [];
  readonly refused: string[] = [];
  /** Once there are answers, `refuse` loses its "*", which would hide a miss and keep `record` from the API. */
  hasAnswers = false;
  private isBuilt = false;

  constructor(
    readonly file: ConfigFile,
    readonly project: Project,
    readonly context: Context,
  ) {
    this.text = file.saved!;
  }

  /** Gives each session's files a place among the fixtures. A server that changed a file of its settings gets a copy. */
  lay(sessions: readonly Session[]): Layout[] {
    this.inputs.clear();
    [this.text, this.moves] = [this.file.saved!, []];
    return sessions.map((session) => {
      const layout = new Layout(session, this.project, this.inputs);
      for (const store of session.stores.filter(({ state }) => state !== 'too-large'))
        this.moveStore(store, session, layout);
      return layout;
    });
  }

  private moveStore(store: NamedPath, { calls }: Session, layout: Layout): void {
    const read = (at: string) => atPointer(this.file.keysOf(this.text), `/server${at}`);
    const set = (at: string, value: string) =>
      (this.text = this.file.replaced(this.text, `/server${at}`, value));
    const old = String((read(store.at || '/none') as string | undefined) ?? '');
    if (store.at === '') return void this.unmoved.add(store.path);
    if (/\$\{(tmp|fixtures)/.test(old)) return;
    const cwd = findFolders(this.project).cwd;
    if (store.at === '/cwd') {
      // The fixture folder is laid out like the project, and is emptied for each scenario.
      for (const [index, word] of (this.project.config.server!.command ?? []).entries()) {
        const [flag, path] = splitFlag(word);
        if (index > 0 && /^[\w.].*[./]|^\./.test(path) && existsSync(resolve(cwd, path)))
          set(
            `/command/${index}`,
            flag +
              posix.join('${project}', relativePath(realPathOf(this.project.folder), resolve(cwd, path))),
          );
      }
      set('/cwd', '${fixtures.abs}');
    } else {
      const isNamed = calls.some(({ paths }) => paths.some(({ path }) => isWithin(store.path, path)));
      const isEmpty = Object.keys(store.files).length === 0 && !(isNamed && store.state === 'folder');
      const empty = store.state === 'folder' ? '${tmp}' : `\${tmp}/${basename(store.path)}`;
      set(store.at, BEFORE_PATH.exec(old)![0] + (isEmpty ? empty : layout.rewrite(store)));
    }
    this.moves.push(
      `\`server${store.at.replaceAll('/', '.')}\` is now ${String(read(store.at))}, in place of ${relativePath(cwd, store.path)}`,
    );
  }

  /** Takes the requests that the recording of start-up lacks. Its earlier answers stay, as every row's hash has them. */
  addStartUp(exchanges: readonly Exchange[]): void {
    const ignore = this.project.config.upstream?.ignore;
    if (!ignore) return;
    const known = recordedAnswers(this.listStartUp(), ignore);
    this.startUp.push(
      ...exchanges.filter(
        ({ request, answer }) => answer.status < 400 && !known.find(buildKey(request, ignore)),
      ),
    );
  }

  listStartUp(): Exchange[] {
    return [...readRecording(locateRecording(this.project, undefined)), ...this.startUp];
  }

  /** With `isLive`, the server gets the real secrets, and "*" refuses nothing. */
  makeProject(isLive = false): Project {
    const value = this.file.keysOf(this.text);
    const folder = join(this.scratch.work, `stage-${performance.now()}`);
    const fixtures = [...this.inputs].map(([name, input]) => {
      writeInput(join(folder, 'inputs'), input);
      return [name, describeFixture(nativeToPosix(join(folder, 'inputs')), name, input)] as const;
    });
    const { upstream } = this.project.config;
    const refuse = [...(upstream?.refuse ?? []), ...this.refused].filter(
      (host) => host !== '*' || !(isLive || this.hasAnswers),
    );
    const staged = {
      ...value,
      server: { ...(value.server as JsonObject), ...(this.isBuilt && { build: undefined }) },
      upstream: upstream && { ...upstream, refuse },
      fixtures: { ...Object.fromEntries(fixtures), ...(value.fixtures as JsonObject) },
    };
    this.isBuilt = true;
    const project = this.file.projectOf(JSON.stringify(staged), { ...this.context, usesRealSecrets: isLive });
    project.files = { ...project.files, recordings: join(folder, 'recordings') };
    mkdirSync(project.files.recordings, { recursive: true });
    if (upstream) writeRecording(project, undefined, { exchanges: this.listStartUp() });
    return project;
  }

  open<T>(use: (harness: Harness) => Promise<T>): Promise<T> {
    return withHarness({ project: this.makeProject(), scenarios: [] }, use);
  }
}
