import * as z from 'zod/mini';
import { reportKeys } from './common.js';

const rowSchema = z.object({
  /** The tool's name. */
  id: z.string(),
  /** `covered`: it had a scenario already. `skipped`: it needs `--allow`. `uncalled`: there was no call of it. */
  status: z.enum(['added', 'covered', 'skipped', 'failed', 'uncalled']),
  /** How often it was called. */
  calls: z.int(),
  /** The ids of the new scenarios that measure it. */
  scenarios: z.array(z.string()),
  /** The start of its reply. */
  reply: z.optional(z.string()),
  reason: z.optional(z.string()),
});

const fileSchema = z.object({
  role: z.enum(['config', 'input', 'recording']),
  /** Relative to the folder that the command ran in. */
  path: z.string(),
  /** For an input: where it was copied from, and how many files it has. */
  from: z.optional(z.string()),
  files: z.optional(z.int()),
});

export const addReportSchema = z.object({
  ...reportKeys,
  command: z.literal('add'),
  rows: z.array(rowSchema),
  /** `gated` counts the tools that now have a scenario, and `added` the new scenarios. */
  summary: z.object({ tools: z.int(), gated: z.int(), added: z.int() }),
  /** The command's `--from` and `--allow`, to run it again. */
  arguments: z.array(z.string()),
  files: z.array(fileSchema),
});

export type AddReport = z.output<typeof addReportSchema>;
export type AddRow = z.output<typeof rowSchema>;
