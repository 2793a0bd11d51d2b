import type { Config } from '../../../config/schema.js';
import type { Advertised } from '../../../engine/measure/listing.js';
import type { Definition, Target } from '../../../model/definition.js';
import { isObject, type JsonObject } from '../../../support/json.js';
import { literal } from './call.js';
import { SAMPLE_WORD } from './samples.js';
import { listAt } from './schema.js';

/** A tool, a prompt or a resource that the config must cover. */
export interface Item {
  target: Target;
  /**
   * The item's definition. A prompt or a resource is converted to a tool's form, so that the same rules draft
   * it.
   */
  tool: Definition;
  /** The id that its scenario should have. */
  id: string;
  /** The item's key under `waive`. All resources share one key. */
  waiver: string;
}

export const RESOURCES = 'resources';
/** A single scenario satisfies `cover` for all resources, so only a few are drafted. */
const MAX_RESOURCES = 3;

export function itemsOf(advertised: Advertised, cover: Config['cover']): Item[] {
  return [
    ...advertised.tools.map(toolItem),
    ...(cover.includes('prompts') ? advertised.prompts.map(promptItem) : []),
    ...(cover.includes('resources') ? resourceItems(advertised) : []),
  ];
}

export function toolItem(tool: Definition): Item {
  return { target: { kind: 'tool', name: tool.name }, tool, id: tool.name, waiver: tool.name };
}

function promptItem(prompt: Definition): Item {
  const { name } = prompt;
  return { target: { kind: 'prompt', name }, tool: asTool(prompt), id: `prompt/${name}`, waiver: name };
}

/** If the server lists only templates, their variables are filled with a sample word. */
function resourceItems({ resources, resourceTemplates }: Advertised): Item[] {
  return (resources.length > 0 ? resources : resourceTemplates).slice(0, MAX_RESOURCES).map((resource) => {
    const template = String(resource.uriTemplate).replace(/\{\?.*?\}/g, '');
    const uri = typeof resource.uri === 'string' ? resource.uri : template.replace(/\{.*?\}/g, SAMPLE_WORD);
    const name = typeof resource.name === 'string' ? resource.name : uri;
    return {
      target: { kind: 'resource', name: literal(uri) },
      tool: { name },
      id: `resource/${name}`,
      waiver: RESOURCES,
    };
  });
}

function asTool(prompt: Definition): Definition {
  const parameters = listAt(prompt, 'arguments').filter(isObject);
  const properties = parameters.map(({ name, description }): [string, JsonObject] => [
    String(name),
    { type: 'string', description },
  ]);
  const required = parameters.filter((parameter) => parameter.required).map(({ name }) => name);
  return { name: prompt.name, inputSchema: { properties: Object.fromEntries(properties), required } };
}
