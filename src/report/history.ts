import * as z from 'zod/mini';
import { reportKeys } from './common.js';

export const historyReportSchema = z.object({
  ...reportKeys,
  command: z.literal('history'),
  rows: z.array(z.object({})),
  summary: z.object({}),
});

export type HistoryReport = z.output<typeof historyReportSchema>;

export const historySchema = z.object({});
export type History = z.output<typeof historySchema>;
