import { join } from 'node:path';
import { isObject } from '../../support/json.js';
import type { AddressReplacement } from '../upstream/addresses.js';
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

/** An alias has five digits, like the port that it replaces, so that it costs the same tokens. */
const FIRST_ALIAS = 10_001;

/** Replaces the free ports that this run was given by fixed numbers. */
class PortReplacer {
  private readonly aliases: Map<number, number>;
  private readonly pattern: RegExp;

  /** A port's alias depends on its place in `ports`. */
  constructor(ports: readonly number[]) {
    this.aliases = new Map(ports.map((port, index) => [port, FIRST_ALIAS + index]));
    const port = `(?:${ports.join('|')})`;
    // A number is replaced only after a host or the word "port", or if it is the whole text. Elsewhere it
    // could be a size or an id that happens to equal a port.
    const context = String.raw`[\w\]*]:|%3A|port[^]{0,120}|127\.0\.0\.1\W{1,8}|localhost\W{1,8}`;
    const digits = String.raw`(?<=(?:^|\D|%3A|\\u\w{4})${port})(?!\d)`;
    this.pattern = new RegExp(`${port}${digits}(?<=(?:${context})${port})|^${port}$`, 'gi');
  }

  inText(text: string): string {
    return text.replace(this.pattern, (port) => String(this.aliases.get(Number(port))));
  }

  /** Replaces ports that are JSON numbers, under any key that contains "port". */
  inNumbers<T>(value: T, key = ''): T {
    if (typeof value === 'number')
      return /port/i.test(key) ? ((this.aliases.get(value) ?? value) as T) : value;
    if (Array.isArray(value)) return value.map((item: unknown) => this.inNumbers(item, key)) as T;
    if (!isObject(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([name, item]) => [name, this.inNumbers(item, name)]),
    ) as T;
  }
}
