import { createHash } from 'node:crypto';

/** How the tokens of well-known services start. A stand-in keeps this part, since a server may check it. */
export const TOKEN_PREFIX = [
  'gh[pousr]_|github_pat_|gl(?:pat|ptt|rt|dt)-|npm_|pypi-|dckr_pat_|hf_',
  'xox[a-z]-|xapp-|ntn_|secret_|lin_(?:api|oauth)_|figd_|ATATT|PMAK-|sntry[su]_',
  'sk-(?:ant-|proj-)?|[sr]k_(?:live|test)_|whsec_|shp(?:at|ca|pa|ss)_|SG\\.|gsk_|xai-|pplx-|tvly-',
  'A[KS]IA|AIza|GOCSPX-|ya29\\.|do[opr]_v1_|sbp_|hv[sb]\\.|glsa_',
].join('|');
const KEPT_START = new RegExp(
  String.raw`^(?:eyJ[\w-]+\.eyJ[\w-]+\.|${TOKEN_PREFIX}|[a-z]{2,6}_(?=[A-Za-z\d]{16}))`,
);

const [DIGITS, LOWER] = ['0123456789', 'abcdefghijklmnopqrstuvwxyz'];
/** Each stand-in holds the mark of its alphabet, so that it is known as one in any file and on any machine. */
const ALPHABETS = [
  { letters: DIGITS, mark: '07070707' },
  { letters: `${DIGITS}abcdef`, mark: 'facade00' },
  { letters: `${DIGITS}ABCDEF`, mark: 'FACADE00' },
  { letters: DIGITS + LOWER, mark: 'standin0' },
  { letters: DIGITS + LOWER.toUpperCase(), mark: 'STANDIN0' },
  { letters: DIGITS + LOWER + LOWER.toUpperCase(), mark: 'StandIn0' },
];
const MARK = /standin0|facade00|07070707|@standin\.test/i;

export function isStandIn(text: string): boolean {
  return MARK.test(text);
}

/** Whether a text holds the stand-in of a secret, which the real API would reject. */
export function holdsSecretStandIn(text: string): boolean {
  return isStandIn(text.replaceAll('@standin.test', ''));
}

function fill(letters: string, length: number, seed: string): string {
  const bytes = createHash('shake256', { outputLength: length }).update(seed).digest();
  return Array.from(bytes, (byte) => letters[byte % letters.length]).join('');
}

/**
 * Makes up a value with the prefix, the length, the separators and the alphabet of `real`. The rest comes from
 * `seed`, such as a variable's name, so it tells nothing of the secret and stays when the secret is renewed.
 * A JWT keeps its claims, which a server may read, and loses its signature.
 */
export function makeStandIn(real: string, seed: string): string {
  const start = KEPT_START.exec(real)?.[0] ?? '';
  // A passphrase's stand-in has no spaces, so that replay can tell where it ends.
  const parts = real.slice(start.length).split(/([\r\n_.:=-]+)/);
  const marked = Math.max(
    0,
    parts.findIndex((part, index) => index % 2 === 0 && part.length >= 8),
  );
  const made = parts.map((part, index) => {
    if (index % 2 === 1) return part;
    const { letters, mark } =
      ALPHABETS.find((each) => [...part].every((letter) => each.letters.includes(letter))) ??
      ALPHABETS.at(-1)!;
    const lead = index === marked ? mark : '';
    return lead + fill(letters, Math.max(0, part.length - lead.length), `${seed} ${index}`);
  });
  return start + made.join('');
}

/** An accented Latin letter, as the bytes of UTF-8 or as text. Other scripts put no space before an address. */
const ACCENTED = String.raw`[\xc3-\xc5][\x80-\xbf]|[\xc0-\u017f]`;
const LABEL = String.raw`(?:[a-z\d-]|${ACCENTED}){1,63}`;
const ADDRESS = new RegExp(
  String.raw`(?<![\w.+'-])(?:[\w.+'-]|${ACCENTED}){1,64}@${LABEL}(?:\.${LABEL}){0,8}\.[a-z]{2,24}(?![\w-])`,
  'gi',
);
/** Git remotes, file names such as logo@2x.png, and the domains that are reserved for examples. */
const NO_PERSON =
  /^git@|@v?[\d.]+x?\.[a-z]+$|\.(png|jpe?g|gif|svg|webp|[cm]?js|css|json|test|example|invalid|localhost)$|[@.]example\.(com|org|net)$/i;

/** Replaces each e-mail address in `text` by what `change` returns for it. */
export function mapAddresses(text: string, change: (address: string) => string): string {
  if (!text.includes('@')) return text;
  return text.replace(ADDRESS, (match, at: number) => {
    // A quote, or the letters of an escape such as `\n`, can come before the address.
    const lead = (text[at - 1] === '\\' ? /^(u[\da-f]{4}|.)'*/i : /^'*/).exec(match)![0];
    const address = match.slice(lead.length);
    const isInUrl = /(\/\/|\/\/[^\s/@"]*:)$/.test(text.slice(Math.max(0, at - 60), at));
    const isEncoded = text[at - 1] === '%';
    return address.startsWith('@') || isInUrl || isEncoded || NO_PERSON.test(address)
      ? match
      : lead + change(address);
  });
}

/** One address always gets the same stand-in, so that a person stays one person across recordings. */
export function makeAddress(real: string): string {
  const syllables = Math.max(3, Math.round((real.length - '@standin.test'.length) / 2));
  const vowels = fill('aeiou', syllables, `vowels ${real.toLowerCase()}`);
  const name = fill('bcdfghjklmnprstvwz', syllables, real.toLowerCase()).replace(
    /./g,
    (letter, at: number) => letter + vowels[at]!,
  );
  return `${name}@standin.test`;
}
