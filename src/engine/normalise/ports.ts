import { isObject } from '../../support/json.js';

/** An alias has five digits, like the port that it replaces, so that it costs the same tokens. */
const FIRST_ALIAS = 10_001;

/** Replaces the free ports that this run was given by fixed numbers. */
export class PortReplacer {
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
