import * as z from 'zod/mini';
import { errorFor, type InputIssue, type Source } from '../../config/source.js';
import { validate } from '../../config/validate.js';
import { CLIENT_NAMES } from '../../model/clients.js';
import {
  CHANNEL_NAMES,
  COUNTING,
  type Counts,
  type Entry,
  indexRows,
  pickFacts,
  type Run,
} from '../../model/entry.js';
import { perFigure } from '../../model/figures.js';
import { ROW_KIND_NAMES } from '../../model/row.js';
import { factKeys } from '../../report/gate.js';
import { type ErrorDetails, InputError } from '../../support/errors.js';
import { backslashesToSlashes } from '../../support/files.js';
import { isObject, type JsonObject, parseJson } from '../../support/json.js';
import { upgradeEntry } from './blessed.js';
import { LATEST_FORMAT } from './serialise.js';
import { parseJsonSource, SyntaxFault } from './syntax.js';

/** A file that cannot serve as the baseline. `reason` is the message without its remedy. */
export class UnusableBaseline extends InputError {
  constructor(
    readonly reason: string,
    remedy: string,
    details: ErrorDetails,
  ) {
    super(`${reason}${reason.includes('\n') ? '\n' : ' '}${remedy}`, details);
  }
}

/**
 * A file that is recognisable as a baseline but cannot be read. It is the only kind of `UnusableBaseline`
 * that `bless` overwrites; the others are unrelated files and baselines from a newer release.
 */
export class DamagedBaseline extends UnusableBaseline {
  constructor(reason: string, details: ErrorDetails) {
    super(reason, 'Restore the baseline from git, or run `lumen-bench bless` to write it again.', details);
  }
}

const hash = z.string().check(z.regex(/^[0-9a-f]{16}$/, 'expected 16 hex digits.'));
const amount = z.int().check(z.minimum(0));

/** A `z.record` would drop the key `__proto__`, which is a valid name for a tool. */
const mapping = z.custom<JsonObject>(isObject, 'expected a mapping.');

const countsSchema = z.strictObject({
  ...perFigure(() => z.optional(amount)),
  clients: z.optional(z.strictObject(keysFor(CLIENT_NAMES, z.optional(amount)))),
  removedCharacters: z.optional(amount),
  filled: z.optional(z.array(z.enum(CHANNEL_NAMES))),
  errorLike: z.optional(z.boolean()),
});

export const entrySchema = z
  .extend(countsSchema, {
    input: hash,
    gate: z._default(z.enum(['exact', 'ceiling']), 'exact'),
    error: z._default(z.boolean(), false),
    pins: z._default(mapping, {}),
    tools: z._default(z.array(z.string()), []),
    steps: z.optional(z.array(z.extend(countsSchema, { step: amount }))),
    ...factKeys,
    counting: z.optional(z.literal(1)),
    // This mark of format 2 is dropped: history now sees a change of counting by itself.
    recounted: z.optional(z.boolean()),
  })
  .check(z.refine((entry) => entry.gate === 'ceiling' || entry.returned !== undefined, 'has no `returned`.'));

export const fileSchema = z.object({
  format: z.literal([1, 2, LATEST_FORMAT]),
  counting: z.literal([1, COUNTING]),
  tokenizer: z.string(),
  fixtures: z.record(z.string(), hash),
  entries: z.strictObject(keysFor(ROW_KIND_NAMES, z.optional(mapping))),
});

/** `text` is already decoded. `name` is how messages refer to it. */
export function parseBaseline(name: string, text: string): Run {
  try {
    const source = parseJsonSource(name, text);
    refuseOtherFile(name, isObject(source.value) ? source.value : undefined);
    return baselineFrom(source);
  } catch (error) {
    if (!(error instanceof SyntaxFault)) throw error;
    refuseOtherFile(name, keysInBrokenJson(text));
    const { line, message } = error;
    throw new DamagedBaseline(`${name}:${line}: the baseline ${message}.`, { file: name, line });
  }
}

function baselineFrom(source: Source): Run {
  const damaged = (issues: InputIssue[]) => {
    const { message, details } = errorFor(source, issues);
    return new DamagedBaseline(message, details);
  };
  const file = validate(fileSchema, source.value);
  if (file.issues) throw damaged(file.issues);
  const { tokenizer, fixtures, entries } = file.data;

  const keyed = ROW_KIND_NAMES.flatMap((kind) =>
    Object.entries(entries[kind] ?? {}).map(([id, written]): Entry => {
      const entry = validate(entrySchema, written);
      if (entry.issues)
        throw damaged(
          entry.issues.map((issue) => ({ ...issue, path: ['entries', kind, id, ...issue.path] })),
        );
      const { input, gate, error, pins, tools, counting } = entry.data;
      const steps = entry.data.steps?.map((counts) => ({ ...countsFrom(counts, gate), step: counts.step }));
      return {
        kind,
        ...{ id, input, gate, error, pins, tools, counting, steps },
        ...pickFacts(entry.data),
        ...countsFrom(entry.data, gate),
      };
    }),
  );
  const hashes = Object.entries(fixtures).map(
    ([path, value]) => [backslashesToSlashes(path), value] as const,
  );
  const rows = file.data.counting === COUNTING ? keyed : keyed.map(upgradeEntry);
  return { tokenizer, fixtures: new Map(hashes), rows: indexRows(rows) };
}

function countsFrom(written: z.output<typeof countsSchema>, gate: Entry['gate']): Counts {
  const { clients, removedCharacters, filled, errorLike } = written;
  const figures = gate === 'exact' ? perFigure((name) => written[name] ?? 0) : null;
  return { figures, clients, removedCharacters, filled, errorLike };
}

/** Throws unless the top-level keys in `file` are those of a baseline that this release can read. */
function refuseOtherFile(name: string, file: JsonObject | undefined): void {
  const keys = Object.keys(file ?? {});
  const ownKeys = keys.filter((key) => Object.hasOwn(fileSchema.shape, key));
  const looksLikeBaseline = ownKeys.includes('counting') || ownKeys.length > 3;
  if (looksLikeBaseline || ownKeys.length === keys.length) refuseNewerFile(name, file ?? {});
  // The file is accepted if most of its keys are a baseline's, or if it is `{}`, which is safe to overwrite.
  if (file && (keys.length === 0 || (looksLikeBaseline && ownKeys.length * 2 > keys.length))) return;
  const remedy = 'Set `baseline` to another path, or move the file away.';
  throw new UnusableBaseline(`${name} is not a lumen-bench baseline.`, remedy, { file: name });
}

function refuseNewerFile(name: string, file: JsonObject): void {
  for (const [key, known] of Object.entries({ format: LATEST_FORMAT, counting: COUNTING })) {
    const found = file[key];
    if (typeof found !== 'number' || found <= known) continue;
    const reason = `${name} has ${key} ${found}, from a newer lumen-bench; this one knows ${key} ${known}.`;
    throw new UnusableBaseline(reason, 'Upgrade lumen-bench.', { file: name });
  }
}

/** The baseline's keys that can still be found in broken JSON. Undefined if the text does not look like a baseline. */
function keysInBrokenJson(text: string): JsonObject | undefined {
  const start = text.slice(0, 200).replace(/\s+/g, '').replace(/\d+/, '0');
  if (text.length < 200 && '{"counting":0,"entries":'.startsWith(start)) return {};
  const found = text.matchAll(/"(format|counting|tokenizer|fixtures|entries)"\s*:\s*(\d*)/g);
  const keys = Object.fromEntries([...found].map(([, key, digits]) => [key!, parseJson(digits!)]));
  return /^\s*(?:\{|<{7})/.test(text) && Object.keys(keys).length > 1 ? keys : undefined;
}

function keysFor<Key extends string, Schema>(keys: readonly Key[], schema: Schema): Record<Key, Schema> {
  return Object.fromEntries(keys.map((key) => [key, schema])) as Record<Key, Schema>;
}
