import * as z from 'zod/mini';
import type { Config } from '../schema.js';
import type { Finding } from '../source.js';

export const corpusSchema = z.strictObject({});

export const checkCorpus: (config: Config) => Finding[] = () => [];
