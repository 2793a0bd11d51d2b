import { findTokens, type Found, looksRandom } from '../../support/secret-signs.js';
import { Secrets } from '../../support/secrets.js';
import { makeAddress, makeStandIn, mapAddresses } from '../../support/stand-in.js';
import { findInAnswer, findInRequest, type Sighting } from './credentials.js';
import { fromBytes, SPELLINGS, toBytes, WRAPPINGS } from './encodings.js';
import { type Answer, type HeaderList, type HttpRequest, isForm, percentDecoded } from './http.js';

/** How many nested encodings are undone. Base64 inside a JSON string inside a URL counts as three. */
const DEEPEST_WRAPPING = 3;
/** A shorter secret cannot be replaced, because that would also damage ordinary text. */
export const SHORTEST_SECRET = 4;
const SHORTEST_ADDRESS = 'a@b.cd'.length;
// eslint-disable-next-line no-control-regex
const BINARY = /[\0-\x08\x0e-\x1a]/;

/** What was replaced without being listed: the names of the secrets, and the stand-ins of the addresses. */
export interface Replaced {
  names: Set<string>;
  addresses: Set<string>;
}

/** Replaces secrets and e-mail addresses by stand-ins, encoded or not. It learns secrets as they pass. */
export class StandIns {
  private readonly byRealValue = new Map<string, { standIn: string; name: string | undefined }>();
  /** The lengths of the values by their first four bytes, longest first. The number of values costs no time. */
  private readonly lengths = new Map<number, number[]>();
  private readonly uses = new Map<string, number>();
  private shortest = SHORTEST_ADDRESS;
  private replaced: Replaced = { names: new Set(), addresses: new Set() };

  constructor(
    private readonly listed: readonly { real: string; standIn: string }[],
    private readonly secrets = new Secrets(),
  ) {
    for (const { real, standIn } of listed) this.add(real, standIn);
    for (const found of secrets.list()) this.learn([found], 'variable');
  }

  /**
   * A stand-in follows from where its secret was first seen, and how many were seen there before. So it stays
   * the same when a login returns a new token.
   */
  learn(sightings: readonly Sighting[], place: string): void {
    for (const { name, value, spellings = [(text: string) => text] } of sightings) {
      if (this.byRealValue.has(toBytes(spellings[0]!(value))) || this.secrets.isSpared(value)) continue;
      if (this.wrapsListed(value)) continue;
      const seed = `${place} ${name}`;
      const use = this.uses.set(seed, (this.uses.get(seed) ?? 0) + 1).get(seed)!;
      const standIn = makeStandIn(value, `${seed} ${use}`);
      for (const spell of spellings) this.add(spell(value), spell(standIn), name);
    }
  }

  /** A Basic header around a listed key needs no stand-in of its own, and replay would send another. */
  private wrapsListed(value: string): boolean {
    return [value, Buffer.from(value, 'base64').toString()].some((text) =>
      this.listed.some(({ real }) => text.includes(real) && !looksRandom(text.replaceAll(real, ' '))),
    );
  }

  learnFromAnswer({ method, url }: HttpRequest, answer: Answer): void {
    this.learn(findInAnswer(answer), `${method} ${url.pathname}`);
  }

  /** Makes a scenario's stand-ins independent of the scenarios that ran before it. */
  restartCounts(): void {
    this.uses.clear();
  }

  /** Returns what was replaced since the last call. */
  takeReplaced(): Replaced {
    const { replaced } = this;
    this.replaced = { names: new Set(), addresses: new Set() };
    return replaced;
  }

  inText(text: string): string {
    const bytes = toBytes(text);
    const replaced = this.replace(bytes);
    return replaced === bytes ? text : fromBytes(replaced);
  }

  /** Learns the request's credentials, and returns it without them. */
  inRequest(request: HttpRequest & { headers?: HeaderList }): HttpRequest {
    this.learn(findInRequest(request), 'request');
    // A listed secret can be a URL with a query, such as a webhook's, and is then replaced before its parts are.
    const href = this.listed.reduce(
      (text, { real, standIn }) => (real.includes('?') ? text.replaceAll(real, () => standIn) : text),
      request.url.href,
    );
    const { origin, pathname, search } = new URL(href);
    const url = this.inText(origin + pathname + this.inParameters(search));
    const body = isForm(request) ? Buffer.from(this.inParameters(request.body.toString())) : request.body;
    return {
      ...request,
      ...(request.headers && { headers: this.inHeaders(request.headers) }),
      url: new URL(url),
      contentType: this.inText(request.contentType),
      body: this.inBytes(body),
    };
  }

  inAnswer(answer: Answer): Answer {
    return { ...answer, headers: this.inHeaders(answer.headers), body: this.inBytes(answer.body) };
  }

  /** Most headers are never saved, so what is replaced in them is not reported. */
  private inHeaders(headers: HeaderList): HeaderList {
    const reported = this.takeReplaced();
    const result: HeaderList = headers.map(([name, value]) => [this.replace(name), this.replace(value)]);
    this.replaced = reported;
    return result;
  }

  private inBytes(bytes: Buffer): Buffer {
    return Buffer.from(this.replace(bytes.toString('latin1')), 'latin1');
  }

  /** Decodes each parameter first, because a stand-in can need percent-encoding that the real value did not. */
  private inParameters(search: string): string {
    const replaced = search.replace(/[^?&=]+/g, (written) => {
      const value = percentDecoded(written.replaceAll('+', ' '));
      const changed = this.inText(value);
      return changed === value ? written : encodeURIComponent(changed);
    });
    return this.inText(replaced);
  }

  private add(real: string, standIn: string, name?: Found['name']): void {
    const inUtf16 = (value: string) => Buffer.from(value, 'utf16le').toString('latin1');
    for (const spell of [...SPELLINGS.map((each) => (value: string) => toBytes(each(value))), inUtf16]) {
      const bytes = spell(real);
      if (bytes.length < SHORTEST_SECRET || this.byRealValue.has(bytes)) continue;
      this.byRealValue.set(bytes, { standIn: spell(standIn), name });
      this.shortest = Math.min(this.shortest, bytes.length);
      const start = readStart(bytes, 0);
      const lengths = new Set(this.lengths.get(start)).add(bytes.length);
      this.lengths.set(
        start,
        [...lengths].sort((a, b) => b - a),
      );
    }
  }

  private replace(bytes: string, depth = DEEPEST_WRAPPING): string {
    if (bytes.length < this.shortest) return bytes;
    // Forms are looked for only in text, since the bytes of an image can have one by chance.
    const isText = !BINARY.test(bytes);
    if (isText) this.learn(findTokens(bytes), 'form');
    let result = this.replaceKnown(bytes);
    if (isText) result = mapAddresses(result, (address) => this.replaceAddress(address));
    if (depth === 0) return result;
    for (const each of WRAPPINGS)
      result = result.replace(each.pattern, (match) =>
        match.length < this.shortest
          ? match
          : each.rewrite(match, (content) => this.replace(content, depth - 1)),
      );
    return result;
  }

  private replaceKnown(bytes: string): string {
    let [result, from] = ['', 0];
    for (let at = 0; this.lengths.size > 0 && at + SHORTEST_SECRET <= bytes.length; at++) {
      const length = this.lengths
        .get(readStart(bytes, at))
        ?.find((each) => at + each <= bytes.length && this.byRealValue.has(bytes.slice(at, at + each)));
      if (length === undefined) continue;
      const { standIn, name } = this.byRealValue.get(bytes.slice(at, at + length))!;
      if (name !== undefined) this.replaced.names.add(name);
      result += bytes.slice(from, at) + standIn;
      from = at + length;
      at = from - 1;
    }
    return result + bytes.slice(from);
  }

  private replaceAddress(bytes: string): string {
    const address = fromBytes(bytes);
    if (this.secrets.isSpared(address)) return bytes;
    const standIn = makeAddress(address);
    this.replaced.addresses.add(standIn);
    return standIn;
  }
}

function readStart(bytes: string, at: number): number {
  const byte = (offset: number) => bytes.charCodeAt(at + offset) << (7 * offset);
  return byte(0) ^ byte(1) ^ byte(2) ^ byte(3);
}

/** Describes what was replaced, for a message. */
export function describeReplaced({ names, addresses: { size } }: Replaced): string {
  const shown = [...names]
    .sort()
    .slice(0, 10)
    .map((name) => `\`${name}\``);
  if (names.size > shown.length) shown.push(`${names.size - shown.length} more`);
  if (size > 0) shown.push(`${size} e-mail address${size > 1 ? 'es' : ''}`);
  return shown.join(', ');
}
