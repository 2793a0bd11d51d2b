import type { Scenario } from '../../config/scenarios.js';
import type { Environment } from '../../support/context.js';
import { ServerFault } from '../../support/errors.js';
import { makeScratch } from '../../support/process/scratch.js';
import { Addresses } from './addresses.js';
import type { Downloads } from './launchers.js';
import { interceptingEnvironment } from './network/environment.js';
import { Outbound } from './network/outbound.js';
import type { ProxyServer } from './network/proxy.js';
import { Responder, type SessionShared } from './responder.js';
import { Scope, type UpstreamProblem } from './scope.js';

const UNUSED_ANSWERS =
  'the scenario has answers, and the server asked for none of them. Its HTTP client may have bypassed the proxy: ' +
  'set `upstream.base` to the API, and give the server ${upstream.url} as its base URL. If the server cached an ' +
  'earlier answer, add `fresh: true`. If it no longer needs the answers, delete them.';

/** Answers the requests of one server process, during its start-up and during its scenarios. */
export class UpstreamSession {
  private readonly scratch = makeScratch();
  readonly addresses: Addresses;
  private readonly responder: Responder;
  private isScopeOpen = true;

  constructor(
    private readonly shared: SessionShared,
    private readonly proxy: ProxyServer,
    private readonly downloads: Downloads,
  ) {
    this.addresses = new Addresses(proxy.ports, this.scratch.work, proxy.base);
    this.responder = new Responder(shared, this.addresses);
    proxy.handler = this.responder;
  }

  /** Takes the environment that the server would get without `upstream`, and returns the one to start it with. */
  environment(env: Environment): Environment {
    const { project, config, authority } = this.shared;
    this.responder.downloads = this.downloads.withVariables(env);
    this.responder.outbound = new Outbound(env);
    const secrets = Object.keys(config.secrets).map((name) => [name, project.context.env[name]] as const);
    return interceptingEnvironment(
      { ...Object.fromEntries(secrets), ...env },
      {
        folder: this.scratch.work,
        ports: this.proxy.ports,
        certificate: authority?.certificate,
        passesThrough: config.allow.length > 0 || this.downloads.hasLauncher,
      },
    );
  }

  begin(scenario: Scenario): void {
    const { responder } = this;
    // A problem that arose after the previous scope ended is reported with this scenario.
    const late = responder.scope.takeProblems();
    responder.scope = new Scope(scenario, this.shared.answersFor(scenario));
    for (const { code, message } of late) responder.scope.report(code, message);
    responder.endDownloads();
    this.isScopeOpen = true;
  }

  /** Returns the problems since `begin`, or since the process started. A second call returns none. */
  async end(): Promise<UpstreamProblem[]> {
    if (!this.isScopeOpen) return [];
    this.isScopeOpen = false;
    const { scope, live } = this.responder;
    const { recorder, project } = this.shared;
    for (const line of recorder ? await live.settle(project.config.server!.timeout) : [])
      scope.report('server-fault', `the API did not answer ${line} within \`server.timeout\`. Record again.`);
    await this.responder.awaitAllowedHosts();
    this.proxy.reportSilentConnections();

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
    const { scope } = this.responder;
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
    this.responder.outbound.close();
    this.scratch.remove();
  }
}

class UnansweredStartUp extends ServerFault {
  override readonly code = 'unrecorded-request';
}
