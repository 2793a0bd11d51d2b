import * as z from 'zod/mini';
import { reportKeys } from './common.js';

export const initReportSchema = z.object({
  ...reportKeys,
  command: z.literal('init'),
  rows: z.array(z.object({})),
  summary: z.object({}),
});

export type InitReport = z.output<typeof initReportSchema>;
