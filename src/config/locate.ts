import { backslashesToSlashes } from '../support/files.js';
import type { KeyPath } from '../support/json.js';
import { entriesOf, outlineOf, type YamlNode } from './outline.js';

interface Position {
  line: number;
  children: Map<string, Position>;
}

/** Finds the line of a key, or of its nearest ancestor. The text is not parsed until a line is asked for. */
export function lineFinder(text: string): (path: KeyPath) => number {
  let root: Position | undefined;
  return (path) => {
    let position = (root ??= positionOf(1, outlineOf(text), lineCounter(text)));
    for (const key of path) {
      const child: Position | undefined = position.children.get(backslashesToSlashes(String(key)));
      if (!child) break;
      position = child;
    }
    return position.line;
  };
}

function positionOf(line: number, node: YamlNode | undefined, lineAt: (offset: number) => number): Position {
  const children = (node ? entriesOf(node) : []).map(
    ({ name, key, value }) =>
      [backslashesToSlashes(name), positionOf(lineAt(key.start), value, lineAt)] as const,
  );
  return { line, children: new Map(children) };
}

/** Returns a function from an offset to its line number. It must be called with rising offsets. */
function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let counted = 0;
  return (offset) => {
    for (; counted < offset; counted++) if (text[counted] === '\n') line++;
    return line;
  };
}
