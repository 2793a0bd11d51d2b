import escapeRegExp from 'escape-string-regexp';
import { parseJson } from '../../support/json.js';
import { type Answer, type HttpRequest, isForm, percentDecoded } from './http.js';

/** Each spelling of a secret is replaced by the same spelling of its stand-in. */
const SPELLINGS: ((value: string) => string)[] = [
  (value) => value,
  (value) => value.trim().replace(/^(?:Bearer|Basic|Token) +/i, ''),
  (value) => value.toLowerCase(),
  (value) => value.toUpperCase(),
  (value) => value.replaceAll(' ', '+'),
  (value) => JSON.stringify(value).slice(1, -1),
  (value) => Buffer.from(value).toString('hex'),
  (value) => Buffer.from(value).toString('hex').toUpperCase(),
];

/** An encoding, such as base64, of a text that may contain a secret. Strings hold bytes, as Latin-1. */
interface Wrapping {
  pattern: RegExp;
  /** Decodes a match, applies `change` and encodes the result. If nothing changed, it returns the match. */
  rewrite(match: string, change: (content: string) => string): string;
}

const toBytes = (text: string) => Buffer.from(text).toString('latin1');
const fromBytes = (bytes: string) => Buffer.from(bytes, 'latin1').toString();
const hex = (byte: string) => byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0');
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

function wrapping(
  pattern: RegExp,
  decode: (match: string) => string,
  encode: (content: string, match: string) => string,
): Wrapping {
  const rewrite: Wrapping['rewrite'] = (found, change) => {
    const content = decode(found);
    const changed = content === found ? content : change(content);
    return changed === content ? found : encode(changed, found);
  };
  return { pattern, rewrite };
}

const WRAPPINGS: Wrapping[] = [
  wrapping(
    // This matches the inside of a JSON string, up to the next unescaped quote. The usual pattern, which repeats
    // a group for each character, would overflow the stack on a long string.
    /[^"\n][^\n]*?(?=\n|$|"(?<=[^\\](?:\\\\)*"))/g,
    (match) => (match.includes('\\') ? toBytes((parseJson(`"${fromBytes(match)}"`) as string) ?? '') : match),
    (content) => toBytes(JSON.stringify(fromBytes(content)).slice(1, -1)),
  ),
  wrapping(
    /[^\s"&?<>\\]+/g,
    (match) =>
      match.replace(/%([\da-f]{2})/gi, (_all, code: string) => String.fromCharCode(parseInt(code, 16))),
    (content, match) =>
      content.replace(/[^\w.~-]/g, (byte) => (byte !== '%' && match.includes(byte) ? byte : `%${hex(byte)}`)),
  ),
  wrapping(
    /[^<>"]+/g,
    (match) =>
      match.replace(
        /&(?:#(\d{1,3}|x[\da-f]{1,2})|(amp|lt|gt|quot|apos));/gi,
        (_all, code?: string, name?: string) =>
          name ? ENTITIES[name.toLowerCase()]! : String.fromCharCode(Number(`0${code}`)),
      ),
    (content) => content.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`),
  ),
  {
    // Base64 can span lines. A match can also start with characters that are not part of it, as in a URL's
    // path, so each of the four possible alignments is tried.
    pattern: /[\w+/-][\w+/\r\n-]*[\w+/-]={0,2}/g,
    rewrite(match, change) {
      for (const start of [0, 1, 2, 3]) {
        const content = Buffer.from(match.slice(start), 'base64').toString('latin1');
        const changed = change(content);
        if (changed === content) continue;
        const alphabet = /[-_]/.test(match) ? 'base64url' : 'base64';
        return match.slice(0, start) + Buffer.from(changed, 'latin1').toString(alphabet);
      }
      return match;
    },
  },
];

/** How many nested encodings are undone. Base64 inside a JSON string inside a URL counts as three. */
const DEEPEST_WRAPPING = 3;

/** Replaces the real value of each of `upstream.secrets` by its stand-in, encoded or not. */
export class StandIns {
  private readonly byRealValue = new Map<string, string>();
  private readonly pattern: RegExp | undefined;
  private readonly shortest: number;

  constructor(secrets: readonly { real: string; standIn: string }[]) {
    const inUtf16 = (value: string) => Buffer.from(value, 'utf16le').toString('latin1');
    const spellings = [...SPELLINGS.map((spell) => (value: string) => toBytes(spell(value))), inUtf16];
    for (const spell of spellings.reverse())
      for (const { real, standIn } of secrets) this.byRealValue.set(spell(real), spell(standIn));
    // The longest comes first, so that a secret that contains another is replaced whole.
    const values = [...this.byRealValue.keys()].sort((a, b) => b.length - a.length);
    this.shortest = values.at(-1)?.length ?? 0;
    if (values.length > 0) this.pattern = new RegExp(values.map(escapeRegExp).join('|'), 'g');
  }

  inText(text: string): string {
    return this.pattern ? fromBytes(this.replace(toBytes(text))) : text;
  }

  inRequest(request: HttpRequest): HttpRequest {
    if (!this.pattern) return request;
    const { origin, pathname, search } = request.url;
    // The URL is also searched whole, because a secret can be a URL with a query, such as a webhook's.
    const url = this.inText(origin + pathname + this.inParameters(search));
    const body = isForm(request) ? Buffer.from(this.inParameters(request.body.toString())) : request.body;
    return {
      ...request,
      url: new URL(url),
      contentType: this.inText(request.contentType),
      body: this.inBytes(body),
    };
  }

  inAnswer(answer: Answer): Answer {
    const headers = answer.headers.map(([name, value]): [string, string] => [
      this.replace(name),
      this.replace(value),
    ]);
    return { ...answer, headers, body: this.inBytes(answer.body) };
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

  private replace(bytes: string, depth = DEEPEST_WRAPPING): string {
    if (!this.pattern || bytes.length < this.shortest) return bytes;
    let result = bytes.replace(this.pattern, (real) => this.byRealValue.get(real)!);
    if (depth === 0) return result;
    for (const each of WRAPPINGS)
      result = result.replace(each.pattern, (match) =>
        match.length < this.shortest
          ? match
          : each.rewrite(match, (content) => this.replace(content, depth - 1)),
      );
    return result;
  }
}
