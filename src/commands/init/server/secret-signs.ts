// How to tell a secret from a setting.

const SECRET_NAME =
  /key|token|secret|pass|pwd?\b|auth|credential|cookie|session|signature|private|dsn|\bp(at|in)\b/i;
const SECRET_FLAG =
  /^(?!no-).*(key|token|secret|pass(wd|word|phrase)?|pwd|auth(orization)?|credentials?|cookie|dsn|\bpat)$/i;
const KNOWN_TOKEN = /^(sk|pk|gh[opsu]|github_pat|glpat|xox[a-z])[-_][\w-]{12,}$|^eyJ[\w-]+\.[\w-]+\./;
/** As in JSON or a connection string. */
const SECRET_FIELD = /(key|token|secret|password|pwd)("\s*:|=)\s*"?(?!\$\{)[^\s"]/i;
/** A password, a query, or a long random part of the path. */
const SECRET_IN_URL = /^[a-z][\w+.-]*:\/\/(?:[^/]*@|.*\?.*=|.*\/(?=[a-z_-]*\d)[\w-]{24,})/i;
/** A small number, a short word, a relative path, or a plain address. */
const SETTING = /^(\d{1,5}|[a-z]{1,12}([-/][a-z]{1,12})?|\.(\/[\w./ -]*)?|https?:\/\/[\w.:/-]+)$/i;

export const SCHEME = /^(?:Bearer|Basic|Token) /i;

/** Whether the value of a variable or a header is plainly no secret. */
export function isSetting(value: string, name: string): boolean {
  if (value === '' || /^\$\{(project|tmp|fixtures(\.abs)?)\}/.test(value)) return true;
  return !SECRET_NAME.test(name.replaceAll('_', ' ')) && SETTING.test(value) && !SECRET_IN_URL.test(value);
}

/** Whether the word after a flag is a secret, and not a file that holds one or the next flag. */
export function isSecretFlag(flag: string, value: string): boolean {
  return SCHEME.test(value) || (SECRET_FLAG.test(flag) && !/^(-|\.{0,2}\/)/.test(value));
}

/** Whether a URL or a word of a command shows by itself that it holds a secret. */
export function holdsSecret(text: string): boolean {
  const literal = text.replace(/(?:[\w.-]+:|[?&][\w-]+=)?\$\{env\.\w+\}@?/g, '');
  return [SECRET_IN_URL, KNOWN_TOKEN, SECRET_FIELD].some((sign) => sign.test(literal));
}
