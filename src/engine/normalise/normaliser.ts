import type { Secrets } from '../../support/secrets.js';
import { withLf } from '../../support/text.js';
import type { RootReplacer } from './roots.js';
import { separatorFixer } from './separators.js';

/** What a tool was given, which tells its echoes of the input from facts about the machine. */
export interface Inputs {
  /** Forward-slash relative paths of the files in play. */
  paths: readonly string[];
  /** The text of those files, and of the arguments as written. */
  texts: readonly string[];
}

const LONGEST_CUT = 200;

export type Normalise = (text: string) => string;

/** Takes the machine out of a text: secrets, absolute paths, backslashes and line ends. */
export function normaliser(roots: RootReplacer, secrets: Secrets, inputs: Inputs): Normalise {
  const fixSeparators = separatorFixer(inputs.paths);
  let held: Set<string> | undefined;
  const isContent = (path: string) => (held ??= heldPaths(roots, inputs.texts)).has(withoutFullStop(path));
  return (text) => {
    // A variable may hold a folder above the project, and must not break up the project's path.
    const masked = secrets.mask(text, (secret) => roots.isPartOfRoot(secret));
    return withLf(secrets.mask(fixSeparators(roots.replace(masked, isContent))));
  };
}

function withoutFullStop(path: string): string {
  return path.replace(/\.+$|…$/, '');
}

/** The paths under a root that the input holds, and every way of cutting one short below the root. */
function heldPaths(roots: RootReplacer, texts: readonly string[]): Set<string> {
  const held = new Set<string>();
  for (const text of texts) {
    for (const { whole, rest } of roots.pathsIn(text)) {
      const path = withoutFullStop(whole);
      if (held.has(path)) continue;
      held.add(path);
      const rootLength = whole.length - rest.length;
      const longest = Math.min(path.length, rootLength + LONGEST_CUT);
      for (let length = rootLength + 1; length < longest; length++) {
        if (!roots.isPartOfRoot(path.slice(0, length))) held.add(path.slice(0, length));
      }
    }
  }
  return held;
}
