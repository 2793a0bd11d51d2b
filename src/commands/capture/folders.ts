import { join, resolve } from 'node:path';
import { type Project, requireSection } from '../../config/project.js';
import { realPathOf, STATE_FOLDER } from '../../support/files.js';
import { atPointer } from '../../support/json.js';
import type { Folders } from './paths.js';

/** The config's key for the folders that `init` replaced by the fixture folder in the server's command. */
export const SERVED = 'x-served';

export function listServedFolders({ folder, source }: Project): string[] {
  const written = [atPointer(source.value, `/${SERVED}`)].flat().filter((path) => typeof path === 'string');
  return written.map((path) => realPathOf(resolve(folder, path)));
}

/** Where the user's own calls start their relative paths. */
export function findFolders(project: Project): Folders {
  const cwd = requireSection(project, 'server').cwd?.replace(/^\$\{(project|fixtures(\.abs)?)\}/, '.') ?? '.';
  return { cwd: realPathOf(resolve(project.folder, cwd)), served: listServedFolders(project)[0] };
}

/** Configs that share a folder have different servers, so each has its own captures. */
export function locateCaptures({ folder, source }: Project): string {
  return join(folder, STATE_FOLDER, 'captures', source.name.replace(/^.*\//, ''));
}
