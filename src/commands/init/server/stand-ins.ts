import type { Environment } from '../../../support/context.js';
import type { ServerSection } from '../../flags/section.js';
import { isDatabaseUrl, isSetting, namesSecret } from './secret-signs.js';
import { requiredVariables } from './warnings.js';

/**
 * Database variables get no stand-in. Database traffic is not replayed, so the server needs the real
 * password.
 */
const NAMES_DATABASE = /^PG|(^|_)(DB|DATABASE|DSN|POSTGRES(QL)?|MYSQL|MARIADB|MSSQL|MONGO(DB)?|REDIS)(_|$)/;

/** The `upstream.secrets` of a server: a stand-in for each credential that it is started with. */
export function standInsFor(
  { command, env: given }: ServerSection,
  env: Environment,
): Record<string, string> {
  const isCredential = (name: string) => {
    const value = env[name] ?? '';
    if (NAMES_DATABASE.test(name) || isDatabaseUrl(value) || /^([A-Z]:\\|[/~])/.test(value)) return false;
    return namesSecret(name) || !isSetting(value, name);
  };
  const names = requiredVariables([command, given]).filter(isCredential);
  return Object.fromEntries(names.map((name) => [name, standInFor(name, env[name] ?? '')]));
}

/**
 * Keeps the form of the real value, which a server might check at start-up: a URL, an e-mail address, or a
 * token's prefix.
 */
function standInFor(name: string, real: string): string {
  const word = `stand-in-${name.toLowerCase().replaceAll('_', '-')}`;
  if (/^https?:\/\//.test(real)) return `https://api.example.test/${word}`;
  if (/^[^@\s]+@[^@\s]+$/.test(real)) return `${word}@example.test`;
  return (/^(sk|pk|gh[opsu]|github_pat|glpat|xox[a-z]|sbp|ntn|secret)[-_]/.exec(real)?.[0] ?? '') + word;
}
