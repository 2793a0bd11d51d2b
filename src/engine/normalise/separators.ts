const NAME_CHARACTER = /[\w-]/;

/**
 * Turns the backslashes inside known relative paths into `/`, wherever a text holds them or a part of them.
 * Only a backslash between a known folder and something known to lie in it is touched, so an escape such as
 * `\n` is safe.
 */
export function separatorFixer(paths: Iterable<string>): (text: string) => string {
  let children: Map<string, Set<string>> | undefined;
  return (text) => {
    if (!text.includes('\\')) return text;
    const known = (children ??= childrenByFolder(paths));
    return text.replace(/\\+/g, (run, index: number) => {
      const after = index + run.length;
      for (const [folder, names] of known) {
        if (!text.endsWith(folder, index) || !startsName(text, index - folder.length)) continue;
        // A folder's name with a closing separator, as listings mark folders.
        if (folder !== '.' && /^\s?$/.test(text.charAt(after))) return '/';
        for (const name of names) {
          if (text.startsWith(name, after) && !NAME_CHARACTER.test(text.charAt(after + name.length)))
            return '/';
        }
      }
      return run;
    });
  };
}

function startsName(text: string, index: number): boolean {
  return !NAME_CHARACTER.test(text.charAt(index - 1)) || text.charAt(index - 2) === '\\';
}

function childrenByFolder(paths: Iterable<string>): Map<string, Set<string>> {
  const children = new Map<string, Set<string>>();
  const add = (folder: string, name: string) =>
    children.set(folder, (children.get(folder) ?? new Set()).add(name));
  for (const path of paths) {
    const segments = path.split('/').filter(Boolean);
    segments.forEach((name, index) => {
      add('.', name);
      if (index > 0) add(segments[index - 1]!, name);
    });
  }
  return children;
}
