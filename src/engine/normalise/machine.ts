import { join } from 'node:path';
import type { CountingRules } from '../../model/counting.js';
import { PortReplacer } from './ports.js';
import { isTopFolder, type Root, RootReplacer } from './roots.js';

export const PROJECT_ALIAS = '/project';

export interface MachineFacts {
  /** If two have the same path, the first is used. The project's alias is `PROJECT_ALIAS`. */
  roots: readonly Root[];
  /** The free ports of services and of the upstream, in an order that only the config decides. */
  ports?: readonly number[];
  fixtureDir: string;
}

/** What one server process can put into a reply that would differ on another machine. */
export class Machine {
  readonly roots: readonly Root[];
  readonly ports: PortReplacer | undefined;
  private readonly fixtureDir: string;
  private readonly replacers = new Map<boolean, RootReplacer>();

  constructor({ roots, ports = [], fixtureDir }: MachineFacts) {
    this.roots = roots;
    this.ports = ports.length > 0 ? new PortReplacer(ports) : undefined;
    this.fixtureDir = fixtureDir;
  }

  rootReplacer({ normalisesEmbeddedPaths: embedded }: CountingRules): RootReplacer {
    if (!this.replacers.has(embedded)) {
      const roots = embedded ? this.roots.flatMap((root) => this.belowTopFolder(root)) : this.roots;
      this.replacers.set(embedded, new RootReplacer(roots, embedded));
    }
    return this.replacers.get(embedded)!;
  }

  /** A project at `/` cannot be told from the rest of the disk, but its fixture folder can. */
  private belowTopFolder(root: Root): Root[] {
    if (!isTopFolder(root.path)) return [root];
    if (root.alias !== PROJECT_ALIAS) return [];
    return [{ path: join(root.path, this.fixtureDir), alias: `${root.alias}/${this.fixtureDir}` }];
  }
}
