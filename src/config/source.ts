import { CORE_SCHEMA, floatCoreTag, intCoreTag, load, mergeTag, NOT_RESOLVED, YAMLException } from 'js-yaml';
import { InputError } from '../support/errors.js';
import type { KeyPath } from '../support/json.js';
import { LIMITS, mebibytes } from '../support/limits.js';
import { grouped } from '../support/numbers.js';
import { lineFinder } from './outline.js';

/** Something wrong with the value at `path`. */
export interface InputIssue {
  path: KeyPath;
  message: string;
}

/** Notes an issue. A check goes on afterwards, so that the user sees all issues at once. */
export type AddIssue = (path: KeyPath, message: string) => void;

/** A parsed YAML or JSON file. `lineOf` gives the line number of a key. */
export interface Source {
  name: string;
  text: string;
  value: unknown;
  /** Set if the text is not on disk. Error messages then leave out the file name and line number. */
  isUnsaved?: boolean;
  lineOf(path: KeyPath): number;
}

const MOST_ISSUES_SHOWN = 10;
const NO_BREAK_SPACE = 'this line holds a no-break space (U+00A0). Type an ordinary space in its place.';

/** These keep a scalar as text if reading it as a number would alter it: `01234`, a 20-digit id or `.inf`. */
const NUMBER_TAGS = [intCoreTag, floatCoreTag].map((tag): typeof tag => ({
  ...tag,
  resolve(written, ...rest) {
    const value = tag.resolve(written, ...rest);
    if (value === NOT_RESOLVED || !Number.isFinite(value)) return NOT_RESOLVED;
    const isLossy = /^[-+]?\d+$/.test(written) && (/^[-+]?0\d/.test(written) || !Number.isSafeInteger(value));
    return isLossy ? NOT_RESOLVED : value;
  },
}));

function findLine(text: string, pattern: RegExp): number | undefined {
  const match = pattern.exec(text);
  return match ? text.slice(0, match.index).split('\n').length : undefined;
}

export function conflictMarkerLine(text: string): number | undefined {
  return findLine(text, /^(?:<{7}|>{7})(?: |$)/m);
}

export function errorAt(file: string, line: number, message: string): InputError {
  return new InputError(`${file}:${line}: ${message}`, { file, line });
}

/** Replaces JSON's indenting tabs, which YAML forbids, with spaces. Every offset stays the same. */
export function withoutJsonTabs(text: string): string {
  return /^\s*\{/.test(text) ? text.replace(/^[ \t]+/gm, (indent) => ' '.repeat(indent.length)) : text;
}

export function parseSource(name: string, saved: string): Source {
  const conflict = conflictMarkerLine(saved);
  if (conflict) throw errorAt(name, conflict, 'there is a merge conflict marker. Resolve the conflict.');
  const text = withoutJsonTabs(saved);
  let value: unknown;
  try {
    const schema = CORE_SCHEMA.withTags(mergeTag, NUMBER_TAGS);
    value = load(text, { schema, maxDepth: LIMITS.configDepth, maxTotalMergeKeys: LIMITS.configValues });
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    // A pasted no-break space comes first, since the user cannot see it and the parser blames a later line.
    const pasted = findLine(text, /^ *-?\u00a0|:\u00a0/m);
    if (pasted) throw errorAt(name, pasted, NO_BREAK_SPACE);
    const line = error.mark?.line ?? 0;
    throw errorAt(name, line + 1, explainSyntax(error, text.split('\n')[line] ?? ''));
  }
  if (text.includes('*')) refuseAliasExplosion(name, value);
  return { name, text, value, lineOf: lineFinder(text) };
}

function explainSyntax({ reason, mark }: YAMLException, line: string): string {
  if (/^ *\t/.test(line)) return 'this line is indented with a tab. YAML takes spaces only.';
  if (/duplicated mapping key/.test(reason)) {
    const key = /^["']?(.*?)["']?\s*:(?:\s|$)/.exec(line.slice(mark?.column))?.[1] ?? line.trim();
    return `duplicate key "${key.replace(/["']$/, '')}". Rename or remove one of the two.`;
  }
  if (/maxDepth/.test(reason))
    return `the nesting is deeper than the limit of ${LIMITS.configDepth} levels. Flatten it.`;
  if (/input is empty/.test(reason)) return 'the file is empty.';
  const bare = /\$\{[^}]*\}/.exec(line.replace(/"(?:[^"\\]|\\.)*"|'[^']*'/g, ''));
  if (bare) return `${bare[0]} needs quotes inside { } or [ ]. Write "${bare[0]}".`;
  if (/escape sequence|hexadecimal/.test(reason)) {
    return 'a backslash in double quotes starts an escape sequence. Use single quotes, or forward slashes in a path.';
  }
  return `${reason}. Fix the syntax near: ${line.trim().slice(0, 80)}`;
}

/**
 * Throws if the config is too large with its YAML aliases expanded. Through aliases, a tiny file can hold
 * billions of values, or a value that contains itself.
 */
function refuseAliasExplosion(name: string, root: unknown): void {
  let values = 0;
  let characters = 0;
  const refuse = (excess: string) => {
    throw new InputError(
      `${name}: its YAML aliases expand to more than the limit of ${excess}. Use fewer aliases.`,
    );
  };
  const visit = (value: unknown, depth: number): void => {
    if (++values > LIMITS.configValues) refuse(`${grouped(LIMITS.configValues)} values`);
    if (depth > LIMITS.configDepth) refuse(`${LIMITS.configDepth} levels of nesting`);
    if (typeof value === 'string') characters += value.length;
    if (characters > LIMITS.expandedConfigBytes) refuse(mebibytes(LIMITS.expandedConfigBytes));
    if (typeof value === 'object' && value !== null)
      for (const item of Object.values(value)) visit(item, depth + 1);
  };
  visit(root, 0);
}

/** One error for all issues, each as `file:line: key: message`, in the order of the file. */
export function errorFor(source: Source, issues: readonly InputIssue[]): InputError {
  const placed = issues.map((issue) => ({ ...issue, line: source.lineOf(issue.path) }));
  placed.sort((a, b) => a.line - b.line);
  const file = source.isUnsaved ? undefined : source.name;
  const lines = placed.slice(0, MOST_ISSUES_SHOWN).map(({ path, line, message }) => {
    const place = file === undefined ? '' : `${file}:${line}: `;
    return `${place}${path.length ? `${keyName(path)}: ` : ''}${message}`;
  });
  if (placed.length > lines.length) lines.push(`…and ${placed.length - lines.length} more.`);
  return new InputError(lines.join('\n'), file === undefined ? {} : { file, line: placed[0]?.line });
}

function keyName(path: KeyPath): string {
  return path.map((key, index) => (typeof key === 'number' ? `[${key}]` : index ? `.${key}` : key)).join('');
}
