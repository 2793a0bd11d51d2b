import type { RowKind } from '../../model/row.js';
import { isObject, type JsonObject } from '../../support/json.js';

const pick = (value: unknown, keys: readonly string[]): JsonObject =>
  isObject(value) ? Object.fromEntries(keys.map((key) => [key, value[key]])) : {};
const pickEach = (list: unknown, keys: readonly string[]) =>
  Array.isArray(list) ? list.map((item) => pick(item, keys)) : undefined;

const RESOURCE_KEYS = ['name', 'title', 'description', 'mimeType'];

/** For each kind of definition, the fields that are counted, in the order in which they are serialised. */
const COUNTED_FIELDS: Partial<Record<RowKind, (definition: JsonObject) => JsonObject>> = {
  definition: (tool) => pick(tool, ['name', 'description', 'inputSchema']),
  prompt: (prompt) => ({
    ...pick(prompt, ['name', 'description']),
    arguments: pickEach(prompt.arguments, ['name', 'description', 'required']),
  }),
  resources: ({ resources, resourceTemplates }) => ({
    resources: pickEach(resources, ['uri', ...RESOURCE_KEYS]),
    resourceTemplates: pickEach(resourceTemplates, ['uriTemplate', ...RESOURCE_KEYS]),
  }),
};

export interface DefinitionTexts {
  /** The compact JSON of what a model is shown. */
  text: string;
  /** The compact JSON of a tool's `outputSchema`; empty without one. */
  outputSchema: string;
}

/** Serialises the counted fields of a definition. `kind` must be one of the keys of `COUNTED_FIELDS`. */
export function definitionTexts(kind: RowKind, definition: JsonObject): DefinitionTexts {
  const { outputSchema = null } = definition;
  return {
    text: JSON.stringify(COUNTED_FIELDS[kind]!(definition)),
    outputSchema: outputSchema === null ? '' : JSON.stringify(outputSchema),
  };
}
