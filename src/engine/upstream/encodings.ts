import { parseJson } from '../../support/json.js';
import { AUTH_SCHEME } from '../../support/secret-signs.js';

/** Each spelling of a secret is replaced by the same spelling of its stand-in. */
export const SPELLINGS: ((value: string) => string)[] = [
  (value) => value,
  (value) => value.trim().replace(AUTH_SCHEME, ''),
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

export const toBytes = (text: string) => Buffer.from(text).toString('latin1');
export const fromBytes = (bytes: string) => Buffer.from(bytes, 'latin1').toString();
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

export const WRAPPINGS: Wrapping[] = [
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
