import { blocksOf, mediaOf } from '../../model/reply.js';
import { isObject, type JsonObject, mapStrings } from '../../support/json.js';

/** Changes every text in a tool result, but neither the protocol's own keys and block types nor media. */
export function mapResultText(result: JsonObject, change: (text: string) => string): JsonObject {
  const inValues = (object: JsonObject, spared: readonly string[]): JsonObject =>
    Object.fromEntries(
      Object.entries(object).map(([key, value]) => [
        key,
        spared.includes(key) ? value : mapStrings(value, change),
      ]),
    );
  const inBlock = (block: unknown) => {
    if (!isObject(block)) return mapStrings(block, change);
    const payload = mediaOf(block) ? ['data', 'blob'] : [];
    if (!isObject(block.resource)) return inValues(block, ['type', ...payload]);
    return { ...inValues(block, ['type', 'resource']), resource: inValues(block.resource, payload) };
  };
  const changed = inValues(result, ['content', 'error']);
  if (Array.isArray(result.content)) changed.content = blocksOf(result).map(inBlock);
  if (isObject(result.error)) changed.error = inValues(result.error, []);
  return changed;
}
