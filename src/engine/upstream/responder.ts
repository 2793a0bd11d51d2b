import type { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Project } from '../../config/project.js';
import type { Scenario } from '../../config/scenarios.js';
import type { UpstreamConfig } from '../../config/sections/upstream.js';
import { errnoOf, InputError, messageOf } from '../../support/errors.js';
import { withTimeout } from '../../support/timing.js';
import type { Addresses } from './addresses.js';
import { describeMiss, refuseAdvice, requestLineOf } from './answers/miss.js';
import { keyOf } from './answers/request-key.js';
import { type Endpoint, endpointOf, isListed, isLoopback } from './hosts.js';
import { type Answer, headerListOf } from './http.js';
import { Downloads } from './launchers.js';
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

type PassReason = 'loopback' | 'allowed' | 'download';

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
  /** The session sets `outbound` and `downloads` once it knows the server's environment. */
  outbound = new Outbound({});
  downloads = new Downloads();
  private readonly downloadConnections: Promise<Socket>[] = [];
  /** The attempts to connect to a host in `allow` that have neither succeeded nor failed yet. */
  private readonly connecting = new Map<Promise<unknown>, Endpoint>();

  constructor(
    private readonly shared: SessionShared,
    private readonly addresses: Addresses,
  ) {
    this.scope = new Scope(undefined, shared.answersFor(undefined));
  }

  route(endpoint: Endpoint, userAgent?: string): ReturnType<ProxyHandler['route']> {
    const reason = this.reasonToPassThrough(endpoint, userAgent);
    if (!reason) return this.refuses(endpoint, true) ? 'refuse' : 'intercept';
    const connection = this.outbound.connect(endpoint);
    if (reason === 'download') this.downloadConnections.push(connection);
    if (reason === 'allowed') this.watch(connection, endpoint);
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
    const { url, incoming, response, isToBase } = proxied;
    const reason = !isToBase && this.reasonToPassThrough(endpointOf(url), incoming.headers['user-agent']);
    if (reason) return this.passThrough(proxied, reason);
    this.answer(proxied, scope).catch((error: unknown) => {
      const line = requestLineOf(incoming.method!, this.shown(url.href));
      const cause = this.shown(causeOf(error));
      const advice = this.shared.recorder
        ? ' Check the network, HTTPS_PROXY and NODE_EXTRA_CA_CERTS, and record again.'
        : ' Check what the server sends.';
      if (error instanceof InputError)
        scope.report('bad-input', `${line} failed: ${cause}. Ask for less, or write the answer by hand.`);
      // If the request is incomplete, the server itself aborted it, so nothing is reported.
      else if (incoming.complete) scope.report('server-fault', `${line} failed: ${cause}.${advice}`);
      fail(response);
    });
  }

  private async answer(proxied: ProxiedRequest, scope: Scope): Promise<void> {
    const { config, recorder } = this.shared;
    const { url, response } = proxied;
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
    // The status is 400, because clients would retry a 5xx status and wait between the attempts.
    respond(response, refusal(400, 'lumen-bench has no answer to this request.'));
  }

  private reasonToPassThrough(endpoint: Endpoint, userAgent?: string): PassReason | undefined {
    if (isLoopback(endpoint)) return 'loopback';
    if (isListed(this.shared.config.allow, endpoint)) return 'allowed';
    return this.downloads.includes(endpoint.hostname, userAgent) ? 'download' : undefined;
  }

  private passThrough({ url, incoming, response }: ProxiedRequest, reason: PassReason): void {
    const connection = this.outbound.connectFor(url, ['http/1.1']);
    if (reason === 'allowed') this.watch(connection, endpointOf(url));
    connection
      .then((socket) => this.outbound.passThrough(socket, url, incoming, response))
      .catch(() => fail(response));
  }

  /**
   * Reports a failed connection to an allowed host, or else the server's shorter reply could pass as a
   * saving.
   */
  private watch(connection: Promise<Socket>, endpoint: Endpoint): void {
    const attempt: Promise<unknown> = connection.then(
      () => this.connecting.delete(attempt),
      (error: unknown) => this.connecting.delete(attempt) && this.reportUnreachable(endpoint, causeOf(error)),
    );
    this.connecting.set(attempt, endpoint);
  }

  /** Waits for pending connections to allowed hosts, since one can fail after the server has replied. */
  async awaitAllowedHosts(): Promise<void> {
    if (this.connecting.size === 0) return;
    const attempts = [...this.connecting];
    const { timeout } = this.shared.project.config.server!;
    await withTimeout(timeout * 1000, Promise.all(this.connecting.keys()));
    for (const [attempt, endpoint] of attempts)
      if (this.connecting.delete(attempt))
        this.reportUnreachable(endpoint, 'no connection within `server.timeout`');
  }

  private reportUnreachable({ hostname, port }: Endpoint, cause: string): void {
    const host = `${this.shown(hostname)}:${port}`;
    this.scope.report(
      'server-fault',
      `${host} is in \`upstream.allow\`, but could not be reached: ${this.shown(cause)}. Check the network and HTTPS_PROXY. ` +
        'If the server works without this host, move it to `upstream.refuse`.',
      host,
    );
  }

  /**
   * Says whether `refuse` blocks a connection or a request, and notes the host. A host that has answers gets
   * two exceptions: connections to it are never blocked, and in replay `"*"` does not match it, so a request
   * to it that has no answer is reported instead of refused.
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

  /** Stops passing the launcher's downloads through, and closes their connections. */
  endDownloads(): void {
    this.downloads = new Downloads();
    for (const connection of this.downloadConnections.splice(0))
      connection.then(
        (socket) => socket.destroy(),
        () => undefined,
      );
  }

  /** Replaces real secrets by their stand-ins, for a message. */
  private shown(text: string): string {
    return this.shared.recorder?.standIns.inText(text) ?? text;
  }
}

function causeOf(error: unknown): string {
  return messageOf(error) || errnoOf(error) || 'unknown error';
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

function fail(response: ServerResponse): void {
  if (response.headersSent) response.destroy();
  else respond(response, refusal(400, 'lumen-bench could not get an answer to this request.'));
}

function refusal(status: number, message: string): Answer {
  return {
    status,
    headers: [['content-type', 'application/json']],
    body: Buffer.from(JSON.stringify({ message })),
  };
}
