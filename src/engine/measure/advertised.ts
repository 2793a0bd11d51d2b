import type { Project } from '../../config/project.js';
import type { CountingRules } from '../../model/counting.js';
import type { Definition } from '../../model/definition.js';
import type { ResourceLists } from '../dispatch/dispatcher.js';
import type { NormaliserSpec } from '../normalise/spec.js';
import type { RunningServer } from './server.js';

/** What a server advertises. Prompts and resources are listed only if the config needs them. */
export interface Advertised extends ResourceLists {
  tools: Definition[];
  prompts: Definition[];
  instructions: string | undefined;
}

/** The raw lists from one server process, with the normaliser for that process. */
export interface Listing<Value = Advertised> {
  raw: Value;
  normaliser: (rules: CountingRules) => NormaliserSpec;
}

export async function listServer({ config }: Project, server: RunningServer): Promise<Listing> {
  const { dispatcher } = server;
  const needsPrompts = config.cover.includes('prompts') || config.variants.size > 0;
  return listingOf(server, {
    tools: await dispatcher.listTools(toolsExpectedAtStart(config)),
    prompts: needsPrompts ? await dispatcher.listPrompts() : [],
    ...(config.cover.includes('resources')
      ? await dispatcher.listResources()
      : { resources: [], resourceTemplates: [] }),
    instructions: dispatcher.instructions,
  });
}

/**
 * The tool of each scenario's first step. Listing waits for these, since a server may still be loading them.
 * Empty if there are variants, because each variant may offer only some of the tools.
 */
function toolsExpectedAtStart({ scenarios, variants }: Project['config']): string[] {
  if (variants.size > 0) return [];
  return [...scenarios.values()].flatMap(({ tool, steps }) => tool ?? steps?.[0]?.tool ?? []);
}

export function listingOf<Value>(server: RunningServer, raw: Value): Listing<Value> {
  return { raw, normaliser: (rules) => server.normaliser(rules) };
}
