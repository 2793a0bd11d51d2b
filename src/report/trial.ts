import * as z from 'zod/mini';
import { reportKeys } from './common.js';

export const trialReportSchema = z.object({
  ...reportKeys,
  command: z.literal('trial'),
  rows: z.array(z.object({})),
  summary: z.object({}),
});

export type TrialReport = z.output<typeof trialReportSchema>;
