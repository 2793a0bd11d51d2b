import type { Scenario } from '../../config/scenarios.js';
import type { Environment } from '../../support/context.js';
import { errnoOf, InputError, messageOf, ServerFault } from '../../support/errors.js';
import { makeScratch } from '../../support/process/scratch.js';
import { Addresses } from './addresses.js';
import { listRpcIds, withRpcIds } from './answers/json-rpc.js';
import { describeMiss, describeRequest, refuseAdvice } from './answers/miss.js';
import { buildKey } from './answers/request-key.js';
import { Clock } from './clock.js';
import { type Endpoint, isListed, toEndpoint } from './hosts.js';
import type { Answer } from './http.js';
import type { Downloads } from './launchers.js';
import { LiveRequests } from './live-requests.js';
import { readRequest, refuse, respond } from './network/bodies.js';
import { interceptingEnvironment } from './network/environment.js';
import type { Client, ProxiedRequest, ProxyHandler, ProxyServer, Unreadable } from './network/proxy.js';
import { PassThrough } from './pass-through.js';
import { Scope, type UpstreamProblem } from './scope.js';
import { StandIns } from './stand-ins.js';
import type { Upstream } from './upstream.js';

const UNREADABLE: Record<Unreadable, string> = {
  'not-http': 'did not speak HTTP, and only HTTP has answers.',
  upgrade: 'asked for a WebSocket, and only HTTP has answers.',
  untrusted:
    "rejected the run's certificate. Make its client read SSL_CERT_FILE, or set `upstream.base` and give it ${upstream.url} as its base URL.",
};

const UNUSED_ANSWERS =
  'the scenario has answers, and the server asked for none of them. Its HTTP client may have bypassed the proxy: ' +
  'set `upstream.base` to the API, and give the server ${upstream.url} as its base URL. If the server cached an ' +
  'earlier answer, add `fresh: true`. If it no longer needs the answers, delete them.';

/** Answers the requests of one server process, during its start-up and during its scenarios. */
export class UpstreamSession implements ProxyHandler {
  private readonly scratch = makeScratch();
  readonly addresses: Addresses;
  private readonly passThrough: PassThrough;
  private readonly live = new LiveRequests();
  private readonly clock: Clock | undefined;
  private scope: Scope;
  private isScopeOpen = true;

  constructor(
    private readonly upstream: Upstream,
    private readonly proxy: ProxyServer,
    private readonly downloads: Downloads,
    startTime: number | undefined,
  ) {
    // Under `record` the clock may show the real time, and then only tells whether replay could set it.
    const hasClock =
      startTime !== undefined || (upstream.recorder && upstream.project.config.server?.clock !== 'real');
    this.clock = hasClock ? new Clock(this.scratch.work, startTime) : undefined;
    this.addresses = new Addresses(proxy.ports, this.scratch.work, proxy.base);
    this.scope = new Scope(undefined, upstream.answersFor(undefined));
    this.passThrough = new PassThrough(upstream.config.allow, downloads, this.reportUnreachable.bind(this));
    proxy.handler = this;
  }

  /** Takes the environment that the server would get without `upstream`, and returns the one to start it with. */
  environment(env: Environment): Environment {
    const { project, config, authority } = this.upstream;
    this.passThrough.useEnvironment(env);
    const secrets = Object.keys(config.secrets).map((name) => [name, project.context.env[name]] as const);
    return interceptingEnvironment(
      { ...Object.fromEntries(secrets), ...env },
      {
        folder: this.scratch.work,
        ports: this.proxy.ports,
        certificate: authority?.certificate,
        passesThrough: config.allow.length > 0 || this.downloads.hasLauncher,
        clockFile: this.clock?.file,
      },
    );
  }

  /** Whether the scenario was recorded at a time too far from the one that this process has seen. */
  needsRestart(scenario: Scenario): boolean {
    const time = this.upstream.findTime(scenario);
    return this.clock ? this.clock.isObeyed && !this.clock.canStepTo(time) : time !== undefined;
  }

  begin(scenario: Scenario): void {
    this.clock?.set(this.upstream.findTime(scenario));
    // A problem that arose after the previous scope ended is reported with this scenario.
    const late = this.scope.takeProblems();
    this.scope = new Scope(scenario, this.upstream.answersFor(scenario));
    for (const { code, message } of late) this.scope.report(code, message);
    this.passThrough.endDownloads();
    this.isScopeOpen = true;
  }

  /** Returns the problems since `begin`, or since the process started. A second call returns none. */
  async end(): Promise<UpstreamProblem[]> {
    if (!this.isScopeOpen) return [];
    this.isScopeOpen = false;
    const { scope, live } = this;
    const { recorder, project } = this.upstream;
    const { timeout } = project.config.server!;
    for (const line of recorder ? await live.settle(timeout) : [])
      scope.report('server-fault', `the API did not answer ${line} within \`server.timeout\`. Record again.`);
    await this.passThrough.settle(timeout);
    this.proxy.reportSilentConnections();
    if (recorder && this.clock?.isObeyed) recorder.isClockObeyed = true;

    const problems = scope.takeProblems();
    const isUnused = recorder
      ? scope.askedForNothing && scope.scenario && recorder.hadAnswers(scope.scenario)
      : scope.ignoredOwnAnswers;
    return problems.length === 0 && isUnused
      ? [{ code: 'unrecorded-request', message: UNUSED_ANSWERS }]
      : problems;
  }

  /** Adds the unanswered requests and refused hosts to the error of a server that failed to start. */
  explain(error: unknown): unknown {
    if (!(error instanceof ServerFault)) return error;
    const { scope } = this;
    const problems = scope.takeProblems();
    const lines = [...problems.map(({ message }) => message), error.message];
    if (scope.refused.size > 0)
      lines.push(
        `\`upstream.refuse\` blocked ${[...scope.refused].join(', ')}. If a launcher downloads from there, add the host to \`upstream.allow\`.`,
      );
    const hasMiss = problems.some(({ code }) => code === 'unrecorded-request');
    if (hasMiss && this.downloads.hasLauncher)
      lines.push('If the launcher made that request, add its host to `upstream.allow`.');
    const Fault = hasMiss ? UnansweredStartUp : ServerFault;
    return lines.length > 1 ? new Fault(lines.join('\n'), error.details) : error;
  }

  close(): void {
    this.proxy.close();
    this.passThrough.outbound.close();
    this.scratch.remove();
  }

  route(endpoint: Endpoint, client: Client): ReturnType<ProxyHandler['route']> {
    return (
      this.passThrough.connect(endpoint, client) ?? (this.refuses(endpoint, true) ? 'refuse' : 'intercept')
    );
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
    const fail = () => refuse(response, 400, 'lumen-bench could not get an answer to this request.');
    if (this.passThrough.forward(proxied)?.catch(fail)) return;
    this.answer(proxied, scope).catch((error: unknown) => {
      const line = describeRequest(incoming.method!, this.shown(url.href));
      const cause = this.describeCause(error);
      const advice = this.upstream.recorder
        ? ' Check the network, HTTPS_PROXY and NODE_EXTRA_CA_CERTS, and record again.'
        : ' Check what the server sends.';
      if (error instanceof InputError)
        scope.report('bad-input', `${line} failed: ${cause}. Ask for less, or write the answer by hand.`);
      // If the request is incomplete, the server itself aborted it, so nothing is reported.
      else if (incoming.complete) scope.report('server-fault', `${line} failed: ${cause}.${advice}`);
      fail();
    });
  }

  private async answer(proxied: ProxiedRequest, scope: Scope): Promise<void> {
    const { project, config, recorder } = this.upstream;
    const { url, response } = proxied;
    const sent = await readRequest(url, proxied.incoming);
    const request = recorder ? recorder.standIns.inRequest(sent) : sent;
    const key = buildKey(request, config.ignore);
    const outgoing = (answer: Answer) => (proxied.isToBase ? this.addresses.withLocalLinks(answer) : answer);
    const listed = scope.nextAnswer(key);
    if (!listed && this.refuses(toEndpoint(url), false))
      return refuse(response, 403, 'lumen-bench refused this request.');
    this.upstream.noteHost(scope.scenario, request.url.hostname, false);
    if (!scope.admit()) return refuse(response, 400, 'lumen-bench answers no more requests.');
    if (listed)
      return respond(response, outgoing(withRpcIds(listed.answer, listRpcIds(sent), listed.rpcIds)));
    if (recorder) {
      const line = describeRequest(request.method, request.url.href);
      const keep = recorder.reserve(scope.scenario, request);
      const send = () => this.passThrough.outbound.send(sent);
      return this.live.relay(line, send, response, (answer) => {
        keep(answer);
        scope.checkRecorded({ request: line, place: 'from the API', answer });
        return outgoing(answer);
      });
    }
    this.upstream.onMiss?.(scope.scenario, key);
    // The message quotes the request, which can hold a credential that nothing else gives away.
    const shown = new StandIns([], project.context.secrets).inRequest(request);
    const message = describeMiss(shown, buildKey(shown, config.ignore), scope.answers.sets, scope.toAnswer);
    scope.report('unrecorded-request', message, `${key.method} ${key.address}`);
    // The status is 400, because clients would retry a 5xx status and wait between the attempts.
    refuse(response, 400, 'lumen-bench has no answer to this request.');
  }

  private reportUnreachable({ hostname, port }: Endpoint, cause: unknown): void {
    const host = `${this.shown(hostname)}:${port}`;
    this.scope.report(
      'server-fault',
      `${host} is in \`upstream.allow\`, but could not be reached: ${this.describeCause(cause)}. Check the network and HTTPS_PROXY. ` +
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
    const { scope, upstream } = this;
    const hasAnswers = scope.answers.sets.some((set) => set.hasHost(endpoint.hostname));
    const sparesWildcard = hasAnswers && !upstream.recorder;
    const patterns = upstream.config.refuse.filter((pattern) => !(sparesWildcard && pattern === '*'));
    const isRefused = !(isConnection && hasAnswers) && isListed(patterns, endpoint);
    const hostname = this.shown(endpoint.hostname);
    upstream.noteHost(scope.scenario, hostname, isRefused);
    if (isRefused) scope.refused.add(hostname);
    return isRefused;
  }

  private describeCause(error: unknown): string {
    return this.shown(messageOf(error) || errnoOf(error) || 'unknown error');
  }

  /** Replaces real secrets by their stand-ins, for a message. */
  private shown(text: string): string {
    return this.upstream.recorder?.standIns.inText(text) ?? text;
  }
}

class UnansweredStartUp extends ServerFault {
  override readonly code = 'unrecorded-request';
}
