import type { Definition } from '../../../model/definition.js';
import { atPointer, isObject, type JsonObject } from '../../../support/json.js';

/** A call that cannot be drafted. The message becomes the waiver's reason. */
export class CannotDraft extends Error {}

/** One property of a tool's input. For an item of a list, `name` is the list's name. */
export interface Property {
  tool: Definition;
  name: string;
  schema: JsonObject;
}

const MAX_DEPTH = 12;

export function listAt(schema: JsonObject, key: string): unknown[] {
  return Array.isArray(schema[key]) ? (schema[key] as unknown[]) : [];
}

export function propertiesOf(schema: JsonObject): JsonObject {
  return isObject(schema.properties) ? schema.properties : {};
}

export function numberAt(schema: JsonObject, key: string): number | undefined {
  return typeof schema[key] === 'number' ? schema[key] : undefined;
}

/** Resolves `$ref`, merges `allOf`, and takes the first non-null branch of `anyOf` or `oneOf`. */
export function flattened(written: unknown, root: JsonObject, depth: number): JsonObject {
  if (depth > MAX_DEPTH) throw new CannotDraft('its input schema nests without end');
  if (!isObject(written)) return {};
  const { $ref, allOf, anyOf, oneOf, ...own } = written;
  const choice = [...listAt(written, 'anyOf'), ...listAt(written, 'oneOf')].find(
    (branch) => isObject(branch) && branch.type !== 'null',
  );
  const parts = [...(typeof $ref === 'string' ? [target($ref, root)] : []), ...listAt(written, 'allOf')];
  return [...parts, ...(choice ? [choice] : [])]
    .map((part) => flattened(part, root, depth + 1))
    .reduce((schema, part) => merged(part, schema), own);
}

function target(reference: string, root: JsonObject): unknown {
  const found = /^#(\/|$)/.test(reference) ? atPointer(root, reference.slice(1)) : undefined;
  if (found === undefined) throw new CannotDraft('its input schema has a `$ref` that leads nowhere');
  return found;
}

function merged(under: JsonObject, over: JsonObject): JsonObject {
  const schema = { ...under, ...over };
  if (!schema.properties && !schema.required) return schema;
  return {
    ...schema,
    properties: { ...propertiesOf(under), ...propertiesOf(over) },
    required: [...listAt(under, 'required'), ...listAt(over, 'required')],
  };
}

export function typeOf(schema: JsonObject): unknown {
  const declared = [schema.type].flat().find((type) => type !== 'null') ?? [schema.type].flat()[0];
  return declared ?? (schema.properties ? 'object' : schema.items ? 'array' : 'string');
}

/** The value nearest to `wanted` that the bounds allow. */
export function numberWithin(schema: JsonObject, wanted: number): number {
  const step = numberAt(schema, 'multipleOf') ?? (typeOf(schema) === 'integer' ? 1 : undefined);
  const [above, below] = [numberAt(schema, 'exclusiveMinimum'), numberAt(schema, 'exclusiveMaximum')];
  const [low, high] = [above ?? numberAt(schema, 'minimum'), below ?? numberAt(schema, 'maximum')];
  const margin = step ?? Math.min(1, ((high ?? Infinity) - (low ?? -Infinity)) / 2);
  const least = (low ?? -Infinity) + (above === undefined ? 0 : margin);
  const most = (high ?? Infinity) - (below === undefined ? 0 : margin);
  const value = Math.min(Math.max(wanted, least), most);
  if (!step) return value;
  const rounded = Math.ceil(value / step) * step;
  return rounded > most ? rounded - step : rounded;
}
