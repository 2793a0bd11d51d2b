import { LIMITS } from '../../support/limits.js';

// JSON as it was written. `JSON.parse` forgets offsets, spacing, escapes and long numbers, which are the cost.

export interface JsonNode {
  type: 'object' | 'array' | 'string' | 'literal';
  start: number;
  end: number;
  members: Member[];
}

/** An object's entry, or a list's item. */
export interface Member {
  /** Of its key, where it has one. */
  start: number;
  /** As written, with its quotes. Empty for an item. */
  rawKey: string;
  value: JsonNode;
}

/** A document opens a line, or follows a label such as `Result: `. */
const OPENING = /(?:^[ \t]*|[A-Za-z]: )(?=[[{])/gm;
const LINE_END = /[ \t]*$/my;
const SPACE = /[ \t\r\n]*/y;
const LITERAL = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
const PLAIN_CHARACTERS = /[ !#-[\]-\uffff]*/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;

/** The JSON objects and lists that stand in a text: the whole of it, one a line, or some among prose. */
export function jsonDocumentsIn(text: string): JsonNode[] {
  const documents: JsonNode[] = [];
  const opening = new RegExp(OPENING);
  while (opening.test(text)) {
    const reader = new Reader(text, opening.lastIndex);
    const node = reader.value(0);
    if (node?.members.length && reader.take(LINE_END)) documents.push(node);
    // Nothing is read twice, so broken JSON takes linear time too.
    opening.lastIndex = Math.max(reader.at, opening.lastIndex + 1);
  }
  return documents;
}

export function keyOf({ rawKey }: Member): string {
  return rawKey.includes('\\') ? (JSON.parse(rawKey) as string) : rawKey.slice(1, -1);
}

export function sourceOf(text: string, { start, end }: JsonNode): string {
  return text.slice(start, end);
}

class Reader {
  constructor(
    private readonly text: string,
    public at: number,
  ) {}

  value(depth: number): JsonNode | undefined {
    const start = this.at;
    const first = this.text[start];
    if (first === '{' || first === '[') return depth > LIMITS.replyDepth ? undefined : this.container(depth);
    const isRead = first === '"' ? this.string() : this.take(LITERAL);
    return isRead
      ? { type: first === '"' ? 'string' : 'literal', start, end: this.at, members: [] }
      : undefined;
  }

  take(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    const isFound = pattern.test(this.text);
    if (isFound) this.at = pattern.lastIndex;
    return isFound;
  }

  private container(depth: number): JsonNode | undefined {
    const start = this.at++;
    const type = this.text[start] === '{' ? 'object' : 'array';
    const members: Member[] = [];
    while (!this.punctuation(type === 'object' ? '}' : ']')) {
      if (members.length > 0 && !this.punctuation(',')) return undefined;
      const member = this.member(type === 'object', depth);
      if (!member) return undefined;
      members.push(member);
    }
    return { type, start, end: this.at, members };
  }

  private member(hasKey: boolean, depth: number): Member | undefined {
    this.take(SPACE);
    const start = this.at;
    if (hasKey && !this.string()) return undefined;
    const rawKey = this.text.slice(start, this.at);
    if (hasKey && !this.punctuation(':')) return undefined;
    this.take(SPACE);
    const value = this.value(depth + 1);
    return value && { start, rawKey, value };
  }

  private string(): boolean {
    if (!this.character('"')) return false;
    do this.take(PLAIN_CHARACTERS);
    while (this.take(ESCAPE));
    return this.character('"');
  }

  private punctuation(mark: string): boolean {
    this.take(SPACE);
    return this.character(mark);
  }

  private character(mark: string): boolean {
    const isFound = this.text[this.at] === mark;
    if (isFound) this.at++;
    return isFound;
  }
}
