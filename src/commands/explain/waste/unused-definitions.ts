import { unescape } from 'node:querystring';
import { eachString, fromPointer, isObject, type JsonObject, parseJson } from '../../../support/json.js';

const DEFINITION_KEYS = ['$defs', 'definitions'];
/** These keywords map the author's own names to schemas, so a `definitions` key in one is just a name. */
const NAME_KEYS = ['properties', 'patternProperties', ...DEFINITION_KEYS];
/** These keys hold data rather than schemas, so they are not searched. */
const DATA_KEYS = ['default', 'const', 'enum', 'examples'];
/** A schema with one of these keys can be referred to by its id or anchor, so it always counts as used. */
const ANCHOR_KEYS = ['$id', '$anchor', '$dynamicAnchor'];

/** Drops each entry of `$defs` or `definitions` that no reference reaches. `text` is compact JSON. */
export function withoutUnusedDefinitions(text: string): string {
  const root = parseJson(text);
  const holders = findHolders(root);
  const entries = holders.flatMap(({ definitions }) => Object.entries(definitions));
  if (entries.length === 0) return text;

  const tables = new Set<unknown>(holders.map(({ definitions }) => definitions));
  const anchored = entries.filter(hasAnchor);
  const used = new Set(anchored.map(([name]) => name));
  const reached = [root, ...anchored.map(([, schema]) => schema)];
  for (const schema of reached) {
    for (const name of namesReferredToBy(schema, tables)) {
      if (used.has(name)) continue;
      used.add(name);
      for (const { definitions } of holders)
        if (Object.hasOwn(definitions, name)) reached.push(definitions[name]);
    }
  }
  if (entries.every(([name]) => used.has(name))) return text;

  for (const { schema, key, definitions } of holders) {
    for (const name of Object.keys(definitions)) if (!used.has(name)) delete definitions[name];
    if (Object.keys(definitions).length === 0) delete schema[key];
  }
  return JSON.stringify(root);
}

interface Holder {
  schema: JsonObject;
  key: string;
  definitions: JsonObject;
}

function findHolders(schema: unknown): Holder[] {
  if (Array.isArray(schema)) return schema.flatMap(findHolders);
  if (!isObject(schema)) return [];
  return Object.entries(schema).flatMap(([key, value]) => {
    if (DATA_KEYS.includes(key)) return [];
    if (!NAME_KEYS.includes(key) || !isObject(value)) return findHolders(value);
    const own = DEFINITION_KEYS.includes(key) ? [{ schema, key, definitions: value }] : [];
    return [...own, ...findHolders(Object.values(value))];
  });
}

function hasAnchor([, schema]: [string, unknown]): boolean {
  const json = JSON.stringify(schema);
  return ANCHOR_KEYS.some((key) => json.includes(`"${key}":"`));
}

/**
 * The definitions that `schema` refers to. Any string with a pointer counts as a reference, since a
 * discriminator's mapping has pointers without `$ref`.
 */
function namesReferredToBy(schema: unknown, tables: ReadonlySet<unknown>): string[] {
  const withoutTables = JSON.stringify(schema, (_, value: unknown) => (tables.has(value) ? null : value));
  const names: string[] = [];
  eachString(JSON.parse(withoutTables), (text) => {
    if (!text.includes('#/')) return;
    const keys = fromPointer(unescape(text.slice(text.indexOf('#/') + 1)));
    names.push(...keys.filter((_, index) => DEFINITION_KEYS.includes(keys[index - 1] ?? '')));
  });
  return names;
}
