import { parseJson } from '../../../support/json.js';
import { type JsonNode, type Member, readKey, readSource } from '../json-tree.js';
import { type Printer, type Rewrite, rewriter } from './rewrite.js';

const FEWEST_RECORDS = 3;
/** Records become a table only if this share of its cells would have a value. */
const LEAST_SHARE_FILLED = 0.75;
const QUOTED_LINE = /^"[[{"\\ ].*"$/gm;

/** Replaces each JSON string that holds JSON with the JSON itself. */
export function withoutDoubleEncoding(text: string): string {
  return withoutEncodedFields(text.replace(QUOTED_LINE, (line) => decode(line) ?? line));
}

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

export const withoutIndentation = rewriter({
  container({ type, members }, printer) {
    const parts = members.map(({ rawKey, value }) => (rawKey && `${rawKey}:`) + printer.value(value));
    return type === 'object' ? `{${parts.join(',')}}` : `[${parts.join(',')}]`;
  },
});

export const withoutEmptyFields = rewriter({
  readsPython: true,
  container: (node, printer) =>
    withoutMembers(node, printer, ({ value }) => {
      const isEmptyContainer =
        (value.type === 'object' || value.type === 'array') && value.members.length === 0;
      return isEmptyContainer || [printer.nullLiteral, '""', "''"].includes(readSource(printer.text, value));
    }),
});

/** Turns a list of records into a table: one list of keys, and then a list of values for each record. */
export const withoutRepeatedKeys = rewriter({
  readsPython: true,
  container(node, printer) {
    const records = node.members.map(({ value }) => value);
    if (node.type !== 'array' || records.length < FEWEST_RECORDS) return undefined;
    if (records.some(({ type }) => type !== 'object')) return undefined;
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
  },
});

/** Drops `$schema`, and each `title` that only repeats its property's name. Schema generators add both. */
export const withoutSchemaBoilerplate = rewriter({
  container(node, printer) {
    const isText = (member: Member, key: string) => readKey(member) === key && member.value.type === 'string';
    const bare = (name: string) => name.toLowerCase().replace(/[\s"_-]/g, '');
    const withoutTitle = (property: Member) => {
      const repeatsName = (member: Member) =>
        isText(member, 'title') && bare(readSource(printer.text, member.value)) === bare(property.rawKey);
      const schema = withoutMembers(property.value, printer, repeatsName);
      return schema === undefined ? printer.member(property) : `${property.rawKey}:${schema}`;
    };
    if (node.type !== 'object') return undefined;
    const kept = node.members.filter((member) => !isText(member, '$schema'));
    return printer.spacedLike(node, kept.map(withoutTitle));
  },
});

/** Returns undefined if nothing is dropped. */
function withoutMembers(node: JsonNode, printer: Printer, isDropped: (member: Member) => boolean) {
  if (node.type !== 'object' || !node.members.some(isDropped)) return undefined;
  const kept = node.members.flatMap((member) => (isDropped(member) ? [] : printer.member(member)));
  return printer.spacedLike(node, kept);
}
