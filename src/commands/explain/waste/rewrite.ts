import { documentsIn, jsonDocumentsIn, type JsonNode, type Member, sourceOf } from '../json-tree.js';

export type Rewrite = (text: string) => string;

/** What a rule may use to rewrite an object or a list. Whatever it leaves alone keeps its spelling. */
export interface Printer {
  text: string;
  /** How the document spells a missing value. */
  nothing: 'null' | 'None';
  value(node: JsonNode): string;
  /** Prints the key too. */
  member(member: Member): string;
  /** Puts parts between brackets, spaced as the members of `node` are. */
  spacedLike(node: JsonNode, parts: readonly string[], brackets: '{}' | '[]'): string;
}

interface Rules {
  /** Rewrites what is not JSON, and the value of each JSON string. */
  prose?: Rewrite;
  /** Rewrites an object or a list that has members. Undefined leaves it as it is. */
  container?: (node: JsonNode, printer: Printer) => string | undefined;
  /** Whether `container` also applies to records as Python prints them. */
  readsPython?: boolean;
}

/** Applies rules to a text, to the JSON in it, and to the text and JSON inside that JSON's strings. */
export function rewriter(rules: Rules): Rewrite {
  const { prose = (text) => text } = rules;
  const rewrite: Rewrite = (text) => {
    let [written, at] = ['', 0];
    for (const document of rules.readsPython ? documentsIn(text) : jsonDocumentsIn(text)) {
      const printer = printerFor(text, document.isPython, rules, rewrite);
      written += prose(text.slice(at, document.start)) + printer.value(document);
      at = document.end;
    }
    return written + prose(text.slice(at));
  };
  return rewrite;
}

function printerFor(text: string, isPython: boolean, { container }: Rules, rewrite: Rewrite): Printer {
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
    nothing: isPython ? 'None' : 'null',
    value(node) {
      if (node.type === 'string' && !isPython) return string(sourceOf(text, node));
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
