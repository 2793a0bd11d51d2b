import type { KeyPath } from '../../../support/json.js';
import type { JsonDocument, JsonNode, Member } from '../json-tree.js';
import { findDocuments, readKey, readSource } from '../json-tree.js';

export type Rewrite = (text: string) => string;

/** Helps a rule to print an object or a list. What the rule leaves alone is printed exactly as written. */
export interface Printer {
  text: string;
  nullLiteral: 'null' | 'None';
  /** The keys and indexes from the top of the document down to an object or a list. */
  findPath(node: JsonNode): KeyPath;
  value(node: JsonNode): string;
  /** Prints a member with its key. */
  member: (member: Member) => string;
  /** Joins `parts` with the spacing that `node` has between its members, by default inside its brackets. */
  spacedLike(node: JsonNode, parts: readonly string[], brackets?: '[]'): string;
}

interface Rules {
  /** Rewrites the text outside JSON, and the value of each JSON string. */
  prose?: Rewrite;
  /** Rewrites an object or a list that is not empty. It returns undefined to leave the node unchanged. */
  container?: (node: JsonNode, printer: Printer) => string | undefined;
  /** Whether `container` also applies to Python's printed dicts and lists, such as `[{'id': None}]`. */
  readsPython?: boolean;
}

/** Builds a rewrite from `rules`. It also applies to the text inside each JSON string, at any depth. */
export function rewriter(rules: Rules): Rewrite {
  const { prose = (text) => text } = rules;
  const rewrite: Rewrite = (text) => {
    let [written, at] = ['', 0];
    for (const document of findDocuments(text)) {
      if (document.isPython && !rules.readsPython) continue;
      const printer = createPrinter(text, document, rules, rewrite);
      written += prose(text.slice(at, document.start)) + printer.value(document);
      at = document.end;
    }
    return written + prose(text.slice(at));
  };
  return rewrite;
}

function mapPaths(node: JsonNode, path: KeyPath = [], paths = new Map<JsonNode, KeyPath>()) {
  node.members.forEach((member, index) => {
    if (member.value.members.length > 0)
      mapPaths(member.value, [...path, node.type === 'array' ? index : readKey(member)], paths);
  });
  return paths.set(node, path);
}

function createPrinter(
  text: string,
  document: JsonDocument,
  { container }: Rules,
  rewrite: Rewrite,
): Printer {
  const { isPython } = document;
  let paths: Map<JsonNode, KeyPath> | undefined;
  const string = (source: string) => {
    const value = JSON.parse(source) as string;
    const changed = rewrite(value);
    return changed === value ? source : JSON.stringify(changed);
  };
  const asWritten = (node: JsonNode) => {
    let [written, at] = ['', node.start];
    for (const { value } of node.members) {
      written += text.slice(at, value.start) + printer.value(value);
      at = value.end;
    }
    return written + text.slice(at, node.end);
  };
  const printer: Printer = {
    text,
    nullLiteral: isPython ? 'None' : 'null',
    findPath: (node) => (paths ??= mapPaths(document)).get(node)!,
    value(node) {
      if (node.type === 'string' && !isPython) return string(readSource(text, node));
      return (node.members.length > 0 ? container?.(node, printer) : undefined) ?? asWritten(node);
    },
    member: ({ start, value }) => text.slice(start, value.start) + printer.value(value),
    spacedLike({ type, start, end, members }, parts, asList) {
      const brackets = asList ?? (type === 'object' ? '{}' : '[]');
      const [first, second] = members;
      if (!first || parts.length === 0) return brackets;
      const lead = text.slice(start + 1, first.start);
      const separator = second ? text.slice(first.value.end, second.start) : `,${lead}`;
      const trail = text.slice(members.at(-1)!.value.end, end - 1);
      return brackets[0] + lead + parts.join(separator) + trail + brackets[1];
    },
  };
  return printer;
}
