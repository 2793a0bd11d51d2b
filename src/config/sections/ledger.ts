import * as z from 'zod/mini';
import { DEFAULT_LEDGER_FILE } from '../../support/files.js';
import { filePath, nonEmptyText, oneOrMore, optional, wholeNumber, withDefault } from './common.js';

const SHARE = 'expected a share from 0 to 1: write 5% as 0.05.';
const share = z.nullable(z.number().check(z.minimum(0, SHARE), z.maximum(1, SHARE)));
const extension = z
  .string()
  .check(z.regex(/^\.?[^\s*/\\,.][^\s*/\\,]*$/, 'expected an extension, such as .ts.'));

export const ledgerSchema = z.strictObject({
  file: withDefault('The recorded calls, as JSON Lines, CSV or SQLite.', filePath, DEFAULT_LEDGER_FILE),
  table: optional('The table or view to read, if a SQLite database has several.', nonEmptyText),
  ignoreRoutes: withDefault(
    'Globs of routes that are not reads. Their rows are left out.',
    oneOrMore(nonEmptyText),
    [],
  ),
  extensions: optional(
    'The kinds of file that the tools handle; by default, every kind.',
    oneOrMore(extension).check(z.minLength(1)),
  ),
  minLines: withDefault('Files with fewer lines are meant to be read whole.', wholeNumber, 0),
  thousands: optional('The mark between thousands, for a count such as 12.500.', z.enum([',', '.'])),
  limits: withDefault(
    'The claims to hold.',
    z.strictObject({
      maxLeakShare: optional('The largest share of the reads meant for a tool that may bypass it.', share),
      maxOverspendShare: optional(
        'The most tokens that calls may return above plain reads, as a share of what the other calls saved.',
        share,
      ),
      minMeasuredShare: optional(
        'The smallest share of the saving that must rest on measured counts.',
        share,
      ),
    }),
    {},
  ),
});

export type LedgerConfig = z.output<typeof ledgerSchema>;
