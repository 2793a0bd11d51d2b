import escapeRegExp from 'escape-string-regexp';
import { realPathOf } from '../../support/files.js';
import { anyNestedSpellingOf, anySpellingOf } from '../../support/spelling.js';

/** A folder whose absolute path differs between machines, and the name that stands for it. */
export interface Root {
  path: string;
  alias: string;
}

export const PROJECT_ALIAS = '/project';

interface Spelling extends Root {
  isDistinctive: boolean;
  /** Matches a word that every spelling of the root holds. */
  keyword: RegExp;
}

interface FoundPath {
  start: number;
  end: number;
  /** The path under its root's alias. */
  replacement: string;
  root: string;
  /** The root and what follows it, spelt one way however the text spells it. */
  whole: string;
}

/** `/`, `\`, and either as JSON escapes it, once or more. */
const SEPARATOR = String.raw`(?:\\{1,8}/?|/)`;
/** A separator in a URL's query, in a script's string or in HTML. */
const ENCODED_SEPARATOR = String.raw`%(?:25){0,3}(?:2[fF]|5[cC])|\\{1,4}u002[fF]|&#(?:x2[fF]|47);`;
const SEGMENT = String.raw`[^\s\\/"'\x60<>|:;,*?()\[\]{}]+`;
const NAME_GOES_ON = String.raw`[\w\u00c0-\u1fff-]|\.\w`;

/** What may come before a path: anything but a part of a longer path, name or URL. */
const STARTS = [
  String.raw`^|[^\w.~%/\\\u00c0-\u1fff-]`,
  String.raw`\\[nrt]|\[[\d;]{0,20}m`, // An escape or a colour code.
  String.raw`file:(?:\\*/){1,3}|\.\.\.`,
];
const EMBEDDED_STARTS = [
  String.raw`\\(?:u[\da-fA-F]{4}|x[\da-fA-F]{2}|[0-7]{1,3}|[abefv])`, // Any other escape.
  String.raw`%(?:25){0,3}(?!2[fF]|5[cC])[0-7][\da-fA-F]`, // A percent-encoded character.
  String.raw`(?:^|[^\w-]|\\[nrt])(?:-+|-[A-Za-z])`, // A diff's removed line, or a flag such as -I.
  String.raw`(?:---|\+\+\+|(?:--git|Binary files)(?: .{1,500})?) \\*"?[ab]`, // A diff's header.
  String.raw`\w(?::|%(?:25){0,3}3[aA])(?:\\*/|${ENCODED_SEPARATOR}){2,3}(?:file|localhost)?|/@fs`, // A URL or a DSN.
];

/** A short path such as `/app` can occur in a text by chance. A path of this many folders does not. */
const DISTINCTIVE_DEPTH = 3;

const PLAIN_SYNTAX = {
  start: new RegExp(`(?<=${STARTS.join('|')})`, 'y'),
  end: String.raw`(?!${NAME_GOES_ON}|%[\dA-Fa-f]{2})`,
  separator: SEPARATOR,
  spell: anySpellingOf,
  distinctiveDepth: Infinity,
};
const EMBEDDED_SYNTAX: typeof PLAIN_SYNTAX = {
  start: new RegExp(`(?<=${[...STARTS, ...EMBEDDED_STARTS].join('|')})`, 'y'),
  end: String.raw`(?!${NAME_GOES_ON}|%[89A-Fa-f][\dA-Fa-f])`,
  separator: `(?:${ENCODED_SEPARATOR}|${SEPARATOR})`,
  spell: anyNestedSpellingOf,
  distinctiveDepth: DISTINCTIVE_DEPTH,
};

const PLAIN_SEPARATORS = new RegExp(SEPARATOR, 'g');
const ALL_SEPARATORS = new RegExp(EMBEDDED_SYNTAX.separator, 'g');
const LEADING_SEPARATOR = new RegExp(`^${EMBEDDED_SYNTAX.separator}`);
const LAST_ENCODED_SEPARATOR = new RegExp(`(${ENCODED_SEPARATOR})(?!.*(?:/|${ENCODED_SEPARATOR}))`);
/** A backslash that escapes a character of a POSIX folder's name, and so is no separator. */
const ESCAPE_IN_NAME = /(?<=\/.*)\\+(?=[ ()&]|[0-3][0-7]{2}|x[\da-f]{2})/gi;
const DRIVE = /^[a-z]:/i;
const CASE_FLAG = process.platform === 'win32' ? 'i' : '';

/** The top of a drive is part of every path, so it says nothing about the machine. */
export function isTopFolder(path: string): boolean {
  return /^(?:[a-z]:)?[\\/]*$/i.test(path);
}

export function foldersOf(path: string): string[] {
  return path.split(process.platform === 'win32' ? /[\\/]/ : '/').filter(Boolean);
}

/** Replaces machine-specific folders in a text by their aliases. */
export class RootReplacer {
  private readonly spellings: Spelling[];
  private readonly syntax: typeof PLAIN_SYNTAX;
  private readonly patterns = new Map<string, RegExp>();

  /** `findsEmbedded` also finds a path after an escape, in a diff, in a URL and percent-encoded. */
  constructor(roots: readonly Root[], findsEmbedded: boolean) {
    const syntax = (this.syntax = findsEmbedded ? EMBEDDED_SYNTAX : PLAIN_SYNTAX);
    const spellings = roots.flatMap(({ path, alias }) =>
      [path, realPathOf(path)].map((p) => ({ path: p, alias })),
    );
    this.spellings = spellings
      .filter(({ path }, index) => spellings.findIndex((other) => other.path === path) === index)
      .filter(({ path }) => !isTopFolder(path))
      .map((root) => ({ ...root, isDistinctive: foldersOf(root.path).length >= syntax.distinctiveDepth, keyword: keywordOf(root.path) }))
      .sort((a, b) => b.path.length - a.path.length);
  }

  isPartOfRoot(text: string): boolean {
    return this.spellings.some(({ path }) => path.includes(text));
  }

  /** `isContent` spares a path that the input itself holds. */
  replace(text: string, isContent: (path: string) => boolean): string {
    let replaced = '';
    let position = 0;
    for (const { start, end, replacement, whole } of this.pathsIn(text)) {
      if (isContent(whole)) continue;
      replaced += text.slice(position, start) + replacement;
      position = end;
    }
    return position === 0 ? text : replaced + text.slice(position);
  }

  /** Every path under a root. */
  pathsIn(text: string): FoundPath[] {
    // A root's pattern is large and slow, so it is compiled and run only for a text that holds the root's keyword.
    const candidates = this.spellings.filter(({ keyword }) => keyword.test(text));
    if (candidates.length === 0) return [];
    const pattern = this.patternOf(candidates);
    const found: FoundPath[] = [];
    pattern.lastIndex = 0;
    for (let match; (match = pattern.exec(text)); ) {
      const root = candidates[match.slice(1).findIndex((group) => group !== undefined)]!;
      const path = match.index < (found.at(-1)?.end ?? 0) ? undefined : this.pathAt(text, match, root);
      if (path) found.push(path);
    }
    return found;
  }

  /** The pattern has one group for each root. */
  private patternOf(roots: readonly Spelling[]): RegExp {
    const key = roots.map(({ path }) => path).join('\0');
    if (!this.patterns.has(key)) {
      const alternatives = roots.map((root) => `(${this.patternFor(root)})`).join('|');
      this.patterns.set(key, new RegExp(`(?:${alternatives})${this.syntax.end}`, `g${CASE_FLAG}`));
    }
    return this.patterns.get(key)!;
  }

  private pathAt(text: string, match: RegExpExecArray, { alias, path, isDistinctive }: Spelling): FoundPath | undefined {
    const [written] = match;
    const isAnchored = DRIVE.test(path) || LEADING_SEPARATOR.test(written) || written.startsWith('..');
    this.syntax.start.lastIndex = match.index;
    if (!(isDistinctive && isAnchored) && !this.syntax.start.test(text)) return undefined;

    const encoded = this.syntax === EMBEDDED_SYNTAX ? LAST_ENCODED_SEPARATOR.exec(written)?.[0] : undefined;
    const rootEnd = match.index + written.length;
    const writtenRest = encoded
      ? restOfEncodedPath(text, rootEnd, encoded)
      : restOfPath(
          text,
          rootEnd,
          this.syntax === EMBEDDED_SYNTAX ? written.replace(ESCAPE_IN_NAME, '') : written,
        );
    const rest = writtenRest.replace(encoded ? ALL_SEPARATORS : PLAIN_SEPARATORS, '/');
    const plain = (isAnchored ? alias : alias.slice(1)) + rest;
    // An encoded path stays encoded, because that is what it costs.
    const replacement = encoded
      ? plain.replaceAll('/', encoded.replace('5C', '2F').replace('5c', '2f'))
      : plain;
    return {
      start: match.index,
      end: rootEnd + writtenRest.length,
      replacement,
      root: path,
      whole: path + rest,
    };
  }

  private patternFor({ path, alias, isDistinctive }: Spelling): string {
    const { separator, spell } = this.syntax;
    const folders = foldersOf(path).map(spell);
    const body = folders.join(separator);
    // A drive letter may follow the slash of a file URL, or the \\?\ of an extended path.
    const drivePrefix = String.raw`(?:\\{2,8}\?\\{1,4}|(?<=file:(?:\\*/){2})\\*/)?`;
    // Archives and some diffs drop the leading separator.
    const absolute = (DRIVE.test(path) ? drivePrefix : separator + (isDistinctive ? '?' : '')) + body;
    if (!isDistinctive) return absolute;

    // A relative path to a root is some `../` and then the root's last folders. For the project the whole path is
    // required, because its own files may hold relative paths that end in the same folders.
    const tails =
      alias === PROJECT_ALIAS
        ? [body]
        : folders.slice(1).map((_, from) => folders.slice(from).join(separator));
    return String.raw`(?:\.\.${separator}){1,32}(?:${tails.join('|')})|${absolute}`;
  }
}

/** Letters and digits are never escaped, and even a relative path to a root holds the root's last two folders. */
function keywordOf(path: string): RegExp {
  const words = foldersOf(path).slice(-2).join('/').match(/\w+/g) ?? [''];
  return new RegExp(words.reduce((a, b) => (b.length >= a.length ? b : a)), CASE_FLAG);
}

/** Reads the rest of a path. A backslash is a separator only if the root used it, since `\n` may be a line break. */
function restOfPath(text: string, index: number, root: string): string {
  const used = /\\+\/|\\+(?!\\|u[\da-f]{4})/.exec(root.replace(/^\\+\?/, ''))?.[0];
  const mixedOnWindows = /^[a-z]:\//i.test(root) ? String.raw`|\\\\|\\(?![nrt"u])` : '';
  const separator = `(?:/${used ? `|${escapeRegExp(used)}` : mixedOnWindows})`;
  return matchAt(text, index, `(?:${separator}${SEGMENT})*(?:${separator}(?=\\s|$))?`);
}

function restOfEncodedPath(text: string, index: number, separator: string): string {
  return matchAt(
    text,
    index,
    String.raw`(?:${escapeRegExp(separator)}(?:[\w.~+-]|%(?:25)*(?:20|[89A-Fa-f]\w))+)*`,
  );
}

function matchAt(text: string, index: number, source: string): string {
  const pattern = new RegExp(source, 'y');
  pattern.lastIndex = index;
  return pattern.exec(text)![0];
}
