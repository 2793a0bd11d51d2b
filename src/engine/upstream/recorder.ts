import { existsSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { configError, type Project } from '../../config/project.js';
import type { Scenario } from '../../config/scenarios.js';
import type { UpstreamConfig } from '../../config/sections/upstream.js';
import { locateRecording } from './answers/recording-file.js';
import { type Answer, type Exchange, findHeader, type HttpRequest } from './http.js';
import { respond } from './network/bodies.js';
import type { LiveAnswer } from './network/outbound.js';
import { type Replaced, SHORTEST_SECRET, StandIns } from './stand-ins.js';

/** Holds what the real API answered during one `record`. The answers here still hold real secrets. */
export class Recorder {
  readonly standIns: StandIns;
  private readonly byScenario = new Map<string | undefined, Partial<Exchange>[]>();
  private readonly inRequests = new WeakMap<HttpRequest, Replaced>();

  constructor(
    private readonly project: Project,
    config: UpstreamConfig,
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
      exchange.answer = answer;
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

  hadAnswers(scenario: Scenario): boolean {
    return scenario.answers.length > 0 || existsSync(locateRecording(this.project, scenario.id).path);
  }
}

/** A recording ends once the server has made no request for this long. */
const QUIET_MS = 200;

/** Relays the real API's answers to the server under `record`, and tracks the requests still in progress. */
export class LiveRequests {
  /** The requests that have no answer yet, each with its method and URL for messages. */
  private readonly waiting = new Map<ServerResponse, string>();
  private lastActivity = performance.now();

  /**
   * Sends a request, and relays its answer. `keep` records the API's answer, and returns the version to give
   * the server. For an event stream, `keep` gets an answer with an empty body, which grows as events arrive.
   */
  async relay(
    line: string,
    send: () => Promise<LiveAnswer>,
    response: ServerResponse,
    keep: (answer: Answer) => Answer,
  ): Promise<void> {
    this.waiting.set(response, line);
    try {
      const { status, headers, chunks } = await send();
      if (!/^text\/event-stream/i.test(findHeader(headers, 'content-type') ?? ''))
        return respond(response, keep({ status, headers, body: await buffer(chunks) }));
      const answer = { status, headers, body: Buffer.alloc(0), staysOpen: true };
      respond(response, keep(answer));
      this.waiting.delete(response);
      await relayEvents(chunks, answer, response);
    } finally {
      this.waiting.delete(response);
      this.lastActivity = performance.now();
    }
  }

  /** Waits for the server's background requests. Returns the `line` of each one unanswered at the timeout. */
  async settle(timeoutSeconds: number): Promise<string[]> {
    const started = (this.lastActivity = performance.now());
    while (this.waiting.size > 0 || performance.now() - this.lastActivity < QUIET_MS) {
      if (performance.now() - started > timeoutSeconds * 1000 + QUIET_MS) break;
      await sleep(20);
    }
    return [...this.waiting.values()];
  }
}

/** Relays an event stream, and adds each complete event to `answer` at once, because some streams never end. */
async function relayEvents(
  chunks: AsyncIterable<Buffer>,
  answer: Answer,
  response: ServerResponse,
): Promise<void> {
  let isServerReading = true;
  response.on('close', () => (isServerReading = false));
  let pending = Buffer.alloc(0);
  try {
    for await (const chunk of chunks) {
      if (!isServerReading) return;
      response.write(chunk);
      pending = Buffer.concat([pending, chunk]);
      const whole = /^.*(\n\r?\n|\r\r)/s.exec(pending.toString('latin1'))?.[0].length ?? 0;
      answer.body = Buffer.concat([answer.body, pending.subarray(0, whole)]);
      pending = pending.subarray(whole);
    }
  } catch (error) {
    if (isServerReading) throw error;
    return;
  }
  Object.assign(answer, { body: Buffer.concat([answer.body, pending]), staysOpen: false });
  response.end();
}
