import * as z from 'zod/mini';
import { TARGET_KINDS } from '../model/definition.js';
import { reportKeys } from './common.js';

const rowSchema = z.object({
  /** The name of the tool or the prompt, or the resource's URI. */
  id: z.string(),
  kind: z.enum(TARGET_KINDS),
  /** `covered`: the config already had a scenario or a waiver for it. */
  status: z.enum(['drafted', 'waived', 'covered']),
  /** The id of the drafted scenario. */
  scenario: z.nullable(z.string()),
  /** The waiver's reason. */
  reason: z.nullable(z.string()),
  /** The arguments whose drafted value is unlikely to exist. */
  guesses: z.array(z.string()),
  /** Whether the drafted calls might change the server's state. */
  changesState: z.boolean(),
  needsRecording: z.optional(z.boolean()),
  /** The start of the reply that `--try` got. */
  reply: z.optional(z.string()),
});

const fileSchema = z.object({
  role: z.enum(['config', 'workflow']),
  /** Relative to the folder that the command ran in. */
  path: z.string(),
  state: z.enum(['created', 'updated', 'kept']),
});

const toolchainSchema = z.enum(['npm', 'pnpm', 'yarn', 'bun', 'uv', 'cargo', 'go']);

export const initReportSchema = z.object({
  ...reportKeys,
  command: z.literal('init'),
  rows: z.array(rowSchema),
  /** Prompts and resources. `rows` and `summary` are about tools alone. */
  otherRows: z.optional(z.array(rowSchema)),
  summary: z.object({
    tools: z.int(),
    drafted: z.int(),
    waived: z.int(),
    covered: z.int(),
    /** The tokens of all tools' definitions and the instructions. */
    definitionTokens: z.optional(z.int()),
  }),
  /** Whether the drafts were called. */
  tried: z.optional(z.boolean()),
  /** The variables that only `record` needs. */
  secrets: z.optional(z.array(z.string())),
  files: z.array(fileSchema),
  toolchains: z.array(toolchainSchema),
});

export type InitReport = z.output<typeof initReportSchema>;
export type InitRow = z.output<typeof rowSchema>;
export type InitFile = z.output<typeof fileSchema>;
export type Toolchain = z.output<typeof toolchainSchema>;
