import { LIMITS } from '../../support/limits.js';

// This parser keeps each value's position in the text. `JSON.parse` would lose that, and also the spacing and
// escapes, which cost tokens. The parser also reads Python's printed dicts and lists, since many servers
// return `str(rows)`.

export interface JsonNode {
  type: 'object' | 'array' | 'string' | 'literal';
  start: number;
  end: number;
  members: Member[];
}

export interface JsonDocument extends JsonNode {
  /** Whether it has Python's syntax, such as single quotes or `None`. */
  isPython: boolean;
}

/** An object's entry, or a list's item. */
export interface Member {
  /** The start of its key, or of its value if it has no key. */
  start: number;
  /** The key as written, with its quotes. It is empty for an item. */
  rawKey: string;
  value: JsonNode;
}

/** A document starts at the beginning of a line, or after a label such as `Result: `. */
const OPENING = /(?:^[ \t]*|[A-Za-z]: )(?=[[{])/gm;
const LINE_END = /[ \t]*$/my;
const SPACE = /[ \t\r\n]*/y;
const LITERAL = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
const PLAIN_CHARACTERS = /[ !#-[\]-\uffff]*/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;
const PYTHON_STRING = /b?'(?:[^'\\\n]|\\.){0,100000}'/y;
const PYTHON_NAME = /-?[A-Za-z_][\w.]*|<[^<>\n]{1,200}>/y;
const IN_PARENTHESES = /[^()'"\n]*/y;

/**
 * Finds the JSON objects and lists in a text. The text can be one document, one for each line, or prose with
 * JSON in it.
 */
export function findDocuments(text: string): JsonDocument[] {
  const documents: JsonDocument[] = [];
  const opening = new RegExp(OPENING);
  while (opening.test(text)) {
    const reader = new Reader(text, opening.lastIndex);
    const node = reader.value(0);
    const { isPython } = reader;
    if (node?.members.length && reader.take(LINE_END) && (!isPython || holdsRecords(node)))
      documents.push({ ...node, isPython });
    // The search resumes where the reader stopped, so even broken JSON takes linear time.
    opening.lastIndex = Math.max(reader.at, opening.lastIndex + 1);
  }
  return documents;
}

/** A bare list such as `[x]` or `['a', 'b']` is more likely to be prose or source code than data. */
function holdsRecords({ type, members }: JsonNode): boolean {
  return type === 'object' || members.every(({ value }) => value.type === 'object');
}

export function readKey({ rawKey }: Member): string {
  const isEscapedJson = rawKey.startsWith('"') && rawKey.includes('\\');
  return isEscapedJson ? (JSON.parse(rawKey) as string) : rawKey.slice(1, -1);
}

export function readSource(text: string, { start, end }: JsonNode): string {
  return text.slice(start, end);
}

class Reader {
  isPython = false;

  constructor(
    private readonly text: string,
    public at: number,
  ) {}

  value(depth: number): JsonNode | undefined {
    const start = this.at;
    const first = this.text[start];
    if (first === '{' || first === '[') return depth > LIMITS.replyDepth ? undefined : this.container(depth);
    const isRead = first === '"' ? this.string() : this.take(LITERAL) || this.pythonValue();
    const type = first === '"' || first === "'" ? 'string' : 'literal';
    return isRead ? { type, start, end: this.at, members: [] } : undefined;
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
    if (hasKey && !(this.text[start] === "'" ? this.pythonValue() : this.string())) return undefined;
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

  /** Reads a string, a name such as `None`, a tuple, or a call such as `Decimal('1.5')`. */
  private pythonValue(): boolean {
    this.isPython = true;
    if (this.take(PYTHON_STRING)) return true;
    const hasName = this.take(PYTHON_NAME);
    if (!this.character('(')) return hasName;
    for (let depth = 1; depth > 0;) {
      this.take(IN_PARENTHESES);
      if (this.character('(')) depth++;
      else if (this.character(')')) depth--;
      else if (!this.take(PYTHON_STRING) && !this.string()) return false;
    }
    return true;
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
