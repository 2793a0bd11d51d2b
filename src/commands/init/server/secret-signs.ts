// These functions tell a secret from an ordinary setting.

const SECRET_NAME =
  /key|token|secret|pass|pwd?\b|auth|credential|cookie|session|signature|private|dsn|\bp(at|in)\b/i;
const SECRET_FLAG =
  /^(?!no-).*(key|token|secret|pass(wd|word|phrase)?|pwd|auth(orization)?|credentials?|cookie|dsn|\bpat)$/i;
const KNOWN_TOKEN = /^(sk|pk|gh[opsu]|github_pat|glpat|xox[a-z])[-_][\w-]{12,}$|^eyJ[\w-]+\.[\w-]+\./;
/** Matches a secret field in JSON or in a connection string, such as `password=x`. */
const SECRET_FIELD = /(key|token|secret|password|pwd)("\s*:|=)\s*"?(?!\$\{)[^\s"]/i;
/**
 * Matches a URL with a password, a user name long enough to be a token, a query, or a long random path
 * segment.
 */
const SECRET_IN_URL = /^[a-z][\w+.-]*:\/\/(?:[^/]*:[^/]*@|[^/]{20,}@|.*\?.*=|.*\/(?=[a-z_-]*\d)[\w-]{24,})/i;
/** A small number, a few short words, a relative path, or an address. */
const SETTING =
  /^(\d{1,5}|\d{1,3}(\.\d{1,3}){1,3}|[a-z]{1,12}([-_/.,]([a-z]{1,12}|[a-z\d]{1,3})){0,5}|\.(\/[\w./ -]*)?|[a-z][\w+]*:\/\/[\w.:/@-]+)$/i;

export const SCHEME = /^(?:Bearer|Basic|Token) /i;

/** Whether the value of a variable or a header is plainly no secret. */
export function isSetting(value: string, name: string): boolean {
  if (value === '' || isPlaceholderPath(value) || isPlainDatabaseUrl(value)) return true;
  return !namesSecret(name) && SETTING.test(value) && !holdsSecret(value);
}

export function namesSecret(name: string): boolean {
  return SECRET_NAME.test(name.replaceAll('_', ' '));
}

/** Whether a value is a path in the project or in a scratch folder, alone or in a file URL or a DSN. */
export function isPlaceholderPath(value: string): boolean {
  return /^([\w+]+:\/*)?\$\{(project|tmp|fixtures(\.abs)?)\}/.test(value) && !SECRET_FIELD.test(value);
}

export function isDatabaseUrl(value: string): boolean {
  return /^(jdbc:)?(postgres(ql)?|mysql|mariadb|mongodb|rediss?|mssql|sqlserver|neo4j|bolt)(\+\w+)?:\/\//i.test(
    value,
  );
}

function isPlainDatabaseUrl(value: string): boolean {
  return isDatabaseUrl(value) && !holdsSecret(value);
}

/** Whether a flag's value is a secret. A value that looks like a path or like another flag is not. */
export function isSecretFlag(flag: string, value: string): boolean {
  return (
    SCHEME.test(value) ||
    (SECRET_FLAG.test(flag) && !/^(-|\.{0,2}\/)/.test(value) && !isPlainDatabaseUrl(value))
  );
}

/** Whether a URL or an argument looks like it holds a secret, judging by its text alone. */
export function holdsSecret(text: string): boolean {
  const literal = text
    .replace(/\?sslmode=[\w-]+$/, '')
    .replace(/(?:[\w.-]+:|[?&][\w-]+=)?\$\{env\.\w+\}@?/g, '');
  return [SECRET_IN_URL, KNOWN_TOKEN, SECRET_FIELD].some((sign) => sign.test(literal));
}
