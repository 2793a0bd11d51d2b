import * as z from 'zod/mini';
import type { Config } from '../schema.js';
import type { Finding } from '../source.js';

export const ledgerSchema = z.strictObject({});

export const checkLedger: (config: Config) => Finding[] = () => [];
