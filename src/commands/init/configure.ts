import { isDeepStrictEqual } from 'node:util';
import { runWarning, type Warning } from '../../report/common.js';
import type { Context } from '../../support/context.js';
import type { JsonObject } from '../../support/json.js';
import { namesServer, type ServerFlags } from '../flags/server.js';
import type { ConfigFile } from './config/file.js';
import { refuseEdits } from './config/refused-hosts.js';
import { SAVED_DRAFTS, STOCK_SCRUB } from './config/skeleton.js';
import { WorkingConfig } from './config/working.js';
import { decide, type Decisions } from './decide.js';
import type { Item } from './draft/items.js';
import type { Place } from './place.js';
import { type ServerListing, tryListing } from './server/listing.js';
import { describeServer, startNewServer } from './server/new-server.js';
import { FIXTURE_FOLDER, SAMPLE_REPOSITORY, servingFixtures } from './server/served-folders.js';

export interface DraftOptions extends ServerFlags {
  draft?: string[];
}

export interface Configured extends Decisions {
  text: string;
  /** The id of each item's draft. */
  ids: Map<Item, string>;
}

/** A config, together with the tools, prompts and resources that its server listed. */
interface ListedConfig {
  config: WorkingConfig;
  listing: ServerListing;
  /** The top-level keys to write. Undefined if the config already has a server. */
  keys?: JsonObject;
  needsRecording?: boolean;
  warnings: Warning[];
}

const CLIENTS = ['claude-code', 'codex', 'gemini-cli'];

/** Works out the config's new text. It writes no file. */
export async function configure(
  file: ConfigFile,
  place: Place,
  options: DraftOptions,
  context: Context,
): Promise<Configured> {
  const hasServer = file.hasContent && file.projectOf(file.saved!, context).config.server !== undefined;
  const { config, listing, keys, needsRecording, warnings } = await (
    hasServer ? listConfiguredServer : listNewServer
  )(file, place, options, context);
  const decided = await decide(config, listing, options, !needsRecording);
  const { edits, ids } = config.editsFor(decided);

  const upstream = refuseEdits(config.project, {
    willRecord: needsRecording || decided.willRecord,
    atStartUp: needsRecording ? [] : listing.hosts,
    incidental: decided.incidentalHosts,
  });

  const hasSavedDrafts = edits.some(({ section, add }) => section === SAVED_DRAFTS && add.length > 0);
  const text = keys
    ? file.withKeys({ ...keys, [SAVED_DRAFTS]: hasSavedDrafts ? null : undefined })
    : file.saved!;
  return {
    ...decided,
    text: file.edited(text, [...upstream, ...edits]),
    ids,
    warnings: [...warnings, ...decided.warnings],
  };
}

async function listNewServer(
  file: ConfigFile,
  place: Place,
  options: DraftOptions,
  given: Context,
): Promise<ListedConfig> {
  const {
    keys: serverKeys,
    listing,
    context,
    needsRecording,
    warnings,
  } = await startNewServer(options, file, place, given);
  const { prompts, resources, resourceTemplates } = listing.advertised;
  const cover = [
    'tools',
    ...(prompts.length > 0 ? ['prompts'] : []),
    ...(resources.length + resourceTemplates.length > 0 ? ['resources'] : []),
  ];
  const keys = JSON.parse(
    JSON.stringify({
      ...serverKeys,
      baseline: file.ownBaseline,
      ratchet: true,
      snapshots: true,
      clients: CLIENTS,
      cover: cover.length > 1 ? cover : undefined,
      scrub: STOCK_SCRUB,
    }),
  ) as JsonObject;
  const value = file.keysOf(file.withKeys(keys));
  return { config: new WorkingConfig(file, value, context), listing, keys, needsRecording, warnings };
}

async function listConfiguredServer(
  file: ConfigFile,
  place: Place,
  options: DraftOptions,
  given: Context,
): Promise<ListedConfig> {
  const named = namesServer(options) ? await describeServer(options, place, given) : undefined;
  const context = { ...given, env: { ...named?.values, ...given.env } };
  const project = file.projectOf(file.saved!, context);
  const listing = await tryListing(project);
  if ('fault' in listing) throw listing.fault;

  const server = project.config.server!;
  const commands = [undefined, FIXTURE_FOLDER, SAMPLE_REPOSITORY].map(
    (served) =>
      named && (served ? servingFixtures(named.section, place.folder, served) : named.section).command,
  );
  const isSame = commands.some((command) =>
    isDeepStrictEqual(
      [command, named?.section.url, named?.section.module],
      [server.command, server.url, server.module],
    ),
  );
  const isIgnored = named ? !isSame : [options.env, options.header, options.build].some(Boolean);
  const message = `${file.name} already has a \`server\`, which was used as it is. Edit it there, or start another config with --config.`;
  const warnings = isIgnored ? [runWarning('server-kept', message)] : [];
  return { config: new WorkingConfig(file, file.keysOf(file.saved!), context), listing, warnings };
}
