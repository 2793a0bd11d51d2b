import * as z from 'zod/mini';
import { conflictMarkerLine, errorAt, errorFor, parseSource } from '../../config/source.js';
import { validate } from '../../config/validate.js';
import { ROW_KIND_NAMES } from '../../model/row.js';
import { InputError, messageOf } from '../../support/errors.js';
import { backslashesToSlashes } from '../../support/files.js';
import { isObject, parseJson } from '../../support/json.js';
import { COUNTING } from '../count/figures.js';
import { type Baseline, BASELINE_FORMAT, indexEntries, type KeyedEntry } from './baseline.js';

/** What is left of a baseline, which `bless` may replace. A newer one, or some other file, it may not. */
export class DamagedBaseline extends InputError {}

const REMEDY = 'Restore it from git, or run `lumen-bench bless` to write it anew.';

const hash = z.string().check(z.regex(/^[0-9a-f]{16}$/, 'expected 16 hex digits.'));
const amount = z.int().check(z.minimum(0));
const figure = z._default(amount, 0);

const entrySchema = z
  .strictObject({
    input: hash,
    gate: z._default(z.enum(['exact', 'ceiling']), 'exact'),
    returned: z.optional(amount),
    text: figure,
    structured: figure,
    media: figure,
    blobBytes: figure,
    outputSchema: figure,
    error: z._default(z.boolean(), false),
    pins: z._default(z.record(z.string(), z.unknown()), {}),
    tools: z._default(z.array(z.string()), []),
  })
  .check(z.refine((entry) => entry.gate === 'ceiling' || entry.returned !== undefined, 'has no `returned`.'));

const fileSchema = z.object({
  format: z.literal(BASELINE_FORMAT),
  counting: z.literal(COUNTING),
  tokenizer: z.string(),
  fixtures: z.record(z.string(), hash),
  entries: z.partialRecord(z.enum(ROW_KIND_NAMES), z.record(z.string(), entrySchema)),
});

/** `text` is already decoded. `name` is how messages refer to it. */
export function parseBaseline(name: string, text: string): Baseline {
  refuseOtherFile(name, text);
  try {
    return parseOwnFile(name, text);
  } catch (error) {
    throw error instanceof InputError ? new DamagedBaseline(error.message, error.details) : error;
  }
}

function parseOwnFile(name: string, text: string): Baseline {
  refuseBrokenJson(name, text);
  // The second parser knows lines, and refuses the duplicate keys that a careless merge leaves.
  const source = parseSource(name, text);
  const result = validate(fileSchema, source.value);
  if (result.issues) {
    const error = errorFor(source, result.issues);
    throw new InputError(`${error.message}\nThe baseline is damaged. ${REMEDY}`, error.details);
  }
  const { counting, tokenizer, fixtures, entries } = result.data;
  const keyed = ROW_KIND_NAMES.flatMap((kind) =>
    Object.entries(entries[kind] ?? {}).map(([id, entry]): KeyedEntry => {
      const { input, gate, error, pins, tools, returned = 0, ...figures } = entry;
      return {
        kind,
        id,
        input,
        gate,
        error,
        pins,
        tools,
        figures: gate === 'exact' ? { returned, ...figures } : null,
      };
    }),
  );
  const fixtureHashes = Object.entries(fixtures).map(
    ([path, value]) => [backslashesToSlashes(path), value] as const,
  );
  return { counting, tokenizer, fixtures: new Map(fixtureHashes), entries: indexEntries(keyed) };
}

function refuseBrokenJson(name: string, text: string): void {
  const conflict = conflictMarkerLine(text);
  if (conflict) {
    throw errorAt(
      name,
      conflict,
      'the baseline has a merge conflict marker. Run `lumen-bench bless` to replace it.',
    );
  }
  try {
    JSON.parse(text);
  } catch (error) {
    const position = Number(/at position (\d+)/.exec(messageOf(error))?.[1] ?? text.length);
    const stopsShort = position >= text.trimEnd().length && /end of JSON|at position/.test(messageOf(error));
    const cause =
      text.trim() === ''
        ? 'is empty'
        : stopsShort
          ? 'is truncated: its JSON stops short'
          : 'is not valid JSON';
    throw errorAt(name, text.slice(0, position).split('\n').length, `the baseline ${cause}. ${REMEDY}`);
  }
}

function refuseOtherFile(name: string, text: string): void {
  const file = parseJson(text);
  const isForeign = isObject(file)
    ? Object.keys(file).length > 0 && !('entries' in file || 'format' in file)
    : !/^\s*(?:[{[]|<{7}|$)/.test(text);
  if (isForeign) {
    throw new InputError(
      `${name} is not a lumen-bench baseline. Delete it, or set \`baseline\` to another path.`,
      { file: name },
    );
  }
  for (const [key, known] of Object.entries({ format: BASELINE_FORMAT, counting: COUNTING })) {
    const found = isObject(file) ? file[key] : undefined;
    if (typeof found !== 'number' || found <= known) continue;
    const message = `${name} has ${key} ${found}, from a newer lumen-bench; this one knows ${key} ${known}. Upgrade lumen-bench.`;
    throw new InputError(message, { file: name });
  }
}
