import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Project } from '../../config/project.js';
import { resolveScenario, type Scenario } from '../../config/scenarios.js';
import { serialiseHar } from '../../engine/upstream/answers/har.js';
import type { Recorder } from '../../engine/upstream/recorder.js';
import type { UpstreamSession } from '../../engine/upstream/upstream.js';
import { type Definition, isRead } from '../../model/definition.js';
import { messageOf } from '../../support/errors.js';
import { stateFolder } from '../../support/files.js';
import { atPointer, isObject, type JsonObject, mapStrings } from '../../support/json.js';
import { type CallListener, Conversation, type Side, type ToolRequest } from '../meter/conversation.js';
import type { Warn } from '../meter/options.js';
import { stableExchanges } from '../record/stable.js';
import { findFolders, locateCaptures } from './folders.js';
import { FileStore, type Folders, type NamedPath, wasMade } from './paths.js';
import type { Line } from './sessions.js';
import { StoreWatch } from './stores.js';

/** Stores are looked for once the client has been quiet for this long, since that takes a while. */
const QUIET_MILLISECONDS = 100;
const FEW_FILES = 20;

/** The calls that share a scope of the API's answers, and how many of those are on disk. */
type Group = { id: number; scenario?: Scenario; kept: number };

interface Surroundings {
  /** The folder that the server was given in place of the fixture folder. */
  root: string;
  scratch: string;
  api?: { recorder: Recorder; session: UpstreamSession };
  warn: Warn;
}

/**
 * Appends a session to a file as it happens. All that a write leaves behind is on disk before the client sees its reply.
 * A read can be made again, so it is passed on first, and kept while the other side is busy.
 */
export class Journal implements CallListener {
  readonly tools = new Map<string, Definition>();
  private readonly conversation = new Conversation(this);
  private readonly file: string;
  private readonly store: FileStore;
  private readonly folders: Folders;
  private readonly pending = new Map<ToolRequest, { id: number; paths: NamedPath[]; mayWrite: boolean }>();
  private readonly postponed: (() => void)[] = [];
  private stores: StoreWatch | undefined;
  private readonly quiet = setTimeout(() => this.guard(() => this.keepStores()), QUIET_MILLISECONDS).unref();
  private readonly writers = new Set<string>();
  private lastId = 0;

  private readonly startUp: Group = { id: 0, kept: 0 };
  private group = this.startUp;

  constructor(
    private readonly project: Project,
    private readonly around: Surroundings,
  ) {
    const folder = locateCaptures(project);
    this.file = join(folder, `${new Date().toISOString().replaceAll(':', '')}-${process.pid}.jsonl`);
    this.store = new FileStore(join(folder, 'files'), (text) => this.redact(text));
    this.folders = { ...findFolders(project), scratch: around.scratch };
    this.guard(() => {
      const path = this.folders.served;
      const served =
        path === undefined ? path : { at: '', path, form: 'served' as const, ...this.store.keep(path) };

      stateFolder(project.folder);
      mkdirSync(folder, { recursive: true });
      this.append({ kind: 'start', root: around.root, served }, served ? [served] : []);
    });
    this.guard(() => (this.stores = new StoreWatch(project, this.folders.cwd, this.store)));
  }

  copy(side: Side, chunk: Buffer): void {
    this.catchUp();
    this.guard(() => this.conversation.add(side, chunk, Date.now()));
  }

  finish(): void {
    this.catchUp();
    this.guard(() => this.keepAnswers());
    this.guard(() => this.keepStores());
  }

  listed(tools: JsonObject[]): void {
    for (const tool of tools)
      if (typeof tool.name === 'string') this.tools.set(tool.name, tool as Definition);
  }

  began(request: ToolRequest): void {
    const { tool } = request;
    const args = isObject(request.args) ? request.args : {};
    const call = {
      id: ++this.lastId,
      paths: [] as NamedPath[],
      mayWrite: !isRead(this.tools.get(tool) ?? { name: tool }),
    };
    if (this.pending.size === 0) this.guard(() => this.beginGroup(call.id));
    this.pending.set(request, call);
    const group = this.group.id;
    const keepPaths = () => (call.paths = this.store.keepPaths(tool, args, this.folders, call.mayWrite));
    if (call.mayWrite) this.guard(keepPaths);
    else this.postpone(keepPaths);
    this.postpone(() => {
      const redacted = this.redact(args);
      // Any text may be taken for a path, so a secret would be there too.
      const paths = call.paths.filter(({ at }) => atPointer(redacted, at) === atPointer(args, at));
      this.append({ kind: 'call', id: call.id, group, tool, args: redacted, paths }, paths);
    });
  }

  withdrawn(request: ToolRequest): void {
    const { id } = this.pending.get(request)!;
    this.pending.delete(request);
    this.postpone(() => this.append({ kind: 'withdrawn', id }));
  }

  ended(request: ToolRequest, result: JsonObject | undefined): void {
    const { id, paths, mayWrite } = this.pending.get(request)!;
    if (!result) return this.withdrawn(request);
    this.pending.delete(request);
    this.postpone(() => {
      this.keepAnswers();
      const made = paths.filter(wasMade).map(({ at }) => at);
      this.append({ kind: 'reply', id, result: this.redact(result), made });
    });
    this.stores?.note(paths, mayWrite ? Date.parse(request.ts) : undefined);
    // A tool's first write shows a small store at once, in case the client kills us before it is quiet.
    if (mayWrite && !this.writers.has(request.tool)) this.postpone(() => this.keepStores(FEW_FILES));
    if (mayWrite) this.writers.add(request.tool);
    if (mayWrite) this.catchUp();
    this.quiet.refresh();
  }

  private beginGroup(id: number): void {
    const { api } = this.around;
    if (!api) return;
    this.keepAnswers();
    const scenario = resolveScenario(['capture', id], { tool: 'any' }, this.project.config);
    this.group = { id, scenario, kept: 0 };
    api.session.begin(scenario);
  }

  private keepAnswers(): void {
    const recorder = this.around.api?.recorder;
    // An answer to start-up can come after the first call.
    for (const group of recorder ? [this.startUp, this.group] : []) {
      const count = recorder!.listExchanges(group.scenario).length;
      if (count === group.kept) continue;
      // Each is taken alone, so that repeats stay for a scenario that joins several calls.
      const { exchanges } = recorder!.listCleaned(group.scenario);
      const har = serialiseHar(
        exchanges.flatMap((exchange) => stableExchanges([exchange], this.project.config.upstream!)),
      );
      this.append({ kind: 'answers', group: group.id, har });
      group.kept = count;
    }
  }

  private keepStores(mostFiles = Infinity): void {
    for (const store of this.stores?.take(mostFiles) ?? []) this.append({ kind: 'store', store }, [store]);
  }

  /** The answers' stand-ins come first, so that a value is the same in a reply and in the recording. */
  private redact<T>(value: T): T {
    const standIns = this.around.api?.recorder.standIns;
    return this.project.context.secrets.redact(
      standIns ? mapStrings(value, (text) => standIns.inText(text)) : value,
    );
  }

  private append(line: Line, paths: readonly NamedPath[] = []): void {
    this.store.flush(paths);
    appendFileSync(this.file, `${JSON.stringify(line)}\n`, { mode: 0o600 });
  }

  private postpone(work: () => void): void {
    if (this.postponed.push(work) === 1) setImmediate(() => this.catchUp());
  }

  private catchUp(): void {
    for (const work of this.postponed.splice(0)) this.guard(work);
  }

  /** A failure to keep something must never break the client's call. */
  private guard(work: () => unknown): void {
    try {
      work();
    } catch (error) {
      this.around.warn(`not all was kept: ${this.project.context.secrets.mask(messageOf(error))}`);
    }
  }
}
