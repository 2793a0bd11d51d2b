import type { Environment } from '../support/context.js';
import { InputError } from '../support/errors.js';
import { eachString, type KeyPath, mapStrings } from '../support/json.js';
import { suggestion } from '../support/text.js';
import type { InputIssue } from './source.js';

const PLACEHOLDER = /\$\$\{|\$\{([^}]*)(\}|$)/g;
const ENV = /^env\.([A-Za-z_]\w*)(?::-(.*))?$/s;

/**
 * The values of placeholders, by name. A function value is called only if its placeholder is used. A
 * `{ json }` value keeps its type if the placeholder is the whole string: "${saved.id}" can become a number.
 */
export type Values = Readonly<Record<string, string | (() => string) | { json: unknown }>>;

export interface EnvUse {
  name: string;
  fallback: string | undefined;
  path: KeyPath;
}

export function expand<T>(value: T, values: Values, env: Environment): T {
  const inText = (text: string) =>
    text.replace(PLACEHOLDER, (written, name: string | undefined) => {
      if (name === undefined) return '${';
      const variable = ENV.exec(name);
      const found = variable ? env[variable[1]!] || variable[2] : values[name];
      if (found === undefined) throw new InputError(`${written} has no value.`);
      return typeof found === 'string'
        ? found
        : typeof found === 'function'
          ? found()
          : JSON.stringify(found.json);
    });
  const inValue = (text: string) => {
    const alone = text.startsWith('${') && text.endsWith('}') ? values[text.slice(2, -1)] : undefined;
    return typeof alone === 'object' ? alone.json : inText(text);
  };
  return mapStrings(value, inText, inValue);
}

/**
 * Finds placeholders other than `${env.*}` and the `known` ones. `hints` says why a family of placeholders
 * cannot be used here. Its keys are the part before the first dot, such as `fixture` in `${fixture.abs}`.
 */
export function checkPlaceholders(
  value: unknown,
  path: KeyPath,
  known: readonly string[],
  hints: Readonly<Record<string, string>> = {},
): InputIssue[] {
  const issues: InputIssue[] = [];
  eachPlaceholder(value, path, (name, closed, at) => {
    if (closed && (ENV.test(name) || known.includes(name))) return;
    const family = name.split('.')[0]!;
    const hint = Object.hasOwn(hints, family) ? hints[family] : suggestion(name, [...known, 'env.NAME']);
    const fault = closed ? `unknown placeholder \${${name}}. ${hint}` : 'a "${" is never closed.';
    issues.push({ path: at, message: `${fault} For a literal "\${", write "$\${".` });
  });
  return issues;
}

export function envUses(value: unknown, path: KeyPath): EnvUse[] {
  const uses: EnvUse[] = [];
  eachPlaceholder(value, path, (name, _closed, at) => {
    const variable = ENV.exec(name);
    if (variable) uses.push({ name: variable[1]!, fallback: variable[2], path: at });
  });
  return uses;
}

function eachPlaceholder(
  value: unknown,
  path: KeyPath,
  visit: (name: string, closed: boolean, path: KeyPath) => void,
): void {
  const inText = (text: string, at: KeyPath) => {
    if (!text.includes('${')) return;
    for (const [, name, end] of text.matchAll(PLACEHOLDER))
      if (name !== undefined) visit(name, end === '}', at);
  };
  eachString(value, inText, path);
}
