import { dereference, type SchemaDraft, Validator } from '@cfworker/json-schema';
import type { Definition } from '../../model/definition.js';
import { isError } from '../../model/reply.js';
import { messageOf } from '../../support/errors.js';
import { isObject, type JsonObject } from '../../support/json.js';
import { runWithTimeout } from '../../support/pattern.js';
import { clip, quote } from '../../support/text.js';
import { TIMED_OUT } from '../../support/timing.js';

interface CompiledSchema {
  validator: Validator;
  patterns: string[];
  /** Whether validation could take more than linear time. A time limit is costly, so it is set only then. */
  mayBeSlow: boolean;
  /** Patterns that JavaScript cannot compile, and that are therefore left out. */
  uncheckedPatterns: string[];
}

const SLOW_KEYWORD = /"(?:pattern|patternProperties|format|uniqueItems|\$\w*[rR]ef)":/;

const compiled = new WeakMap<JsonObject, CompiledSchema>();

export interface SchemaCheck {
  /** How the result breaks the schema, if it does. */
  breach?: string;
  /** The message of a warning, if a part of the schema was not checked. */
  warning?: string;
}

/** Checks a result against its tool's `outputSchema`. `seconds` limits the time that the check takes. */
export function checkOutputSchema(
  tool: Definition | undefined,
  result: JsonObject,
  seconds = 60,
): SchemaCheck {
  if (!tool || !isObject(tool.outputSchema) || isError(result)) return {};
  if (result.structuredContent === undefined)
    return { breach: 'the tool declares an outputSchema, but the result has no structuredContent.' };
  try {
    const schema = compiled.get(tool.outputSchema) ?? compile(tool.outputSchema);
    compiled.set(tool.outputSchema, schema);
    return {
      breach: findBreach(schema, result.structuredContent, seconds),
      warning: describeUnchecked(schema),
    };
  } catch (error) {
    return {
      breach: `the tool's outputSchema cannot be used: ${clip(messageOf(error).split('\n')[0]!, 300)}`,
    };
  }
}

function findBreach({ validator, patterns, mayBeSlow }: CompiledSchema, value: unknown, seconds: number) {
  const validate = () => validator.validate(value);
  const outcome = mayBeSlow ? runWithTimeout(seconds * 1000, validate) : validate();
  if (outcome === TIMED_OUT) {
    const limit = `did not finish within server.timeout (${seconds} s)`;
    const remedy = patterns.length > 0 ? `Simplify its patterns: ${quote(patterns, 300)}` : 'Simplify it.';
    return `checking the tool's outputSchema ${limit}. ${remedy}`;
  }
  // The errors are ordered from the outermost schema inwards, so the last is the most specific.
  const cause = outcome.errors.at(-1);
  return (
    cause &&
    `the result breaks the tool's outputSchema at ${cause.instanceLocation}: ${clip(cause.error, 300)}`
  );
}

function describeUnchecked({ uncheckedPatterns: [pattern] }: CompiledSchema): string | undefined {
  return (
    pattern &&
    `JavaScript cannot compile the pattern ${quote(pattern)} in the tool's outputSchema, so it was not checked. ` +
      'Clients written in JavaScript may reject the tool: rewrite the pattern in ECMAScript syntax.'
  );
}

export function compileSchema(schema: JsonObject): Validator {
  return compile(schema).validator;
}

function compile(original: JsonObject): CompiledSchema {
  const schema = structuredClone(original);
  const [patterns, uncheckedPatterns]: [string[], string[]] = [[], []];
  const isUsable = (pattern: string) => {
    const usable = compiles(pattern);
    (usable ? patterns : uncheckedPatterns).push(pattern);
    return usable;
  };
  for (const part of new Set(Object.values<unknown>(dereference(schema)).filter(isObject))) {
    dropPatternsUnless(isUsable, part);
    // JSON Schema has no format `url`, and the validator's own pattern for it takes exponential time.
    if (part.format === 'url') part.format = 'uri';
    if (part.nullable === true) allowNull(part);
  }
  const declared = typeof schema.$schema === 'string' ? schema.$schema : '';
  const draft: SchemaDraft = /draft-04/.test(declared) ? '4' : /draft-0[67]/.test(declared) ? '7' : '2020-12';
  const mayBeSlow = SLOW_KEYWORD.test(JSON.stringify(original));
  // Clone again, to drop the hidden properties that `dereference` added to `schema`.
  return { validator: new Validator(structuredClone(schema), draft), patterns, mayBeSlow, uncheckedPatterns };
}

function compiles(pattern: string): boolean {
  try {
    return Boolean(new RegExp(pattern, 'u'));
  } catch {
    return false;
  }
}

function dropPatternsUnless(isUsable: (pattern: string) => boolean, schema: JsonObject): void {
  if (typeof schema.pattern === 'string' && !isUsable(schema.pattern)) delete schema.pattern;
  if (!isObject(schema.patternProperties)) return;
  for (const pattern of Object.keys(schema.patternProperties).filter((key) => !isUsable(key))) {
    delete schema.patternProperties[pattern];
    // The keys that the pattern allowed would otherwise count as additional ones.
    schema.additionalProperties = true;
  }
}

/**
 * Applies OpenAPI's `nullable: true`, by moving the keywords that could reject null under an `else`. The
 * rest, such as `properties`, stay in place, so a `$ref` that points into them still resolves.
 */
function allowNull(schema: JsonObject): void {
  const unlessNull: JsonObject = {};
  for (const keyword of [
    'type',
    'enum',
    'const',
    '$ref',
    'allOf',
    'anyOf',
    'oneOf',
    'not',
    'if',
    'then',
    'else',
  ]) {
    if (keyword in schema) unlessNull[keyword] = schema[keyword];
    delete schema[keyword];
  }
  Object.assign(schema, { if: { type: 'null' }, else: unlessNull });
}
