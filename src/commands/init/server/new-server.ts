import { existsSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import { listWarnings } from '../../../report/common.js';
import type { Context, Environment } from '../../../support/context.js';
import { InputError } from '../../../support/errors.js';
import { isWithin, realPathOf } from '../../../support/files.js';
import type { JsonObject } from '../../../support/json.js';
import { judgeValue } from '../../../support/secret-signs.js';
import type { ConfigFile } from '../../add/config/file.js';
import { SERVED } from '../../capture/folders.js';
import { compact, mapValues, type ServerSection, splitFlag } from '../../flags/section.js';
import { namedServer, type ServerFlags } from '../../flags/server.js';
import { draftCall } from '../draft.js';
import type { Place } from '../place.js';
import { buildFor } from './build.js';
import { entryPathOf } from './entry.js';
import { type ServerListing, tryListing } from './listing.js';
import { withPortablePaths } from './portable.js';
import { makeStandIns, withoutSecrets } from './secrets.js';
import { serveFixtures } from './served-folders.js';
import { requiredVariables, serverWarnings } from './warnings.js';

/** What a client declares if it can ask its user, and show a tool's own page. */
const INTERACTIVE = {
  elicitation: {},
  extensions: { 'io.modelcontextprotocol/ui': { mimeTypes: ['text/html;profile=mcp-app'] } },
};

const NOTHING = { tools: [], prompts: [], resources: [], resourceTemplates: [] };

/** Builds the `server` section from the flags or a client's file. Paths become portable, and secrets references. */
export function describeServer(flags: ServerFlags, place: Place, { cwd, env }: Context) {
  // A variable that is passed on needs no secret in CI if it is a plain setting, or a path in the repository.
  const written = flags.env?.map((name) => {
    const value = env[name] ?? '';
    const isOwn =
      !/^~|[:;]\//.test(value.replace('://', '')) &&
      (!isAbsolute(value) || isWithin(place.root, realPathOf(value)));
    return value && isOwn && !value.includes('${') && judgeValue(name, value) === 'setting'
      ? `${name}=${value}`
      : name;
  });
  const named = namedServer({ ...flags, env: written }, cwd, [place.folder, cwd, place.root]);
  return withoutSecrets(withPortablePaths(named, place, env), env);
}

/**
 * Lists the server with stand-ins for its secrets and no network, and works out the keys that start it. It calls no
 * tool and writes no file. The second start shows both what an interactive client gets, and whether the fixtures do.
 */
export async function startNewServer(flags: ServerFlags, file: ConfigFile, place: Place, given: Context) {
  const described = describeServer(flags, place, given);
  const context = { ...given, env: { ...given.env, ...described.values } };
  const isStartedByUs = Boolean(described.section.command ?? described.section.module);
  const { section, base } = findLocalApi(described.section, context.env);
  const secrets = isStartedByUs ? makeStandIns(section, context.env) : {};
  const missing = requiredVariables(section).filter(
    (name) => !context.env[name] && !Object.hasOwn(secrets, name),
  );
  if (missing.length > 0)
    throw new InputError(
      `The server needs ${missing.join(', ')}. Set each in your environment, and run init again.`,
    );

  const build = section.build ?? buildFor(section, place);
  // An inferred build is skipped if its output exists, unless `--try` is about to call the tools.
  let pendingBuild =
    !flags.try && existsSync(resolve(place.folder, entryPathOf(section))) ? section.build : build;
  const upstream = isStartedByUs ? compact({ secrets, base, refuse: ['*'] }) : undefined;
  const list = (server: object, cover = ['tools', 'prompts', 'resources']) => {
    const value = { server: { ...server, build: pendingBuild }, upstream, cover };
    pendingBuild = undefined;
    return tryListing(file.projectOf(JSON.stringify(value), context));
  };

  const listed = await list(section);
  const { hosts } = listed;
  const fault = 'fault' in listed ? listed.fault : undefined;
  if (fault && isStartedByUs) {
    const mentioned = new Set(fault.details.detail?.match(/\b[A-Z][A-Z\d]*_[A-Z\d_]+\b/g));
    const flags = [...mentioned]
      .filter((name) => given.env[name] && !section.env?.[name])
      .map((name) => ` --env ${name}`);
    const advice = ` It gets only the variables that you name. Add${flags.join('') || ' --env NAME for each'}, and --env HOME if it needs your home folder.`;
    fault.message = fault.message.replace(/ It had an empty home folder.*/, advice);
  }
  if (fault && hosts.length === 0) throw fault;
  const listing: ServerListing = 'fault' in listed ? { advertised: NOTHING, tokens: 0 } : listed;
  const { tools, prompts, resources, resourceTemplates } = listing.advertised;

  const takesPaths = tools.some((tool) => JSON.stringify(draftCall(tool).args).includes('${fixtures'));
  const serving = takesPaths ? serveFixtures(section, place) : { section, folders: [] };
  const second = !fault && (await list({ ...serving.section, capabilities: INTERACTIVE }, ['tools']));
  const other = second && !('fault' in second) ? second.advertised.tools : undefined;
  const server = other ? serving.section : section;
  const [own, others] = [tools, other ?? tools].map((list) => list.map(({ name }) => name).sort());
  // A variant's prompts are always listed, so a server that fails at that gets none.
  const hasVariant = !listing.partFault && own!.join() !== others!.join();
  // The tools of the variant alone count as writes, so that `--try` leaves them alone.
  for (const name of hasVariant ? others!.filter((each) => !own!.includes(each)) : [])
    tools.push({ name, annotations: { readOnlyHint: false } });

  const cover = [
    'tools',
    prompts.length > 0 && 'prompts',
    resources.length + resourceTemplates.length > 0 && 'resources',
  ];
  const showsApi = (Object.keys(secrets).length > 0 || base) && hosts.length === 0;
  const keys: JsonObject = {
    server: compact({ ...server, build }),
    upstream: upstream && (showsApi || fault ? compact({ secrets, base }) : upstream),
    [SERVED]: other && serving.folders.length > 0 ? serving.folders : undefined,
    variants: hasVariant ? { interactive: { capabilities: INTERACTIVE, scenarios: [] } } : undefined,
    cover: cover.filter(Boolean).length > 1 ? cover.filter(Boolean) : undefined,
  };
  const withheld = Object.keys(described.values).filter((name) => !Object.hasOwn(secrets, name));
  const warnings = listWarnings({
    'needs-recording':
      fault &&
      `The server asked for ${hosts.join(', ')} and did not start offline, so no tool was listed. \`lumen-bench capture\` and \`lumen-bench add\` record its start-up too. ${fault.message}`,
    'served-folder':
      serving.folders.length > 0 &&
      (other
        ? `In the config, the server serves the fixtures in place of ${serving.folders.join(', ')}. Under \`capture\` it still serves yours.`
        : 'The server does not start on the fixtures. If it refuses their paths, set `fixtureDir` to a folder that it serves.'),
  });
  return {
    keys,
    listing,

    context,
    warnings: [...warnings, ...serverWarnings(server, place, withheld)],
  };
}

/** No proxy sees a request to loopback. So an API there, such as a local app, is reached through `${upstream.url}`. */
function findLocalApi(section: ServerSection, env: Environment): { section: ServerSection; base?: string } {
  const read = (text: string) => (/^\$\{env\.\w+\}$/.test(text) ? (env[text.slice(6, -1)] ?? '') : text);
  const isLocal = (url: string) =>
    /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])(:\d+)?(\/[\w./-]*)?$/.test(url) &&
    !section.url?.startsWith(new URL(url).origin);
  const settings = Object.entries(section.env ?? {}).filter(
    ([name]) => !/proxy|redirect|callback/i.test(name),
  );
  const urls = [
    ...settings.map(([, value]) => value),
    ...(section.command ?? []).map((word) => splitFlag(word)[1]),
  ];
  const url = urls.map(read).find(isLocal);
  if (!url) return { section };
  const base = new URL(url).origin;
  const point = (text: string) =>
    `${read(text)}/`.startsWith(`${base}/`) ? `\${upstream.url}${read(text).slice(base.length)}` : text;
  const command = section.command?.map((word) => splitFlag(word)[0] + point(splitFlag(word)[1]));
  return { section: compact({ ...section, command, env: mapValues(section.env, point) }), base };
}
