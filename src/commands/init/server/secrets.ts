import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { expand } from '../../../config/placeholders.js';
import type { Environment } from '../../../support/context.js';
import {
  compact,
  mapValues,
  type NamedServer,
  type ServerSection,
  variableName,
} from '../../flags/section.js';
import { holdsSecret, isPlaceholderPath, isSecretFlag, isSetting, SCHEME } from './secret-signs.js';

const REFERENCE = /\$\{env\.(\w+)(?::-([^}]*))?\}/g;
/** `--flag=value`, `NAME=value` or `Name: value`. */
const LABELLED = /^(-{0,2}([\w-]+)(?:=|: ?(?![\\/])))(.*)$/s;

/**
 * Replaces each possible secret with `${env.NAME}`, and returns the removed values for this run to use. The
 * config gets committed, so a value under `env` or `headers` is kept only if it is clearly not a secret.
 */
export function withoutSecrets(
  { section, name, from }: NamedServer,
  env: Environment,
): { section: ServerSection; values: Record<string, string> } {
  const remover = new SecretRemover(name, from, env);
  const safe = {
    ...section,
    // Handle `env` first, so that its variables keep their names if a generated name collides with one.
    env: mapValues(section.env, (value, key) => remover.variable(value, key)),
    headers: mapValues(section.headers, (value, key) => remover.header(value, key)),
    command: section.command?.map((word, index, words) => remover.word(word, words[index - 1] ?? '')),
    url: section.url && remover.text(section.url, 'url'),
  };
  return { section: compact(safe), values: Object.fromEntries(remover.values) };
}

/** Each public method returns the text to write in place of a value. */
class SecretRemover {
  readonly values = new Map<string, string>();

  constructor(
    private readonly server: string,
    private readonly folder: string,
    private readonly env: Environment,
  ) {}

  variable(value: string, key: string, name = key): string {
    const literal = value.replace(REFERENCE, '');
    const isPathFromReference = literal !== value && isSetting(`.${literal}`, key);
    return isSetting(literal, key) || isPathFromReference || this.isLocalPath(value)
      ? this.withoutSecretDefaults(value, key)
      : this.withhold(value, name);
  }

  header(value: string, key: string): string {
    const scheme = SCHEME.exec(value)?.[0] ?? '';
    const role = scheme || /^authorization$/i.test(key) ? 'token' : key.replace(/^x-/i, '');
    return scheme + this.variable(value.slice(scheme.length), role, `${this.server}_${role}`);
  }

  word(word: string, previous: string): string {
    const [, lead = '', key = '', value = word] = LABELLED.exec(word) ?? [];
    const flag = /^--?([\w-]+)$/.exec(previous)?.[1] ?? '';
    if (this.isLocalPath(value)) return word;
    // A word of the form NAME=value sets a variable, as it does after `env` or `docker run -e`.
    if (/^[A-Z][A-Z\d_]*=$/.test(lead)) return lead + this.variable(value, key);
    if (isSecretFlag(flag, word) && !SCHEME.test(value)) return this.header(word, flag);
    if (isSecretFlag(key, value)) return lead + this.header(value, key);
    return lead + this.text(value, value.includes('://') ? 'url' : key || flag || 'secret');
  }

  text(value: string, role: string): string {
    return holdsSecret(value)
      ? this.withhold(value, `${this.server}_${role}`)
      : this.withoutSecretDefaults(value, '');
  }

  private isLocalPath(value: string): boolean {
    if (isPlaceholderPath(value)) return true;
    return /^[\w.][\w./-]*[./][\w-]+$/.test(value) && existsSync(resolve(this.folder, value));
  }

  private withoutSecretDefaults(value: string, key: string): string {
    return value.replace(REFERENCE, (written, name: string, fallback?: string) => {
      if (fallback === undefined || isSetting(fallback, `${key} ${name}`)) return written;
      this.values.set(name, this.env[name] || fallback);
      return `\${env.${name}}`;
    });
  }

  private withhold(written: string, wanted: string): string {
    const value = expand(written, {}, this.env);
    let name = variableName(wanted);
    while ((this.values.get(name) ?? value) !== value) name += '_2';
    this.values.set(name, value);
    return `\${env.${name}}`;
  }
}
