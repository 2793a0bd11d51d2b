import * as z from 'zod/mini';
import { CLIENT_NAMES } from '../model/clients.js';
import { GATED_FIGURES } from '../model/figures.js';
import { isAdvertised, ROW_KIND_NAMES } from '../model/row.js';

/** The figures that are a plain token count of one text, and so can be broken down by line and field. */
export const CHANNELS = ['text', 'structured', 'outputSchema'] as const;
export type Channel = (typeof CHANNELS)[number];

export const WASTE_CODES = [
  'duplicate-payload',
  'double-encoded',
  'base64',
  'colour-codes',
  'unicode-escapes',
  'line-numbers',
  'repeated-lines',
  'empty-fields',
  'constant-fields',
  'repeated-keys',
  'indented-json',
  'path-prefixes',
  'unused-definitions',
  'schema-boilerplate',
] as const;
export type WasteCode = (typeof WASTE_CODES)[number];

/** The kinds of waste that are purely formatting. They also explain why a reply's cost changed. */
export const FORMATTING_CODES = [
  'indented-json',
  'unicode-escapes',
  'colour-codes',
  'double-encoded',
] as const;

/**
 * Set if the project uses a tokenizer command. Such a command gives only totals, so breakdowns are counted in
 * the built-in encoding that this field names.
 */
export const encoding = z.optional(z.string());

export const rowKeys = { kind: z.enum(ROW_KIND_NAMES), id: z.string() };

/** The tokens saved in each figure, found by removing the waste and counting the row again. */
export const savingSchema = z.object({
  returned: z.int(),
  text: z.int(),
  structured: z.int(),
  outputSchema: z.int(),
});

export const wasteSchema = z.object({
  code: z.enum(WASTE_CODES),
  saves: savingSchema,
  /** For `constant-fields`, their pointers, the longest fields first. */
  fields: z.optional(z.array(z.string())),
});

/** One JSON field. `tokens` excludes its nested fields. In `pointer`, `*` is every index of a list. */
const fieldSchema = z.object({ pointer: z.string(), tokens: z.int(), count: z.int() });

/** The costliest fields and lines of a channel. */
export const breakdownSchema = z.object({
  /** The channel's total, counted in the same encoding as `fields` and `lines`. */
  tokens: z.optional(z.int()),
  fields: z.array(fieldSchema),
  omittedFields: z.int(),
  lines: z.array(z.object({ place: z.string(), tokens: z.int(), text: z.string() })),
});

const fieldChangeSchema = z.object({
  pointer: z.string(),
  state: z.enum(['new', 'removed', 'changed']),
  delta: z.int(),
});

const hunkSchema = z.object({
  place: z.string(),
  delta: z.int(),
  removed: z.array(z.string()),
  added: z.array(z.string()),
  omittedRemoved: z.int(),
  omittedAdded: z.int(),
});

/** One edit that changed `lines` out `of` all the lines. `from` and `to` show one example. */
const everyLineSchema = z.object({
  lines: z.int(),
  of: z.int(),
  delta: z.int(),
  from: z.string(),
  to: z.string(),
  gutter: z.boolean(),
});

const diffSchema = z.object({ hunks: z.array(hunkSchema), omitted: z.int() });

const mediaSchema = z.object({
  blocks: z.int(),
  /** Left out if the earlier reply is a snapshot, which holds only the beginning of a blob. */
  bytes: z.optional(z.int()),
  /** The dimensions of the first few images, in pixels. */
  images: z.optional(z.array(z.object({ width: z.int(), height: z.int() }))),
});

const causeSchema = z.object({
  figure: z.enum(GATED_FIGURES),
  delta: z.int(),
  code: z.enum([
    'new-copy',
    'follows-text',
    'appeared',
    'vanished',
    ...FORMATTING_CODES,
    'every-line',
    'fields',
    'lines',
    'media',
    'unknown',
  ]),
  everyLine: z.optional(everyLineSchema),
  fields: z.optional(z.object({ changes: z.array(fieldChangeSchema), omitted: z.int() })),
  diff: z.optional(diffSchema),
  media: z.optional(z.object({ before: z.nullable(mediaSchema), after: mediaSchema })),
  /** The present reply's breakdown, if there is no earlier reply to compare it with. */
  breakdown: z.optional(breakdownSchema),
  /** A hash of the edit. Rows that had the same edit have the same hash. */
  edit: z.optional(z.string()),
  /**
   * Set if the project uses a tokenizer command. The line and field counts above are then in the built-in
   * `details.encoding`, and `details.delta` is the figure's whole change in that encoding.
   */
  details: z.optional(z.object({ encoding: z.string(), delta: z.int() })),
});

/** The facts about a row's content blocks that clients treat differently. */
const layoutSchema = z.object({
  blocks: z.int(),
  types: z.array(z.string()),
  /** Fields of blocks that `returned` does not count, such as `_meta`. */
  fields: z.array(z.string()),
  structured: z.boolean(),
});

const clientCauseSchema = z.object({
  client: z.enum(CLIENT_NAMES),
  delta: z.int(),
  /** Why the client's figure moved differently from `returned`. */
  code: z.enum([
    'error',
    'channels',
    'media',
    'block-fields',
    'block-types',
    'blocks',
    'escaping',
    'unknown',
  ]),
  /** Null if the earlier reply is not available. */
  before: z.nullable(layoutSchema),
  after: layoutSchema,
  /** What the client sends if a reply has both text and `structuredContent`. */
  sends: z.enum(['text', 'structured', 'both']),
});

export const explanationSchema = z.object({
  ...rowKeys,
  basis: z.enum(['both-replies', 'present-reply', 'too-large']),
  /** One for each gated figure that moved. */
  causes: z.array(causeSchema),
  /** One for each listed client that moved differently from `returned`. */
  clients: z.optional(z.array(clientCauseSchema)),
  /** The diff of a reply that changed while its figures stayed the same. */
  sameCost: z.optional(z.object({ ...diffSchema.shape, encoding })),
  /** The present reply's waste, if the earlier reply is missing. */
  waste: z.optional(z.array(wasteSchema)),
});

/** The text of one channel of one call. A long text is cut short. */
export const passageSchema = z.object({
  /** The call's position among the scenario's measured calls, from 1. */
  call: z.int(),
  channel: z.enum(CHANNELS),
  encoding,
  tokens: z.int(),
  text: z.string(),
  omittedCharacters: z.int(),
  /** The tokens of each line of `text`. */
  lineTokens: z.array(z.int()),
  /** The pieces into which the tokenizer splits `text`, each as [length, tokens]. Only HTML needs them. */
  pieces: z.optional(z.array(z.tuple([z.int(), z.int()]))),
});

const shownReplySchema = z.object({ ...rowKeys, passages: z.array(passageSchema) });

/** The fields of a gate report that say why its rows changed. */
export const explanationKeys = {
  /** Sorted by `byImportance`. A changed row is missing if the report reached its limit on explanations. */
  explanations: z.optional(z.array(explanationSchema)),
  /** Only a report for an HTML page has these. */
  replies: z.optional(z.array(shownReplySchema)),
};

export type Saving = z.output<typeof savingSchema>;
export type Waste = z.output<typeof wasteSchema>;
export type Field = z.output<typeof fieldSchema>;
export type Breakdown = z.output<typeof breakdownSchema>;
export type FieldChange = z.output<typeof fieldChangeSchema>;
export type EveryLine = z.output<typeof everyLineSchema>;
export type Cause = z.output<typeof causeSchema>;
export type Diff = z.output<typeof diffSchema>;
export type Layout = z.output<typeof layoutSchema>;
export type ClientCause = z.output<typeof clientCauseSchema>;
export type Explanation = z.output<typeof explanationSchema>;
export type Passage = z.output<typeof passageSchema>;
export type ShownReply = z.output<typeof shownReplySchema>;

interface MovedRow extends Pick<Explanation, 'kind'> {
  causes: readonly { delta: number }[];
  clients?: readonly { delta: number }[];
}

/** Sorts by the largest delta, but replies that grew come first, so that many definitions cannot hide one. */
export function byImportance(a: MovedRow, b: MovedRow): number {
  const listDeltas = ({ causes, clients = [] }: MovedRow) =>
    [...causes, ...clients].map(({ delta }) => delta);
  const isGrownReply = (row: MovedRow) => !isAdvertised(row) && listDeltas(row).some((delta) => delta > 0);
  const largestMove = (row: MovedRow) => Math.max(0, ...listDeltas(row).map(Math.abs));
  return Number(isGrownReply(b)) - Number(isGrownReply(a)) || largestMove(b) - largestMove(a);
}
