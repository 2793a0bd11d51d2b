// These functions tell a secret from a setting, by its name and its form. Every pattern here runs in linear time.
import { unescape } from 'node:querystring';
import { isObject, parseJson } from './json.js';
import { isStandIn, TOKEN_PREFIX } from './stand-in.js';

/** A secret, with the name of the variable, field or form that gave it away. */
export interface Found {
  name: string;
  value: string;
}

const SECRET_NAME =
  /(token|secret|pass(w(or)?d| ?phrase)|\b(pass|pwd?|pat|pin|jwt|bearer)|credentials?|authori[sz]ation|cookie|(api|app|access|secret|private|signing|encryption|master|license|subscription|auth) ?key)$/;
const DOUBTFUL_NAME =
  /\b(keys?|token|api tokens|secrets?|password|credentials?|auth|j?session(id)?|appid|sig|signature|dsn|salt|(web)?hook|private)\b/;
/** The names of ids, of hashes, and of settings about a secret. */
const HARMLESS_NAME =
  /\b(ids?|sha|hash|digest|commit|etag|ref|branch|type|name|file|path|dir|mode|method|prefix|public|publishable)$/;
/** These endings lift a doubt, as in AUTH_DOMAIN, but do not vouch for a value that looks like a key. */
const SETTING_NAME = /\b(user(name)?|email|domain|host|region|bucket|issuer|audience|version)$/;
/** Tokens and keys that only mark a place. */
const MARKER_NAME =
  /\b(page|paging|pagination|next(?! auth| public)|prev|previous|cursor|continuation|sync|idempotency|cache|sort|partition|primary|public|publishable) ?(token|key)$|\b(file|project|issue|space) key$/;

function splitName(name: string): string {
  const words = name.slice(-80).replace(/([a-z\d])([A-Z])/g, '$1 $2');
  return (words.toLowerCase().match(/[a-z]+/g) ?? []).join(' ');
}

/** `secret` is a name such as `apiKey`, `doubtful` one such as `key`, and `harmless` one such as `pageToken`. */
export function judgeName(name: string): 'secret' | 'doubtful' | 'harmless' | 'other' {
  const words = splitName(name);
  // A variable holds no cursor, and FACEBOOK_PAGE_TOKEN or COSMOS_PRIMARY_KEY is a real key.
  if (/_(PAGE_TOKEN|SYNC_TOKEN|PRIMARY_KEY)$/.test(name)) return 'doubtful';
  if (HARMLESS_NAME.test(words) || MARKER_NAME.test(words)) return 'harmless';
  if (SECRET_NAME.test(words)) return 'secret';
  return DOUBTFUL_NAME.test(words) && !SETTING_NAME.test(words) ? 'doubtful' : 'other';
}

export const AUTH_SCHEME = /^(?:Bearer|Basic|Token|Bot) +/i;
const URL_START = /^(?:jdbc:)?[a-z][\w+.-]{0,30}:\/\//i;
const ID = /^(?:0x|sha\d+:)?[\da-f-]{16,}$/i;
const BLANK =
  /^(|true|false|yes|no|on|off|none|null|undefined|[01]|[*x.•]+|<[^<>]*>|\$\{[\w.]+\}|\$[a-z_]+(\d[a-z_]*)?|\{\{.*\}\}|\[\w+\])$/i;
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
  if (value.length < 8 || value.length >= 16) return value.length >= 16;
  const isPlain = /^(\p{Lu}?[\p{Ll} _-]+|[\p{Lu} _-]+|[\d.]+)$/u.test(value);
  return !isPlain || (value.length >= 12 && /[ _-]|^\d+$/.test(value));
}

/** A base64 key can start with a slash too. */
function isPath(value: string): boolean {
  if (PATH_START.test(value)) return !(/^\/[A-Za-z\d+/]+=*$/.test(value) && looksRandom(value));
  return /\.(json|pem|key|p12|txt|ya?ml)$/.test(value) && isWords(value);
}

/** `unsure` is an id, a hash or an odd string. It is not searched for, nor copied to a committed file. */
export type Verdict = 'secret' | 'setting' | 'unsure';

/** Judges the value of a variable, a flag, a header or a field. `name` may be empty. */
export function judgeValue(name: string, value: string): Verdict {
  return findInside(name, value.trim()).length > 0 ? 'secret' : judgeWhole(name, value.trim());
}

function judgeWhole(name: string, value: string): Verdict {
  const text = value.replace(AUTH_SCHEME, '');
  if (BLANK.test(text) || isStandIn(text) || isPath(text)) return 'setting';
  if (URL_START.test(text)) return looksRandom(text) || text.includes('?') ? 'unsure' : 'setting';
  const kind = text !== value && !isWords(text) ? 'secret' : judgeName(name);
  if (/^[{[]/.test(text) && parseJson(text))
    return kind === 'secret' || looksRandom(text) ? 'unsure' : 'setting';
  if (/^\d{1,7}$/.test(text) && (kind !== 'secret' || /token$/i.test(name))) return 'setting';
  if (kind === 'secret') return text.split(' ', 3).length < 3 ? 'secret' : 'unsure';
  if (kind === 'doubtful') return isWords(text) || /\s/.test(text) ? 'unsure' : 'secret';
  if (isWords(text)) return 'setting';
  const isKeyLike =
    /^[\w+/=.~-]{20,}$/.test(text) && /[a-z]/.test(text) && /[A-Z]/.test(text) && !ID.test(text);
  return kind === 'other' && isKeyLike && looksRandom(text) && !/\.\w{1,4}$/.test(text) ? 'secret' : 'unsure';
}

/**
 * The secrets in a value: the parts that can leak by themselves, and the whole of it if it is one. Several words
 * under a password's name are a message in an answer, but a passphrase if they are set or sent (`isGiven`).
 */
export function splitSecret(name: string, value: string, isGiven = false): string[] {
  const parts = findInside(name, value.trim());
  const verdict = judgeWhole(name, value.trim());
  const isPhrase = isGiven && verdict === 'unsure' && /(pass(word|phrase)?|secret)$/i.test(name);
  if (verdict !== 'secret' && !(isPhrase && /^[^{[\n]* [^\n]*$/.test(value.slice(0, 200))))
    return [...new Set(parts)];
  const text = value.trim().replace(AUTH_SCHEME, '');
  // A Basic header, or a `user:password` pair. Either half can be the key.
  const pair = /^Basic /i.test(value) ? Buffer.from(text, 'base64').toString() : text;
  const [, user = '', password = ''] = /^([^:\s]*):(\S*)$/.exec(pair) ?? [];
  const halves = [looksRandom(user) ? user : '', password].filter(isDistinctive);
  // A list of keys, or a key after an API's own scheme, as in `ApiKey 4f9a`.
  const pieces = text.split(/[ ,;|]/).filter(looksRandom);
  return [...new Set([text, ...parts, ...halves, ...pieces])];
}

/** Finds the secrets within a URL, a connection string or a JSON document. */
function findInside(name: string, text: string): string[] {
  const json = /^[{[]/.test(text) ? parseJson(text) : undefined;
  if (json) return listFields(json).flatMap((field) => splitSecret(field.name, field.value));
  // In a URL, `token:` before an `@` is a user's name.
  const labelled = findLabelled(URL_START.test(text) ? text.replace(/^[^/]*\/\/[^/]*@/, '') : text);
  const found = [
    ...findTokens(text),
    ...labelled.filter((field) => judgeWhole(field.name, field.value) === 'secret'),
  ].map(({ value }) => value.replace(AUTH_SCHEME, ''));
  // Go's driver for MySQL takes `user:password@tcp(host)/name`.
  if (!URL_START.test(text)) return [...found, ...(/^\w+:(\S+)@(?:tcp|unix)\(/.exec(text)?.slice(1) ?? [])];
  // A generated password can hold a slash, which people do not always encode.
  const [, user = '', password = ''] =
    /^[^/]*\/\/([^/:@[]*)(?::([^/]*|(?!\d*\/|\$)[^@]*))?@/.exec(text) ?? [];
  if (!BLANK.test(password)) found.push(password);
  if (looksRandom(user)) found.push(user);
  if (/hook/i.test(text) || ['secret', 'doubtful'].includes(judgeName(name)))
    found.push(...text.split(/[?#]/)[0]!.split('/').slice(3).filter(looksRandom));
  return found.map((value) => unescape(value)).filter((value) => !isStandIn(value));
}

/**
 * Lists every string of a JSON value with its field's name. In `{ name, value }`, that is the given name. A field
 * inside one with a secret's name, as in `{ credentials: { access } }`, has both names.
 */
export function listFields(json: unknown): Found[] {
  const fields: Found[] = [];
  const pending: [string, unknown][] = [['', json]];
  for (const [name, value] of pending) {
    if (typeof value === 'string') fields.push({ name, value });
    else if (Array.isArray(value)) for (const item of value) pending.push([name, item]);
    else if (isObject(value)) {
      const outer = judgeName(name) === 'secret' && name;
      const label = [value.name, value.key, outer].find((each) => typeof each === 'string');
      const qualify = (key: string) => (outer && judgeName(key) === 'other' ? `${outer}.${key}` : key);
      for (const [key, item] of Object.entries(value))
        pending.push([key === 'value' ? (label ?? key) : qualify(key), item]);
    }
  }
  return fields;
}

/** A token starts a word, or follows an escape such as `\n` or `%20`. One pattern for both is twice as slow. */
const TOKEN_STARTS = [/\b/, /(?:\\[nrt]|\\u00\w\w|%\w\w)/];
const PREFIXED = String.raw`(?:${TOKEN_PREFIX})[\w-]{16,400}(?:\.[\w-]{16,400}){0,2}`;
const JWT = String.raw`eyJ(?<!-eyJ)[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{16,}`;
const FORMS = [
  ...TOKEN_STARTS.map(({ source }) => ({
    name: 'token',
    pattern: new RegExp(`${source}(${PREFIXED}|${JWT})`, 'g'),
    fits: isToken,
  })),
  { name: 'token', pattern: /hooks\.slack\.com\/\w+\/\w+\/\w+\/(\w{20,})/g, fits: isToken },
  {
    name: 'private key',
    pattern: /PRIVATE KEY(?: BLOCK)?-----((?:[\w+/=\s:,.]|\\+[nr/]|-(?!-)){40,16000})/g,
    fits: looksRandom,
  },
  {
    name: "URL's password",
    pattern: /:\/\/[^\s/:@"'\\]{0,100}:([^\s/@"\\]{8,200})@/g,
    fits: (value: string) =>
      isDistinctive(value) && (/\d/.test(value) || !isWords(value)) && !SAMPLE.test(value),
  },
];
const SHORTEST_FORM = '://:password@'.length;
/** Base64 holds these four letters by chance, so the whole form must fit. */
const LETTERS_ONLY = /^(A[KS]IA|AIza)/;
const WHOLE_FORM = /^(A[KS]IA[A-Z\d]{16}|AIza[\w-]{35}|gh[pousr]_[A-Za-z\d]{36})$/;
const SAMPLE = /example|sample|placeholder|your|xxxx|00000000|[${}<>*]|passw/i;

function isToken(value: string, before = ''): boolean {
  const hasForm = WHOLE_FORM.test(value) || (!LETTERS_ONLY.test(value) && looksRandom(value));
  return hasForm && before !== '-' && !SAMPLE.test(value);
}

/** Finds well-known token forms, private keys, and passwords in URLs, in the order of the text. */
export function findTokens(text: string): Found[] {
  if (text.length < SHORTEST_FORM) return [];
  const found: (Found & { at: number })[] = [];
  for (const { name, pattern, fits } of FORMS) {
    for (let match; (match = pattern.exec(text));) {
      const value = match[1]!.trim();
      if (fits(value, text[match.index - 1]) && !isStandIn(value))
        found.push({ name, value, at: match.index });
    }
  }
  return found.sort((a, b) => a.at - b.at);
}

/** `name=value`, `name: value`, `"name": "value"`, `--name value`, `<name>value` and `Bearer value`. */
const LABEL = /(?<![\w-])(?:([\w-]{1,80})(?:\\{0,3}["'])?(?: ?[=:] ?|>)|(--[\w-]{1,80}|Bearer) )/g;
const LABELLED_VALUE = /(?:\\{0,3}["'])?((?:(?:Bearer|Basic|Token) )?[^\s"'&;,<>\\]+)/y;

/** Finds what a text gives under a name that is, or may be, a secret's. */
function findLabelled(text: string): (Found & { isParameter: boolean; isEnclosed: boolean })[] {
  const found = [];
  let end = 0;
  for (const match of text.matchAll(LABEL)) {
    const name = match[1] ?? match[2]!;
    if (match.index < end || !['secret', 'doubtful'].includes(judgeName(name))) continue;
    LABELLED_VALUE.lastIndex = match.index + match[0].length;
    const [written, value] = LABELLED_VALUE.exec(text) ?? [];
    if (value === undefined) continue;
    end = LABELLED_VALUE.lastIndex;
    const isEnclosed = written !== value || match[0].endsWith('>');
    found.push({ name, value, isEnclosed, isParameter: /[?&]/.test(text[match.index - 1] ?? '') });
  }
  return found;
}

/**
 * Like `findLabelled`, for a log or a page, where code and prose put ordinary words after such names too. In what
 * a request sends, such as XML or GraphQL, a chosen password counts as well.
 */
export function findLabelledKeys(text: string, isSent = false): Found[] {
  return findLabelled(text).flatMap(({ name, value, isParameter, isEnclosed }) => {
    const isGenerated = (isKey(name, value) || (isParameter && ID.test(value))) && !SAMPLE.test(value);
    const isChosen = isSent && isEnclosed && judgeName(name) === 'secret' && isDistinctive(value);
    return isGenerated || isChosen ? splitSecret(name, value).map((part) => ({ name, value: part })) : [];
  });
}

/** Whether a value is a generated secret. Under a name such as `key`, an id, a hash or a file's name is not. */
export function isKey(name: string, value: string): boolean {
  const kind = judgeName(name);
  if (!looksRandom(value) || /[()[\]{}]/.test(value)) return false;
  return kind === 'secret' || (kind === 'doubtful' && !ID.test(value) && /^[\w+/=%-]+$/.test(value));
}
