import { isObject, type JsonObject } from '../support/json.js';

const MAY_BE_EMPTY = ['args', 'env', 'expect', 'pin', 'scrub', 'limits'];

/** Removes keys with no value, such as a bare `args:`, and top-level `x-` keys, which hold YAML anchors. */
export function withoutEmptyKeys(config: unknown): unknown {
  if (!isObject(config)) return config;
  const kept = withoutEmpty(
    Object.fromEntries(Object.entries(config).filter(([key]) => !key.startsWith('x-'))),
  );
  // An empty `upstream:` switches replay on.
  if (kept.upstream === null) kept.upstream = {};
  if (isObject(kept.server)) kept.server = withoutEmpty(kept.server);
  if (isObject(kept.scenarios)) {
    kept.scenarios = Object.fromEntries(
      Object.entries(kept.scenarios).map(([id, call]) => [id, callWithoutEmptyKeys(call)]),
    );
  }
  return kept;
}

function callWithoutEmptyKeys(call: unknown): unknown {
  if (!isObject(call)) return call;
  return withoutEmpty(
    Array.isArray(call.steps) ? { ...call, steps: call.steps.map(callWithoutEmptyKeys) } : call,
  );
}

function withoutEmpty(mapping: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(mapping).filter(([key, value]) => value !== null || !MAY_BE_EMPTY.includes(key)),
  );
}
