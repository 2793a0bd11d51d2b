const NAME_CHARACTER = /[\w-]/;
const CURRENT_FOLDER = '.';

/** Names with their distinct lengths. Looking up one slice of a text for each length beats trying every name. */
type Names = { all: Set<string>; lengths: Set<number> };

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
  for (const path of paths) {
    const segments = path.split('/').filter(Boolean);
    for (const [position, name] of segments.entries())
      for (const folder of [CURRENT_FOLDER, segments[position - 1] ?? CURRENT_FOLDER]) {
        const names = children.get(folder) ?? { all: new Set(), lengths: new Set() };
        children.set(folder, { all: names.all.add(name), lengths: names.lengths.add(name.length) });
      }
  }
  return { children, folderLengths: new Set([...children.keys()].map((folder) => folder.length)) };
}
