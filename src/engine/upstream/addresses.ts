import { matchAnySpelling } from '../../support/spelling.js';
import type { Answer } from './http.js';
import type { Ports } from './network/proxy.js';

/** A regular expression, and the text that replaces each match. */
export interface AddressReplacement {
  source: string;
  flags: string;
  to: string;
}

/** One session's ports and folder, which differ from run to run. */
export class Addresses {
  /** What to replace in replies, in order. */
  readonly replacements: AddressReplacement[];
  private readonly localOrigin: string;

  constructor(
    ports: Ports,
    folder: string,
    private readonly base: URL | undefined,
  ) {
    this.localOrigin = `http://127.0.0.1:${ports.base}`;
    const anyPort = Object.values(ports).join('|');
    const anyFolder = folder
      .split(/[\\/]/)
      .map(matchAnySpelling)
      .join(String.raw`(?:/|\\+)`);
    this.replacements = [
      // Also matches Python's error messages, as in `('127.0.0.1', 8080)` or `host='127.0.0.1', port=8080`.
      {
        source: String.raw`(?<=127\.0\.0\.1(?::|%3A|', (?:port=)?)|proxyPort=)(?:${anyPort})\b`,
        flags: 'gi',
        to: '0',
      },
      { source: String.raw`${anyFolder}(?:/|\\+)?`, flags: 'g', to: '/tmp/upstream/' },
    ];
    const anyLocalOrigin = `${matchAnySpelling(this.localOrigin)}(?!\\d)`;
    if (base) this.replacements.unshift({ source: anyLocalOrigin, flags: 'g', to: base.origin });
  }

  /** The placeholders that this session fills. */
  get values(): Record<string, string> {
    return this.base ? { 'upstream.url': this.localOrigin + this.base.pathname.replace(/\/+$/, '') } : {};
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
