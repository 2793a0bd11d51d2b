import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Project, requireSection } from '../../config/project.js';
import type { Scenario } from '../../config/scenarios.js';
import type { UpstreamConfig } from '../../config/sections/upstream.js';
import { runWarning, type Warning } from '../../report/common.js';
import { byCodeUnit } from '../../support/text.js';
import { type AnswerSet, hashAnswers, listRequests } from './answers/answer-set.js';
import {
  listUnusedRecordings,
  locateRecording,
  readRecording,
  readRecordingTime,
  recordedAnswers,
} from './answers/recording-file.js';
import { withChoosingHeaders } from './answers/request-headers.js';
import type { RequestKey } from './answers/request-key.js';
import type { RequestList } from './answers/request-list.js';
import { writtenAnswers } from './answers/written.js';
import { Launchers } from './launchers.js';
import type { Authority } from './network/certificates.js';
import { ProxyServer } from './network/proxy.js';
import { Recorder } from './recorder.js';
import { hasRecording, type ScopeAnswers } from './scope.js';
import { UpstreamSession } from './session.js';

export type { UpstreamSession } from './session.js';

/** Prepares to answer the HTTP requests of a project's server, from committed answers or the real API. */
export async function startUpstream(
  project: Project,
  mode: 'replay' | 'record' | 'record-missing' = 'replay',
): Promise<Upstream> {
  const config = requireSection(project, 'upstream');
  const recorder = mode === 'replay' ? undefined : new Recorder(project, config, mode === 'record-missing');
  // If every host is refused and none has an answer, nothing is ever decrypted.
  const needsAuthority = !config.refuse.includes('*') || hasAnswers(project, config);
  const authority = needsAuthority
    ? await (await import('./network/certificates.js')).createAuthority()
    : undefined;
  return new Upstream(project, config, authority, recorder);
}

function hasAnswers({ config, files }: Project, { answers }: UpstreamConfig): boolean {
  const scenarios = [...config.scenarios.values()];
  return answers.length > 0 || scenarios.some((each) => each.answers?.length) || existsSync(files.recordings);
}

/** The answers and the CA of one run. Each server process has a session of its own. */
export class Upstream {
  /** The hosts that `refuse` blocked anywhere in the run. */
  readonly refusedHosts = new Set<string>();
  /** Called for each request that has no answer. */
  onMiss?: (scenario: Scenario | undefined, key: RequestKey) => void;
  private readonly times = new Map<string | undefined, number | undefined>();
  private readonly shared: AnswerSet;
  private readonly startUp: AnswerSet;
  private readonly launchers: Launchers;
  private readonly summaries = new Map<Scenario | undefined, { hash?: string; requests?: RequestList }>();
  private readonly hosts = new Map<string | undefined, Set<string>>();

  constructor(
    readonly project: Project,
    readonly config: UpstreamConfig,
    readonly authority: Authority | undefined,
    readonly recorder: Recorder | undefined,
  ) {
    this.shared = writtenAnswers(project, config.answers, ['upstream', 'answers']);
    this.startUp = this.loadRecording(undefined);
    this.launchers = new Launchers(project);
  }

  /**
   * Opens the proxy for one server process. A launcher in `command`, like npx, may download at start-up. `first` is
   * the scenario that the process is started for, if any.
   */
  async openSession(command: readonly string[] = [], first?: Scenario): Promise<UpstreamSession> {
    const { base } = this.config;
    const downloads = await this.launchers.findDownloads(command);
    const proxy = new ProxyServer(this.authority, base === undefined ? undefined : new URL(base));
    await proxy.listen(downloads.hasLauncher);
    const startTime = this.readTime(undefined) ?? (first ? this.findTime(first) : this.findFirstTime());
    return new UpstreamSession(this, proxy, downloads, startTime);
  }

  /** The time at which a scenario begins. Without its own, it shares that of start-up, unless it is being recorded. */
  findTime(scenario: Scenario): number | undefined {
    const own = hasRecording(scenario) ? this.readTime(scenario.id) : undefined;
    return own ?? (this.recorder ? undefined : this.readTime(undefined));
  }

  /** Hashes the answers that a scenario, or start-up, can get. Returns undefined if there are none. */
  hashAnswersFor(scenario?: Scenario): string | undefined {
    return this.summarise(scenario).hash;
  }

  /** Lists the requests that those answers are for, each with a hash of its answer. */
  listRequests(scenario?: Scenario): RequestList | undefined {
    return this.summarise(scenario).requests;
  }

  warnOfUnusedRecordings(): Warning[] {
    const { context } = this.project;
    return listUnusedRecordings(this.project).map((name) => {
      // It will be committed like any other, so an export's secrets must go even if nothing uses it.
      readRecording({ path: resolve(context.cwd, name), name, context });
      return runWarning(
        'unused-recording',
        `${name} belongs to no scenario. Rename it after one, or delete it.`,
      );
    });
  }

  /** The hosts that a scenario, or start-up, asked for, whether or not they had answers. */
  listHosts(scenario?: Pick<Scenario, 'id'>): string[] {
    return [...(this.hosts.get(scenario?.id) ?? [])].sort(byCodeUnit);
  }

  noteHost(scenario: Scenario | undefined, hostname: string, isRefused: boolean): void {
    this.hosts.set(scenario?.id, (this.hosts.get(scenario?.id) ?? new Set<string>()).add(hostname));
    if (isRefused) this.refusedHosts.add(hostname);
  }

  /** A scenario also gets the start-up answers, because some servers delay or repeat their start-up requests. */
  answersFor(scenario: Scenario | undefined): ScopeAnswers {
    const kept = this.recorder?.findKept(scenario);
    const earlier = [...new Set([kept, this.recorder?.findKept(undefined)])].flatMap(
      (each) => each?.replayed ?? [],
    );
    if (!scenario) {
      const recording = this.recorder ? this.loadRecording(undefined) : this.startUp;
      return { sets: [this.shared, ...earlier, recording], own: [], kept };
    }
    const written = writtenAnswers(this.project, scenario.answers, [...scenario.path, 'answers']);
    const recording = this.loadRecording(scenario);
    const sets = [written, this.shared, recording, ...earlier, this.startUp];
    this.summarise(scenario, sets);
    return { sets, own: [written, recording], kept };
  }

  /** Tools are listed at the time of the first recording, so that its scenario can use the same process. */
  private findFirstTime(): number | undefined {
    const { project } = this;
    const id = [...project.config.scenarios.keys()].find((each) =>
      existsSync(locateRecording(project, each).path),
    );
    return id === undefined ? undefined : this.readTime(id);
  }

  private readTime(id: string | undefined): number | undefined {
    const { project, recorder } = this;
    if (project.config.server?.clock === 'real' || recorder?.keepsAnswers === false) return undefined;
    if (!this.times.has(id)) this.times.set(id, readRecordingTime(locateRecording(project, id)));
    return this.times.get(id);
  }

  /** The summaries are kept in place of the answers, which can be large. */
  private summarise(scenario: Scenario | undefined, loaded?: AnswerSet[]) {
    if (!this.summaries.has(scenario)) {
      const sets = loaded ?? this.answersFor(scenario).sets;
      this.summaries.set(scenario, { hash: hashAnswers(sets), requests: listRequests(sets) });
    }
    return this.summaries.get(scenario)!;
  }

  /** Under `record`, these are the answers so far. Later processes replay them, so that the API is asked once. */
  private loadRecording(scenario: Scenario | undefined): AnswerSet {
    const hasFile = !scenario || hasRecording(scenario);
    const exchanges =
      this.recorder?.listExchanges(scenario).map((each) => withChoosingHeaders(each, this.config)) ??
      (hasFile ? readRecording(locateRecording(this.project, scenario?.id)) : []);
    return recordedAnswers(exchanges, this.config.ignore);
  }
}
