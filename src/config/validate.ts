import * as z from 'zod/mini';
import type { JsonObject, KeyPath } from '../support/json.js';
import { grouped } from '../support/numbers.js';
import { nearest, quote, suggestion } from '../support/text.js';
import type { InputIssue } from './source.js';

type Issue = z.core.$ZodIssue;

/**
 * The `keys` arrays of the unknown-key issues that look like misspellings. `describeIssue` fills this set
 * during parsing, because afterwards zod's issues no longer say which keys were valid.
 */
const misspellings = new WeakSet<string[]>();

const TYPE_NAMES: Record<string, string> = {
  object: 'a mapping',
  record: 'a mapping',
  array: 'a list',
  string: 'text',
  boolean: 'true or false',
  number: 'a number',
  int: 'a whole number',
};

/** Checks a value against a schema, and describes what is wrong for the person who wrote it. */
export function validate<Schema extends z.ZodMiniType>(
  schema: Schema,
  value: unknown,
): { data: z.output<Schema>; issues?: undefined } | { issues: InputIssue[] } {
  const result = z.safeParse(schema, value, { error: describeIssue, reportInput: true });
  return result.success ? { data: result.data } : { issues: toInputIssues(result.error.issues, []) };
}

function describeIssue(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'invalid_type': {
      if (issue.input === undefined) return 'is missing.';
      const hint = issue.expected === 'string' && typeof issue.input !== 'object' ? ' Put it in quotes.' : '';
      return `expected ${TYPE_NAMES[issue.expected] ?? issue.expected}, found ${quote(issue.input ?? undefined, 60)}.${hint}`;
    }
    case 'unrecognized_keys': {
      const valid = Object.keys((issue.inst as z.ZodMiniObject)._zod.def.shape);
      const [first = ''] = issue.keys;
      if (first === 'args' && valid.includes('command'))
        return 'unknown key "args". Put them in `command`, as one list.';
      if (nearest(first, valid) !== undefined) misspellings.add(issue.keys);
      const others = issue.keys.slice(1).map((key) => {
        const near = nearest(key, valid);
        return ` Also unknown: "${key}"${near ? ` (did you mean "${near}"?)` : ''}.`;
      });
      return `unknown key "${first}". ${suggestion(first, valid)}${others.join('')}`;
    }
    case 'invalid_value':
      return describeChoice(issue.input, issue.values);
    case 'invalid_union': {
      if (!issue.discriminator) return `${quote(issue.input, 60)} is not valid here.`;
      const choices = (issue.inst as z.ZodMiniDiscriminatedUnion)._zod.propValues[issue.discriminator] ?? [];
      return describeChoice((issue.input as Record<string, unknown>)[issue.discriminator], [...choices]);
    }
    case 'too_small':
      if (issue.origin === 'string' || issue.origin === 'array') return 'must not be empty.';
      return `must be ${issue.inclusive ? 'at least' : 'above'} ${grouped(Number(issue.minimum))}.`;
    case 'too_big':
      return `must be ${issue.inclusive ? 'at most' : 'below'} ${grouped(Number(issue.maximum))}.`;
    case 'invalid_key':
      return issue.issues[0]?.message;
    default:
      return undefined;
  }
}

function describeChoice(given: unknown, choices: readonly unknown[]): string {
  if (given === undefined) return 'is missing.';
  return `${quote(given, 60)} is not valid. ${suggestion(typeof given === 'string' ? given : '', choices.map(String))}`;
}

function toInputIssues(issues: readonly Issue[], parent: KeyPath): InputIssue[] {
  // If this mapping has a misspelt key, do not report missing keys: the misspelling is the likely cause.
  const isOwnMisspelling = (issue: Issue) => isMisspelling(issue) && issue.path.length === 0;
  const relevant = issues.some(isOwnMisspelling) ? issues.filter((issue) => !isMissing(issue)) : issues;
  return relevant.flatMap((issue) => {
    const path = [...parent, ...(issue.path as KeyPath)];
    const meant = issue.code === 'invalid_union' ? likeliestBranch(issue.errors) : undefined;
    if (meant) return toInputIssues(meant, path);
    return {
      path: issue.code === 'unrecognized_keys' ? [...path, issue.keys[0]!] : path,
      message: issue.message,
    };
  });
}

function isMissing(issue: Issue): boolean {
  const isDiscriminator = issue.code === 'invalid_union' && issue.discriminator !== undefined;
  const given = isDiscriminator ? (issue.input as JsonObject)[issue.discriminator] : issue.input;
  return given === undefined && ['invalid_type', 'invalid_value', 'invalid_union'].includes(issue.code);
}

function isMisspelling(issue: Issue): boolean {
  return issue.code === 'unrecognized_keys' && misspellings.has(issue.keys);
}

/** Picks the branch of a union that the author most likely meant, and returns its issues. */
function likeliestBranch(branches: readonly Issue[][]): Issue[] | undefined {
  const isWrongType = (issue: Issue) => issue.code === 'invalid_type' && issue.path.length === 0;
  const lacksItsKey = (issue: Issue) => isMissing(issue) && issue.path.length === 1;
  const rightType = branches.filter((issues) => !issues.some(isWrongType));
  if (rightType.length <= 1) return rightType[0];
  return (
    rightType.find((issues) => !issues.some(lacksItsKey)) ??
    rightType.find((issues) => issues.some(isMisspelling))
  );
}
