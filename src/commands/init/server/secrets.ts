import { expand } from '../../../config/placeholders.js';
import type { Environment } from '../../../support/context.js';
import { AUTH_SCHEME, judgeName, judgeValue, splitSecret } from '../../../support/secret-signs.js';
import { makeAddress, makeStandIn, mapAddresses } from '../../../support/stand-in.js';
import {
  compact,
  mapValues,
  type NamedServer,
  type ServerSection,
  variableName,
} from '../../flags/section.js';
import { requiredVariables } from './warnings.js';

const REFERENCE = /\$\{env\.(\w+)(?::-([^}]*))?\}/g;
/** `--flag=value`, `NAME=value` or `Name: value`. */
const LABELLED = /^(-{0,2}([\w-]+)(?:=|: ?(?![\\/])))(.*)$/s;

/** Replaces each secret with `${env.NAME}`, and returns the removed values for this run to use. */
export function withoutSecrets({ section, name: server }: NamedServer, env: Environment) {
  const values = new Map<string, string>();
  const keep = (name: string, value: string) => {
    let free = variableName(name);
    while ((values.get(free) ?? value) !== value) free += '_2';
    values.set(free, value);
    return `\${env.${free}}`;
  };
  /** Under `env` and `headers`, only what is plainly a setting stays. Among arguments, hashes and odd names do too. */
  const clean = (written: string, label: string, name: string, isStrict: boolean): string => {
    const scheme = AUTH_SCHEME.exec(written)?.[0] ?? '';
    const literal = written.slice(scheme.length).replace(REFERENCE, '');
    const verdict =
      literal.length + scheme.length === written.length
        ? judgeValue(label, written)
        : judgeValue('', literal);
    if (verdict === 'secret' || /:\/\/[^/@]{20,}@/.test(literal) || (verdict === 'unsure' && isStrict))
      return scheme + keep(name, expand(written.slice(scheme.length), {}, env));
    return written.replace(REFERENCE, (reference, variable: string, fallback?: string) =>
      fallback === undefined || judgeValue(variable, fallback) === 'setting'
        ? reference
        : keep(variable, env[variable] || fallback),
    );
  };
  const cleanWord = (word: string, previous: string) => {
    const flag = word.startsWith('-') ? '' : (/^--?([\w-]+)$/.exec(previous)?.[1] ?? '');
    const [, lead = '', key = '', value = word] =
      (judgeName(flag) === 'secret' ? null : LABELLED.exec(word)) ?? [];
    // NAME=value sets a variable, as it does after `env` or `docker run -e`.
    if (/^[A-Z][A-Z\d_]*=$/.test(lead)) return lead + clean(value, key, key, true);
    const label = key || flag;
    const role = value.includes('://') ? 'url' : label.length > 1 ? label : 'secret';
    // Some keys look like a hash or a UUID, and no flag says what they are.
    const isOpaque = /^[\w-]{20,}$/.test(value) && judgeName(label) !== 'harmless';
    return lead + clean(value, label, `${server}_${role}`, isOpaque || value.startsWith('http'));
  };
  const safe = {
    ...section,
    // `env` comes first, so that its variables keep their names if a made-up name collides with one.
    env: mapValues(section.env, (value, key) => clean(value, key, key, true)),
    headers: mapValues(section.headers, (value, key) =>
      clean(
        value,
        key,
        `${server}_${/^authorization$/i.test(key) ? 'token' : key.replace(/^x-/i, '')}`,
        true,
      ),
    ),
    command: section.command?.map((word, index, words) => cleanWord(word, words[index - 1] ?? '')),
    url: section.url && clean(section.url, '', `${server}_url`, true),
  };
  return { section: compact(safe), values: Object.fromEntries(values) };
}

/** The `upstream.secrets` of a server: a stand-in, of the same form, for each credential that it is started with. */
export function makeStandIns(
  { command, env: given }: ServerSection,
  env: Environment,
): Record<string, string> {
  const entries = requiredVariables([command, given]).flatMap((name) => {
    const real = env[name];
    if (!real)
      return /^(secret|doubtful)$/.test(judgeName(name)) ? [[name, makeStandIn('x'.repeat(32), name)]] : [];
    // Only HTTP is replayed, so the address of anything else has to stay real.
    if (judgeValue(name, real) === 'setting' || /^(?!https?:)[\w+:]+:\/\//.test(real)) return [];
    const anonymous = mapAddresses(real, makeAddress);
    const parts = /^https?:|^[{[]/.test(real) ? splitSecret(name, real) : anonymous === real ? [real] : [];
    const standIn = parts.reduce(
      (text, part) => text.replaceAll(part, () => makeStandIn(part, name)),
      anonymous,
    );
    return standIn === real ? [] : [[name, standIn]];
  });
  return Object.fromEntries(entries) as Record<string, string>;
}
