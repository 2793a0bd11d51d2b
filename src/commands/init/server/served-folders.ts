import { realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { isWithin, nativeToPosix, relativePath } from '../../../support/files.js';
import { type ServerSection, splitFlag, workingFolder } from '../../flags/section.js';
import type { Place } from '../place.js';
import { entryIndex } from './entry.js';

const FIXTURE_FOLDER = '${fixtures.abs}';
const SERVING_FLAG =
  /^(--(allow[\w-]*|(root|base|workspace|repo|repository|project|vault)s?(-?(dir|path|root))?|dir|directory|folder|path)|-r)=?$/;

/**
 * Gives the server access to the fixtures, by replacing each folder that its command serves with theirs. If
 * the command serves no folder, the fixture folder is offered as an MCP root.
 */
export function serveFixtures(section: ServerSection, { folder: project, root }: Place) {
  const { command = [] } = section;
  const entry = entryIndex(command);
  const folders = command.map((word) => folderAt(splitFlag(word)[1], workingFolder(section, project)));
  const isServed = (word: string, index: number) => {
    if (index <= entry || !folders[index]) return false;
    const [joined, value] = splitFlag(word);
    const flag =
      joined || (index - 1 > entry && /^-+\w[^=]*$/.test(command[index - 1]!) ? command[index - 1]! : '');
    // A word with no flag before it must look like a path, or be followed only by folders. Otherwise it could
    // be a subcommand that has the same name as a folder.
    return flag ? SERVING_FLAG.test(flag) : /[./\\~]/.test(value) || folders.slice(index).every(Boolean);
  };
  if (!command.some(isServed)) {
    const isPointedAtFixtures = command.some((word) => /\$\{(fixtures(\.abs)?|project)\}$/.test(word));
    return { section: isPointedAtFixtures ? section : { ...section, roots: [FIXTURE_FOLDER] }, folders: [] };
  }
  // The project's own folder already holds the fixtures.
  const isReplaced = (word: string, index: number) => isServed(word, index) && folders[index] !== project;
  const words = command.map((word, index) =>
    isReplaced(word, index) ? splitFlag(word)[0] + FIXTURE_FOLDER : word,
  );
  return {
    section: {
      ...section,
      command: words.filter((word, index) => word !== FIXTURE_FOLDER || words[index - 1] !== word),
    },
    folders: folders
      .filter((_, index) => isReplaced(command[index]!, index))
      .map((path) => (isWithin(root, path!) ? relativePath(project, path!) : nativeToPosix(path!))),
  };
}

function folderAt(word: string, from: string): string | undefined {
  try {
    const path = resolve(from, word.replace(/^~(?=$|[/\\])/, homedir));
    return word && statSync(path).isDirectory() ? realpathSync.native(path) : undefined;
  } catch {
    return undefined;
  }
}
