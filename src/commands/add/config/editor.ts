import { listEntries, parseOutline, type YamlNode } from '../../../config/outline.js';
import { withoutJsonTabs } from '../../../config/source.js';
import { blockLines, type Entry, flowLines } from './entry.js';

// Both functions edit the text directly, to keep the user's comments and layout. They return undefined if
// they cannot edit the section, for example because it is a YAML alias.

/**
 * Appends entries to a top-level section, creating it if needed. If `section` is undefined, they go at the
 * top level.
 */
export function withEntries(
  text: string,
  section: string | undefined,
  entries: readonly Entry[],
): string | undefined {
  return entries.length === 0 ? text : new Editor(text).add(section, entries);
}

export function withoutEntries(text: string, section: string, keys: readonly string[]): string | undefined {
  return keys.reduce<string | undefined>((rest, key) => rest && new Editor(rest).remove(section, key), text);
}

class Editor {
  private readonly root: YamlNode | undefined;
  /** The text with scalars overwritten by "x" and comments by spaces. Offsets are the same as in `text`. */
  private readonly bare: string;
  private readonly eol: string;

  constructor(private readonly text: string) {
    this.root = parseOutline(withoutJsonTabs(text));
    this.bare = structureOf(text, this.root);
    this.eol = /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
  }

  add(section: string | undefined, entries: readonly Entry[]): string | undefined {
    const { root } = this;
    if (!root) return undefined;
    const { value, limit } =
      section === undefined ? { value: root, limit: this.documentEnd() } : this.find(section);
    if (value?.form === 'flow') return this.intoFlow(value, entries);
    if (value?.form === 'alias' || value?.form === 'list') return undefined;

    if (root.form === 'flow') {
      if (value) return withEntries(this.splice(value.start, '{}', value.end), section, entries);
      return withEntries(this.intoFlow(root, [{ key: section!, value: {} }]), section, entries);
    }
    const margin = this.indentAt(root.children[0]!.start);
    const indent = value?.form === 'block' ? this.indentAt(value.children[0]!.start) : `${margin}  `;
    const lines = entries.flatMap((entry) => blockLines(entry)).map((line) => indent + line);
    if (!value) return this.afterBlock(limit, margin, ['', `${margin}${section}:`, ...lines]);
    // The section's value is `null` or `~`. Remove that, and try again.
    if (value.text) return withEntries(this.splice(value.start, '', value.end), section, entries);
    return this.afterBlock(limit, margin, lines);
  }

  remove(section: string, name: string): string | undefined {
    const { value: mapping, limit } = this.find(section);
    const entries = mapping ? listEntries(mapping) : [];
    const index = entries.findIndex((entry) => entry.name === name);
    if (!mapping || index < 0) return undefined;
    const [start, next] = [index, index + 1].map((at) => entries[at] && this.keyStart(entries[at].key));
    if (mapping.form === 'block') {
      const end = this.endOfLastLine(next === undefined ? limit : this.lineStart(next));
      return this.splice(this.lineStart(start!), '', end);
    }
    if (next !== undefined) return this.splice(start!, '', next);
    // JSON allows no comma after the last entry.
    const before = this.bare.slice(0, start).replace(/,?\s*$/, '').length;
    return this.splice(before, '', this.bare.slice(0, this.closingBrace(mapping)).trimEnd().length);
  }

  /**
   * Finds a top-level section's value. `limit` is the offset of the next section, or of the document's end.
   */
  private find(section: string): { value: YamlNode | undefined; limit: number } {
    const entries = this.root ? listEntries(this.root) : [];
    const index = entries.findIndex(({ name }) => name === section);
    const [entry, next] = index < 0 ? [] : entries.slice(index);
    return { value: entry?.value, limit: next ? this.lineStart(next.key.start) : this.documentEnd() };
  }

  /** Inserts after the last value before `limit`, and after the comments that are indented below that value. */
  private afterBlock(limit: number, margin: string, lines: readonly string[]): string {
    const end = this.endOfLastLine(limit);
    const comments = new RegExp(`^(?:${margin} +#[^\\r\\n]*(?:\\r\\n?|\\n|$))*`);
    const at = end + comments.exec(this.text.slice(end, limit))![0].length;
    const opening = /[\r\n]/.test(this.text[at - 1]!) ? '' : this.eol;
    return this.splice(at, opening + lines.map((line) => line + this.eol).join(''));
  }

  private intoFlow(mapping: YamlNode, entries: readonly Entry[]): string {
    const { bare, eol, text } = this;
    const close = this.closingBrace(mapping);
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
    // Inside a block mapping, YAML requires even the closing brace to be indented.
    const closing = /[\r\n]/.test(text.slice(at, close))
      ? ''
      : eol + margin + (this.root!.form === 'flow' ? '' : unit);
    return text.slice(0, last) + comma + text.slice(last, at) + added + closing + text.slice(at);
  }

  private closingBrace({ start }: YamlNode): number {
    const { bare } = this;
    let at = bare.indexOf('{', start);
    for (let depth = 1; depth > 0 && at < bare.length;) {
      const character = bare[++at];
      depth += character === '{' ? 1 : character === '}' ? -1 : 0;
    }
    return at;
  }

  /** The offset of a key, including its opening quote if it has one. */
  private keyStart({ start }: YamlNode): number {
    return /["']/.test(this.bare[start - 1] ?? '') ? start - 1 : start;
  }

  /** The end of the last line before `limit` that is neither blank nor only a comment. */
  private endOfLastLine(limit: number): number {
    const last = this.bare.slice(0, limit).trimEnd().length - 1;
    return last + /^[^\r\n]*(?:\r\n?|\n|$)/.exec(this.text.slice(last, limit))![0].length;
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

function structureOf(text: string, root: YamlNode | undefined): string {
  let bare = '';
  const visit = ({ start, end, children }: YamlNode) => {
    if (end !== undefined && start >= 0) bare += text.slice(bare.length, start) + 'x'.repeat(end - start);
    children.forEach(visit);
  };
  if (root) visit(root);
  return (bare + text.slice(bare.length)).replace(/(?<=^|\s)#[^\r\n]*/g, (comment) =>
    ' '.repeat(comment.length),
  );
}
