import type { Definition } from '../../model/definition.js';
import { isObject, type JsonObject } from '../../support/json.js';
import { LIMITS } from '../../support/limits.js';
import { grouped } from '../../support/numbers.js';
import { quote } from '../../support/text.js';
import { METHOD_NOT_FOUND } from './rpc.js';
import type { Session } from './session.js';

/** Each key is the field of the result that holds the list. `id` is the field that every item must have. */
const LISTS = {
  tools: { method: 'tools/list', noun: 'tool', id: 'name' },
  prompts: { method: 'prompts/list', noun: 'prompt', id: 'name' },
  resources: { method: 'resources/list', noun: 'resource', id: 'uri' },
  resourceTemplates: { method: 'resources/templates/list', noun: 'resource template', id: 'uriTemplate' },
} as const;

/** Reads the tools or the prompts. Each becomes a row, so their names must differ. */
export async function readDefinitions(session: Session, key: 'tools' | 'prompts'): Promise<Definition[]> {
  const { method, noun } = LISTS[key];
  const definitions = (await readList(session, key)) as Definition[];
  const names = new Set<string>();
  for (const { name } of definitions) {
    if (names.has(name))
      throw session.fault(method, `listed the ${noun} "${name}" twice. Give each ${noun} its own name`);
    names.add(name);
  }
  return definitions;
}

/** Reads every page of a list. */
export async function readList(session: Session, key: keyof typeof LISTS): Promise<JsonObject[]> {
  const { method, noun, id } = LISTS[key];
  const fault = (cause: string) => session.fault(method, cause);
  const items: JsonObject[] = [];
  const cursors = new Set<string>();
  let params: JsonObject = {};
  for (;;) {
    const { result, error } = await session.request({ method, params }, method);
    if (isObject(error) && cursors.size === 0 && meansNone(error, key, session.capabilities)) return [];
    if (error) throw fault(`answered with an error: ${quote(error, 400)}`);
    if (!isObject(result) || !Array.isArray(result[key]))
      throw fault(`sent no list of ${noun}s: ${quote(result)}`);
    // An empty string is a valid cursor.
    const cursor = typeof result.nextCursor === 'string' ? result.nextCursor : undefined;
    if (cursor !== undefined && cursors.has(cursor)) {
      throw fault(
        `repeated the cursor ${quote(cursor)}, so its list would never end. Omit nextCursor on the last page`,
      );
    }
    for (const item of result[key] as unknown[]) {
      if (!isObject(item) || typeof item[id] !== 'string')
        throw fault(`listed a ${noun} with no ${id}: ${quote(item)}`);
      items.push(item);
    }
    if (cursor === undefined) return items;
    if (cursors.add(cursor).size >= LIMITS.toolPages)
      throw fault(`offered more than the limit of ${grouped(LIMITS.toolPages)} pages of ${noun}s`);
    params = { cursor };
  }
}

/**
 * Whether an error only means that the list is empty. For tools, it does if the server declares prompts or
 * resources but no tools. For other lists, it does if the error is "method not found".
 */
function meansNone(
  error: JsonObject,
  key: keyof typeof LISTS,
  { tools, prompts, resources }: JsonObject,
): boolean {
  return key === 'tools' ? !tools && Boolean(prompts ?? resources) : error.code === METHOD_NOT_FOUND;
}
