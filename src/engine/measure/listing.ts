import type { Project } from '../../config/project.js';
import type { Definition } from '../../model/definition.js';
import { INSTRUCTIONS_ID, RESOURCES_ID, type RowKind } from '../../model/row.js';
import { type JsonObject, mapStrings } from '../../support/json.js';
import { byCodeUnit } from '../../support/text.js';
import type { ResourceLists } from '../dispatch/dispatcher.js';
import type { ServerIdentity } from '../dispatch/session.js';
import type { Listed } from '../normalise/varying-scrub.js';
import type { RunningServer } from './server.js';

/** What a server advertises. Prompts and resources are listed only if the config needs them. */
export interface Advertised extends ResourceLists {
  tools: Definition[];
  prompts: Definition[];
  instructions: string | undefined;
  server: ServerIdentity;
}

/** One thing that a server advertises. It becomes one row. */
export interface AdvertisedItem extends Listed {
  kind: RowKind;
  /** The row's id without its variant. */
  name: string;
  after?: string;
}

export async function listServer({ config }: Project, server: RunningServer): Promise<Listed<Advertised>> {
  const { dispatcher } = server;
  const { scenarios, variants, cover } = config;
  // The server may still be loading the tool of a first step. A variant may never offer it, so none is awaited then.
  const expected = [...scenarios.values()].flatMap(({ tool, steps, unlisted }) =>
    unlisted ? [] : (tool ?? steps?.[0]?.tool ?? []),
  );
  const raw = {
    tools: await dispatcher.listTools(variants.size > 0 ? [] : expected),
    prompts: cover.includes('prompts') || variants.size > 0 ? await dispatcher.listPrompts() : [],
    ...(cover.includes('resources')
      ? await dispatcher.listResources()
      : { resources: [], resourceTemplates: [] }),
    instructions: dispatcher.instructions,
    server: mapStrings(dispatcher.server, server.normaliser().text),
  };
  return { raw, normaliser: server.normaliser() };
}

/** Normalises a listing without scrubbing it. Tools and prompts keep their names, because calls use them. */
export function normaliseListing({ raw, normaliser }: Listed<Advertised>): Advertised {
  const { result } = normaliser.value(raw, []);
  const named = (key: 'tools' | 'prompts') =>
    result[key].map((definition, index) => ({ ...definition, name: raw[key][index]!.name }));
  return { ...result, tools: named('tools'), prompts: named('prompts') };
}

/** Returns the items that the config's `cover` asks for, in the order in which a report lists them. */
export function splitListing(listing: Listed<Advertised>, cover: readonly string[]): AdvertisedItem[] {
  const { tools, prompts, resources, resourceTemplates, instructions: text } = listing.raw;
  const item = (kind: RowKind, name: string, raw: JsonObject) => ({ ...listing, kind, name, raw });
  const named = (kind: RowKind, definitions: Definition[]) =>
    definitions.toSorted((a, b) => byCodeUnit(a.name, b.name)).map((raw) => item(kind, raw.name, raw));
  const hasResources = resources.length + resourceTemplates.length > 0;
  return [
    ...named('definition', cover.includes('tools') ? tools : []),
    ...(text === undefined ? [] : [item('instructions', INSTRUCTIONS_ID, { text })]),
    ...named('prompt', cover.includes('prompts') ? prompts : []),
    ...(hasResources ? [item('resources', RESOURCES_ID, { resources, resourceTemplates })] : []),
  ];
}

/** Collects the tools that one server announced with `tools/list_changed`. */
export class LaterTools {
  private readonly listed: Map<string, string>;
  private readonly found = new Map<string, AdvertisedItem>();

  constructor(listed: readonly Definition[]) {
    this.listed = new Map(listed.map((tool) => [tool.name, JSON.stringify(tool)]));
  }

  /**
   * Adds the tools that appeared during the scenario `after`. Of a tool's versions the longest is kept, so the
   * result does not depend on the order of the scenarios.
   */
  add(after: string, tools: readonly Listed<Definition>[]): void {
    for (const { raw, normaliser } of tools) {
      const json = JSON.stringify(raw);
      if (this.listed.get(raw.name) === json) continue;
      const name = this.listed.has(raw.name) ? `${raw.name} (changed)` : raw.name;
      const kept = this.found.get(name);
      const growth = kept ? json.length - JSON.stringify(kept.raw).length : 1;
      if (growth > 0 || (growth === 0 && byCodeUnit(after, kept!.after!) < 0))
        this.found.set(name, { kind: 'definition', name, raw, normaliser, after });
    }
  }

  items(): AdvertisedItem[] {
    return [...this.found.values()].sort((a, b) => byCodeUnit(a.name, b.name));
  }

  /** The tools that were not listed at the start. */
  added(): Definition[] {
    return this.items().flatMap(({ name, raw }) => (name === raw.name ? { ...raw, name } : []));
  }
}
