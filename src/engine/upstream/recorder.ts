import { existsSync } from 'node:fs';
import { configError, type Project } from '../../config/project.js';
import type { Scenario } from '../../config/scenarios.js';
import type { UpstreamConfig } from '../../config/sections/upstream.js';
import { locateRecording, readRecording } from './answers/recording-file.js';
import type { Answer, Exchange, HttpRequest } from './http.js';
import { KeptAnswers } from './kept-answers.js';
import { type Replaced, SHORTEST_SECRET, StandIns } from './stand-ins.js';

/** Holds what the real API answered during one `record`. The answers here still hold real secrets. */
export class Recorder {
  readonly standIns: StandIns;
  /** Whether replay will be able to set the server's clock. */
  isClockObeyed = false;
  private readonly kept = new Map<string | undefined, KeptAnswers>();
  private readonly byScenario = new Map<string | undefined, Partial<Exchange>[]>();
  private readonly inRequests = new WeakMap<HttpRequest, Replaced>();

  constructor(
    private readonly project: Project,
    private readonly config: UpstreamConfig,
    /** Set under `--missing`. */
    readonly keepsAnswers = false,
  ) {
    const secrets = Object.entries(config.secrets).map(([name, standIn]) => {
      const real = project.context.env[name] ?? '';
      if (real.trim().length >= SHORTEST_SECRET) return { real, standIn };
      const fault = real
        ? `has fewer than ${SHORTEST_SECRET} characters, too few to find it in a recording. Move it to \`server.env\`.`
        : 'is not set. `record` calls the real API, so set it to the real value.';
      throw configError(project, ['upstream', 'secrets', name], `the environment variable ${name} ${fault}`);
    });
    this.standIns = new StandIns(secrets, project.context.secrets);
  }

  /** Records a request as it starts, to keep requests in order. The returned function adds its answer. */
  reserve(scenario: Scenario | undefined, request: HttpRequest): (answer: Answer) => void {
    const exchange: Partial<Exchange> = { request };
    this.inRequests.set(request, this.standIns.takeReplaced());
    if (!this.byScenario.has(scenario?.id)) this.standIns.restartCounts();
    if (!this.byScenario.get(scenario?.id)?.push(exchange)) this.byScenario.set(scenario?.id, [exchange]);
    return (answer) => {
      Object.assign(exchange, { answer, recordedAt: Date.now() });
      this.standIns.learnFromAnswer(request, answer);
    };
  }

  /** Returns the exchanges as they may be saved, and what was replaced in them. */
  listCleaned(scenario: Scenario | undefined): { exchanges: Exchange[]; replaced: Replaced } {
    const { standIns } = this;
    const live = this.listExchanges(scenario);
    // An event stream has grown since its start, and a request can hold what was known as a secret only later.
    for (const { request, answer } of live) standIns.learnFromAnswer(request, answer);
    standIns.takeReplaced();
    const exchanges = live.map((exchange) => ({
      ...exchange,
      request: standIns.inRequest(exchange.request),
      answer: standIns.inAnswer(exchange.answer),
    }));
    const replaced = standIns.takeReplaced();
    for (const earlier of live.flatMap(({ request }) => this.inRequests.get(request) ?? []))
      for (const key of ['names', 'addresses'] as const)
        for (const each of earlier[key]) replaced[key].add(each);
    return { exchanges, replaced };
  }

  /** Returns the exchanges in the order in which they began. Secrets are replaced only in the requests. */
  listExchanges(scenario: Scenario | undefined): Exchange[] {
    return (this.byScenario.get(scenario?.id) ?? []).filter((each): each is Exchange => Boolean(each.answer));
  }

  /** The earlier answers of a scenario or of start-up, under `--missing`. */
  findKept(scenario: Scenario | undefined): KeptAnswers | undefined {
    if (this.keepsAnswers && !this.kept.has(scenario?.id)) {
      const earlier = readRecording(locateRecording(this.project, scenario?.id));
      this.kept.set(scenario?.id, new KeptAnswers(earlier, scenario, this.config.ignore));
    }
    return this.kept.get(scenario?.id);
  }

  hadAnswers(scenario: Scenario): boolean {
    return scenario.answers.length > 0 || existsSync(locateRecording(this.project, scenario.id).path);
  }
}
