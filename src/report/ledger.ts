import * as z from 'zod/mini';
import { reportKeys } from './common.js';

export const ledgerReportSchema = z.object({
  ...reportKeys,
  command: z.literal('ledger'),
  rows: z.array(z.object({})),
  summary: z.object({}),
});

export type LedgerReport = z.output<typeof ledgerReportSchema>;
