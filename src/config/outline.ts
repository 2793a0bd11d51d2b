import { COLLECTION_STYLE, type Event, EVENT_ID, getScalarValue, parseEvents } from 'js-yaml';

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
export function outlineOf(text: string): YamlNode | undefined {
  const roots: YamlNode[] = [];
  const open: YamlNode[] = [];
  for (const event of parseEvents(text, {})) {
    if (event.type === EVENT_ID.POP) open.pop();
    const node = nodeOf(event, text);
    if (!node) continue;
    (open.at(-1)?.children ?? roots).push(node);
    if ('start' in event) open.push(node);
  }
  return roots[0];
}

function nodeOf(event: Event, text: string): YamlNode | undefined {
  switch (event.type) {
    case EVENT_ID.MAPPING:
      return {
        form: event.style === COLLECTION_STYLE.FLOW ? 'flow' : 'block',
        start: event.start,
        children: [],
      };
    case EVENT_ID.SEQUENCE:
      return { form: 'list', start: event.start, children: [] };
    case EVENT_ID.ALIAS:
      return { form: 'alias', start: event.anchorStart, children: [] };
    case EVENT_ID.SCALAR: {
      const { valueStart: start, valueEnd: end } = event;
      return { form: 'scalar', start, end, text: getScalarValue(text, event), children: [] };
    }
    default:
      return undefined;
  }
}

export interface YamlEntry {
  name: string;
  /** A list item has no key, so this is the item itself. */
  key: YamlNode;
  value: YamlNode;
}

export function entriesOf({ form, children }: YamlNode): YamlEntry[] {
  if (form === 'list')
    return children.map((item, index) => ({ name: String(index), key: item, value: item }));
  return children.flatMap((key, index) =>
    index % 2 === 0 ? { name: key.text ?? '', key, value: children[index + 1]! } : [],
  );
}
