import { expand } from '../../config/placeholders.js';
import { type Project, requireEnv, requireSection } from '../../config/project.js';
import type { Scenario } from '../../config/scenarios.js';
import type { CountLater } from '../../model/tokenizer.js';
import type { Problem } from '../../report/common.js';
import { ServerFault } from '../../support/errors.js';
import { nativeToPosix } from '../../support/files.js';
import { hashJson } from '../../support/hash.js';
import { buildEnvironment } from '../../support/process/environment.js';
import { lockProject } from '../../support/process/lock.js';
import { runToEnd } from '../../support/process/run.js';
import { withCounter } from '../count/counter.js';
import { FixtureCatalogue } from '../fixtures/catalogue.js';
import { FixtureFolder } from '../fixtures/folder.js';
import { NamedFiles } from '../fixtures/named-files.js';
import { type Services, startServices } from '../services/services.js';
import type { Upstream } from '../upstream/upstream.js';
import { ScenarioRunner } from './runner.js';
import { select, type Selection, type Spec } from './spec.js';

/** Takes the project's lock, builds the server and starts its services for `use`. It leaves nothing running. */
export async function withHarness<T>(spec: Spec, use: (harness: Harness) => Promise<T>): Promise<T> {
  const { project, inputs = project } = spec;
  const { config, context } = project;
  const selection = select(spec);
  requireEnv(project, [
    [requireSection(project, 'server'), ['server']],
    [Object.fromEntries(config.variants), ['variants']],
  ]);
  const releases: (() => unknown)[] = [];
  try {
    if (!spec.isLive) releases.push(await lockProject(project.folder, context.progress));
    const namedFiles = new NamedFiles(inputs);
    await buildServer(project);
    const folder = spec.isLive
      ? undefined
      : new FixtureFolder(project.folder, config.fixtureDir, spec.keepFixtures ?? false);
    if (folder) releases.push(folder.remove);
    const upstream =
      spec.upstream ??
      (config.upstream && (await (await import('../upstream/upstream.js')).startUpstream(inputs)));
    const services = await startServices(inputs);
    releases.push(() => services.stop());
    return await withCounter(inputs, (count) => {
      const harness = new Harness(spec, selection, folder, services, upstream, count, namedFiles);
      releases.push(() => harness.stopServers());
      return use(harness);
    });
  } finally {
    for (const release of releases.reverse()) await release();
  }
}

/** What all the servers of one run share. */
export class Harness {
  readonly project: Project;
  readonly fixtures: FixtureCatalogue;
  /** The runner of the server without a variant, followed by one for each variant. */
  readonly runners: [ScenarioRunner, ...ScenarioRunner[]];
  /** The tokens of each text file of each fixture that has been counted. */
  readonly fixtureTokens = new Map<string, number[]>();
  /** Problems with the upstream requests that a server made at start-up, by message. */
  readonly problems = new Map<string, Problem>();

  constructor(
    readonly spec: Spec,
    readonly selection: Selection,
    readonly folder: FixtureFolder | undefined,
    readonly services: Services,
    readonly upstream: Upstream | undefined,
    readonly count: CountLater,
    private readonly namedFiles: NamedFiles,
  ) {
    this.project = spec.project;
    this.fixtures = new FixtureCatalogue(spec.inputs ?? this.project);
    const variants = [...this.project.config.variants.keys()];
    this.runners = [new ScenarioRunner(this), ...variants.map((name) => new ScenarioRunner(this, name))];
  }

  /**
   * Hashes what a row depends on, besides the server: its own `parts`, and what the whole run shares. Committed
   * baselines hold the hash of this structure, so a part that a project does not use must be undefined.
   */
  async hashInputs(parts: object, fixtures: readonly string[], scenario?: Scenario) {
    const { upstream, services } = this;
    const hash = (answers?: string) => hashJson({ ...parts, answers, services: services.hash });
    return {
      input: hash(upstream?.hashAnswersFor(scenario)),
      calls: upstream && hash(),
      requests: upstream?.listRequests(scenario),
      files: await this.namedFiles.hash(fixtures),
    };
  }

  /** Stops every runner's shared process except `spared`'s. Two processes could need the same port or lock. */
  async stopServers(spared?: ScenarioRunner): Promise<void> {
    for (const runner of this.runners) if (runner !== spared) await runner.stopServer();
  }
}

async function buildServer(project: Project): Promise<void> {
  const { build } = requireSection(project, 'server');
  if (!build) return;
  const { env, secrets, progress } = project.context;
  const command = expand(build, { project: nativeToPosix(project.folder) }, env);
  progress.status(`Building: ${build.join(' ')}`);
  const { failure, tail } = await runToEnd({
    command,
    cwd: project.folder,
    env: buildEnvironment(env),
    secrets,
  });
  if (failure)
    throw new ServerFault(`server.build (${build.join(' ')}) ${failure}. Run it by hand and fix it.`, {
      detail: tail,
    });
}
