import * as z from 'zod/mini';
import { reportKeys } from './common.js';

export const corpusReportSchema = z.object({
  ...reportKeys,
  command: z.literal('corpus'),
  rows: z.array(z.object({})),
  summary: z.object({}),
});

export type CorpusReport = z.output<typeof corpusReportSchema>;
