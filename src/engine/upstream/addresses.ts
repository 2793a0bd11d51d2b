import { anySpellingOf } from '../../support/spelling.js';
import type { Answer } from './http.js';
import type { Ports } from './network/proxy.js';

/** Replaces one session's ports and folder in replies, because they differ from run to run. */
export class Addresses {
  private readonly localOrigin: string;
  private readonly replacements: [RegExp, (...groups: string[]) => string][];

  constructor(
    ports: Ports,
    folder: string,
    private readonly base: URL | undefined,
  ) {
    this.localOrigin = `http://127.0.0.1:${ports.base}`;
    const anyPort = Object.values(ports).join('|');
    const anyFolder = folder
      .split(/[\\/]/)
      .map(anySpellingOf)
      .join(String.raw`(?:/|\\+)`);
    this.replacements = [
      // Also matches Python's error messages, as in `('127.0.0.1', 8080)` or `host='127.0.0.1', port=8080`.
      [
        new RegExp(String.raw`(127\.0\.0\.1(?::|%3A|', (?:port=)?))(?:${anyPort})\b`, 'gi'),
        (_all, host) => `${host}0`,
      ],
      [new RegExp(String.raw`${anyFolder}(?:/|\\+)?`, 'g'), () => '/tmp/upstream/'],
    ];
    if (base)
      this.replacements.unshift([
        new RegExp(`${anySpellingOf(this.localOrigin)}(?!\\d)`, 'g'),
        () => base.origin,
      ]);
  }

  /** The placeholders that this session fills. */
  get values(): Record<string, string> {
    return this.base ? { 'upstream.url': this.localOrigin + this.base.pathname.replace(/\/+$/, '') } : {};
  }

  normalise(text: string): string {
    return this.replacements.reduce((result, [pattern, replace]) => result.replace(pattern, replace), text);
  }

  /**
   * Rewrites Link and Location headers from the API's origin to `${upstream.url}`, so that a client that
   * follows them stays offline.
   */
  withLocalLinks(answer: Answer): Answer {
    const headers = answer.headers.map(([name, value]): [string, string] => [
      name,
      /^link$|location$/.test(name)
        ? value.replaceAll(`${this.base!.origin}/`, `${this.localOrigin}/`)
        : value,
    ]);
    return { ...answer, headers };
  }
}
