const NAME_CHARACTER = /[\w-]/;
const CURRENT_FOLDER = '.';

/**
 * A set of names, with their distinct lengths. A search looks up one slice of the text for each length, which
 * is faster than trying every name.
 */
class Names {
  readonly all = new Set<string>();
  readonly lengths = new Set<number>();

  add(name: string): void {
    this.all.add(name);
    this.lengths.add(name.length);
  }
}

/**
 * Turns the backslashes inside known relative paths into `/`, wherever a text holds such a path or a part of one.
 * Only a backslash between a known folder and a name known to be in it is changed, so an escape such as `\n` is safe.
 */
export function separatorFixer(paths: Iterable<string>): (text: string) => string {
  let index: ReturnType<typeof indexOf> | undefined;
  return (text) => {
    if (!text.includes('\\')) return text;
    const { folderLengths, children } = (index ??= indexOf(paths));
    return text.replace(/\\+/g, (backslashes, start: number) => {
      const end = start + backslashes.length;
      for (const length of folderLengths) {
        if (length > start || !startsName(text, start - length)) continue;
        const folder = text.slice(start - length, start);
        const names = children.get(folder);
        if (!names) continue;
        // A directory listing can end a folder's name with a separator.
        if (folder !== CURRENT_FOLDER && /^\s?$/.test(text.charAt(end))) return '/';
        if (hasNameAt(text, end, names)) return '/';
      }
      return backslashes;
    });
  };
}

function startsName(text: string, index: number): boolean {
  return !NAME_CHARACTER.test(text.charAt(index - 1)) || text.charAt(index - 2) === '\\';
}

function hasNameAt(text: string, start: number, { all, lengths }: Names): boolean {
  for (const length of lengths) {
    if (!NAME_CHARACTER.test(text.charAt(start + length)) && all.has(text.slice(start, start + length)))
      return true;
  }
  return false;
}

function indexOf(paths: Iterable<string>) {
  const children = new Map<string, Names>();
  const add = (folder: string, name: string) => {
    if (!children.has(folder)) children.set(folder, new Names());
    children.get(folder)!.add(name);
  };
  for (const path of paths) {
    const segments = path.split('/').filter(Boolean);
    segments.forEach((name, position) => {
      add(CURRENT_FOLDER, name);
      if (position > 0) add(segments[position - 1]!, name);
    });
  }
  return { children, folderLengths: new Set([...children.keys()].map((folder) => folder.length)) };
}
