import { type Project, requireEnv, requireSection } from '../../config/project.js';
import { type Counting, COUNTING_RULES, type CountingRules, LATEST_COUNTING } from '../../model/counting.js';
import { lockProject } from '../../support/process/lock.js';
import { FixtureCatalogue } from '../fixtures/catalogue.js';
import { FixtureFolder } from '../fixtures/folder.js';
import { ReplyWorker } from '../replies/worker.js';
import { type Services, startServices } from '../services/services.js';
import type { Upstream } from '../upstream/upstream.js';
import { buildServer } from './build.js';

export interface HarnessOptions {
  /** The rules to count by; the latest by default. */
  counting?: Counting;
  keepFixtures?: boolean;
  /** A worker to use instead of a new one. The caller must close it. */
  worker?: ReplyWorker;
  /** Replaces the default upstream, which replays recordings. The `record` command passes its own. */
  upstream?: Upstream;
  /** Lets git find the project's repository, for a run on the project's own files. */
  showsRepository?: boolean;
}

/** What all the servers of one run share. It holds the project's lock until it is closed. */
export interface Harness {
  project: Project;
  rules: CountingRules;
  worker: ReplyWorker;
  fixtures: FixtureCatalogue;
  folder: FixtureFolder;
  services: Services;
  upstream: Upstream | undefined;
  /** If true, git commands run in the fixture folder cannot find the project's repository. */
  hidesRepository: boolean;
  /** Registers a clean-up function. `close` calls them in reverse order. */
  onClose(release: () => unknown): void;
  close(): Promise<void>;
}

export async function openHarness(project: Project, options: HarnessOptions): Promise<Harness> {
  const { folder: projectFolder, config, context } = project;
  requireEnv(project, [
    [requireSection(project, 'server'), ['server']],
    [Object.fromEntries(config.variants), ['variants']],
  ]);
  const releases: (() => unknown)[] = [];
  const onClose = (release: () => unknown) => void releases.push(release);
  const close = async () => {
    for (const release of releases.splice(0).reverse()) await release();
  };
  try {
    onClose(await lockProject(projectFolder, context.progress));
    await buildServer(project);
    const folder = new FixtureFolder(projectFolder, config.fixtureDir, options.keepFixtures ?? false);
    onClose(folder.remove);
    const worker = options.worker ?? new ReplyWorker(() => project);
    if (!options.worker) onClose(() => worker.close());
    const rules: CountingRules = COUNTING_RULES[options.counting ?? LATEST_COUNTING];
    const upstream =
      options.upstream ??
      (config.upstream && (await (await import('../upstream/upstream.js')).startUpstream(project)));
    const services = await startServices(project);
    onClose(() => services.stop());
    const fixtures = new FixtureCatalogue(project, rules);
    const hidesRepository = rules.hidesProjectRepository && !options.showsRepository;
    return { project, rules, worker, fixtures, folder, services, upstream, hidesRepository, onClose, close };
  } catch (error) {
    await close();
    throw error;
  }
}
