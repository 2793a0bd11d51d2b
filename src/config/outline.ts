import { COLLECTION_STYLE, type Event, EVENT_ID, getScalarValue, parseEvents } from 'js-yaml';
import { backslashesToSlashes } from '../support/files.js';
import type { KeyPath } from '../support/json.js';

/** A node of a YAML document, and where it stands in the text. */
export interface YamlNode {
  form: 'block' | 'flow' | 'list' | 'scalar' | 'alias';
  /** The offset in the text. It is negative for an omitted value, as in `key:`. */
  start: number;
  /** Only a scalar has `end` and `text`. */
  end?: number;
  text?: string;
  /** A list's items, or a mapping's keys and values alternately. */
  children: YamlNode[];
}

/** The root of the text's first document, or undefined if the text is empty. */
export function parseOutline(text: string): YamlNode | undefined {
  const roots: YamlNode[] = [];
  const open: YamlNode[] = [];
  for (const event of parseEvents(text, {})) {
    if (event.type === EVENT_ID.POP) open.pop();
    const found = toNode(event, text);
    if (!found) continue;
    const node = { ...found, children: [] };
    (open.at(-1)?.children ?? roots).push(node);
    if ('start' in event) open.push(node);
  }
  return roots[0];
}

function toNode(event: Event, text: string): Omit<YamlNode, 'children'> | undefined {
  if (event.type === EVENT_ID.MAPPING)
    return { form: event.style === COLLECTION_STYLE.FLOW ? 'flow' : 'block', start: event.start };
  if (event.type === EVENT_ID.SEQUENCE) return { form: 'list', start: event.start };
  if (event.type === EVENT_ID.ALIAS) return { form: 'alias', start: event.anchorStart };
  if (event.type !== EVENT_ID.SCALAR) return undefined;
  return { form: 'scalar', start: event.valueStart, end: event.valueEnd, text: getScalarValue(text, event) };
}

/** A list item has no key, so its `key` is the item itself. */
export function listEntries({
  form,
  children,
}: YamlNode): { name: string; key: YamlNode; value: YamlNode }[] {
  if (form === 'list')
    return children.map((item, index) => ({ name: String(index), key: item, value: item }));
  return children.flatMap((key, index) =>
    index % 2 === 0 ? { name: key.text ?? '', key, value: children[index + 1]! } : [],
  );
}

/** Finds the line of a key, or of its nearest ancestor. The text is not parsed until a line is asked for. */
export function lineFinder(text: string): (path: KeyPath) => number {
  let lines: Map<string, number> | undefined;
  const findLine = (path: KeyPath): number =>
    path.length === 0 ? 1 : ((lines ??= indexLines(text)).get(joinPath(path)) ?? findLine(path.slice(0, -1)));
  return findLine;
}

const joinPath = (path: KeyPath) => backslashesToSlashes(path.join('\0'));

function indexLines(text: string): Map<string, number> {
  const lines = new Map<string, number>();
  let [line, offset] = [1, 0];
  const visit = (node: YamlNode | undefined, path: KeyPath): void => {
    for (const { name, key, value } of node ? listEntries(node) : []) {
      for (; offset < key.start; offset++) if (text[offset] === '\n') line++;
      lines.set(joinPath([...path, name]), line);
      visit(value, [...path, name]);
    }
  };
  visit(parseOutline(text), []);
  return lines;
}
