import { isObject } from '../../support/json.js';

/** Like a free port, an alias has five digits, and so costs the same. */
const FIRST_ALIAS = 10_001;

/** Replaces the free ports that this run was given by fixed numbers. */
export class PortReplacer {
  private readonly aliases: Map<number, number>;
  private readonly pattern: RegExp;

  /** A port's alias depends on its place in `ports`. */
  constructor(ports: readonly number[]) {
    this.aliases = new Map(ports.map((port, index) => [port, FIRST_ALIAS + index]));
    const port = `(?:${ports.join('|')})`;
    // The same number can also be a size or an id, so it needs a host before it, or the word "port" nearby.
    const context = String.raw`[\w\]*]:|%3A|port[^]{0,120}|127\.0\.0\.1\W{1,8}|localhost\W{1,8}`;
    const digits = String.raw`(?<=(?:^|\D|%3A|\\u\w{4})${port})(?!\d)`;
    this.pattern = new RegExp(`${port}${digits}(?<=(?:${context})${port})|^${port}$`, 'gi');
  }

  inText(text: string): string {
    return text.replace(this.pattern, (port) => String(this.aliases.get(Number(port))));
  }

  /** Replaces the numbers under a key that names a port. */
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
