import { COLLECTION_STYLE, type Event, EVENT_ID, getScalarValue, parseEvents } from 'js-yaml';
import { withoutJsonTabs } from '../../../config/source.js';

/** Where a node of the config stands in its text. */
export interface Node {
  form: 'block' | 'flow' | 'scalar' | 'other';
  /** Negative for a value that was left out. */
  start: number;
  end?: number;
  /** A mapping's keys and values by turns. */
  children: Node[];
  text?: string;
}

export interface Outline {
  root: Node | undefined;
  /** The text with every scalar as x and every comment as spaces, so that only its structure is left. */
  bare: string;
}

export function outlineOf(saved: string): Outline {
  const text = withoutJsonTabs(saved);
  const document: Node = { form: 'other', start: 0, children: [] };
  const open = [document];
  let bare = '';
  for (const event of parseEvents(text, {})) {
    if (event.type === EVENT_ID.POP) open.pop();
    if (event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) continue;
    const node = nodeOf(event, text);
    open.at(-1)?.children.push(node);
    if ('start' in event) open.push(node);
    if (node.end !== undefined && node.start >= 0)
      bare += text.slice(bare.length, node.start) + 'x'.repeat(node.end - node.start);
  }
  bare = (bare + text.slice(bare.length)).replace(/(?<=^|\s)#[^\r\n]*/g, (comment) =>
    ' '.repeat(comment.length),
  );
  return { root: document.children[0], bare };
}

function nodeOf(event: Event, text: string): Node {
  if (event.type === EVENT_ID.MAPPING)
    return {
      form: event.style === COLLECTION_STYLE.FLOW ? 'flow' : 'block',
      start: event.start,
      children: [],
    };
  if (event.type !== EVENT_ID.SCALAR) return { form: 'other', start: -1, children: [] };
  const { valueStart: start, valueEnd: end } = event;
  return { form: 'scalar', start, end, children: [], text: getScalarValue(text, event) };
}

/** The offset of the brace that closes the flow mapping at `start`. */
export function closingBrace(bare: string, start: number): number {
  let at = bare.indexOf('{', start);
  for (let depth = 1; depth > 0 && at < bare.length;) {
    const character = bare[++at];
    depth += character === '{' ? 1 : character === '}' ? -1 : 0;
  }
  return at;
}
