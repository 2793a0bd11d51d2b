import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Definition } from '../../../model/definition.js';
import { runWarning, type Warning } from '../../../report/common.js';
import type { Context } from '../../../support/context.js';
import { InputError } from '../../../support/errors.js';
import type { JsonObject } from '../../../support/json.js';
import { compact, type ServerSection } from '../../flags/section.js';
import { namedServer, type ServerFlags } from '../../flags/server.js';
import type { ConfigFile } from '../config/file.js';
import { draftCall, type DraftedCall, takesFixturePath } from '../draft/call.js';
import { SAMPLE_FIXTURES } from '../draft/samples.js';
import { CannotDraft } from '../draft/schema.js';
import { effectOf, opensPage, usesGit } from '../draft/traits.js';
import type { Place } from '../place.js';
import { buildFor } from './build.js';
import { withoutOwnDatabases } from './database-files.js';
import { entryPathOf } from './entry.js';
import { type ServerListing, tryListing } from './listing.js';
import { withPortablePaths } from './portable.js';
import { withoutSecrets } from './secrets.js';
import { FIXTURE_FOLDER, SAMPLE_REPOSITORY, servingFixtures } from './served-folders.js';
import { standInsFor } from './stand-ins.js';
import { ownStoreSetting, scratchStoreVariables } from './store.js';
import { requiredVariables, serverWarnings } from './warnings.js';

/** The top-level keys that are needed to start the server. */
export type ServerKeys = {
  server: ServerSection;
  upstream?: { secrets?: Record<string, string>; refuse: string[] };
  fixtures: JsonObject;
};

export interface StartedServer {
  keys: ServerKeys;
  listing: ServerListing;
  /** The context, whose environment now includes the values that were withheld from the config. */
  context: Context;
  /** True if the server failed offline and started with the network. No command works until `record` has run. */
  needsRecording: boolean;
  warnings: Warning[];
}

/**
 * Builds the `server` section from the flags or a client's file. Paths become portable, secrets become
 * references, and database files become fixtures.
 */
export async function describeServer(flags: ServerFlags, place: Place, { cwd, env }: Context) {
  const named = namedServer(flags, cwd, [place.folder, cwd, place.root]);
  const databases = await withoutOwnDatabases(named, place, env);
  return { ...databases, ...withoutSecrets(withPortablePaths(databases.named, place, env), env) };
}

/**
 * Starts the server with a scratch home, stand-in secrets and no network. If that fails, it retries without
 * one of these restrictions at a time. It calls no tool and writes no file.
 */
export async function startNewServer(
  flags: ServerFlags,
  file: ConfigFile,
  place: Place,
  given: Context,
): Promise<StartedServer> {
  const { section, values, fixtures, warnings } = await describeServer(flags, place, given);
  const context = { ...given, env: { ...given.env, ...values } };
  const build = section.build ?? buildFor(section, place);
  // Skip an inferred build if its output exists, unless `--try` is about to call the tools. Always run a
  // `--build`.
  let pendingBuild =
    !flags.try && existsSync(resolve(place.folder, entryPathOf(section))) ? section.build : build;
  const list = async (keys: ServerKeys) => {
    const value = {
      ...keys,
      server: { ...keys.server, build: pendingBuild },
      cover: ['tools', 'prompts', 'resources'],
    };
    pendingBuild = undefined;
    return tryListing(file.projectOf(JSON.stringify(value), context));
  };

  const isStartedByUs = section.command !== undefined || section.module !== undefined;
  const secrets = isStartedByUs ? standInsFor(section, context.env) : {};
  const unset = requiredVariables(section).filter((name) => !context.env[name]);
  const missing = unset.filter((name) => !Object.hasOwn(secrets, name));
  if (missing.length > 0)
    throw new InputError(
      `The server needs ${missing.join(', ')}. Set each in your environment, and run init again.`,
    );
  const contained: ServerKeys = isStartedByUs
    ? { server: { ...section, home: 'scratch' }, upstream: compact({ secrets, refuse: ['*'] }), fixtures }
    : { server: section, fixtures };

  let [keys, needsRecording] = [contained, false];
  let listing = await list(keys);
  for (const fallback of 'fault' in listing && unset.length === 0
    ? fallbacksFrom(contained, listing.hosts)
    : []) {
    const retried = await list(fallback.keys);
    const hasNetwork = fallback.keys.upstream === undefined;
    // If the server fails with the network too, being offline was not the cause, so report this later fault.
    if ('fault' in retried && hasNetwork) listing = retried;
    if ('fault' in retried) continue;
    needsRecording = hasNetwork;
    [keys, listing] = [needsRecording ? contained : fallback.keys, retried];
    warnings.push(fallback.warning);
    break;
  }
  if ('fault' in listing) throw listing.fault;

  const adapted = needsRecording ? keys : adaptedTo(listing.advertised.tools, keys, place, context);
  if (!isDeepStrictEqual(adapted, keys)) {
    const relisted = await list(adapted);
    const isRedirected = !isDeepStrictEqual(adapted.server.command, keys.server.command);
    if (!('fault' in relisted)) [keys, listing] = [adapted, relisted];
    if (isRedirected)
      warnings.push(runWarning('served-folder', keys === adapted ? SERVES_FIXTURES : REFUSES_FIXTURES));
  }
  const server = compact({ ...keys.server, build });
  const withheld = Object.keys(values).filter((name) => !Object.hasOwn(keys.upstream?.secrets ?? {}, name));
  warnings.push(...serverWarnings(server, place, withheld));
  return { keys: { ...keys, server }, listing, context, needsRecording, warnings };
}

const SERVES_FIXTURES =
  'In the config, the server is given the fixtures to serve, so that the drafted calls can reach them.';
const REFUSES_FIXTURES =
  'The server does not start on the fixtures. If it refuses their paths, set `fixtureDir` to a folder that it serves.';

/** The settings to retry with after the server failed to start. `hosts` are those that it tried to reach. */
function fallbacksFrom(keys: ServerKeys, hosts: readonly string[]): { keys: ServerKeys; warning: Warning }[] {
  const { server, upstream } = keys;
  if (!upstream) return [];
  return [
    hosts.length > 0 && {
      keys: { ...keys, upstream: undefined },
      warning: runWarning(
        'needs-recording',
        `The server needs ${hosts.join(', ')} to start, so its tools were listed with the network, and none was tried. Run \`lumen-bench record\` before you bless.`,
      ),
    },
    upstream.secrets !== undefined && {
      keys: { ...keys, upstream: { refuse: upstream.refuse } },
      warning: runWarning(
        'real-secret',
        `The server does not start with stand-ins for ${Object.keys(upstream.secrets).join(', ')}. Put made-up values of the right form under \`upstream.secrets\`, so that the workflow needs no secret.`,
      ),
    },
    {
      keys: { ...keys, server: { ...server, home: undefined } },
      warning: runWarning(
        'real-home',
        'The server does not start with an empty home folder, so it gets yours, and no write was drafted. Give it what it reads there through `server.env`, and set `server.home: scratch`.',
      ),
    },
  ].filter((fallback) => fallback !== false);
}

/** Lets the server reach the fixtures that its tools will be given, and moves its store to a scratch folder. */
function adaptedTo(
  tools: readonly Definition[],
  keys: ServerKeys,
  place: Place,
  { env }: Context,
): ServerKeys {
  const calls = tools.flatMap((tool): (DraftedCall & { tool: Definition })[] => {
    try {
      return [{ ...draftCall(tool, (sample) => sample), tool }];
    } catch (error) {
      if (error instanceof CannotDraft) return [];
      throw error;
    }
  });
  let { server, fixtures } = keys;
  const isAboutGit = tools.filter(usesGit).length * 2 > tools.length;
  if (isAboutGit || calls.some(takesFixturePath) || tools.some(opensPage)) {
    server = servingFixtures(server, place.folder, isAboutGit ? SAMPLE_REPOSITORY : FIXTURE_FOLDER);
    if (server.command?.some((word) => word.endsWith(SAMPLE_REPOSITORY)))
      fixtures = { ...fixtures, 'sample-repo': SAMPLE_FIXTURES['sample-repo'] };
  }
  const stores = calls.some((call) => effectOf(call.tool) === 'creates' && !takesFixturePath(call));
  if (stores && !ownStoreSetting(server))
    server = compact({ ...server, env: { ...scratchStoreVariables(server, place, env), ...server.env } });
  return { ...keys, server, fixtures };
}
