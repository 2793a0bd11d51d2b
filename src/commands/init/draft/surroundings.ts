import type { Project } from '../../../config/project.js';
import { fixturesNamedBy } from '../../../config/sections/fixtures.js';
import type { Definition } from '../../../model/definition.js';
import { isWithin, realPathOf } from '../../../support/files.js';
import { settingsOf } from '../../flags/section.js';
import { existingPathsIn, namesOtherLocalProgram } from '../server/reach.js';
import { isDatabaseUrl, namesSecret } from '../server/secret-signs.js';
import { ownStoreSetting } from '../server/store.js';
import { requiredVariables } from '../server/warnings.js';
import { SAMPLE_HOST } from './samples.js';
import { hint, opensPage } from './traits.js';

/** What a server is connected to, as far as its config and its tool list show. */
export interface Surroundings {
  hasCredential: boolean;
  /** Whether anything suggests that the server talks to an API. */
  suggestsApi: boolean;
  /**
   * Describes the user's data that a write could reach despite the scratch home and the proxy, as in "your
   * own database". Undefined if none is known.
   */
  ownData: string | undefined;
  /** Whether the server is given a folder that holds the project, and so both the fixtures and the user's files. */
  servesProject: boolean;
  /** The fixtures that the server is started on, such as its database. */
  fixtures: string[];
  /** Whether the server is told to keep its data among the fixtures or in `${tmp}`. */
  hasScratchStore: boolean;
  browser: 'none' | 'started-by-server' | 'users-own';
}

const SPEAKS_OF_API = /\bAPI\b|\b([Aa]ccount|[Aa]uthenticated|OAuth|[Hh]osted|[Cc]loud|[Oo]nline)\b/;
const SPEAKS_OF_SERVICE =
  /\b(database|postgres(ql)?|mysql|mariadb|mongo(db)?|redis|elasticsearch|docker|kubernetes)\b/i;
const ATTACHES_TO_BROWSER =
  /cdp|browser[-_]?url|ws[-_]?endpoint|extension|auto[-_]?connect|user[-_]?data|profile|debug\w*[-_]?port|storage[-_]?state|^-[uw]$/i;
const SPEAKS_OF_USERS_BROWSER =
  /\b(your|user['’]?s|existing|running|(logged|signed)[- ]in)( (own|real|current|default|local|open|active|web|google))* (browser|chrome|firefox|safari)\b|\b(via|through|requires?) (\w+ ){0,3}(browser|chrome|firefox) extension\b/i;

/** Patterns for hosts that only collect usage data or are asked for updates. */
export const TELEMETRY_HOSTS = [
  '*telemetry*',
  '*analytics*',
  '*.sentry.io',
  '*.posthog.com',
  '*.segment.io',
  '*.mixpanel.com',
];

export function isTelemetryHost(host: string): boolean {
  return /telemetry|analytics|metrics|stats|usage|update|sentry|posthog|segment|mixpanel|amplitude|^registry\./.test(
    host,
  );
}

export function apiHostsAmong(hosts: readonly string[]): string[] {
  return hosts.filter((host) => host !== SAMPLE_HOST && !isTelemetryHost(host));
}

export function surroundingsOf(
  project: Project,
  { tools, instructions }: { tools: readonly Definition[]; instructions?: unknown },
  startUpHosts: readonly string[],
): Surroundings {
  const { config, context } = project;
  const server = config.server!;
  const settings = settingsOf(server);
  const variables = requiredVariables([server.command, server.env, server.url, server.headers]);
  const values = [...settings.map(([, value]) => value), ...variables.map((name) => context.env[name] ?? '')];
  const descriptions = tools
    .map(({ name, description }) => `${name.replaceAll('_', ' ')} ${String(description)}`)
    .join('\n');
  const fixtures = fixturesNamedBy(server, config.fixtures);
  const hasBrowser = tools.some(opensPage) && /\b(browser|page)\b/i.test(descriptions);
  const speaksOfUsersBrowser = SPEAKS_OF_USERS_BROWSER.test(`${descriptions}\n${String(instructions)}`);
  const isAttached =
    hasBrowser &&
    (speaksOfUsersBrowser ||
      settings.some(
        (setting) =>
          ATTACHES_TO_BROWSER.test(setting[0]) ||
          (setting[1].startsWith('-') && ATTACHES_TO_BROWSER.test(setting[1])),
      ));
  const paths = existingPathsIn(project);
  const holdsProject = ({ path }: { path: string }) => isWithin(path, realPathOf(project.folder));
  const hasScratchStore = values.some((value) => /\$\{tmp\}|\$\{fixtures(\.abs)?\}\//.test(value));

  const ownData = () => {
    if (!server.command && !server.module) return 'a server that is already running';
    if (!config.upstream || server.home !== 'scratch')
      return 'your files or the network, since the config lacks `upstream` or `home: scratch`';
    if (isAttached || speaksOfUsersBrowser) return 'your own browser';
    if (values.some(isDatabaseUrl)) return 'your own database';
    const store = ownStoreSetting(server) ?? paths.find((found) => !holdsProject(found))?.setting;
    if (store) return `your own data in ${store.replace(/=$/, '')}`;
    // Requests to loopback bypass the proxy, so they would reach the real program.
    if (namesOtherLocalProgram(project)) return 'another program on this machine';
    const service = SPEAKS_OF_SERVICE.exec(descriptions)?.[0].toLowerCase();
    return service && !hasScratchStore ? `your own ${service}` : undefined;
  };
  const hasDatabase = values.some(isDatabaseUrl);
  return {
    hasCredential:
      Object.keys(config.upstream?.secrets ?? {}).length > 0 ||
      (!hasDatabase && (server.headers !== undefined || variables.some(namesSecret))),
    suggestsApi:
      // A browser's tools are marked open-world, but drafts give them only a local page.
      !hasBrowser &&
      (SPEAKS_OF_API.test(descriptions) ||
        tools.some((tool) => hint(tool, 'openWorld') === true) ||
        values.some((value) => /^https?:\/\//.test(value)) ||
        apiHostsAmong(startUpHosts).length > 0),
    ownData: ownData(),
    servesProject: paths.some(holdsProject),
    fixtures,
    hasScratchStore,
    browser: !hasBrowser ? 'none' : isAttached ? 'users-own' : 'started-by-server',
  };
}
