import { type Project, requireSection } from '../../config/project.js';
import type { Scenario } from '../../config/scenarios.js';
import { fixturesNamedBy } from '../../config/sections/fixtures.js';
import type { ServerConfig } from '../../config/sections/server.js';
import { serverOfVariant } from '../../config/sections/variants.js';
import type { Problem } from '../../report/common.js';
import { ServerFault } from '../../support/errors.js';
import { type Listing, listServer } from './advertised.js';
import { type Harness, type HarnessOptions, openHarness } from './harness.js';
import { type Outcome, outcomeOf } from './outcome.js';
import { type CorpusFile, inputsOf, valuesOf } from './placeholders.js';
import { type RunningServer, startServer } from './server.js';
import { type Abandoned, type Calls, callSteps } from './steps.js';

/** Calls `use` with a runner for the project's server, and then cleans up all processes and fixtures. */
export async function withRunner<T>(
  project: Project,
  options: HarnessOptions,
  use: (runner: ScenarioRunner) => Promise<T>,
): Promise<T> {
  const harness = await openHarness(project, options);
  try {
    return await use(runnerFor(harness));
  } finally {
    await harness.close();
  }
}

/** Creates a runner for the configured server, or for one of its variants. */
export function runnerFor(harness: Harness, variant?: string): ScenarioRunner {
  const server = requireSection(harness.project, 'server');
  const changes = variant === undefined ? undefined : harness.project.config.variants.get(variant);
  const runner = new ScenarioRunner(harness, changes ? serverOfVariant(server, changes) : server, variant);
  harness.onClose(() => runner.stopServer());
  return runner;
}

interface CallOptions {
  file?: CorpusFile;
  /** If false, the replies are only checked, so a `tokenizer.command` is not started. */
  isCounted?: boolean;
}

/** Runs scenarios on one server. It starts the server when that is needed, and again after a fault. */
export class ScenarioRunner {
  readonly project: Project;
  /**
   * The fixtures named in the config's `server` section. They are written before any process starts, because
   * the server may open them at start-up.
   */
  readonly serverFixtures: string[];
  private readonly startUpProblems = new Map<string, Problem>();
  private shared: Promise<RunningServer> | undefined;
  /** Set while the shared process is still starting. */
  private starting: AbortController | undefined;

  constructor(
    readonly harness: Harness,
    readonly server: ServerConfig,
    readonly variant: string | undefined,
  ) {
    this.project = harness.project;
    const { writesServerFixtures } = harness.rules;
    this.serverFixtures = writesServerFixtures ? fixturesNamedBy(server, this.project.config.fixtures) : [];
  }

  /** Problems with the upstream requests that the server made during start-up. */
  get problems(): Problem[] {
    return [...this.startUpProblems.values()];
  }

  /**
   * Lists what the server advertises. It asks the shared process, which runs every scenario that is not
   * `fresh`.
   */
  async list(): Promise<Listing> {
    const server = await this.sharedServer();
    return this.finishStartUp(server, () => listServer(this.project, server));
  }

  /** Makes a scenario's calls, and waits for the counts of the replies. */
  async run(scenario: Scenario, file?: CorpusFile): Promise<Outcome> {
    return outcomeOf(scenario, await this.call(scenario, { file }), this.harness);
  }

  /** Makes a scenario's calls, and sends the replies to the worker. */
  async call(scenario: Scenario, { file, isCounted = true }: CallOptions = {}): Promise<Calls | Abandoned> {
    const { harness, project } = this;
    const fixtures = await harness.fixtures.getAll(scenario.fixtures);
    const written = await harness.fixtures.getAll([
      ...new Set([...scenario.fixtures, ...this.serverFixtures]),
    ]);
    let server: RunningServer | undefined;
    try {
      // Stop the shared process before starting a fresh one, since both could need the same port or lock.
      if (scenario.fresh) await this.stopServer();
      else server = await this.sharedServer();
      harness.folder.write(written);
      const { dispatcher, upstream } = (server ??= await startServer(harness, this.server));
      await this.finishStartUp(server, () => dispatcher.listTools());
      upstream?.begin(scenario);
      const input = { scenario, fixtures: written, file };
      const inputs = inputsOf(project, input, server.linesWithRoots);
      const calls = await callSteps(scenario, {
        server,
        worker: harness.worker,
        normaliser: server.normaliser(harness.rules, { scenario, inputs }),
        clients: isCounted ? project.config.clients : undefined,
        wholeInputs: () => inputsOf(project, input),
        values: valuesOf(project, server, { scenario, fixtures, file }),
        env: project.context.env,
        timeoutSeconds: this.server.timeout,
      });
      harness.services.assertRunning();
      // If an upstream request had no recorded answer, report no figures. The server's reply is then probably
      // a short error, which would look like a saving.
      const [missed, ...others] = (await upstream?.end()) ?? [];
      if (!missed) return calls;
      const detail = calls.completed ? (await calls.unmet())[0] : calls.message;
      return { completed: false, detail, ...missed, others };
    } catch (error) {
      if (!(error instanceof ServerFault)) throw error;
      // A broken tokenizer is also a `ServerFault`, but it ends the run and not just this scenario.
      harness.worker.throwIfFailed();
      const fault = { code: error.code, message: error.message, detail: error.details.detail } as const;
      const [first, ...others] = [...((await server?.upstream?.end()) ?? []), fault];
      // Stop a process that broke, so that the next scenario starts a new one. If the shared process never
      // started, `shared` keeps its rejected promise, so later scenarios fail at once.
      if (server) await this.stopServer();
      return { completed: false, ...first, others };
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

  /**
   * Calls `list`, and then records any problems with the upstream requests made so far. Listing counts as
   * start-up, because a server may call its API to list its tools.
   */
  private async finishStartUp<Listed>(
    { upstream }: RunningServer,
    list: () => Promise<Listed>,
  ): Promise<Listed> {
    const listed = await list().catch((error: unknown) => {
      throw upstream?.explain(error) ?? error;
    });
    for (const problem of (await upstream?.end()) ?? [])
      this.startUpProblems.set(problem.message, { kind: null, id: null, ...problem });
    return listed;
  }

  private sharedServer(): Promise<RunningServer> {
    return (this.shared ??= this.startShared());
  }

  private async startShared(): Promise<RunningServer> {
    const { harness } = this;
    const starting = (this.starting = new AbortController());
    try {
      harness.folder.write(await harness.fixtures.getAll(this.serverFixtures));
      return await startServer(harness, this.server, starting.signal);
    } finally {
      if (this.starting === starting) this.starting = undefined;
    }
  }
}
