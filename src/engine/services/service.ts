import { spawnSync } from 'node:child_process';
import { chmodSync, lchownSync, lstatSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expand, type Values } from '../../config/placeholders.js';
import { type Project, requireSection } from '../../config/project.js';
import type { ServiceConfig } from '../../config/sections/server.js';
import { InputError, ServerFault } from '../../support/errors.js';
import { nativeToPosix } from '../../support/files.js';
import { type Account, Child, type Exit, type Launch } from '../../support/process/child.js';
import { pinnedEnvironment } from '../../support/process/environment.js';
import { scratchHome } from '../../support/process/home.js';
import { isListening } from '../../support/process/ports.js';
import { type Finished, runToEnd } from '../../support/process/run.js';
import { makeScratch, type Scratch } from '../../support/process/scratch.js';
import { withConfigPath } from '../fixtures/fixture.js';

const POLL_MILLISECONDS = 25;
/** The extra wait before `setup` on the second attempt. */
const SECOND_ATTEMPT_MILLISECONDS = 2000;
/** The wait between SIGTERM and SIGKILL. It is long because a database must release its shared memory. */
const STOP_MILLISECONDS = 5000;
/** The time that a service's exit, which tells more than its closed port, gets to become known. */
const EXIT_MILLISECONDS = 100;
const isRoot = process.getuid?.() === 0;

interface ServiceOptions {
  project: Project;
  name: string;
  config: ServiceConfig;
  port: number;
  /** The `${port.NAME}` of every service. */
  values: Values;
}

class SetupFault extends ServerFault {}

/** One service's process, with its scratch folders. */
export class Service {
  private readonly scratch = makeScratch();
  private readonly config: ServiceConfig;
  private readonly launch: Omit<Launch, 'command'>;
  private readonly timeoutSeconds: number;
  private child: Child | undefined;
  private exit: Exit | undefined;
  private hasListened = false;

  /**
   * Starts a service. Many databases open their port shortly before they can handle queries. So if `setup`
   * fails and there is no `ready` command, the start is retried once, with a wait before `setup`. The retry
   * uses a new process and new folders, because the failed `setup` may have loaded part of the data.
   */
  static async start(options: ServiceOptions): Promise<Service> {
    try {
      return await new Service(options).start(0);
    } catch (error) {
      if (!(error instanceof SetupFault) || options.config.ready) throw error;
      return new Service(options).start(SECOND_ATTEMPT_MILLISECONDS);
    }
  }

  private constructor(private readonly options: ServiceOptions) {
    const { project, config, values } = options;
    const { env, secrets } = project.context;
    const { work, system, home } = this.scratch;
    const paths = { project: nativeToPosix(project.folder), tmp: nativeToPosix(work) };
    this.config = expand(config, { ...values, ...paths }, env);
    this.launch = {
      cwd: project.folder,
      env: pinnedEnvironment(env, system, { ...scratchHome(env, home), ...this.config.env }),
      secrets,
    };
    this.timeoutSeconds = requireSection(project, 'server').startTimeout;
  }

  /** The port is tried too, because a wrapper such as a shell script can outlive the service. */
  async assertRunning(): Promise<void> {
    let isUp = await this.listens();
    if (!isUp) isUp = await sleep(EXIT_MILLISECONDS).then(() => this.listens());
    this.throwIfExited();
    if (!isUp)
      throw this.fault(
        `stopped listening on \${port.${this.options.name}}, although its command still runs. Run it by hand and fix it.`,
      );
  }

  private async listens(): Promise<boolean> {
    const { port } = this.options;
    return (await isListening('127.0.0.1', port)) || isListening('::1', port);
  }

  private throwIfExited(): void {
    if (!this.exit) return;
    const remedy =
      this.exit.code === 0
        ? 'It must stay in the foreground, and not detach itself.'
        : 'Run it by hand and fix it.';
    const hint = this.exit.code && !this.hasListened ? this.rootHint() : '';
    throw this.fault(`${this.exit.description}. ${remedy}${hint}`);
  }

  async stop(): Promise<void> {
    await this.child?.stop({ patient: false, grace: STOP_MILLISECONDS });
    this.scratch.remove();
  }

  private async start(setupDelay: number): Promise<this> {
    const { project, name } = this.options;
    const { prepare, command, setup, user } = this.config;
    try {
      const lookUp = () => (isRoot && user ? lookUpAccount(user) : undefined);
      const account = await withConfigPath(project, ['services', name, 'user'], lookUp);
      if (isRoot) shareScratch(this.scratch, account);
      const asService = { account, privateFolder: this.scratch.system };

      const prepared = prepare && (await this.run(prepare, asService));
      if (prepared?.failure) {
        const message = this.describe('prepare', prepared) + this.rootHint();
        throw new ServerFault(message, { detail: prepared.tail });
      }

      this.child = new Child({ ...this.launch, ...asService, command });
      this.child.keepTail(this.child.process.stdout);
      void this.child.exited.then((exit) => (this.exit = exit));
      await this.waitUntilReady();

      await sleep(setupDelay);
      const loaded = setup && (await this.run(setup));
      this.throwIfExited();
      if (loaded?.failure) throw new SetupFault(this.describe('setup', loaded), { detail: loaded.tail });
      return this;
    } catch (error) {
      await this.stop();
      throw error;
    }
  }

  private async waitUntilReady(): Promise<void> {
    const { name } = this.options;
    const deadline = performance.now() + this.timeoutSeconds * 1000;
    const pause = async (missing: string, detail?: string) => {
      this.throwIfExited();
      if (performance.now() < deadline) return sleep(POLL_MILLISECONDS);
      const timedOut = `timed out after ${this.timeoutSeconds} s: ${missing}`;
      throw this.fault(`${timedOut}. Check its command, or raise server.startTimeout.`, detail);
    };
    while (!(await this.listens())) await pause(`nothing listened on \${port.${name}}`);
    this.hasListened = true;
    while (this.config.ready) {
      const probe = await this.run(this.config.ready);
      if (!probe.failure) return;
      if (probe.ending === 'not-started') throw new ServerFault(this.describe('ready', probe));
      await pause(`its \`ready\` command ${probe.failure}`, probe.tail);
    }
  }

  /**
   * Runs a helper command. Do not pass `privateFolder` while the service is running: when the command ends,
   * every process that uses that folder is killed, including the service.
   */
  private run(command: string[], launch: Partial<Launch> = {}): Promise<Finished> {
    return runToEnd({ ...this.launch, ...launch, command }, { timeoutSeconds: this.timeoutSeconds });
  }

  private describe(key: 'prepare' | 'ready' | 'setup', { failure }: Finished): string {
    const { name, config } = this.options;
    return `services.${name}.${key} (${config[key]!.join(' ')}) ${failure}. Run it by hand and fix it.`;
  }

  private rootHint(): string {
    if (!isRoot) return '';
    const { user } = this.config;
    return user
      ? ` It ran as "${user}", who must be able to read its program and files.`
      : ' If it refuses to run as root, give the service `user: nobody`.';
  }

  private fault(what: string, detail = this.child?.outputTail()): ServerFault {
    return new ServerFault(`The service "${this.options.name}" ${what}`, { detail });
  }
}

function lookUpAccount(user: string): Account {
  const readId = (flag: string) => {
    const { status, stdout } = spawnSync('id', [flag, '--', user], { encoding: 'utf8' });
    if (status === 0) return Number(stdout);
    throw new InputError(`there is no account "${user}" on this machine. Most systems have "nobody".`);
  };
  return { uid: readId('-u'), gid: readId('-g') };
}

/**
 * Makes the scratch folders usable by a service that drops root privileges. If `account` is given, it becomes
 * their owner. If not, we cannot know which account the service will switch to, so the folders are made
 * writable by everyone, like /tmp.
 */
function shareScratch(scratch: Scratch, account: Account | undefined): void {
  const parent = dirname(scratch.work);
  if (account) {
    // Links are not followed, since those in a scratch home lead to the user's own folders.
    const give = (path: string) => {
      lchownSync(path, account.uid, account.gid);
      if (lstatSync(path).isDirectory()) for (const name of readdirSync(path)) give(join(path, name));
    };
    give(parent);
  } else {
    chmodSync(parent, 0o711);
    for (const folder of [scratch.work, scratch.system]) chmodSync(folder, 0o1777);
  }
}
