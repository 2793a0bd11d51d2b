import * as z from 'zod/mini';
import { TOKENIZER_NAMES, type TokenizerName } from '../../model/tokenizer.js';
import { commandLine, described } from './common.js';

const isBuiltIn = (name: string) => TOKENIZER_NAMES.some((builtIn) => builtIn === name);

export const tokenizerSchema = z.union(
  [
    z.pipe(z.string().check(z.meta({ enum: TOKENIZER_NAMES })), z.enum(TOKENIZER_NAMES)),
    z.strictObject({
      name: described(
        'What the baseline calls this tokenizer. Change it whenever the counts would change.',
        z.string().check(
          z.regex(/^\w[\w.@+/-]{0,63}$/, 'use up to 64 letters, digits and _ . @ + / -.'),
          z.refine((name) => !isBuiltIn(name), 'is the name of a built-in encoding. Choose another.'),
        ),
      ),
      command: described('Reads one JSON string a line, and prints its count on a line.', commandLine),
    }),
  ],
  `expected one of ${TOKENIZER_NAMES.join(', ')}, or { name, command }.`,
);

export interface TokenizerConfig {
  /** The name of the tokenizer that the figures are in. */
  tokenizer: string;
  /** The command that starts the tokenizer; undefined for a built-in one. */
  tokenizerCommand: string[] | undefined;
  /**
   * The built-in encoding used to break a count down by line or field, which a tokenizer command cannot do.
   * It equals `tokenizer` if that is built in.
   */
  encoding: TokenizerName;
}

export function resolveTokenizer(written: z.output<typeof tokenizerSchema>): TokenizerConfig {
  return typeof written === 'string'
    ? { tokenizer: written, tokenizerCommand: undefined, encoding: written }
    : { tokenizer: written.name, tokenizerCommand: written.command, encoding: TOKENIZER_NAMES[0] };
}
