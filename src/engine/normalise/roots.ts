import escapeRegExp from 'escape-string-regexp';
import { realPathOf } from '../../support/files.js';
import { anySpellingOf } from '../../support/spelling.js';

/** A folder whose absolute path differs between machines, and the name that stands for it. */
export interface Root {
  path: string;
  alias: string;
}

/** `/`, `\`, and either as JSON escapes it, once or more. */
const SEPARATOR = String.raw`(?:\\{1,8}/?|/)`;
/** Not in the middle of a longer path, name or URL. An escape or a colour code may come just before. */
const START = String.raw`(?<=^|[^\w.~%/\\\u00c0-\u1fff-]|\\[nrt]|\[[\d;]{0,20}m|file:(?:\\*/){1,3}|\.\.\.)`;
const END = String.raw`(?![\w\u00c0-\u1fff-]|\.\w|%[\dA-Fa-f]{2})`;
const SEGMENT = String.raw`[^\s\\/"'\x60<>|:;,*?()\[\]{}]+`;

/** Replaces machine-specific folders in a text. `isContent` spares a path that the input itself holds. */
export class RootReplacer {
  private readonly spellings: Root[];
  private readonly pattern: RegExp;

  constructor(roots: readonly Root[]) {
    const spellings = roots.flatMap(({ path, alias }) =>
      [path, realPathOf(path)].map((p) => ({ path: p, alias })),
    );
    // The root of a drive is part of every path, and says nothing about the machine.
    this.spellings = spellings
      .filter(({ path }, index) => spellings.findIndex((other) => other.path === path) === index)
      .filter(({ path }) => !/^(?:[a-z]:)?[\\/]*$/i.test(path))
      .sort((a, b) => b.path.length - a.path.length);
    const alternatives = this.spellings.map(({ path }) => `(${patternFor(path)})`).join('|') || '(?!)';
    this.pattern = new RegExp(`(?:${alternatives})${END}`, process.platform === 'win32' ? 'gi' : 'g');
  }

  isPartOfRoot(text: string): boolean {
    return this.spellings.some(({ path }) => path.includes(text));
  }

  replace(text: string, isContent: (path: string) => boolean): string {
    let replaced = '';
    let position = 0;
    for (const { start, end, alias, rest, whole } of this.pathsIn(text)) {
      if (isContent(whole)) continue;
      replaced += text.slice(position, start) + alias + rest;
      position = end;
    }
    return replaced + text.slice(position);
  }

  /** Every path under a root. `whole` is spelt one way, however the text spells it. */
  *pathsIn(
    text: string,
  ): Generator<{ start: number; end: number; alias: string; rest: string; whole: string }> {
    let position = 0;
    for (const match of text.matchAll(this.pattern)) {
      if (match.index < position || !startsPath(text, match.index)) continue;
      const { alias, path } = this.spellings[match.slice(1).findIndex((group) => group !== undefined)]!;
      const written = restOfPath(text, match.index + match[0].length, match[0]);
      const rest = written.replace(new RegExp(SEPARATOR, 'g'), '/');
      position = match.index + match[0].length + written.length;
      yield { start: match.index, end: position, alias, rest, whole: path + rest };
    }
  }
}

const PATH_START = new RegExp(START, 'y');

function startsPath(text: string, index: number): boolean {
  PATH_START.lastIndex = index;
  return PATH_START.test(text);
}

/** The path goes on with the separator that its root used: after any other, `\n` is a line break, not a folder. */
function restOfPath(text: string, index: number, root: string): string {
  const used = /\\+\/|\\+(?!\\|u[\da-f]{4})/.exec(root.replace(/^\\+\?/, ''))?.[0];
  const mixedOnWindows = /^[a-z]:\//i.test(root) ? String.raw`|\\\\|\\(?![nrt"u])` : '';
  const separator = `(?:/${used ? `|${escapeRegExp(used)}` : mixedOnWindows})`;
  const rest = new RegExp(`(?:${separator}${SEGMENT})*(?:${separator}(?=\\s|$))?`, 'y');
  rest.lastIndex = index;
  return rest.exec(text)![0];
}

function patternFor(path: string): string {
  const segments = path.split(process.platform === 'win32' ? /[\\/]+/ : /\/+/);
  if (segments.at(-1) === '') segments.pop();
  const body = segments.map(anySpellingOf).join(SEPARATOR);
  // Before a drive letter: the slash of a file URL, or the \\?\ of an extended path.
  return /^[a-z]:/i.test(path) ? String.raw`(?:\\{2,8}\?\\{1,4}|(?<=file:(?:\\*/){2})\\*/)?${body}` : body;
}
