import * as z from 'zod/mini';
import type { Config } from '../schema.js';
import type { Finding } from '../source.js';

export const trialSchema = z.strictObject({});

export const checkTrial: (config: Config) => Finding[] = () => [];
