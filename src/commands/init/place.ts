import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../../support/errors.js';
import { isWithin } from '../../support/files.js';
import { git } from '../../support/git.js';

/** The project's folder and its repository's root, both as real paths. */
export interface Place {
  folder: string;
  root: string;
}

/** Outside a repository, the folder that the command ran in counts as the root. */
export async function placeOf(projectFolder: string, cwd: string): Promise<Place> {
  if (!existsSync(projectFolder))
    throw new InputError(`There is no folder ${projectFolder} for the config. Make it first.`);
  const folder = realpathSync.native(projectFolder);
  const root = realpathSync.native((await git(folder, ['rev-parse', '--show-toplevel'])) || cwd);
  return { folder, root: isWithin(root, folder) ? root : folder };
}

/** Each folder from the project's up to the repository's root. */
export function foldersUpFrom({ folder, root }: Place): string[] {
  const isTop = folder === root || dirname(folder) === folder;
  return [folder, ...(isTop ? [] : foldersUpFrom({ folder: dirname(folder), root }))];
}

/** The nearest folder, from the project's upwards, that holds one of these files. */
export function folderHolding(place: Place, ...names: string[]): string | undefined {
  return foldersUpFrom(place).find((folder) => names.some((name) => existsSync(join(folder, name))));
}
