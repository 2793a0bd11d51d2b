import * as z from 'zod/mini';
import { CLIENT_NAMES } from '../model/clients.js';
import { LOADINGS } from '../model/entry.js';
import { reportKeys } from './common.js';
import {
  breakdownSchema,
  CHANNELS,
  encoding,
  explanationSchema,
  passageSchema,
  rowKeys,
  savingSchema,
  wasteSchema,
} from './explanation.js';

export const DATA_FORMATS = ['json', 'yaml', 'toon', 'csv', 'markdown'] as const;

const blockSchema = z.object({
  call: z.int(),
  /** The block's index in `content`. */
  index: z.int(),
  type: z.string(),
  /** The figure that the block counts towards. `amount` is in bytes for `blobBytes`, and otherwise tokens. */
  figure: z.enum(['text', 'media', 'blobBytes']),
  amount: z.int(),
});

const clientSchema = z.object({
  client: z.enum(CLIENT_NAMES),
  version: z.string(),
  /** Whether the config lists the client. */
  gated: z.boolean(),
  /** The limit at which the client cuts this reply, if it does. */
  cut: z.optional(z.object({ at: z.int(), unit: z.string() })),
  lost: z.optional(z.enum(['shown-empty', 'text-dropped'])),
});

/** Where a row's tokens go. */
const detailsSchema = z.object({
  /** The tokenizer encoding in which `blocks`, `channels` and `passages` are counted. */
  encoding,
  /** The tokens of `_meta`. The gate does not count them. */
  meta: z.int(),
  /** The tokens of the JSON-RPC message around the content. The gate does not count them either. */
  envelope: z.int(),
  blocks: z.array(blockSchema),
  omittedBlocks: z.int(),
  channels: z.array(z.object({ channel: z.enum(CHANNELS), ...breakdownSchema.shape })),
  passages: z.array(passageSchema),
  clients: z.optional(z.array(clientSchema)),
});

/** The tokens of a reply's data in each format that can hold it. `json` is compact. */
const formatsSchema = z.partialRecord(z.enum(DATA_FORMATS), z.int());

const rowSchema = z.object({
  ...rowKeys,
  variant: z.optional(z.string()),
  returned: z.int(),
  text: z.int(),
  structured: z.int(),
  /** An estimate. */
  media: z.int(),
  blobBytes: z.int(),
  outputSchema: z.int(),
  /**
   * The tokens that each client sends. If `explain` was given row ids, this covers every known client.
   * Otherwise it covers the config's `clients`.
   */
  clients: z.optional(z.partialRecord(z.enum(CLIENT_NAMES), z.int())),
  /** For a tool or a prompt, the tokens of its description, and of its input schema or its arguments. */
  description: z.optional(z.int()),
  schema: z.optional(z.int()),
  /** For a tool: `always` if it is never deferred, and `never` if it is for an app alone and so costs nothing. */
  loading: z.optional(z.enum(LOADINGS)),
  /** What a client that loads tools on demand pays for the row before any call. */
  upFront: z.optional(z.int()),
  error: z.boolean(),
  /**
   * The median time, in microseconds, of the runs that gave this same reply. Null for a definition. `runs` is
   * the number of those runs.
   */
  micros: z.nullable(z.int()),
  runs: z.int(),
  /** Null if the row is too large to search for waste. */
  waste: z.nullable(z.array(wasteSchema)),
  /** The saving with all of `waste` removed. */
  together: z.nullable(savingSchema),
  /** Set if the row has `anatomy` and its reply is mostly JSON. */
  formats: z.optional(formatsSchema),
  /** What the row would cost without the fields of `--without`, and its `formats` then. */
  without: z.optional(z.object({ returned: z.int(), text: z.int(), structured: z.int() })),
  formatsWithout: z.optional(formatsSchema),
  /** Set for a row that an id, `--call` or `--file` names. */
  anatomy: z.optional(detailsSchema),
  /** Set if `explain` was given row ids and this row differs from the baseline. */
  change: z.optional(explanationSchema),
});

const summarySchema = z.object({
  tokenizer: z.string(),
  returned: z.int(),
  /** Each kind of waste over all rows, the largest first. */
  waste: z.array(z.object({ ...wasteSchema.shape, rows: z.int() })),
  together: savingSchema,
  /** The SDK that made the tools' definitions, if they show it. */
  sdk: z.optional(z.enum(['python-sdk', 'fastmcp'])),
});

const liveSchema = z.object({
  server: z.object({ name: z.optional(z.string()), version: z.optional(z.string()), protocol: z.string() }),
  /** The words that give `init` the same server. Any that could be a secret is replaced by a placeholder. */
  serverArguments: z.string(),
  /** A `--call` of a tool that says that it only reads. */
  exampleCall: z.optional(z.string()),
});

export const explainReportSchema = z.object({
  ...reportKeys,
  command: z.literal('explain'),
  /** The row ids given to `explain`. If there are none, `rows` is sorted by waste. */
  ids: z.array(z.string()),
  /** Set if flags named the server. It then ran with the user's environment and network. */
  live: z.optional(liveSchema),
  /** The value of `--file`. */
  file: z.optional(z.string()),
  rows: z.array(rowSchema),
  summary: summarySchema,
});

export type ExplainReport = z.output<typeof explainReportSchema>;
export type ExplainRow = z.output<typeof rowSchema>;
export type ExplainSummary = z.output<typeof summarySchema>;
export type Formats = z.output<typeof formatsSchema>;
export type RowDetails = z.output<typeof detailsSchema>;
export type ClientDetails = z.output<typeof clientSchema>;
export type BlockCost = z.output<typeof blockSchema>;
