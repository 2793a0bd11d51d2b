import { findNodeAtLocation, parseTree, visit } from 'jsonc-parser/lib/esm/main.js';
import { conflictMarkerLine, type Source } from '../../config/source.js';
import { LIMITS } from '../../support/limits.js';

/** A pinned value can be as deep as a reply, and the baseline adds a few levels around it. */
const DEEPEST = LIMITS.replyDepth + 8;

/** Why a text is not the JSON that `bless` writes. `message` completes a sentence that starts with "the baseline". */
export class SyntaxFault extends Error {
  constructor(
    message: string,
    readonly line: number,
  ) {
    super(message);
  }
}

/** Reads strict JSON, so that every pinned value comes back as it was. Throws a `SyntaxFault`. */
export function parseJsonSource(name: string, text: string): Source {
  const conflict = conflictMarkerLine(text);
  if (conflict) throw new SyntaxFault('has a merge conflict marker', conflict);
  if (text.trim() === '') throw new SyntaxFault('is empty', 1);
  requireValidJson(text);

  let tree: ReturnType<typeof parseTree>;
  const lineOf: Source['lineOf'] = (path) => {
    const node = findNodeAtLocation((tree ??= parseTree(text))!, [...path]);
    return node ? text.slice(0, node.offset).split('\n').length : lineOf(path.slice(0, -1));
  };
  return { name, text, value: JSON.parse(text), lineOf };
}

/**
 * Throws on bad syntax and on duplicate keys, which a careless merge can leave. `JSON.parse` would accept
 * duplicates, and would not give a line number.
 */
function requireValidJson(text: string): void {
  const openKeys: Set<string>[] = [];
  const open = (_offset: number, _length: number, line: number) => {
    if (openKeys.push(new Set()) > DEEPEST) throw new SyntaxFault('is nested too deeply', line + 1);
  };
  const close = () => void openKeys.pop();
  const onObjectProperty = (key: string, _offset: number, _length: number, line: number) => {
    const keys = openKeys.at(-1)!;
    if (keys.has(key)) throw new SyntaxFault(`has the duplicate key ${JSON.stringify(key)}`, line + 1);
    keys.add(key);
  };
  const onError = (_code: number, offset: number, length: number, line: number) => {
    const isAtEnd = openKeys.length > 0 && offset + length >= text.trimEnd().length && text[offset] !== '}';
    throw new SyntaxFault(isAtEnd ? 'is truncated: its JSON stops short' : 'is not valid JSON', line + 1);
  };
  const nesting = { onObjectBegin: open, onArrayBegin: open, onObjectEnd: close, onArrayEnd: close };
  visit(text, { ...nesting, onObjectProperty, onError }, { disallowComments: true });
}
