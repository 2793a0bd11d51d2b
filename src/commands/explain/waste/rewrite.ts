import { jsonDocumentsIn, type JsonNode, type Member, sourceOf } from '../json-tree.js';

export type Rewrite = (text: string) => string;

/** What a rule may use to rewrite an object or a list. Whatever it leaves alone keeps its spelling. */
export interface Printer {
  text: string;
  value(node: JsonNode): string;
  /** With its key. */
  member(member: Member): string;
  /** Puts parts between brackets, spaced as the members of `node` are. */
  spacedLike(node: JsonNode, parts: readonly string[], brackets: '{}' | '[]'): string;
}

interface Rules {
  /** For what is not JSON, and for the value of each JSON string. */
  prose?: Rewrite;
  /** For an object or a list with members. Undefined leaves it as it is. */
  container?: (node: JsonNode, printer: Printer) => string | undefined;
}

/** Applies rules to a text, to the JSON in it, and to the text and JSON inside that JSON's strings. */
export function rewriter(rules: Rules): Rewrite {
  const { prose = (text) => text } = rules;
  const rewrite: Rewrite = (text) => {
    const printer = printerFor(text, rules, rewrite);
    let [written, at] = ['', 0];
    for (const document of jsonDocumentsIn(text)) {
      written += prose(text.slice(at, document.start)) + printer.value(document);
      at = document.end;
    }
    return written + prose(text.slice(at));
  };
  return rewrite;
}

function printerFor(text: string, { container }: Rules, rewrite: Rewrite): Printer {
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
    value(node) {
      if (node.type === 'string') return string(sourceOf(text, node));
      return (node.members.length > 0 ? container?.(node, printer) : undefined) ?? asWritten(node);
    },
    member: ({ start, value }) => text.slice(start, value.start) + printer.value(value),
    spacedLike({ start, end, members }, parts, brackets) {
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
