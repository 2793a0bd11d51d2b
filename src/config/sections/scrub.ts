import * as z from 'zod/mini';
import { described, looseText, pattern, pointer, withDefault } from './common.js';

export const SCRUB_NAMES = ['timestamps', 'dates', 'uuids', 'durations', 'line-order'] as const;
export type ScrubName = (typeof SCRUB_NAMES)[number];

export const scrubSchema = z.array(
  z.union(
    [
      z.pipe(z.string().check(z.meta({ enum: SCRUB_NAMES })), z.enum(SCRUB_NAMES)),
      z.strictObject({
        pattern: described('A regular expression; every match is replaced.', pattern),
        with: withDefault('The replacement; $1 is the first group.', looseText, ''),
      }),
      z.strictObject({
        pointer: described('A JSON pointer into the result; * stands for every key or index.', pointer),
        with: withDefault('The value to put there.', z.unknown(), 0),
      }),
    ],
    `expected one of ${SCRUB_NAMES.join(', ')}, or { pattern, with }, or { pointer, with }.`,
  ),
);

export type ScrubRule = z.output<typeof scrubSchema>[number];
