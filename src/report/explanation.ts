import * as z from 'zod/mini';
import { GATED_FIGURES } from '../model/figures.js';
import { ROW_KIND_NAMES } from '../model/row.js';

/** The figures that are the count of a text. */
export const CHANNELS = ['text', 'structured', 'outputSchema'] as const;
export type Channel = (typeof CHANNELS)[number];

export const WASTE_CODES = [
  'duplicate-payload',
  'base64',
  'colour-codes',
  'unicode-escapes',
  'line-numbers',
  'repeated-lines',
  'empty-fields',
  'repeated-keys',
  'indented-json',
  'path-prefixes',
  'schema-boilerplate',
] as const;
export type WasteCode = (typeof WASTE_CODES)[number];

/** Kinds of waste that can be the whole of a change, since they alter how a reply is written and no more. */
export const FORMATTING_CODES = ['indented-json', 'unicode-escapes', 'colour-codes'] as const;

export const CAUSE_CODES = [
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
] as const;

export const rowKeys = { kind: z.enum(ROW_KIND_NAMES), id: z.string() };

/** How far each figure fell when the row was counted again without something. */
export const savingSchema = z.object({
  returned: z.int(),
  text: z.int(),
  structured: z.int(),
  outputSchema: z.int(),
});

export const wasteSchema = z.object({ code: z.enum(WASTE_CODES), saves: savingSchema });

/** A field's tokens leave out those of the fields within it. `*` in a pointer is every index of a list. */
const fieldSchema = z.object({ pointer: z.string(), tokens: z.int(), count: z.int() });

/** The costliest fields and lines of a channel. */
export const breakdownSchema = z.object({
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

/** One edit, made to `lines` of the channel's `of` lines. `from` and `to` are one instance of it. */
const everyLineSchema = z.object({
  lines: z.int(),
  of: z.int(),
  delta: z.int(),
  from: z.string(),
  to: z.string(),
  gutter: z.boolean(),
});

const mediaSchema = z.object({ blocks: z.int(), bytes: z.int() });

const causeSchema = z.object({
  figure: z.enum(GATED_FIGURES),
  delta: z.int(),
  code: z.enum(CAUSE_CODES),
  everyLine: z.optional(everyLineSchema),
  fields: z.optional(z.object({ changes: z.array(fieldChangeSchema), omitted: z.int() })),
  diff: z.optional(z.object({ hunks: z.array(hunkSchema), omitted: z.int() })),
  media: z.optional(z.object({ before: z.nullable(mediaSchema), after: mediaSchema })),
  /** Of the present reply, where there is nothing to compare it with. */
  breakdown: z.optional(breakdownSchema),
});

export const explanationSchema = z.object({
  ...rowKeys,
  basis: z.enum(['both-replies', 'present-reply', 'too-large']),
  /** One for each gated figure that moved. */
  causes: z.array(causeSchema),
  /** In the present reply, where the earlier one is missing. */
  waste: z.optional(z.array(wasteSchema)),
});

/** What one call put in one channel, or the start of that. */
export const passageSchema = z.object({
  /** Among the scenario's measured calls, from 1. */
  call: z.int(),
  channel: z.enum(CHANNELS),
  tokens: z.int(),
  text: z.string(),
  omittedCharacters: z.int(),
  /** The tokens of each line of `text`. */
  lineTokens: z.array(z.int()),
  /** The tokenizer's split of `text`, as lengths and tokens. Only in a report made for a page. */
  pieces: z.optional(z.array(z.tuple([z.int(), z.int()]))),
});

const shownReplySchema = z.object({ ...rowKeys, passages: z.array(passageSchema) });

/** What a gate report holds on why its rows changed. Shards merge by joining the lists. */
export const explanationKeys = {
  /** The largest changes first. A changed row that is not here was past the limit of one report. */
  explanations: z.optional(z.array(explanationSchema)),
  /** Only in a report made for a page. */
  replies: z.optional(z.array(shownReplySchema)),
};

export type Saving = z.output<typeof savingSchema>;
export type Waste = z.output<typeof wasteSchema>;
export type Field = z.output<typeof fieldSchema>;
export type Breakdown = z.output<typeof breakdownSchema>;
export type FieldChange = z.output<typeof fieldChangeSchema>;
export type Hunk = z.output<typeof hunkSchema>;
export type EveryLine = z.output<typeof everyLineSchema>;
export type Cause = z.output<typeof causeSchema>;
export type Explanation = z.output<typeof explanationSchema>;
export type Passage = z.output<typeof passageSchema>;
export type ShownReply = z.output<typeof shownReplySchema>;
