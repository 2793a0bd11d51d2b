import { errnoOf, InputError } from '../../support/errors.js';
import { cannotRead } from '../../support/files.js';
import { mebibytes, MIB } from '../../support/limits.js';
import { streamSavedLines } from '../../support/saved-text.js';

export const LONGEST_ROW = MIB;

/** Streams a text ledger in pieces that each hold whole lines. `name` is the file's name in messages. */
export async function* ledgerLines(path: string, name: string): AsyncGenerator<string> {
  const error = () =>
    new InputError(`${name} has a line of over ${mebibytes(LONGEST_ROW)}. A ledger has one call a line.`);
  try {
    yield* streamSavedLines(path, { length: LONGEST_ROW, error });
  } catch (error) {
    throw error instanceof InputError ? error : unreadable(name, error);
  }
}

function unreadable(name: string, error: unknown): InputError {
  if (errnoOf(error) === 'ENOENT') {
    const remedy = 'Record one with `lumen-bench meter`, or name the right file in ledger.file';
    return new InputError(`There is no ledger at ${name}. ${remedy}.`);
  }
  return cannotRead(name, error);
}
