import { type Project, requireEnv, requireSection } from '../../config/project.js';
import type { Scenario } from '../../config/scenarios.js';
import type { Definition } from '../../model/definition.js';
import type { Count } from '../../model/tokenizer.js';
import { ServerFault } from '../../support/errors.js';
import { mapStrings } from '../../support/json.js';
import { lockProject } from '../../support/process/lock.js';
import { FixtureCatalogue } from '../fixtures/catalogue.js';
import { FixtureFolder } from '../fixtures/folder.js';
import { normaliser } from '../normalise/normaliser.js';
import { textScrubber } from '../normalise/scrub.js';
import type { Outcome } from './outcome.js';
import { buildServer, type RunningServer, startServer } from './server.js';
import { type CorpusFile, stageFor } from './step-context.js';

/** What a server says of itself, normalised and scrubbed. */
export interface Advertised {
  tools: Definition[];
  instructions: string | undefined;
}

/** Builds the server, takes the project's turn and lends a bench. Nothing of it outlives `use`. */
export async function withRunner<T>(
  project: Project,
  options: { keepFixtures?: boolean },
  use: (bench: ScenarioRunner) => Promise<T>,
): Promise<T> {
  requireEnv(project, [[requireSection(project, 'server'), ['server']]]);
  const unlock = await lockProject(project.folder, project.context.progress);
  let folder: FixtureFolder | undefined;
  let bench: ScenarioRunner | undefined;
  try {
    await buildServer(project);
    folder = new FixtureFolder(project.folder, project.config.fixtureDir, options.keepFixtures ?? false);
    bench = new ScenarioRunner(project, folder);
    return await use(bench);
  } finally {
    await bench?.stopServer();
    folder?.remove();
    unlock();
  }
}

/** What only a call needs, so that it can be loaded while the server starts. */
async function loadInstruments({ config }: Project) {
  const [{ loadCounter }, { runSteps }] = await Promise.all([
    import('../count/counter.js'),
    import('./steps.js'),
  ]);
  return { count: await loadCounter(config.encoding), runSteps };
}

/** Runs scenarios on the project's server, starting it when needed and again after a fault. */
export class ScenarioRunner {
  readonly fixtures: FixtureCatalogue;
  private shared: Promise<RunningServer> | undefined;
  /** Set while the shared server is still starting. */
  private starting: AbortController | undefined;
  private instruments: ReturnType<typeof loadInstruments> | undefined;

  constructor(
    readonly project: Project,
    private readonly folder: FixtureFolder,
  ) {
    this.fixtures = new FixtureCatalogue(project);
  }

  async counter(): Promise<Count> {
    return (await this.loadedInstruments()).count;
  }

  /** Lets a caller do other work while the server comes up. Whatever next needs it learns of a failure. */
  startServer(): void {
    this.sharedServer().catch(() => undefined);
  }

  async advertised(): Promise<Advertised> {
    const { dispatcher, roots } = await this.sharedServer();
    const { config, context } = this.project;
    const normalise = normaliser(roots, context.secrets, { paths: [config.fixtureDir], texts: [] });
    const scrub = textScrubber(config.scrub);
    const clean = <T>(value: T) => mapStrings(value, (text) => scrub(normalise(text)));
    const tools = (await dispatcher.listTools()).map((tool) => ({ ...clean(tool), name: tool.name }));
    return { tools, instructions: clean(dispatcher.instructions) };
  }

  async run(scenario: Scenario, subject?: CorpusFile): Promise<Outcome> {
    const fixtures = await this.fixtures.getAll(scenario.fixtures);
    const { count, runSteps } = await this.loadedInstruments();
    let server: RunningServer | undefined;
    try {
      // Two processes at once would fight over a port or a lock.
      if (scenario.fresh) await this.stopServer();
      else server = await this.sharedServer();
      this.folder.lay(fixtures);
      server ??= await startServer(this.project);
      return await runSteps(scenario, {
        ...stageFor(this.project, server, { scenario, fixtures, subject }),
        count,
      });
    } catch (error) {
      if (!(error instanceof ServerFault)) throw error;
      // A shared server that did not start again stays failed, so that no later scenario waits for it anew.
      if (server) await this.stopServer();
      return { completed: false, code: 'server-fault', message: error.message, detail: error.details.detail };
    } finally {
      if (scenario.fresh) await server?.stop();
    }
  }

  /** The next scenario gets a new process. */
  async stopServer(): Promise<void> {
    const stopping = this.shared;
    this.shared = undefined;
    this.starting?.abort();
    await (await stopping?.catch(() => undefined))?.stop();
  }

  private loadedInstruments(): ReturnType<typeof loadInstruments> {
    return (this.instruments ??= loadInstruments(this.project));
  }

  private sharedServer(): Promise<RunningServer> {
    if (this.shared) return this.shared;
    this.folder.lay([]);
    this.starting = new AbortController();
    return (this.shared = startServer(this.project, this.starting.signal).finally(
      () => (this.starting = undefined),
    ));
  }
}
