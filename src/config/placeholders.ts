import type { Environment } from '../support/context.js';
import { InputError } from '../support/errors.js';
import { eachString, type KeyPath, mapStrings } from '../support/json.js';
import { suggestion } from '../support/text.js';
import type { AddIssue } from './source.js';

const PLACEHOLDER = /\$\$\{|\$\{([^}]*)(\}|$)/g;
const ENV = /^env\.([A-Za-z_]\w*)(?::-(.*))?$/s;

/**
 * The values of placeholders, by name. A function value is called only if its placeholder is used. A
 * `{ json }` value keeps its type if the placeholder is the whole string: "${saved.id}" can become a number.
 */
export type Values = Readonly<Record<string, string | (() => string) | { json: unknown }>>;

export function expand<T>(value: T, values: Values, env: Environment): T {
  const inText = (text: string) =>
    text.replace(PLACEHOLDER, (written, name: string | undefined) => {
      if (name === undefined) return '${';
      const variable = ENV.exec(name);
      const found = variable ? env[variable[1]!] || variable[2] : values[name];
      if (found === undefined) throw new InputError(`${written} has no value.`);
      if (typeof found === 'function') return found();
      return typeof found === 'string' ? found : JSON.stringify(found.json);
    });
  const inValue = (text: string) => {
    const alone = text.startsWith('${') && text.endsWith('}') ? values[text.slice(2, -1)] : undefined;
    return typeof alone === 'object' ? alone.json : inText(text);
  };
  return mapStrings(value, inText, inValue);
}

/**
 * Returns whether every placeholder is `${env.*}` or `known`. `hints` says why a family of placeholders cannot
 * be used here. Its keys are the part before the first dot, such as `fixture` in `${fixture.abs}`.
 */
export function checkPlaceholders(
  add: AddIssue,
  value: unknown,
  path: KeyPath,
  known: readonly string[],
  hints: Readonly<Record<string, string>> = {},
): boolean {
  const unknown = findPlaceholders(value, path).filter(
    ({ name, isClosed }) => !isClosed || !(ENV.test(name) || known.includes(name)),
  );
  for (const { name, isClosed, at } of unknown) {
    const family = name.split('.')[0]!;
    const hint = Object.hasOwn(hints, family) ? hints[family] : suggestion(name, [...known, 'env.NAME']);
    const fault = isClosed ? `unknown placeholder \${${name}}. ${hint}` : 'a "${" is never closed.';
    add(at, `${fault} For a literal "\${", write "$\${".`);
  }
  return unknown.length === 0;
}

export function envUses(value: unknown, path: KeyPath): { name: string; fallback?: string; path: KeyPath }[] {
  return findPlaceholders(value, path).flatMap(({ name, at }) => {
    const variable = ENV.exec(name);
    return variable ? { name: variable[1]!, fallback: variable[2], path: at } : [];
  });
}

function findPlaceholders(value: unknown, path: KeyPath) {
  const found: { name: string; isClosed: boolean; at: KeyPath }[] = [];
  const inText = (text: string, at: KeyPath) => {
    if (!text.includes('${')) return;
    for (const [, name, end] of text.matchAll(PLACEHOLDER))
      if (name !== undefined) found.push({ name, isClosed: end === '}', at });
  };
  eachString(value, inText, path);
  return found;
}
