import { unescape } from 'node:querystring';
import type { WasteCode } from '../../../report/explanation.js';
import { tally } from '../../../support/collections.js';
import type { JsonObject } from '../../../support/json.js';
import { eachString, fromPointer, isObject, parseJson, toPointer } from '../../../support/json.js';
import { type JsonNode, type Member, readKey, readSource } from '../json-tree.js';
import { type Printer, type Rewrite, rewriter } from './rewrite.js';

const FEWEST_RECORDS = 3;
/** Records become a table only if this share of its cells would have a value. */
const LEAST_SHARE_FILLED = 0.75;
const QUOTED_LINE = /^"[[{"\\ ].*"$/gm;
const DEFINITION_KEYS = ['$defs', 'definitions'];
/** These keywords map the author's own names to schemas, so a `definitions` key in one is just a name. */
const NAME_KEYS = ['properties', 'patternProperties', ...DEFINITION_KEYS];
/** These keys hold data rather than schemas, so they are not searched. */
const DATA_KEYS = ['default', 'const', 'enum', 'examples'];
/** A schema with one of these keys can be referred to by its id or anchor, so it always counts as used. */
const ANCHOR_KEYS = ['$id', '$anchor', '$dynamicAnchor'];

/** How to write a text without each kind of waste that lies in the structure of its JSON. */
export const JSON_RULES = {
  'double-encoded': (text) => withoutEncodedFields(text.replace(QUOTED_LINE, (line) => decode(line) ?? line)),
  'indented-json': rewriter({ container: compact }),
  'empty-fields': rewriter({ container: dropEmptyFields, readsPython: true }),
  'constant-fields': rewriter({ container: hoistConstants, readsPython: true }),
  'repeated-keys': rewriter({ container: tabulate, readsPython: true }),
  'schema-boilerplate': rewriter({ container: dropBoilerplate }),
  'unused-definitions': withoutUnusedDefinitions,
} satisfies Partial<Record<WasteCode, Rewrite>>;

/** Replaces each JSON string that holds JSON with the JSON itself. */
const withoutEncodedFields: Rewrite = rewriter({
  container(node, printer) {
    const decodedValues = node.members.map(({ value }) =>
      value.type === 'string' ? decode(readSource(printer.text, value)) : undefined,
    );
    if (decodedValues.every((json) => json === undefined)) return undefined;
    const parts = node.members.map((member, index) => {
      const json = decodedValues[index];
      if (json === undefined) return printer.member(member);
      return printer.text.slice(member.start, member.value.start) + withoutEncodedFields(json);
    });
    return printer.spacedLike(node, parts);
  },
});

/** The object or list that a JSON string holds, however many times it was encoded. */
function decode(source: string): string | undefined {
  const inner = parseJson(source);
  if (typeof inner !== 'string' || !/^\s*["[{]/.test(inner)) return undefined;
  const value = parseJson(inner);
  if (typeof value === 'string') return decode(inner);
  return value === undefined ? undefined : inner.trim();
}

function compact({ type, members }: JsonNode, printer: Printer): string {
  const parts = members.map(({ rawKey, value }) => (rawKey && `${rawKey}:`) + printer.value(value));
  return type === 'object' ? `{${parts.join(',')}}` : `[${parts.join(',')}]`;
}

function dropEmptyFields(node: JsonNode, printer: Printer) {
  if (node.type !== 'object') return undefined;
  return withoutMembers(node, printer, ({ value }) => {
    if (value.type === 'object' || value.type === 'array') return value.members.length === 0;
    return [printer.nullLiteral, '""', "''"].includes(readSource(printer.text, value));
  });
}

/** A list's items if they are all objects, and enough to be worth a table. */
function listRecords({ type, members }: JsonNode): JsonNode[] {
  const isList = type === 'array' && members.length >= FEWEST_RECORDS;
  return isList && members.every(({ value }) => value.type === 'object')
    ? members.map(({ value }) => value)
    : [];
}

/** The fields that have one value in every record of a list, as its first record has them. */
function findConstants(node: JsonNode, { text }: Printer): Member[] {
  const records = listRecords(node);
  const asWritten = ({ start, value }: Member) => text.slice(start, value.end);
  const uses = tally(records.flatMap(({ members }) => [...new Set(members.map(asWritten))]));
  return (records[0]?.members ?? []).filter((member) => uses.get(asWritten(member)) === records.length);
}

/** Gives the constant fields once, before the list, so that no information is lost. */
function hoistConstants(node: JsonNode, printer: Printer) {
  const constants = findConstants(node, printer);
  if (constants.length === 0) return undefined;
  const keys = new Set(constants.map(({ rawKey }) => rawKey));
  const records = node.members.map(({ value }) =>
    withoutMembers(value, printer, ({ rawKey }) => keys.has(rawKey))!,
  );
  const shared = constants.map((member) => printer.member(member)).join(',');
  return `{"each":{${shared}},"items":${printer.spacedLike(node, records)}}`;
}

/** The pointers of a text's constant fields, the longest fields first. */
export function listConstantFields(text: string): string[] {
  const sizes = new Map<string, number>();
  const container = (node: JsonNode, printer: Printer) => {
    for (const member of findConstants(node, printer)) {
      const list = printer.findPath(node).map((key) => (typeof key === 'number' ? '*' : key));
      const size = (member.value.end - member.start) * node.members.length;
      sizes.set(toPointer([...list, '*', readKey(member)]), size);
    }
    return undefined;
  };
  rewriter({ container, readsPython: true })(text);
  return [...sizes.keys()].sort((a, b) => sizes.get(b)! - sizes.get(a)!);
}

/** Drops the fields and items at these pointers, in which `*` is every index. It adds each that it finds to `found`. */
export function withoutPointers(pointers: readonly string[], found: Set<string>): Rewrite {
  const wanted = pointers.map((pointer) => ({ pointer, keys: fromPointer(pointer) }));
  const fits = (key: string, step: string | number | undefined) =>
    key === String(step) || (key === '*' && typeof step === 'number');
  const container = (node: JsonNode, printer: Printer) =>
    withoutMembers(node, printer, (member, index) => {
      const path = [...printer.findPath(node), node.type === 'array' ? index : readKey(member)];
      const hits = wanted.filter(
        ({ keys }) => keys.length === path.length && keys.every((key, at) => fits(key, path[at])),
      );
      for (const { pointer } of hits) found.add(pointer);
      return hits.length > 0;
    });
  return rewriter({ container, readsPython: true });
}

/** Turns a list of records into a table: one list of keys, and then a list of values for each record. */
function tabulate(node: JsonNode, printer: Printer) {
  const records = listRecords(node);
  const keys = records.flatMap(({ members }) => members.map(({ rawKey }) => rawKey));
  const columns = [...new Set(keys)];
  if (keys.length === 0 || keys.length < columns.length * records.length * LEAST_SHARE_FILLED)
    return undefined;
  const rows = records.map((record) => {
    const cells = new Map(record.members.map(({ rawKey, value }) => [rawKey, printer.value(value)]));
    const values = columns.map((key) => cells.get(key) ?? printer.nullLiteral);
    return printer.spacedLike(record, values, '[]');
  });
  return printer.spacedLike(node, [`[${columns.join(',')}]`, ...rows]);
}

/** Drops `$schema`, and each `title` that only repeats its property's name. Schema generators add both. */
function dropBoilerplate(node: JsonNode, printer: Printer) {
  if (node.type !== 'object') return undefined;
  const isText = (member: Member, key: string) => readKey(member) === key && member.value.type === 'string';
  const bare = (name: string) => name.toLowerCase().replace(/[\s"_-]/g, '');
  const withoutTitle = (property: Member) => {
    const repeatsName = (member: Member) =>
      isText(member, 'title') && bare(readSource(printer.text, member.value)) === bare(property.rawKey);
    const schema = withoutMembers(property.value, printer, repeatsName);
    return schema === undefined ? printer.member(property) : `${property.rawKey}:${schema}`;
  };
  const kept = node.members.filter((member) => !isText(member, '$schema'));
  return printer.spacedLike(node, kept.map(withoutTitle));
}

/** Returns undefined if nothing is dropped. */
function withoutMembers(
  node: JsonNode,
  printer: Printer,
  isDropped: (member: Member, at: number) => boolean,
) {
  const kept = node.members.filter((member, index) => !isDropped(member, index));
  return kept.length < node.members.length ? printer.spacedLike(node, kept.map(printer.member)) : undefined;
}

/** Drops each entry of `$defs` or `definitions` that no reference reaches. `text` is compact JSON. */
function withoutUnusedDefinitions(text: string): string {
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

function findHolders(schema: unknown): { schema: JsonObject; key: string; definitions: JsonObject }[] {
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
