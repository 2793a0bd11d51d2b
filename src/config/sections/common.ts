import { parseArgsStringToArgv } from 'string-argv';
import * as z from 'zod/mini';
import { messageOf } from '../../support/errors.js';
import { backslashesToSlashes } from '../../support/files.js';
import { userPattern } from '../../support/pattern.js';

/** Attaches the text that editors show for a key. */
export function described<Schema extends z.ZodMiniType>(description: string, schema: Schema): Schema {
  return schema.check(z.describe(description));
}

export function optional<Schema extends z.ZodMiniType>(description: string, schema: Schema) {
  return described(description, z.optional(schema));
}

export function withDefault<Schema extends z.ZodMiniType>(
  description: string,
  schema: Schema,
  value: z.input<Schema>,
) {
  return described(description, z.prefault(schema, value as never));
}

function converted<Schema extends z.ZodMiniType, Output>(
  schema: Schema,
  convert: (value: z.output<Schema>) => Output,
) {
  return z.pipe(schema, z.transform(convert));
}

export const nonEmptyText = z.string().check(z.minLength(1));
export const wholeNumber = z.int().check(z.minimum(0));
export const seconds = z.number().check(z.positive());
export const filePath = converted(nonEmptyText, backslashesToSlashes);

/** Text that also accepts a number or a boolean, since YAML does not read `8080` or `true` as text. */
export const looseText = converted(
  z.union([z.string(), z.number(), z.boolean()], 'expected text. Put it in quotes.'),
  String,
);

export const textMap = z.record(z.string(), looseText);

export function oneOrMore<Item extends z.ZodMiniType>(item: Item) {
  return converted(z.union([z.array(item), item], 'expected text or a list of texts.'), (value) =>
    Array.isArray(value) ? (value as z.output<Item>[]) : [value as z.output<Item>],
  );
}

/** A YAML mapping, parsed into a Map. It may be absent, or have no value, which YAML reads as null. */
export function mapOf<Key extends z.core.$ZodRecordKey, Value extends z.ZodMiniType>(key: Key, value: Value) {
  return converted(
    z.nullish(z.record(key, value)),
    (map) => new Map(Object.entries<z.output<Value>>(map ?? {})),
  );
}

/**
 * Matches shell syntax, which is rejected outside quotes. Commands run without a shell, so `&&` would become
 * an argument and the second command would never run.
 */
const SHELL_SYNTAX = /(?:^|\s)(?:&&?|\|\|?|\d?>\S*|<)(?:\s|$)|;(?:\s|$)|^\s*\w+=/;
const NO_SHELL =
  'no shell is used, so && | ; > and NAME=value do not work. Use a script, `env`, or [sh, -c, "..."].';

const hasShellSyntax = (line: string) => SHELL_SYNTAX.test(line.replace(/"[^"]*"|'[^']*'/g, 'quoted'));
const oneLine = z.string().check(z.refine((line) => !hasShellSyntax(line), NO_SHELL));
const wordList = z.array(looseText).check(z.refine((words) => !words.includes('&&'), NO_SHELL));

export const commandLine = converted(
  z.union([oneLine, wordList], 'expected a command, as a list of words or as one line.'),
  (command) => (typeof command === 'string' ? parseArgsStringToArgv(command) : command),
).check(z.refine((words) => Boolean(words[0]), 'must name a program.'));

export const pointer = z
  .string()
  .check(z.startsWith('/', 'expected a JSON pointer, such as /structuredContent/id.'));

export const pattern = nonEmptyText.check(
  z.superRefine((source, context) => {
    try {
      userPattern(source);
    } catch (error) {
      context.addIssue(`${messageOf(error)}. Put a backslash before a literal ( [ { * + or ?.`);
    }
  }),
);
