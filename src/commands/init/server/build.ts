import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { atPointer } from '../../../support/json.js';
import { folderHolding, type Place } from '../place.js';
import { manifestIn, packageManagerOf } from '../workflow/node.js';
import type { ServerSection } from './section.js';
import { entryIndex } from './served-folders.js';

/** The file that is run, from the project's folder. */
export function entryOf({ command, module }: ServerSection): string {
  return (module ?? command?.[entryIndex(command)] ?? '').replace(/^\.\//, '');
}

/** How to build a server that runs from a build's output. Without it, a bless could record a stale build. */
export function buildFor(section: ServerSection, place: Place): string[] | undefined {
  const entry = entryOf(section);
  const has = (path: string) => existsSync(join(place.folder, path));
  if (/^(dist|build|out)\/.*js$/.test(entry) && atPointer(manifestIn(place.folder), '/scripts/build'))
    return [packageManagerOf(place).name, 'run', 'build'];

  const profile = /^(?:\.\.\/)*target\/(debug|release)\//.exec(entry)?.[1];
  if (profile && folderHolding(place, 'Cargo.toml'))
    return ['cargo', 'build', ...(profile === 'release' ? ['--release'] : [])];

  const isOwnBinary = section.command?.[0] === `./${entry}` && /^[\w/-]+$/.test(entry);
  const main = [`./cmd/${basename(entry)}`, '.'].find((folder) => has(`${folder}/main.go`));
  return isOwnBinary && main ? ['go', 'build', '-o', entry, main] : undefined;
}
