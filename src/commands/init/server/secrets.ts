import { expand } from '../../../config/placeholders.js';
import type { Environment } from '../../../support/context.js';
import { holdsSecret, isSecretFlag, isSetting, SCHEME } from './secret-signs.js';
import { compact, mapValues, type NamedServer, type ServerSection } from './section.js';

const REFERENCE = /\$\{env\.(\w+)(?::-([^}]*))?\}/g;
/** `--flag=value`, `NAME=value` or `Name: value`. */
const LABELLED = /^(-{0,2}([\w-]+)(?:=|: ?(?![\\/])))(.*)$/s;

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
  const vault = new Vault(name, env);
  const safe = {
    ...section,
    // The variables come first, so that they keep their own names.
    env: mapValues(section.env, (value, key) => vault.variable(value, key)),
    headers: mapValues(section.headers, (value, key) => vault.header(value, key)),
    command: section.command?.map((word, index, words) => vault.word(word, words[index - 1] ?? '')),
    url: section.url && vault.text(section.url, 'url'),
  };
  return { section: compact(safe), values: Object.fromEntries(vault.values) };
}

/** Each public method gives what to write in the place of a value. */
class Vault {
  readonly values = new Map<string, string>();

  constructor(
    private readonly server: string,
    private readonly env: Environment,
  ) {}

  variable(value: string, key: string, name = key): string {
    const literal = value.replace(REFERENCE, '');
    const isPathFromReference = literal !== value && isSetting(`.${literal}`, key);
    return isSetting(literal, key) || isPathFromReference
      ? this.withoutSecretDefaults(value, key)
      : this.keep(value, name);
  }

  header(value: string, key: string): string {
    const scheme = SCHEME.exec(value)?.[0] ?? '';
    const role = scheme || /^authorization$/i.test(key) ? 'token' : key.replace(/^x-/i, '');
    return scheme + this.variable(value.slice(scheme.length), role, `${this.server}_${role}`);
  }

  word(word: string, previous: string): string {
    const [, lead = '', key = '', value = word] = LABELLED.exec(word) ?? [];
    const flag = /^--?([\w-]+)$/.exec(previous)?.[1] ?? '';
    // As after `env`, or `docker run -e`.
    if (/^[A-Z][A-Z\d_]*=$/.test(lead)) return lead + this.variable(value, key);
    if (isSecretFlag(flag, word) && !SCHEME.test(value)) return this.header(word, flag);
    if (isSecretFlag(key, value)) return lead + this.header(value, key);
    return lead + this.text(value, value.includes('://') ? 'url' : key || flag || 'secret');
  }

  text(value: string, role: string): string {
    return holdsSecret(value)
      ? this.keep(value, `${this.server}_${role}`)
      : this.withoutSecretDefaults(value, '');
  }

  private withoutSecretDefaults(value: string, key: string): string {
    return value.replace(REFERENCE, (written, name: string, fallback?: string) => {
      if (fallback === undefined || isSetting(fallback, `${key} ${name}`)) return written;
      this.values.set(name, this.env[name] || fallback);
      return `\${env.${name}}`;
    });
  }

  private keep(written: string, wanted: string): string {
    const value = expand(written, {}, this.env);
    let name = variableName(wanted);
    while ((this.values.get(name) ?? value) !== value) name += '_2';
    this.values.set(name, value);
    return `\${env.${name}}`;
  }
}
