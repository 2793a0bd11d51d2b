import { isObject, type JsonObject } from '../../support/json.js';
import type { Block } from './call.js';

// A client's MCP library parses each block and serialises it again. That reorders the keys and usually drops
// unknown ones, which changes the token count. Each `as…Sdk` function imitates one library.

function pick(value: unknown, keys: readonly string[]): JsonObject {
  if (!isObject(value)) return {};
  return Object.fromEntries(
    keys.filter((key) => (value[key] ?? null) !== null).map((key) => [key, value[key]]),
  );
}

function reordered({ raw }: Block, keys: readonly string[], resourceKeys: readonly string[]): JsonObject {
  const block = pick(raw, keys);
  return block.resource === undefined ? block : { ...block, resource: pick(block.resource, resourceKeys) };
}

const RUST_KEYS =
  'type text data uri name title description mimeType size icons resource _meta annotations'.split(' ');

export function asRustSdk(block: Block): JsonObject {
  return reordered(block, RUST_KEYS, ['uri', 'mimeType', 'text', 'blob', '_meta']);
}

const TYPESCRIPT_KEYS = 'type text data mimeType resource annotations _meta'.split(' ');
const TYPESCRIPT_LINK_KEYS = 'name title icons uri description mimeType size annotations _meta type'.split(
  ' ',
);

export function asTypeScriptSdk(block: Block): JsonObject {
  const keys = block.type === 'resource_link' ? TYPESCRIPT_LINK_KEYS : TYPESCRIPT_KEYS;
  return reordered(block, keys, ['uri', 'mimeType', '_meta', 'text', 'blob']);
}

/** Vercel's library puts the keys that it knows first, and keeps the unknown ones. */
export function asVercelSdk({ type, raw }: Block): unknown {
  if (!isObject(raw) || type !== 'resource_link') return raw;
  return { ...pick(raw, ['type', 'uri', 'name', 'description', 'mimeType']), ...raw };
}
