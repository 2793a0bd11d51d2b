import { blocksOf, mediaOf } from '../../model/reply.js';
import { isObject, type JsonObject, mapStrings } from '../../support/json.js';

export type ChangeText = (text: string) => string;

/** Changes every text in a result, but not the protocol's own keys, its block types, or media. */
export function mapResultText(result: JsonObject, change: ChangeText): JsonObject {
  const inValues = (object: JsonObject, spared: readonly string[]): JsonObject =>
    Object.fromEntries(
      Object.entries(object).map(([key, value]) => [
        key,
        spared.includes(key) ? value : mapStrings(value, change),
      ]),
    );
  const inBlock = (block: unknown): unknown => {
    if (!isObject(block)) return mapStrings(block, change);
    const payload = mediaOf(block) ? ['data', 'blob'] : [];
    if (!isObject(block.resource)) return inValues(block, ['type', ...payload]);
    return { ...inValues(block, ['type', 'resource']), resource: inValues(block.resource, payload) };
  };
  const blocks = blocksOf(result);
  const changed = inValues(result, ['content', 'error', 'messages', 'contents']);
  if (Array.isArray(result.content)) changed.content = blocks.map(inBlock);
  if (isObject(result.error)) changed.error = inValues(result.error, []);

  // Treat a prompt's `messages` and a resource's `contents` like `content`: change text, but not media.
  const inResource = (resource: unknown) =>
    isObject(resource) && typeof resource.blob === 'string'
      ? inValues(resource, ['blob'])
      : mapStrings(resource, change);
  const inMessage = (message: unknown) =>
    isObject(message) && isObject(message.content) && mediaOf(message.content)
      ? { ...inValues(message, ['content']), content: inBlock(message.content) }
      : mapStrings(message, change);
  for (const [key, inItem] of [
    ['messages', inMessage],
    ['contents', inResource],
  ] as const) {
    const items = result[key];
    if (items !== undefined)
      changed[key] = Array.isArray(items) ? items.map(inItem) : mapStrings(items, change);
  }
  return changed;
}
