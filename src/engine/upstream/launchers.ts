import { tmpdir } from 'node:os';
import type { Project } from '../../config/project.js';
import type { Environment } from '../../support/context.js';
import { isObject, parseJson } from '../../support/json.js';
import { pinnedEnvironment } from '../../support/process/environment.js';
import { runToEnd } from '../../support/process/run.js';
import type { Client } from './network/proxy.js';

/** Launchers that use the same registries, such as npx and pnpm, and how to recognise their downloads. */
interface Ecosystem {
  launchers: string[];
  /** Matches the User-Agent that the launcher sends to a proxy. */
  userAgent?: RegExp;
  /** A command that prints the launcher's settings, and a function that finds the registries' URLs in them. */
  settings?: { command: string[]; urlsIn(output: string): string };
  /** Matches the variables that name a registry. `server.env` can set them for one server alone. */
  variables?: RegExp;
}

const ECOSYSTEMS: Ecosystem[] = [
  {
    launchers: ['npx', 'npm', 'pnpm', 'pnpx', 'yarn', 'bunx', 'bun', 'deno', 'corepack'],
    settings: {
      command: ['npm', 'config', 'list', '--json', '--no-update-notifier', '--no-workspaces'],
      urlsIn(output) {
        const settings = parseJson(output);
        const entries = Object.entries(isObject(settings) ? settings : {});
        return entries
          .flatMap(([name, url]) => (/^(@.+:)?registry$/.test(name) ? String(url) : []))
          .join(' ');
      },
    },
    variables: /^(npm_config|corepack_npm|yarn)_registry$/i,
  },
  { launchers: ['uvx', 'uv'], userAgent: /^uv\// },
  { launchers: ['pipx'], variables: /^pip_(extra_)?index_url$/i },
  { launchers: ['cargo'], userAgent: /^cargo[/ ]/ },
  {
    launchers: ['go'],
    // GOSUMDB is on the second line, and starts with a bare host name.
    settings: {
      command: ['go', 'env', 'GOPROXY', 'GOSUMDB'],
      urlsIn: (output) => output.replace(/\n(?=[\w-]+\.)/, ' https://'),
    },
    variables: /^goproxy$/i,
  },
];

const SETTINGS_TIMEOUT_SECONDS = 30;

/** Recognises the downloads that the launchers of one command make before the server itself runs. */
export class Downloads {
  constructor(
    private readonly ecosystems: readonly Ecosystem[] = [],
    private readonly hosts: readonly string[] = [],
  ) {}

  get hasLauncher(): boolean {
    return this.ecosystems.length > 0;
  }

  /** Adds the registries that the server's environment names. */
  withVariables(env: Environment): Downloads {
    const values = Object.entries(env)
      .filter(([name]) => this.ecosystems.some(({ variables }) => variables?.test(name)))
      .map(([, value]) => value);
    return new Downloads(this.ecosystems, [...this.hosts, ...hostsIn(values.join(' '))]);
  }

  includes(hostname: string, { userAgent = '', mayBeLauncher }: Client): boolean {
    return (
      (mayBeLauncher && this.hosts.includes(hostname)) ||
      this.ecosystems.some((each) => each.userAgent?.test(userAgent))
    );
  }
}

/** Finds the launchers in a command. `npm` and `go` are asked for their registries at most once in a run. */
export class Launchers {
  private readonly hosts = new Map<Ecosystem, Promise<string[]>>();

  constructor(private readonly project: Pick<Project, 'folder' | 'context'>) {}

  async findDownloads(command: readonly string[]): Promise<Downloads> {
    // A launcher can be inside `sh -c "..."` or after `cmd /c`.
    const programs = command
      .flatMap((word) => word.split(/\s+/))
      .map((word) => word.replace(/^.*[\\/]|\.(cmd|exe)$/gi, ''));
    const ecosystems = ECOSYSTEMS.filter(({ launchers }) =>
      launchers.some((name) => programs.includes(name)),
    );
    for (const each of ecosystems) if (!this.hosts.has(each)) this.hosts.set(each, this.askForHosts(each));
    const hosts = await Promise.all(ecosystems.map((each) => this.hosts.get(each)!));
    return new Downloads(ecosystems, hosts.flat());
  }

  /** Returns no hosts if the command is missing or fails. A download's error then suggests `allow`. */
  private async askForHosts({ settings }: Ecosystem): Promise<string[]> {
    if (!settings) return [];
    const { folder, context } = this.project;
    // Without GOTOOLCHAIN=local, `go env` would first download the version of Go that go.mod asks for.
    const env = pinnedEnvironment(context.env, tmpdir(), { GOTOOLCHAIN: 'local' });
    const { stdout } = await runToEnd(
      { command: settings.command, cwd: folder, env, secrets: context.secrets },
      { captureStdout: true, timeoutSeconds: SETTINGS_TIMEOUT_SECONDS },
    );
    return hostsIn(settings.urlsIn(stdout));
  }
}

function hostsIn(urls: string): string[] {
  return [...urls.matchAll(/https?:\/\/(?:[^\s/@]*@)?([\w.-]+)/g)].map(([, host]) => host!.toLowerCase());
}
