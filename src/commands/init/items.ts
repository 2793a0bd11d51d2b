import { type Definition, isRead, type Target } from '../../model/definition.js';
import { isObject } from '../../support/json.js';
import { escapePlaceholders } from '../add/draft.js';
import type { ServerListing } from './server/listing.js';

/** A tool, a prompt or a resource that the config must cover. */
export interface Item {
  target: Target;
  /** Its definition. That of a prompt or a resource is in a tool's form, so that the same rules draft it. */
  tool: Definition;
  /** The id that its scenario should have, and its key under `waive`. */
  id: string;
  waiver: string;
  isRead: boolean;
}

/** One scenario covers all of a server's resources, so only the first is an item. */
export function listItems({
  tools,
  prompts,
  resources,
  resourceTemplates,
}: ServerListing['advertised']): Item[] {
  const toItem = (kind: Target['kind'], tool: Definition, name = tool.name): Item => ({
    ...{ target: { kind, name }, tool, isRead: kind !== 'tool' || isRead(tool) },
    ...{
      id: kind === 'tool' ? name : `${kind}/${tool.name}`,
      waiver: kind === 'resource' ? 'resources' : name,
    },
  });
  const toTool = ({ name, arguments: parameters }: Definition) => {
    const required = [parameters]
      .flat()
      .flatMap((each) => (isObject(each) && each.required ? String(each.name) : []));
    return {
      name,
      inputSchema: { required, properties: Object.fromEntries(required.map((key) => [key, {}])) },
    };
  };
  return [
    ...tools.map((tool) => toItem('tool', tool)),
    ...prompts.map((prompt) => toItem('prompt', toTool(prompt))),
    ...[...resources, ...resourceTemplates].slice(0, 1).map(({ name, uri, uriTemplate }) => {
      const address = typeof uri === 'string' ? uri : String(uriTemplate).replace(/\{.*?\}/g, 'sample');
      return toItem(
        'resource',
        { name: typeof name === 'string' ? name : address },
        escapePlaceholders(address),
      );
    }),
  ];
}
