import type { Socket } from 'node:net';
import type { Project } from '../../config/project.js';
import type { Scenario } from '../../config/scenarios.js';
import type { UpstreamConfig } from '../../config/sections/upstream.js';
import { errnoOf, InputError, messageOf } from '../../support/errors.js';
import type { Addresses } from './addresses.js';
import { describeMiss, refuseAdvice, requestLineOf } from './answers/miss.js';
import { keyOf } from './answers/request-key.js';
import { type Endpoint, endpointOf, isListed, isLoopback } from './hosts.js';
import { type Answer, headerListOf } from './http.js';
import { LiveRequests } from './live-requests.js';
import { chunksOf, collect, respond } from './network/bodies.js';
import type { Authority } from './network/certificates.js';
import { Outbound, type OutboundRequest } from './network/outbound.js';
import type { ProxiedRequest, ProxyHandler, Unreadable } from './network/proxy.js';
import type { Recorder } from './recorder.js';
import { Scope, type ScopeAnswers } from './scope.js';

/** What the sessions of one run share. */
export interface SessionShared {
  project: Project;
  config: UpstreamConfig;
  authority: Authority | undefined;
  /** Set under `record`. */
  recorder: Recorder | undefined;
  answersFor(scenario: Scenario | undefined): ScopeAnswers;
  noteHost(scenario: Scenario | undefined, hostname: string, isRefused: boolean): void;
}

const UNREADABLE: Record<Unreadable, string> = {
  'not-http': 'did not speak HTTP, and only HTTP has answers.',
  upgrade: 'asked for a WebSocket, and only HTTP has answers.',
  untrusted:
    "rejected the run's certificate. Make its client read SSL_CERT_FILE, or set `upstream.base` and give it ${upstream.url} as its base URL.",
};

/** Decides whether each connection and request of one server process is passed through, refused or answered. */
export class Responder implements ProxyHandler {
  readonly live = new LiveRequests();
  scope: Scope;
  /** The session sets `outbound` and `registries` once it knows the server's environment. */
  outbound = new Outbound({});
  registries: string[] = [];
  private readonly registryConnections: Promise<Socket>[] = [];

  constructor(
    private readonly shared: SessionShared,
    private readonly addresses: Addresses,
  ) {
    this.scope = new Scope(undefined, shared.answersFor(undefined));
  }

  route(endpoint: Endpoint): ReturnType<ProxyHandler['route']> {
    if (!this.passesThrough(endpoint)) return this.refuses(endpoint, true) ? 'refuse' : 'intercept';
    const connection = this.outbound.connect(endpoint);
    if (isListed(this.registries, endpoint)) this.registryConnections.push(connection);
    return connection;
  }

  unreadable(endpoint: Endpoint, reason: Unreadable): void {
    if (this.refuses(endpoint, false)) return;
    const { hostname, port } = endpoint;
    this.scope.report(
      'unrecorded-request',
      `the server connected to ${this.shown(hostname)}:${port} and ${UNREADABLE[reason]} ` +
        `To pass the host through, add it to \`upstream.allow\`. ${refuseAdvice(this.shown(hostname))}`,
    );
  }

  request(proxied: ProxiedRequest): void {
    const { scope } = this;
    const { url, incoming, response } = proxied;
    this.answer(proxied, scope).catch((error: unknown) => {
      const line = requestLineOf(incoming.method!, this.shown(url.href));
      const cause = this.shown(messageOf(error) || errnoOf(error) || 'unknown error');
      const advice = this.shared.recorder
        ? ' Check the network, HTTPS_PROXY and NODE_EXTRA_CA_CERTS, and record again.'
        : ' Check what the server sends.';
      if (error instanceof InputError)
        scope.report('bad-input', `${line} failed: ${cause}. Ask for less, or write the answer by hand.`);
      // An incomplete request is one that the server aborted, which is no problem.
      else if (!this.isLeftAlone(proxied) && incoming.complete)
        scope.report('server-fault', `${line} failed: ${cause}.${advice}`);
      if (response.headersSent) response.destroy();
      else respond(response, refusal(400, 'lumen-bench could not get an answer to this request.'));
    });
  }

  private async answer(proxied: ProxiedRequest, scope: Scope): Promise<void> {
    const { config, recorder } = this.shared;
    const { url, response } = proxied;
    if (this.isLeftAlone(proxied)) return this.outbound.passThrough(url, proxied.incoming, response);

    const sent = await readRequest(proxied);
    const request = recorder ? recorder.standIns.inRequest(sent) : sent;
    const key = keyOf(request, config.ignore);
    const outgoing = (answer: Answer) => (proxied.isToBase ? this.addresses.withLocalLinks(answer) : answer);
    const listed = scope.nextAnswer(key);
    if (!listed && this.refuses(endpointOf(url), false))
      return respond(response, refusal(403, 'lumen-bench refused this request.'));
    this.shared.noteHost(scope.scenario, request.url.hostname, false);
    if (!scope.admit()) return respond(response, refusal(400, 'lumen-bench answers no more requests.'));
    if (listed) return respond(response, outgoing(listed));
    if (recorder) {
      const line = requestLineOf(request.method, request.url.href);
      const keep = recorder.reserve(scope.scenario, request);
      return this.live.relay(
        line,
        () => this.outbound.send(sent),
        response,
        (answer) => {
          keep(answer);
          scope.checkRecorded({ request: line, place: 'from the API', answer });
          return outgoing(answer);
        },
      );
    }
    const message = describeMiss(request, key, scope.answers.sets, scope.toAnswer);
    scope.report('unrecorded-request', message, `${key.method} ${key.address}`);
    // Clients retry a 5xx status, and wait between the attempts.
    respond(response, refusal(400, 'lumen-bench has no answer to this request.'));
  }

  private isLeftAlone({ url, isToBase }: ProxiedRequest): boolean {
    return !isToBase && this.passesThrough(endpointOf(url));
  }

  private passesThrough(endpoint: Endpoint): boolean {
    if (isLoopback(endpoint) || isListed(this.shared.config.allow, endpoint)) return true;
    return isListed(this.registries, endpoint);
  }

  /**
   * Says whether `refuse` blocks a host, and notes the host. If an answer names the host, its connections are
   * accepted, and `"*"` does not block its requests either, so that a miss there stays a problem.
   */
  private refuses(endpoint: Endpoint, isConnection: boolean): boolean {
    const { scope, shared } = this;
    const { refuse } = shared.config;
    const hasAnswers = scope.answers.sets.some((set) => set.hasHost(endpoint));
    const patterns = hasAnswers && !shared.recorder ? refuse.filter((pattern) => pattern !== '*') : refuse;
    const isRefused = !(isConnection && hasAnswers) && isListed(patterns, endpoint);
    const hostname = this.shown(endpoint.hostname);
    shared.noteHost(scope.scenario, hostname, isRefused);
    if (isRefused) scope.refused.add(hostname);
    return isRefused;
  }

  /** Stops passing the launcher's registries through, and closes the open connections to them. */
  closeRegistries(): void {
    this.registries = [];
    for (const connection of this.registryConnections.splice(0))
      connection.then(
        (socket) => socket.destroy(),
        () => undefined,
      );
  }

  private shown(text: string): string {
    return this.shared.recorder?.standIns.inText(text) ?? text;
  }
}

async function readRequest({ url, incoming }: ProxiedRequest): Promise<OutboundRequest> {
  const { method = 'GET', headers, httpVersionMajor } = incoming;
  return {
    method,
    url,
    contentType: headers['content-type'] ?? '',
    body: await collect(chunksOf(incoming, headers['content-encoding'])),
    headers: headerListOf(headers),
    isHttp2: httpVersionMajor === 2,
  };
}

function refusal(status: number, message: string): Answer {
  return {
    status,
    headers: [['content-type', 'application/json']],
    body: Buffer.from(JSON.stringify({ message })),
  };
}
