import type { Socket } from 'node:net';
import type { Project } from '../../config/project.js';
import type { Scenario } from '../../config/scenarios.js';
import type { UpstreamConfig } from '../../config/sections/upstream.js';
import type { Environment } from '../../support/context.js';
import { errnoOf, InputError, messageOf, ServerFault } from '../../support/errors.js';
import { makeScratch } from '../../support/process/scratch.js';
import { anySpellingOf } from '../../support/spelling.js';
import { describeMiss, refuseAdvice, requestLineOf } from './answers/miss.js';
import { keyOf } from './answers/request-key.js';
import { type Endpoint, endpointOf, isListed, isLoopback } from './hosts.js';
import { type Answer, headerListOf } from './http.js';
import { registriesOf } from './launchers.js';
import { LiveRequests, respond } from './live-requests.js';
import { chunksOf, collect } from './network/bodies.js';
import type { Authority } from './network/certificates.js';
import { interceptingEnvironment } from './network/environment.js';
import { Outbound, type OutboundRequest } from './network/outbound.js';
import { type ProxiedRequest, type ProxyHandler, ProxyServer, type Unreadable } from './network/proxy.js';
import type { Recorder } from './recorder.js';
import { Scope, type ScopeAnswers, type UpstreamProblem } from './scope.js';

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

const UNUSED_ANSWERS =
  'the scenario has answers, and the server asked for none of them. Its HTTP client may have gone round the proxy: ' +
  'set `upstream.base` to the API, and give the server ${upstream.url} as its base URL. If the server cached an ' +
  'earlier answer, add `fresh: true`. If it needs the answers no more, delete them.';

/** Answers the HTTP requests of one server process. It starts in the scope of start-up. */
export class UpstreamSession implements ProxyHandler {
  private readonly proxy: ProxyServer;
  private readonly base: URL | undefined;
  private readonly scratch = makeScratch();
  private readonly live = new LiveRequests();
  private outbound = new Outbound({});
  private scope: Scope;
  private isOpen = true;
  private registries: string[] = [];
  private readonly registryConnections: Promise<Socket>[] = [];
  private localBase: RegExp | undefined;

  constructor(
    private readonly shared: SessionShared,
    private readonly command: readonly string[],
  ) {
    this.base = shared.config.base === undefined ? undefined : new URL(shared.config.base);
    this.proxy = new ProxyServer(this, shared.authority, this.base);
    this.scope = new Scope(undefined, shared.answersFor(undefined));
  }

  async listen(): Promise<void> {
    await this.proxy.listen();
    if (this.base) this.localBase = new RegExp(`${anySpellingOf(this.localOrigin)}(?!\\d)`, 'g');
  }

  /** The placeholders that this session fills. */
  get values(): Record<string, string> {
    return this.base ? { 'upstream.url': this.localOrigin + this.base.pathname.replace(/\/+$/, '') } : {};
  }

  /** Takes the environment that the server would get without `upstream`, and returns the one to start it with. */
  environment(env: Environment): Environment {
    const { project, config, authority } = this.shared;
    this.outbound = new Outbound(env);
    this.registries = registriesOf(this.command, project.folder, { ...project.context.env, ...env });
    const secrets = Object.keys(config.secrets).map((name) => [name, project.context.env[name]] as const);
    return interceptingEnvironment(
      { ...Object.fromEntries(secrets), ...env },
      {
        folder: this.scratch.work,
        proxyPort: this.proxy.ports.proxy,
        redirectPort: this.proxy.ports.redirect,
        certificate: authority?.certificate,
        passesThrough: config.allow.length + this.registries.length > 0,
      },
    );
  }

  /** Replaces this session's ports, which differ from run to run. */
  readonly normalise = (text: string): string => {
    if (!text.includes('127.0.0.1')) return text;
    const { proxy, redirect, base } = this.proxy.ports;
    return (this.localBase ? text.replace(this.localBase, () => this.base!.origin) : text).replace(
      /127\.0\.0\.1(?::|%3A|', port=|', )(\d+)/gi,
      (found, port: string) =>
        [proxy, redirect, base].includes(Number(port)) ? `${found.slice(0, -port.length)}0` : found,
    );
  };

  begin(scenario: Scenario): void {
    // A request that came after the last scope ended is reported with this one.
    const late = this.scope.takeProblems();
    this.scope = new Scope(scenario, this.shared.answersFor(scenario));
    for (const { code, message } of late) this.scope.report(code, message);
    this.isOpen = true;
    this.closeRegistries();
  }

  /** The problems since `begin`, or since the process started. */
  async end(): Promise<UpstreamProblem[]> {
    const { scope, shared } = this;
    if (!this.isOpen) return [];
    this.isOpen = false;
    if (shared.recorder) {
      for (const line of await this.live.settle(shared.project.config.server!.timeout))
        scope.report(
          'server-fault',
          `the API did not answer ${line} within \`server.timeout\`. Record again.`,
        );
    }
    this.proxy.reportSilentConnections();
    const problems = scope.takeProblems();
    const isUnused = shared.recorder
      ? scope.askedForNothing && scope.scenario && shared.recorder.hadAnswers(scope.scenario)
      : scope.ignoredOwnAnswers;
    return problems.length === 0 && isUnused
      ? [{ code: 'unrecorded-request', message: UNUSED_ANSWERS }]
      : problems;
  }

  /** Adds the unanswered and refused requests to the fault of a server that did not start. */
  explain(error: unknown): unknown {
    if (!(error instanceof ServerFault)) return error;
    const notes = this.scope.takeProblems().map(({ code, message }) => `${code}: ${message}`);
    const refused = [...this.scope.refused].join(', ');
    if (refused)
      notes.push(
        `\`upstream.refuse\` turned away ${refused}. If a launcher downloads from there, add the host to \`upstream.allow\`.`,
      );
    return notes.length > 0 ? new ServerFault([error.message, ...notes].join('\n'), error.details) : error;
  }

  close(): void {
    this.proxy.close();
    this.outbound.close();
    this.scratch.remove();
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
      const line = this.shown(requestLineOf({ method: incoming.method!, url }));
      const cause = this.shown(messageOf(error) || errnoOf(error) || 'unknown error');
      if (error instanceof InputError)
        scope.report('bad-input', `${line} failed: ${cause}. Ask for less, or write the answer by hand.`);
      else if (this.shared.recorder && !this.isLeftAlone(proxied) && incoming.complete)
        scope.report(
          'server-fault',
          `${line} failed: ${cause}. Check the network, HTTPS_PROXY and NODE_EXTRA_CA_CERTS, and record again.`,
        );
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
    const outgoing = (answer: Answer) => (proxied.isToBase ? this.withLocalLinks(answer) : answer);
    const listed = scope.nextAnswer(key);
    if (!listed && this.refuses(endpointOf(url), false))
      return respond(response, refusal(403, 'lumen-bench refused this request.'));
    this.shared.noteHost(scope.scenario, request.url.hostname, false);
    if (!scope.admit()) return respond(response, refusal(400, 'lumen-bench answers no more requests.'));
    if (listed) return respond(response, outgoing(listed));
    if (recorder) {
      const line = requestLineOf(request);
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

  private get localOrigin(): string {
    return `http://127.0.0.1:${this.proxy.ports.base}`;
  }

  /** A client that needs `${upstream.url}` would follow a link to the real host round the proxy. */
  private withLocalLinks(answer: Answer): Answer {
    const headers = answer.headers.map(([name, value]): [string, string] => [
      name,
      /^link$|location$/.test(name)
        ? value.replaceAll(`${this.base!.origin}/`, `${this.localOrigin}/`)
        : value,
    ]);
    return { ...answer, headers };
  }

  private isLeftAlone({ url, isToBase }: ProxiedRequest): boolean {
    return !isToBase && this.passesThrough(endpointOf(url));
  }

  private passesThrough(endpoint: Endpoint): boolean {
    if (isLoopback(endpoint) || isListed(this.shared.config.allow, endpoint)) return true;
    return isListed(this.registries, endpoint);
  }

  /**
   * Decides on a host, and notes it. A connection is let in if an answer names its host. `"*"` does not cover
   * such a host at all, so that a miss there stays a problem.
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

  /** The launcher is done once a scenario begins, and the server must not use its connections. */
  private closeRegistries(): void {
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
