import { type Project, requireSection } from '../../config/project.js';
import type { Scenario } from '../../config/scenarios.js';
import { fixturesNamedBy } from '../../config/sections/fixtures.js';
import type { ServerConfig } from '../../config/sections/server.js';
import { applyVariant } from '../../config/sections/variants.js';
import { ServerFault } from '../../support/errors.js';
import type { Era } from '../dispatch/negotiate.js';
import type { Listed } from '../normalise/varying-scrub.js';
import type { Harness } from './harness.js';
import { type Advertised, listServer } from './listing.js';
import { type CorpusFile, fillPlaceholders, listInputs } from './placeholders.js';
import { type RunningServer, startServer } from './server.js';
import { abandon, callSteps, type Outcome } from './steps.js';

/** Runs scenarios on the server, or on one variant. It starts a process when needed, and again after a fault. */
export class ScenarioRunner {
  readonly project: Project;
  readonly server: ServerConfig;
  /** The fixtures that the `server` section names. They are written first, since it may open them at start-up. */
  readonly serverFixtures: string[];
  /** The process that runs every scenario that is not `fresh`. */
  private shared: Promise<RunningServer> | undefined;
  /** Set while the shared process is still starting. */
  private starting: AbortController | undefined;
  private era: Era | undefined;

  constructor(
    readonly harness: Harness,
    readonly variant?: string,
  ) {
    const { config } = (this.project = harness.project);
    const server = requireSection(this.project, 'server');
    this.server = variant === undefined ? server : applyVariant(server, config.variants.get(variant)!);
    this.serverFixtures = fixturesNamedBy(this.server, config.fixtures);
  }

  /** Starts the shared process, unless it is running. */
  start(first?: Scenario): Promise<RunningServer> {
    return (this.shared ??= this.startShared(first));
  }

  async list(): Promise<Listed<Advertised>> {
    const server = await this.start();
    const listed = await this.finishStartUp(server, () => listServer(this.project, server));
    await this.harness.services.assertRunning();
    return listed;
  }

  async run(scenario: Scenario, file?: CorpusFile): Promise<Outcome> {
    const { harness, project } = this;
    const fixtures = await harness.fixtures.getAll(scenario.fixtures);
    const written = await harness.fixtures.getAll([
      ...new Set([...scenario.fixtures, ...this.serverFixtures]),
    ]);
    let server: RunningServer | undefined;
    try {
      // Stop the shared process before starting a fresh one, since both could need the same port or lock.
      if (scenario.fresh || (await this.shared)?.upstream?.needsRestart(scenario)) await this.stopServer();
      if (!scenario.fresh) server = await this.start(scenario);
      harness.folder?.write(written);
      const { dispatcher, upstream } = (server ??= await this.startProcess(scenario));
      await this.finishStartUp(server, () => dispatcher.listTools());
      upstream?.begin(scenario);
      const inputs = listInputs(project, { scenario, fixtures: written, file });
      const outcome = await callSteps(scenario, {
        server,
        normaliser: server.normaliser({ scenario, inputs }),
        values: fillPlaceholders(project, server, { scenario, fixtures, file }),
        env: project.context.env,
        seconds: this.server.timeout,
      });
      await harness.services.assertRunning();
      // After a request with no answer, the reply is probably a short error, which would look like a saving.
      const [missed, ...others] = (await upstream?.end()) ?? [];
      return missed ? abandon({ detail: outcome.failures[0]?.message, ...missed }, ...others) : outcome;
    } catch (error) {
      if (!(error instanceof ServerFault)) throw error;
      const missed = (await server?.upstream?.end()) ?? [];
      // Stop a process that broke, so that the next scenario starts a new one. If the shared process never
      // started, `shared` keeps its rejected promise, so later scenarios fail at once.
      if (server) await this.stopServer();
      return abandon(...missed, { code: error.code, message: error.message, detail: error.details.detail });
    } finally {
      if (scenario.fresh) await server?.stop();
    }
  }

  /** Stops the shared process. The next scenario starts a new one. */
  async stopServer(): Promise<void> {
    const stopping = this.shared;
    this.shared = undefined;
    this.starting?.abort();
    await (await stopping?.catch(() => undefined))?.stop();
  }

  /** Listing counts as start-up, because a server may call its API to list its tools. */
  private async finishStartUp<T>({ upstream }: RunningServer, list: () => Promise<T>): Promise<T> {
    const listed = await list().catch((error: unknown) => {
      throw upstream?.explain(error) ?? error;
    });
    for (const problem of (await upstream?.end()) ?? [])
      this.harness.problems.set(problem.message, { kind: null, id: null, ...problem });
    return listed;
  }

  private async startProcess(first?: Scenario, signal?: AbortSignal): Promise<RunningServer> {
    const server = await startServer(this.harness, this.server, { era: this.era, signal, first });
    this.era = server.dispatcher.era;
    return server;
  }

  private async startShared(first?: Scenario): Promise<RunningServer> {
    const { harness } = this;
    const starting = (this.starting = new AbortController());
    try {
      harness.folder?.write(await harness.fixtures.getAll(this.serverFixtures));
      return await this.startProcess(first, starting.signal);
    } finally {
      if (this.starting === starting) this.starting = undefined;
    }
  }
}
