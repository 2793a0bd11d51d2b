import * as z from 'zod/mini';
import { resolveScenario } from '../../../config/scenarios.js';
import { scenarioSchema } from '../../../config/sections/scenario.js';
import type { ScenarioRunner } from '../../../engine/measure/runner.js';
import type { JsonObject } from '../../../support/json.js';
import { guessesIn, takesFixturePath } from '../draft/call.js';
import { type Draft, toScenario } from '../draft/draft.js';
import type { Candidate, Planner } from '../draft/plan.js';
import { SAMPLE_WORD } from '../draft/samples.js';
import { sqlPropertyOf, TABLE_QUERIES } from '../draft/sql.js';
import { apiHostsAmong } from '../draft/surroundings.js';
import { isWrite, mayWrite, nounsOf } from '../draft/traits.js';
import { singular, wordsOf } from '../draft/words.js';
import { type Attempt, attemptsFor, type Success } from './attempts.js';
import { excerptOf, flawOf, oneLine, textOf } from './reply.js';
import { valuesIn } from './values.js';

/** Why no draft of a candidate got a useful reply. */
export type Failure =
  | { cause: 'failed' | 'empty' | 'fault'; message: string }
  | { cause: 'api'; hosts: string[] }
  | { cause: 'has-data'; reader: string }
  | { cause: 'writes-to-api' | 'lasting-state' };

interface AttemptResult {
  result?: JsonObject;
  failure?: Failure;
  hosts: string[];
}

const MAX_ATTEMPTS = 14;

/** Calls drafts until each candidate has got a useful reply, or nothing is left to try. */
export class Explorer {
  readonly successes = new Map<Candidate, Success>();
  readonly failures = new Map<Candidate, Failure>();
  /** The hosts that calls were refused but succeeded without, such as telemetry hosts. */
  readonly incidentalHosts = new Set<string>();
  /** Whether a call needed a host that was refused. */
  usesApi = false;
  /** The name of a tool whose write was still visible in a new process. No write is tried once this is set. */
  toolWithLastingState: string | undefined;
  private readonly tableLists: Success[] = [];
  private readonly tried = new Map<Candidate, Set<string>>();
  /** The reads that found nothing before any possible write was called. */
  private readonly emptyAtFirst = new Set<Candidate>();
  private calls = 0;

  /** `editedDraftOf` returns the draft that the user edited under `x-drafts`, if any. That one is tried first. */
  constructor(
    private readonly runner: ScenarioRunner,
    private readonly planner: Planner,
    private readonly editedDraftOf: (candidate: Candidate) => Draft | undefined,
  ) {}

  /**
   * Reads are called first, because they show whether it is safe to write. Tools of unknown effect come next,
   * since they too can reveal an API or existing data. Known writes come last.
   */
  async explore(candidates: readonly Candidate[]): Promise<void> {
    const ordered = candidates.toSorted((a, b) => guessesIn(a.call).length - guessesIn(b.call).length);
    const reads = ordered.filter(({ effect }) => !mayWrite(effect));
    await this.listTables(reads);
    await this.untilNoProgress(reads);
    for (const read of reads) if (this.failures.get(read)?.cause === 'empty') this.emptyAtFirst.add(read);
    for (const candidate of ordered) this.refuseIfStoreHasData(candidate);
    await this.untilNoProgress(ordered.filter(({ effect }) => !isWrite(effect)));
    const beforeWrites = new Set(this.successes.values());
    for (const candidate of ordered) this.refuseIfStoreHasData(candidate);
    await this.untilNoProgress(ordered);
    // A read may have passed on an empty store, returning only a heading. Try it again after a write.
    for (const success of beforeWrites) await this.retryAfterSetUp(success);
    for (const candidate of ordered) this.dropIfUnsafe(candidate);
  }

  private async untilNoProgress(candidates: readonly Candidate[]): Promise<void> {
    for (let before = -1; before < this.successes.size;) {
      before = this.successes.size;
      for (const candidate of candidates)
        if (!this.successes.has(candidate)) await this.tryCandidate(candidate);
    }
  }

  private async tryCandidate(candidate: Candidate): Promise<void> {
    const tried = this.tried.get(candidate) ?? new Set();
    this.tried.set(candidate, tried);
    let lastError = '';
    const sources = [...this.successes.values(), ...this.tableLists];
    const saved = this.editedDraftOf(candidate);
    const attempts = attemptsFor(candidate, this.planner, sources, () => lastError);
    for (const attempt of saved ? startingWith({ draft: saved }, attempts) : attempts) {
      const earlier = this.failures.get(candidate);
      const isFinal = earlier && earlier.cause !== 'failed' && earlier.cause !== 'empty';
      if (isFinal || tried.size >= MAX_ATTEMPTS) return;
      const key = JSON.stringify(attempt.draft);
      if (tried.has(key) || this.reasonNotToWrite(candidate, attempt)) continue;
      tried.add(key);
      const { result, failure, hosts } = await this.run(candidate, attempt.draft);
      if (!failure) return this.accept(candidate, attempt, result!, hosts);
      lastError = result && failure.cause === 'failed' ? textOf(result) : '';
      // Report the first attempt's error, since that attempt had the best arguments. Only a server fault or a
      // refused request replaces it.
      if (!earlier || failure.cause === 'api' || failure.cause === 'fault')
        this.failures.set(candidate, failure);
    }
  }

  private async accept(
    candidate: Candidate,
    attempt: Attempt,
    result: JsonObject,
    hosts: string[],
  ): Promise<void> {
    const writes = isWrite(candidate.effect) || attempt.source?.writes === true;
    this.successes.set(candidate, {
      candidate,
      draft: attempt.draft,
      result,
      values: valuesIn(result),
      writes,
      // A list that is read after a write also holds older items, unless it was empty before the write.
      isAboutSamples:
        isWrite(candidate.effect) ||
        (attempt.source?.isAboutSamples === true && this.emptyAtFirst.has(candidate)),
    });
    this.failures.delete(candidate);
    for (const host of hosts) this.incidentalHosts.add(host);
    if (candidate.effect === 'creates' && !takesFixturePath(candidate.call))
      await this.lookForLastingState(candidate);
  }

  private async run({ item }: Candidate, draft: Draft): Promise<AttemptResult> {
    const { project, upstream } = this.runner.harness;
    project.context.progress.status(`Trying ${item.id}`);
    const written = z.parse(scenarioSchema, toScenario(draft));
    const scenario = resolveScenario(['scenarios', `attempt-${++this.calls}`], written, project.config);
    const outcome = await this.runner.run(scenario);
    const hosts = upstream?.listHosts(scenario) ?? [];
    const result = outcome.calls.findLast(({ step }) => step.measure)?.result;
    const flaw = result && flawOf(result);
    const problem = outcome.failures[0]?.message;
    const isGood = !flaw && problem === undefined;

    // Any request to an API host counts as use of an API, even if the reply looks good, since a server can
    // hide the failure. The exceptions are: the server drives a browser; the reply is good and the call had a
    // fixture; or the reply is good, the server has no credential, and it also contacted that host at
    // start-up.
    const { browser, hasCredential } = this.planner.surroundings;
    const atStartUp = isGood && !hasCredential ? (upstream?.listHosts() ?? []) : [];
    const apiHosts = apiHostsAmong(hosts).filter((host) => !atStartUp.includes(host));
    if (apiHosts.length > 0 && browser === 'none' && !(isGood && draft.fixture.length > 0)) {
      this.usesApi = true;
      return { hosts, failure: { cause: 'api', hosts: apiHosts } };
    }
    if (isGood) return { hosts, result };
    if (flaw) return { hosts, result, failure: { cause: flaw, message: excerptOf(result) } };
    const cause = outcome.failures[0]?.code === 'server-fault' ? 'fault' : 'failed';
    return { hosts, failure: { cause, message: oneLine(problem!) } };
  }

  /** Asks a SQL tool for the names of the tables, because the server may have no tool that lists them. */
  private async listTables(reads: readonly Candidate[]): Promise<void> {
    const candidate = reads.find(({ item }) => sqlPropertyOf(item.tool));
    if (!candidate) return;
    for (const query of TABLE_QUERIES) {
      const args = { ...candidate.call.args, [sqlPropertyOf(candidate.item.tool)!]: query };
      const draft = this.planner.draft({ ...candidate, call: { ...candidate.call, args } });
      const { result, failure } = await this.run(candidate, draft);
      const values = failure ? [] : valuesIn(result!).filter(({ label }) => label === 'table_name');
      if (values.length > 0)
        return void this.tableLists.push({
          candidate,
          draft,
          result: result!,
          values,
          writes: false,
          isAboutSamples: false,
        });
    }
  }

  /**
   * Rules out a tool that might write, if the server already lists things of the kind that the tool works on.
   * The server started with an empty home folder, so they are stored elsewhere and may be the user's real
   * data.
   */
  private refuseIfStoreHasData(candidate: Candidate): void {
    const { item, call, effect, isForced } = candidate;
    const hasScratchData = takesFixturePath(call) || this.planner.surroundings.hasScratchStore;
    if (!mayWrite(effect) || isForced || hasScratchData || this.successes.has(candidate)) return;
    // A tool name such as `forget` does not say what it works on, so search the description and schema too.
    const { name, description, inputSchema } = item.tool;
    const nouns =
      effect === 'creates'
        ? [nounsOf(item.tool).at(-1)]
        : wordsOf(JSON.stringify([name, description, inputSchema])).map(singular);
    const reader = [...this.successes.values()].find(
      ({ candidate: other, values }) =>
        other.call.blanks.length === 0 &&
        nouns.includes(nounsOf(other.item.tool).at(-1)) &&
        values.some(({ label }) => /id$/i.test(label)),
    );
    if (reader) this.failures.set(candidate, { cause: 'has-data', reader: reader.candidate.item.id });
  }

  /** Checks whether a new process still returns what `creator` just stored. */
  private async lookForLastingState(creator: Candidate): Promise<void> {
    const reader = this.planner.candidates.find(
      (other) =>
        this.tried.has(other) &&
        other.effect === 'reads' &&
        other.call.blanks.length === 0 &&
        this.planner.setUpFor(other) === creator,
    );
    if (!reader) return;
    const hasSample = (result: JsonObject | undefined) =>
      result !== undefined && textOf(result).includes(SAMPLE_WORD);
    const { result } = await this.run(reader, { ...this.planner.draft(reader), fresh: true });
    if (hasSample(result) && !hasSample(this.successes.get(reader)?.result))
      this.toolWithLastingState = creator.item.id;
  }

  private async retryAfterSetUp({ candidate, result: alone }: Success): Promise<void> {
    const creator = this.planner.setUpFor(candidate);
    const source = creator && this.successes.get(creator);
    const [attempt] = source ? attemptsFor(candidate, this.planner, [source], () => '') : [];
    if (!attempt?.source || this.reasonNotToWrite(candidate, attempt)) return;
    const { result, failure, hosts } = await this.run(candidate, attempt.draft);
    if (!failure && textOf(result!).length > textOf(alone).length)
      await this.accept(candidate, attempt, result!, hosts);
  }

  private reasonNotToWrite({ effect, isForced }: Candidate, attempt?: Attempt): Failure | undefined {
    if (isForced) return undefined;
    const writes = isWrite(effect) || attempt?.source?.writes === true;
    if (this.usesApi && writes) return { cause: 'writes-to-api' };
    return this.toolWithLastingState !== undefined && (writes || mayWrite(effect))
      ? { cause: 'lasting-state' }
      : undefined;
  }

  /**
   * Drops a draft that writes, if a later call showed that the server has an API or keeps data between
   * processes.
   */
  private dropIfUnsafe(candidate: Candidate): void {
    const success = this.successes.get(candidate);
    const asksApi = this.failures.get(candidate)?.cause === 'api';
    const failure = this.reasonNotToWrite(candidate, success && { draft: success.draft, source: success });
    const isUnknownOnApi = asksApi && candidate.effect === 'unknown' && !candidate.isForced;
    const showsLastingState =
      this.toolWithLastingState !== undefined && success && textOf(success.result).includes(SAMPLE_WORD);
    if (!failure && !isUnknownOnApi && !showsLastingState) return;
    this.successes.delete(candidate);
    this.failures.set(candidate, failure ?? { cause: isUnknownOnApi ? 'writes-to-api' : 'lasting-state' });
  }
}

function* startingWith<T>(first: T, rest: Iterable<T>): Generator<T> {
  yield first;
  yield* rest;
}
