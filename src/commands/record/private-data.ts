import { type Exchange, percentDecoded } from '../../engine/upstream/http.js';

const CREDENTIALS = [
  /-----BEGIN [A-Z ]*PRIVATE KEY-----/,
  /\beyJ[\w-]+\.[\w-]+\.[\w-]{8}/,
  /\b(?:gh[pousr]_|github_pat_|glpat-|xox[a-z]-|[sr]k[-_]|ntn_|npm_|AIza)[\w-]{16}/,
  /\b(?:AKIA|ASIA)[A-Z\d]{16}\b/,
  /\bBearer [\w.~+/-]{16}/,
  /:\/\/[^\s/:@"]{1,100}:[^\s/@"]{1,200}@/,
  // This matches a field that is named like a credential, except for paging tokens.
  /(?<!(?:page|next|cursor|continuation|sync)[_-]?)(?:token|secret|passw(?:or)?d|(?:api|access|private|secret)[_-]?key|signature)\\?["']?\s{0,4}[:=]\s{0,4}\\?["']?[\w.~+/=-]{8}/i,
];

/** This does not match image names such as logo@2x.png, or Git remotes such as git@example.com. */
const EMAIL_ADDRESS = /(?<=[\w+-])(?<!\bgit)@(?!\dx\.)[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){0,8}\.[a-z]{2,}\b/i;

export interface PrivateData {
  /** Both lists hold the positions of entries in the recording, counted from 1. */
  credentials: number[];
  emailAddresses: number[];
}

/** Finds the entries that seem to hold a credential or an e-mail address. Stand-ins are not reported. */
export function findPrivateData(exchanges: readonly Exchange[], standIns: readonly string[]): PrivateData {
  const texts = exchanges.map(({ request, answer }) => {
    const sent = percentDecoded(`${request.url.href}\n${request.body.toString()}`);
    const all = [sent, ...answer.headers.map((header) => header.join(': ')), answer.body.toString()].join(
      '\n',
    );
    return standIns.reduce((text, standIn) => text.replaceAll(standIn, '…'), all);
  });
  const entriesWith = (patterns: RegExp[]) =>
    texts.flatMap((text, index) => (patterns.some((pattern) => pattern.test(text)) ? index + 1 : []));
  return { credentials: entriesWith(CREDENTIALS), emailAddresses: entriesWith([EMAIL_ADDRESS]) };
}
