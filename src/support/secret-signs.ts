// These functions tell a secret from a setting, by its name and its form. Every pattern here runs in linear time.
import { unescape } from 'node:querystring';
import { eachString, isObject, parseJson } from './json.js';
import { isStandIn, TOKEN_PREFIX } from './stand-in.js';

/** A secret, with the name of the variable, field or form that gave it away. */
export interface Found {
  name: string;
  value: string;
}

const SECRET_NAME =
  /(token|secret|pass(w(or)?d| ?phrase)|\b(pass|pwd?|pat|pin|jwt|bearer)|credentials?|authori[sz]ation|cookie|(api|access|secret|private|signing|encryption|master|license|subscription|auth) ?key)$/;
const DOUBTFUL_NAME =
  /\b(keys?|token|secrets?|password|auth|session(id)?|sig|signature|dsn|salt|(web)?hook|private)\b/;
/** The names of ids and hashes, and of the tokens and keys that only mark a place. */
const HARMLESS_NAME =
  /\b(ids?|sha\d*|hash|digest|commit|etag|type|name|public|publishable)$|\b(page|paging|pagination|next(?! auth| public)|prev|previous|cursor|continuation|sync|idempotency|cache|sort|partition|primary|public|publishable) ?(token|key)$/;

function splitName(name: string): string {
  const words = name.slice(-80).replace(/([a-z\d])([A-Z])/g, '$1 $2');
  return (words.toLowerCase().match(/[a-z]+/g) ?? []).join(' ');
}

/** `secret` is a name such as `apiKey`, `doubtful` one such as `key`, and `harmless` one such as `pageToken`. */
export function judgeName(name: string): 'secret' | 'doubtful' | 'harmless' | 'other' {
  const words = splitName(name);
  if (HARMLESS_NAME.test(words)) return 'harmless';
  if (SECRET_NAME.test(words)) return 'secret';
  return DOUBTFUL_NAME.test(words) ? 'doubtful' : 'other';
}

export const AUTH_SCHEME = /^(?:Bearer|Basic|Token|Bot) +/i;
const URL_START = /^(?:jdbc:)?[a-z][\w+.-]{0,30}:\/\//i;
const ID = /^(?:0x|sha\d+:)?[\da-f-]{16,}$/i;
const BLANK =
  /^(|true|false|yes|no|on|off|none|null|undefined|[01]|[*x.•]+|<[^<>]*>|\$\{?[\w.]+\}?|\{\{.*\}\}|\[\w+\])$/i;
const PATH_START = /^(?:~|\.{1,2}|\$\{[\w.]+\}|[A-Za-z]:)?[/\\]|^\.{1,2}$/;

/** Whether a part of `value` looks generated, as a key, a hash or a UUID does and words do not. */
export function looksRandom(value: string): boolean {
  if (ID.test(value) && /[a-f]/i.test(value)) return true;
  return (value.match(/[A-Za-z\d]{12,}/g) ?? []).some((run) => {
    const pieces = run.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g)!;
    const numbers = pieces.filter((piece) => piece < 'A').length;
    if (run.length < 16) return pieces.length * 2.5 > run.length;
    return (
      pieces.length * 3 > run.length || numbers > 1 || (run.length >= 28 && numbers > 0 && pieces.length > 1)
    );
  });
}

/** Whether `value` is numbers and words, joined as in `us-east-1`, `src:lib` or `--max-old-space-size=4096`. */
export function isWords(value: string): boolean {
  const isWord = (word: string) => /^(\d*|\d{0,4}[\p{L}\p{M}]{1,24}(\d{1,4}[a-z]?)?)$/u.test(word);
  return value.split(/[\s_.,:;=/\\*+-]/).every(isWord) && !looksRandom(value);
}

/** Whether a text that holds `value` must have got it from the secret, and not by chance. */
export function isDistinctive(value: string): boolean {
  return (
    value.length >= 16 || (value.length >= 8 && !/^(\p{Lu}?[\p{Ll} _-]+|[\p{Lu} _-]+|[\d.]+)$/u.test(value))
  );
}

/** A base64 key can start with a slash too. */
function isPath(value: string): boolean {
  return PATH_START.test(value) && !(/^\/[A-Za-z\d+/]+=*$/.test(value) && looksRandom(value));
}

/**
 * Judges the value of a variable, a flag, a header or a field. `name` may be empty. `unsure` is an id, a hash
 * or an odd string: it is not searched for, but should not be copied from a private file to a committed one.
 */
export function judgeValue(name: string, value: string): 'secret' | 'setting' | 'unsure' {
  const text = value.trim().replace(AUTH_SCHEME, '');
  if (BLANK.test(text) || isStandIn(text)) return 'setting';
  if (findInside(name, text).length > 0) return 'secret';
  const kind = AUTH_SCHEME.test(value) && !text.includes(' ') ? 'secret' : judgeName(name);
  if (isPath(text)) return 'setting';
  if (URL_START.test(text))
    return looksRandom(text) || /\?.*=/.test(text.slice(0, 4096)) ? 'unsure' : 'setting';
  if (/^[{[]/.test(text) && parseJson(text))
    return kind === 'secret' || looksRandom(text) ? 'unsure' : 'setting';
  if (kind === 'secret') return text.split(' ', 3).length < 3 ? 'secret' : 'unsure';
  if (isWords(text)) return kind === 'doubtful' && isDistinctive(text) ? 'unsure' : 'setting';
  if (kind === 'doubtful') return /\s/.test(text) ? 'unsure' : 'secret';
  const isKeyLike = /^[\w+/=.~-]{20,}$/.test(text) && /[a-z]/.test(text) && /[A-Z]/.test(text);
  return kind === 'other' && isKeyLike && looksRandom(text) && !/\w\/.*\.\w{1,4}$/.test(text.slice(-200))
    ? 'secret'
    : 'unsure';
}

/** The secrets in a value: the parts that can leak by themselves, or else the whole of it if it is one. */
export function splitSecret(name: string, value: string): string[] {
  const text = value.trim().replace(AUTH_SCHEME, '');
  if (judgeValue(name, value) !== 'secret') return [];
  const parts = findInside(name, text);
  const isWhole = parts.length === 0 || /^[\w+/=.~-]+$/.test(text);
  // A Basic header, or a `user:password` pair. Either half can be the key.
  const pair = /^Basic /i.test(value) ? Buffer.from(text, 'base64').toString() : isWhole ? text : '';
  const [, user = '', password = ''] = /^([^:\s]*):(\S*)$/.exec(pair) ?? [];
  const halves = [looksRandom(user) ? user : '', password].filter(isDistinctive);
  return [...new Set([...(isWhole ? [text] : []), ...parts, ...halves])];
}

/** Finds the secrets within a URL, a connection string or a JSON document. */
function findInside(name: string, text: string): string[] {
  const found = findTokens(text).map(({ value }) => value);
  const json = /^[{[]/.test(text) ? parseJson(text) : undefined;
  if (json) return [...found, ...listFields(json).flatMap((field) => splitSecret(field.name, field.value))];
  for (const field of findLabelled(text))
    if (!field.value.includes('=', 0) || /^[^=]+=+$/.test(field.value))
      found.push(...splitSecret(field.name, field.value));
  if (!URL_START.test(text)) return found;
  const [, user = '', password = ''] = /:\/\/([^/:@]*)(?::([^/]*))?@/.exec(text.slice(0, 4096)) ?? [];
  if (!BLANK.test(password)) found.push(unescape(password));
  if (looksRandom(user)) found.push(user);
  if (/hook/i.test(text) || ['secret', 'doubtful'].includes(judgeName(name)))
    found.push(...text.split(/[?#]/)[0]!.split('/').slice(3).filter(looksRandom));
  return found.filter((value) => !isStandIn(value));
}

/** Lists every string of a JSON value with its field's name. In `{ name, value }`, that is the given name. */
export function listFields(json: unknown): Found[] {
  const fields: Found[] = [];
  const pending: [string, unknown][] = [['', json]];
  for (const [name, value] of pending) {
    if (typeof value === 'string') fields.push({ name, value });
    else if (Array.isArray(value)) for (const item of value) pending.push([name, item]);
    else if (isObject(value)) {
      const label = [value.name, value.key, judgeName(name) === 'secret' && name].find(
        (each) => typeof each === 'string',
      );
      for (const [key, item] of Object.entries(value))
        pending.push([key === 'value' ? (label ?? key) : key, item]);
    }
  }
  return fields;
}

/** A token may follow an escape such as `\n` or `%20`, but no other letter or digit. */
const TOKENS = new RegExp(
  [
    String.raw`(?:${TOKEN_PREFIX})[\w-]{16,400}(?:\.[\w-]{16,400}){0,2}`,
    String.raw`eyJ(?<![\w-]{4})[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{16,}`,
    String.raw`PRIVATE KEY(?: BLOCK)?-----((?:[\w+/=\s:,.]|\\+[nr/]|-(?!-)){40,16000})`,
    String.raw`://[^\s/:@"'\\]{0,100}:([^\s/@"\\]{8,200})@`,
    String.raw`hooks\.slack\.com/\w+/\w+/\w+/(\w{20,})`,
  ].join('|'),
  'g',
);
const INSIDE_WORD = /(?<!\\|%[\dA-F]?)[A-Za-z\d]$/;
const SAMPLE = /example|sample|placeholder|your|xxxx|[${}<>*]|passw/i;

/** Finds well-known token forms, private keys, and passwords in URLs. */
export function findTokens(text: string): Found[] {
  const found: Found[] = [];
  for (const match of text.matchAll(TOKENS)) {
    const [whole, key, password, hook] = match;
    const value = (key ?? password ?? hook ?? whole).trim();
    const before = text.slice(Math.max(0, match.index - 3), match.index);
    const isReal = password
      ? isDistinctive(password) && /\d/.test(password)
      : (looksRandom(value) || /^A[KS]IA[A-Z\d]{16}$/.test(value)) &&
        !(value === whole && INSIDE_WORD.test(before));
    if (!isReal || isStandIn(value) || (!key && SAMPLE.test(value))) continue;
    found.push({ name: key ? 'private key' : password ? "URL's password" : 'token', value });
  }
  return found;
}

/** `name=value`, `name: value`, `"name": "value"`, `--name value`, `<name>value` and `Bearer value`. */
const LABELLED =
  /(?<![\w-])(?:([\w-]{1,80})(?:\\{0,3}["'])?(?: ?[=:] ?|>)|(--[\w-]{1,80}|Bearer) )(?=(?:\\{0,3}["'])?((?:(?:Bearer|Basic) )?[^\s"'&;,<>\\]{1,4096}))/g;

/** Finds what a text gives under a name that is, or may be, a secret's. */
export function findLabelled(text: string): Found[] {
  const found: Found[] = [];
  let end = 0;
  for (const match of text.matchAll(LABELLED)) {
    const name = match[1] ?? match[2]!;
    if (match.index < end || !['secret', 'doubtful'].includes(judgeName(name))) continue;
    end = match.index + match[0].length + match[3]!.length;
    found.push({ name, value: match[3]! });
  }
  return found;
}

/** Like `findLabelled`, for a log or a page, where code and prose put ordinary words after such names too. */
export function findLabelledKeys(text: string): Found[] {
  return findLabelled(text).flatMap(({ name, value }) =>
    isKey(name, value) && !SAMPLE.test(value)
      ? splitSecret(name, value).map((part) => ({ name, value: part }))
      : [],
  );
}

/** Whether a value is a generated secret. Under a name such as `key`, an id, a hash or a file's name is not. */
export function isKey(name: string, value: string): boolean {
  const kind = judgeName(name);
  if (!looksRandom(value) || /[()[\]{}]/.test(value)) return false;
  return kind === 'secret' || (kind === 'doubtful' && !ID.test(value) && /^[\w+/=%-]+$/.test(value));
}

/** Lists the strings of a JSON value, keys included. */
export function listStrings(json: unknown): string[] {
  const texts: string[] = [];
  eachString(json, (text) => texts.push(text));
  return texts;
}
