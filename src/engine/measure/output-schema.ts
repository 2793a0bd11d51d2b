import { type SchemaDraft, Validator } from '@cfworker/json-schema';
import type { Definition } from '../../model/definition.js';
import { isError } from '../../model/reply.js';
import { messageOf } from '../../support/errors.js';
import { isObject, type JsonObject } from '../../support/json.js';
import { clip } from '../../support/text.js';

const validators = new WeakMap<Definition, Validator>();

/** How a result breaks its tool's `outputSchema`, if it does. Clients reject such a result. */
export function outputSchemaBreach(tool: Definition | undefined, result: JsonObject): string | undefined {
  if (!tool || !isObject(tool.outputSchema) || isError(result)) return undefined;
  if (result.structuredContent === undefined)
    return 'the tool declares an outputSchema, but the result has no structuredContent.';
  try {
    const validator = validators.get(tool) ?? compileSchema(tool.outputSchema);
    validators.set(tool, validator);
    // The errors run from the outermost schema to the cause.
    const cause = validator.validate(result.structuredContent).errors.at(-1);
    return (
      cause &&
      `the result breaks the tool's outputSchema at ${cause.instanceLocation}: ${clip(cause.error, 300)}`
    );
  } catch (error) {
    return `the tool's outputSchema cannot be used: ${clip(messageOf(error).split('\n')[0]!, 300)}`;
  }
}

export function compileSchema(schema: JsonObject): Validator {
  const declared = typeof schema.$schema === 'string' ? schema.$schema : '';
  const draft: SchemaDraft = /draft-04/.test(declared) ? '4' : /draft-0[67]/.test(declared) ? '7' : '2020-12';
  return new Validator(structuredClone(schema), draft);
}
