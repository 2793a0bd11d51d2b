import { join } from 'node:path';
import { COUNTING_RULES, type CountingRules } from '../../model/counting.js';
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
  private readonly roots: readonly Root[];
  readonly ports: PortReplacer | undefined;
  private readonly addresses: [RegExp, string][];
  private readonly fixtureDir: string;
  private readonly replacers = new Map<boolean, RootReplacer>();
  private keywords: RegExp | undefined;

  constructor({ roots, ports = [], addresses = [], fixtureDir }: MachineFacts) {
    this.roots = roots;
    this.ports = ports.length > 0 ? new PortReplacer(ports) : undefined;
    this.addresses = addresses.map(({ source, flags, to }) => [new RegExp(source, flags), to]);
    this.fixtureDir = fixtureDir;
  }

  replaceAddresses(text: string): string {
    return this.addresses.reduce((changed, [pattern, to]) => changed.replace(pattern, () => to), text);
  }

  rootReplacer({ normalisesEmbeddedPaths: embedded }: CountingRules): RootReplacer {
    if (!this.replacers.has(embedded)) {
      const roots = embedded ? this.roots.flatMap((root) => this.belowTopFolder(root)) : this.roots;
      this.replacers.set(embedded, new RootReplacer(roots, embedded));
    }
    return this.replacers.get(embedded)!;
  }

  /** The lines of a text that may hold a path under a root, in any counting. They give the same paths as the text. */
  linesWithRoots(text: string): string {
    const sources = () => Object.values(COUNTING_RULES).flatMap((rules) => this.rootReplacer(rules).keywords);
    const keywords = (this.keywords ??= new RegExp([...new Set(sources())].join('|'), 'gi'));
    let lines = '';
    keywords.lastIndex = 0;
    for (let match; keywords.lastIndex < text.length && (match = keywords.exec(text));) {
      const start = text.slice(0, match.index).lastIndexOf('\n') + 1;
      keywords.lastIndex = text.indexOf('\n', match.index) + 1 || text.length;
      lines += text.slice(start, keywords.lastIndex);
    }
    return lines;
  }

  /** A root at `/` would match every path, so it is dropped. For a project at `/`, its fixture folder is used instead. */
  private belowTopFolder(root: Root): Root[] {
    if (!isTopFolder(root.path)) return [root];
    if (root.alias !== PROJECT_ALIAS) return [];
    return [{ path: join(root.path, this.fixtureDir), alias: `${root.alias}/${this.fixtureDir}` }];
  }
}
