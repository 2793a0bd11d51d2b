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

/** A file or a folder that became a fixture. Paths are relative to the folder that the command ran in. */
const copySchema = z.object({ from: z.string(), to: z.string(), files: z.int() });

export const addReportSchema = z.object({
  ...reportKeys,
  command: z.literal('add'),
  rows: z.array(rowSchema),
  /** `gated` counts the tools that now have a scenario. */
  summary: z.object({ tools: z.int(), gated: z.int() }),
  written: z.object({ scenarios: z.int(), recordings: z.int(), copied: z.array(copySchema) }),
  options: z.object({ from: z.array(z.string()), allow: z.array(z.string()) }),
});

export type AddReport = z.output<typeof addReportSchema>;
export type AddRow = z.output<typeof rowSchema>;
