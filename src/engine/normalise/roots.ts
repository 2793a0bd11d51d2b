import escapeRegExp from 'escape-string-regexp';
import { realPathOf } from '../../support/files.js';
import { matchAnyNestedSpelling } from '../../support/spelling.js';

/** A folder whose absolute path differs between machines, and the name that stands for it. */
export interface Root {
  path: string;
  alias: string;
}

export const PROJECT_ALIAS = '/project';

interface Spelling extends Root {
  isDistinctive: boolean;
  /** Matches a word that appears in the root's path however the path is escaped. See `matchKeyword`. */
  keyword: RegExp;
}

interface FoundPath {
  start: number;
  end: number;
  /** The path with its root replaced by the alias, such as `/project/src/a.ts`. */
  replacement: string;
  root: string;
  /** The root's path plus the rest of the path with `/` separators, however the text escaped them. */
  whole: string;
}

/** Matches `/` or `\`, plain or JSON-escaped one or more times (`\/`, `\\`, `\\\\`). */
const SEPARATOR = String.raw`(?:\\{1,8}/?|/)`;
/** A separator in a URL's query, in a script's string or in HTML. */
const ENCODED_SEPARATOR = String.raw`%(?:25){0,3}(?:2[fF]|5[cC])|\\{1,4}u002[fF]|&#(?:x2[fF]|47);`;
const SEGMENT = String.raw`[^\s\\/"'\x60<>|:;,*?()\[\]{}]+`;
const NAME_GOES_ON = String.raw`[\w\u00c0-\u1fff-]|\.\w`;

/**
 * What may come just before a path. This excludes text that would make it part of a longer path, name or URL.
 */
const STARTS = [
  String.raw`^|[^\w.~%/\\\u00c0-\u1fff-]`,
  String.raw`\[[\d;]{0,20}m`, // A colour code.
  String.raw`file:(?:\\*/){1,3}|\.\.\.`,
  String.raw`\\(?:u[\da-fA-F]{4}|x[\da-fA-F]{2}|[0-7]{1,3}|[abefnrtv])`, // An escape.
  String.raw`%(?:25){0,3}(?!2[fF]|5[cC])[0-7][\da-fA-F]`, // A percent-encoded character.
  String.raw`(?:^|[^\w-]|\\[nrt])(?:-+|-[A-Za-z])`, // A diff's removed line, or a flag such as -I.
  String.raw`(?:---|\+\+\+|(?:--git|Binary files)(?: .{1,500})?) \\*"?[ab]`, // A diff's header.
  String.raw`\w(?::|%(?:25){0,3}3[aA])(?:\\*/|${ENCODED_SEPARATOR}){2,3}(?:file|localhost)?|/@fs`, // A URL or a DSN.
];

/**
 * A root with at least this many folders is distinctive: unlike `/app`, it will not occur in a text by
 * chance.
 */
const DISTINCTIVE_DEPTH = 3;

const START = new RegExp(`(?<=${STARTS.join('|')})`, 'y');
const END = String.raw`(?!${NAME_GOES_ON}|%[89A-Fa-f][\dA-Fa-f])`;
const ANY_SEPARATOR = `(?:${ENCODED_SEPARATOR}|${SEPARATOR})`;
const PLAIN_SEPARATORS = new RegExp(SEPARATOR, 'g');
const ALL_SEPARATORS = new RegExp(ANY_SEPARATOR, 'g');
const LEADING_SEPARATOR = new RegExp(`^${ANY_SEPARATOR}`);
const LAST_ENCODED_SEPARATOR = new RegExp(`(${ENCODED_SEPARATOR})(?!.*(?:/|${ENCODED_SEPARATOR}))`);
/** Matches a backslash that is an escape in a POSIX path, as in `/my\ folder`, rather than a separator. */
const ESCAPE_IN_NAME = /(?<=\/.*)\\+(?=[ ()&]|[0-3][0-7]{2}|x[\da-f]{2})/gi;
const DRIVE = /^[a-z]:/i;
const CASE_FLAG = process.platform === 'win32' ? 'i' : '';

/**
 * Whether the path is `/` or a drive such as `C:\`. Every path starts with one, so it cannot serve as a root.
 */
export function isTopFolder(path: string): boolean {
  return /^(?:[a-z]:)?[\\/]*$/i.test(path);
}

export function splitFolders(path: string): string[] {
  return path.split(process.platform === 'win32' ? /[\\/]/ : '/').filter(Boolean);
}

/** Replaces machine-specific folders in a text by their aliases. */
export class RootReplacer {
  private readonly spellings: Spelling[];
  private readonly patterns = new Map<string, RegExp>();

  constructor(roots: readonly Root[]) {
    const spellings = roots.flatMap(({ path, alias }) =>
      [path, realPathOf(path)].map((p) => ({ path: p, alias })),
    );
    this.spellings = spellings
      .filter(({ path }, index) => spellings.findIndex((other) => other.path === path) === index)
      .filter(({ path }) => !isTopFolder(path))
      .map((root) => ({
        ...root,
        isDistinctive: splitFolders(root.path).length >= DISTINCTIVE_DEPTH,
        keyword: matchKeyword(root.path),
      }))
      .sort((a, b) => b.path.length - a.path.length);
  }

  isPartOfRoot(text: string): boolean {
    return this.spellings.some(({ path }) => path.includes(text));
  }

  /** A path is left unchanged if `isContent` is true for it, meaning that it occurs in the call's inputs. */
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
    const pattern = this.compilePattern(candidates);
    const found: FoundPath[] = [];
    pattern.lastIndex = 0;
    for (let match; (match = pattern.exec(text));) {
      const root = candidates[match.slice(1).findIndex((group) => group !== undefined)]!;
      const path = match.index < (found.at(-1)?.end ?? 0) ? undefined : this.pathAt(text, match, root);
      if (path) found.push(path);
    }
    return found;
  }

  /** The pattern has one group for each root. */
  private compilePattern(roots: readonly Spelling[]): RegExp {
    const key = roots.map(({ path }) => path).join('\0');
    if (!this.patterns.has(key)) {
      const alternatives = roots.map((root) => `(${this.patternFor(root)})`).join('|');
      this.patterns.set(key, new RegExp(`(?:${alternatives})${END}`, `g${CASE_FLAG}`));
    }
    return this.patterns.get(key)!;
  }

  private pathAt(
    text: string,
    match: RegExpExecArray,
    { alias, path, isDistinctive }: Spelling,
  ): FoundPath | undefined {
    const [written] = match;
    const isAnchored = DRIVE.test(path) || LEADING_SEPARATOR.test(written) || written.startsWith('..');
    START.lastIndex = match.index;
    if (!(isDistinctive && isAnchored) && !START.test(text)) return undefined;

    const encoded = LAST_ENCODED_SEPARATOR.exec(written)?.[0];
    const rootEnd = match.index + written.length;
    const writtenRest = encoded
      ? restOfEncodedPath(text, rootEnd, encoded)
      : restOfPath(text, rootEnd, written.replace(ESCAPE_IN_NAME, ''));
    const rest = writtenRest.replace(encoded ? ALL_SEPARATORS : PLAIN_SEPARATORS, '/');
    const plain = (isAnchored ? alias : alias.slice(1)) + rest;
    // Keep the separators encoded (such as `%2F`), because the encoding costs tokens in the real reply too.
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
    const separator = ANY_SEPARATOR;
    const folders = splitFolders(path).map(matchAnyNestedSpelling);
    const body = folders.join(separator);
    // A drive letter may follow the slash of a file URL, or the \\?\ of an extended path.
    const drivePrefix = String.raw`(?:\\{2,8}\?\\{1,4}|(?<=file:(?:\\*/){2})\\*/)?`;
    // Archives and some diffs drop the leading separator.
    const absolute = (DRIVE.test(path) ? drivePrefix : separator + (isDistinctive ? '?' : '')) + body;
    if (!isDistinctive) return absolute;

    // Also match a relative path: one or more `../`, then at least the root's last two folders. For the
    // project's root, all its folders must follow, because the project's own files may contain relative paths
    // that end in the same folders.
    const tails =
      alias === PROJECT_ALIAS
        ? [body]
        : folders.slice(1).map((_, from) => folders.slice(from).join(separator));
    return String.raw`(?:\.\.${separator}){1,32}(?:${tails.join('|')})|${absolute}`;
  }
}

/**
 * Matches the longest word in the path's last two folders. Every spelling of the path contains that word,
 * since letters and digits are never escaped, and even a relative path includes those two folders.
 */
function matchKeyword(path: string): RegExp {
  const words = splitFolders(path).slice(-2).join('/').match(/\w+/g) ?? [''];
  return new RegExp(
    words.reduce((a, b) => (b.length >= a.length ? b : a)),
    CASE_FLAG,
  );
}

/**
 * Reads the part of a path after its root. Since `\n` may be a line break, a backslash is a separator only if
 * the root was written with backslashes, or is like `C:/x` and the backslash starts no common escape.
 */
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
