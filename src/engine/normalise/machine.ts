import { join } from 'node:path';
import type { AddressReplacement } from '../upstream/addresses.js';
import { PortReplacer } from './ports.js';
import { isTopFolder, PROJECT_ALIAS, type Root, RootReplacer } from './roots.js';

export interface MachineFacts {
  /** If two roots have the same path, the first is used. The project's alias is `PROJECT_ALIAS`. */
  roots: readonly Root[];
  /** The ports that were picked for the services, in the config's order. */
  ports?: readonly number[];
  /** The loopback addresses at which the server's HTTP requests are answered. */
  addresses?: readonly AddressReplacement[];
  fixtureDir: string;
}

/** What one server process can put into a reply that would differ on another machine. */
export class Machine {
  readonly roots: RootReplacer;
  readonly ports: PortReplacer | undefined;
  private readonly addresses: [RegExp, string][];

  constructor(readonly facts: MachineFacts) {
    const { roots, ports = [], addresses = [], fixtureDir } = facts;
    // A root at `/` would match every path, so a project that lies there is known by its fixture folder.
    const belowTop = (root: Root) =>
      isTopFolder(root.path) && root.alias === PROJECT_ALIAS
        ? { path: join(root.path, fixtureDir), alias: `${root.alias}/${fixtureDir}` }
        : root;
    this.roots = new RootReplacer(roots.map(belowTop));
    this.ports = ports.length > 0 ? new PortReplacer(ports) : undefined;
    this.addresses = addresses.map(({ source, flags, to }) => [new RegExp(source, flags), to]);
  }

  replaceAddresses(text: string): string {
    return this.addresses.reduce((changed, [pattern, to]) => changed.replace(pattern, () => to), text);
  }
}
