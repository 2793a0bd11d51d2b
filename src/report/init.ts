import * as z from 'zod/mini';
import { reportKeys } from './common.js';

const rowSchema = z.object({
  /** The tool's name. */
  id: z.string(),
  kind: z.literal('tool'),
  /** `covered`: the config already had a scenario or a waiver for it. */
  status: z.enum(['drafted', 'waived', 'covered']),
  /** The id of the drafted scenario. */
  scenario: z.nullable(z.string()),
  /** Of the waiver. */
  reason: z.nullable(z.string()),
  /** The arguments whose drafted value is unlikely to exist. */
  guesses: z.array(z.string()),
  /** Whether the drafted calls may leave something behind in the server. */
  changesState: z.boolean(),
});

const fileSchema = z.object({
  role: z.enum(['config', 'workflow']),
  /** From the folder that the command ran in. */
  path: z.string(),
  state: z.enum(['created', 'updated', 'kept']),
});

const toolchainSchema = z.enum(['npm', 'pnpm', 'yarn', 'bun', 'uv', 'cargo', 'go']);

export const initReportSchema = z.object({
  ...reportKeys,
  command: z.literal('init'),
  rows: z.array(rowSchema),
  summary: z.object({ tools: z.int(), drafted: z.int(), waived: z.int(), covered: z.int() }),
  files: z.array(fileSchema),
  toolchains: z.array(toolchainSchema),
});

export type InitReport = z.output<typeof initReportSchema>;
export type InitRow = z.output<typeof rowSchema>;
export type InitFile = z.output<typeof fileSchema>;
export type Toolchain = z.output<typeof toolchainSchema>;
