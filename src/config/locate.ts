import { EVENT_ID, getScalarValue, parseEvents } from 'js-yaml';
import { backslashesToSlashes } from '../support/files.js';
import type { KeyPath } from '../support/json.js';

interface Place {
  line: number;
  children?: Map<string, Place>;
}

interface OpenCollection {
  place: Place;
  isMapping: boolean;
  /** In a mapping, the key whose value comes next. */
  key?: Place;
}

/** Finds the line of a key, or of its nearest ancestor. The text is only walked once a line is wanted. */
export function lineFinder(text: string): (path: KeyPath) => number {
  let root: Place | undefined;
  return (path) => {
    let place = (root ??= placesIn(text));
    for (const key of path) {
      const child: Place | undefined = place.children?.get(backslashesToSlashes(String(key)));
      if (!child) break;
      place = child;
    }
    return place.line;
  };
}

function placesIn(text: string): Place {
  const root: Place = { line: 1 };
  const open: OpenCollection[] = [];
  const lineAt = lineCounter(text);
  const addChild = (parent: Place, key: string, offset: number) => {
    const place: Place = { line: lineAt(offset) };
    (parent.children ??= new Map()).set(backslashesToSlashes(key), place);
    return place;
  };

  for (const event of parseEvents(text, {})) {
    if (event.type === EVENT_ID.DOCUMENT) continue;
    if (event.type === EVENT_ID.POP) {
      open.pop();
      continue;
    }
    const offset =
      'start' in event ? event.start : 'valueStart' in event ? event.valueStart : event.anchorStart;
    const parent = open.at(-1);
    let place = root;
    if (parent?.key) [place, parent.key] = [parent.key, undefined];
    else if (parent?.isMapping) {
      const key = event.type === EVENT_ID.SCALAR ? getScalarValue(text, event) : '';
      place = parent.key = addChild(parent.place, key, offset);
    } else if (parent) place = addChild(parent.place, String(parent.place.children?.size ?? 0), offset);
    if ('start' in event) open.push({ place, isMapping: event.type === EVENT_ID.MAPPING });
  }
  return root;
}

/** Lines of offsets that come in rising order. */
function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let position = 0;
  return (offset) => {
    for (; position < offset; position++) if (text[position] === '\n') line++;
    return line;
  };
}
