import { expand } from '../../config/placeholders.js';
import type { Environment } from '../../support/context.js';
import { compact, mapValues, type NamedServer, type ServerSection } from './section.js';

const SECRET_NAME =
  /key|token|secret|pass|pwd?\b|auth|credential|cookie|session|signature|private|dsn|\bp(at|in)\b/i;
const KNOWN_TOKEN = /^(sk|pk|gh[opsu]|github_pat|glpat|xox[a-z])[-_][\w-]{12,}$|^eyJ[\w-]+\.[\w-]+\./;
/** A password, a query, or a long random part of the path. */
const SECRET_IN_URL = /^[a-z][\w+.-]*:\/\/(?:[^/]*@|.*\?.*=|.*\/(?=[a-z_-]*\d)[\w-]{24,})/i;
/** A small number, a short word, a path in the project, or a plain address. */
const SETTING =
  /^(|\d{1,5}|[a-z]{1,12}([-/][a-z]{1,12})?|(\.|\$\{project\})(\/[\w./ -]*)?|https?:\/\/[\w.:/-]+)$/i;
const REFERENCE = /\$\{env\.(\w+)(?::-([^}]*))?\}/g;
const SCHEME = /^(?:Bearer|Basic|Token) /i;

export function variableName(text: string): string {
  return text
    .toUpperCase()
    .replace(/\W+/g, '_')
    .replace(/^_+|_+$/g, '')
    .replace(/^(?=\d|$)/, 'MCP_');
}

/**
 * Puts `${env.NAME}` in the place of whatever may be a secret, and gives the values for this run. Under `env` and
 * `headers` that is everything but what is plainly a setting, since a config gets committed.
 */
export function withoutSecrets(
  { section, name }: NamedServer,
  env: Environment,
): { section: ServerSection; values: Record<string, string> } {
  const vault = new Vault(env);
  const header = (value: string, key: string) => {
    const scheme = SCHEME.exec(value)?.[0] ?? '';
    const variable = `${name}_${/^authorization$/i.test(key) ? 'token' : key.replace(/^x-/i, '')}`;
    return scheme + vault.unlessSetting(value.slice(scheme.length), key, variable);
  };
  const word = (text: string, index: number, words: readonly string[]): string => {
    const [, lead = '', key = '', value = text] =
      /^(-{0,2}([\w-]+)(?:=|: ?(?!\/\/|\\|\/)))(.*)$/s.exec(text) ?? [];
    const label = key || (/^--?([\w-]+)$/.exec(words[index - 1] ?? '')?.[1] ?? '');
    const isNamedSecret =
      isSecretName(label) &&
      !/^(-|\.{0,2}\/|\d{1,6}$)/.test(value) &&
      !/(file|path|dir|mode|type)$/i.test(label);
    if (isNamedSecret || SCHEME.test(value)) return lead + header(value, label);
    if (KNOWN_TOKEN.test(value)) return lead + vault.keep(value, `${name}_token`);
    return lead + address(value);
  };
  const address = (url: string) =>
    SECRET_IN_URL.test(url.replace(/(?:[\w.-]+:|[?&][\w-]+=)?\$\{env\.\w+\}@?/g, ''))
      ? vault.keep(url, `${name}_url`)
      : vault.withoutSecretDefaults(url, '');
  const safe = {
    ...section,
    // The keys of `env` come first, so that they keep their own names.
    env: mapValues(section.env, (value, key) => vault.unlessSetting(value, key, key)),
    headers: mapValues(section.headers, header),
    command: section.command?.map(word),
    url: section.url && address(section.url),
  };
  return { section: compact(safe), values: Object.fromEntries(vault.values) };
}

function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name.replaceAll('_', ' '));
}

function isSetting(value: string, key: string): boolean {
  const isPath = value.startsWith('${project}');
  return (
    value === '' || ((isPath || !isSecretName(key)) && SETTING.test(value) && !SECRET_IN_URL.test(value))
  );
}

class Vault {
  readonly values = new Map<string, string>();

  constructor(private readonly env: Environment) {}

  unlessSetting(value: string, key: string, variable: string): string {
    const isOwnPlaceholder = /^\$\{(tmp|fixtures(\.abs)?)\}[\w./-]*$/.test(value);
    const literal = value.replace(REFERENCE, '');
    if (isOwnPlaceholder || isSetting(literal, key) || (literal !== value && isSetting(`.${literal}`, key)))
      return this.withoutSecretDefaults(value, key);
    return this.keep(value, variable);
  }

  withoutSecretDefaults(value: string, key: string): string {
    return value.replace(REFERENCE, (written, name: string, fallback?: string) => {
      if (fallback === undefined || isSetting(fallback, `${key} ${name}`)) return written;
      this.values.set(name, this.env[name] || fallback);
      return `\${env.${name}}`;
    });
  }

  keep(written: string, wanted: string): string {
    const value = expand(written, {}, this.env);
    let name = variableName(wanted);
    while ((this.values.get(name) ?? value) !== value) name += '_2';
    this.values.set(name, value);
    return `\${env.${name}}`;
  }
}
