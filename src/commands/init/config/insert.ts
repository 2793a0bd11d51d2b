import { blockLines, type Entry, flowLines } from './entry.js';
import { closingBrace, type Node, outlineOf } from './outline.js';

/**
 * Adds entries at the end of a top-level section, or adds the section. No other character changes, but for a
 * `null` that stood in the section's place. Undefined where the section is not written out, as with an alias.
 */
export function withEntries(text: string, section: string, entries: readonly Entry[]): string | undefined {
  return entries.length === 0 ? text : new Editor(text).add(section, entries);
}

class Editor {
  private readonly root: Node | undefined;
  private readonly bare: string;
  private readonly eol: string;

  constructor(private readonly text: string) {
    ({ root: this.root, bare: this.bare } = outlineOf(text));
    this.eol = /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
  }

  add(section: string, entries: readonly Entry[]): string | undefined {
    const { root } = this;
    if (!root) return undefined;
    const index = root.children.findIndex((node, at) => at % 2 === 0 && node.text === section);
    const [key, value, next] = index < 0 ? [] : root.children.slice(index);
    if (value?.form === 'flow') return this.intoFlow(value, entries);
    if (value?.form === 'other') return undefined;

    if (root.form === 'flow') {
      if (value) return withEntries(this.splice(value.start, '{}', value.end), section, entries);
      return withEntries(this.intoFlow(root, [{ key: section, value: {} }]), section, entries);
    }
    const margin = this.indentAt(root.children[0]!.start);
    const indent = value?.form === 'block' ? this.indentAt(value.children[0]!.start) : `${margin}  `;
    const lines = entries.flatMap((entry) => blockLines(entry)).map((line) => indent + line);
    if (!key || !value)
      return this.afterBlock(this.documentEnd(), margin, ['', `${margin}${section}:`, ...lines]);
    if (value.text) return withEntries(this.splice(value.start, '', value.end), section, entries);
    return this.afterBlock(next ? this.lineStart(next.start) : this.documentEnd(), margin, lines);
  }

  /** After the last thing before `limit`, and after the comments that are indented below it. */
  private afterBlock(limit: number, margin: string, lines: readonly string[]): string {
    const last = this.bare.slice(0, limit).trimEnd().length - 1;
    const rest = new RegExp(`^[^\\r\\n]*(?:\\r\\n?|\\n|$)(?:${margin} +#[^\\r\\n]*(?:\\r\\n?|\\n|$))*`);
    const at = last + rest.exec(this.text.slice(last, limit))![0].length;
    const opening = /[\r\n]/.test(this.text[at - 1]!) ? '' : this.eol;
    return this.splice(at, opening + lines.map((line) => line + this.eol).join(''));
  }

  private intoFlow(mapping: Node, entries: readonly Entry[]): string {
    const { bare, eol, text } = this;
    const close = closingBrace(bare, mapping.start);
    const last = bare.slice(0, close).trimEnd().length;
    const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
    const margin = this.indentAt(mapping.start);
    const added = entries
      .map((entry) =>
        flowLines(entry, unit)
          .map((line) => eol + margin + unit + line)
          .join(''),
      )
      .join(',');
    const comma = /[{,]/.test(bare[last - 1]!) ? '' : ',';
    // A comment after the last value stays on that value's line.
    const at = text.slice(0, close).trimEnd().length;
    // Inside a block mapping, YAML wants even the closing brace indented.
    const closing = /[\r\n]/.test(text.slice(at, close))
      ? ''
      : eol + margin + (this.root!.form === 'flow' ? '' : unit);
    return text.slice(0, last) + comma + text.slice(last, at) + added + closing + text.slice(at);
  }

  private documentEnd(): number {
    return /^\.\.\.\s*$/m.exec(this.bare)?.index ?? this.text.length;
  }

  private lineStart(offset: number): number {
    return Math.max(this.text.lastIndexOf('\n', offset - 1), this.text.lastIndexOf('\r', offset - 1)) + 1;
  }

  private indentAt(offset: number): string {
    return /^[ \t]*/.exec(this.text.slice(this.lineStart(offset), offset))![0];
  }

  private splice(start: number, inserted: string, end = start): string {
    return this.text.slice(0, start) + inserted + this.text.slice(end);
  }
}
