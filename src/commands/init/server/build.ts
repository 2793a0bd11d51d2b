import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { atPointer } from '../../../support/json.js';
import type { ServerSection } from '../../flags/section.js';
import { folderHolding, type Place } from '../place.js';
import { manifestIn, packageManagerOf } from '../workflow/node.js';
import { entryPathOf } from './entry.js';

/**
 * Infers the build command of a server that runs from a build's output, so that `bless` never measures a
 * stale build.
 */
export function buildFor(section: ServerSection, place: Place): string[] | undefined {
  const entry = entryPathOf(section);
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
