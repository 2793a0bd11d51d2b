import * as z from 'zod/mini';
import { reportKeys } from './common.js';

export const explainReportSchema = z.object({
  ...reportKeys,
  command: z.literal('explain'),
  rows: z.array(z.object({})),
  summary: z.object({}),
});

export type ExplainReport = z.output<typeof explainReportSchema>;
