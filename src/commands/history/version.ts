import { parseBaseline, UnusableBaseline } from '../../engine/baseline/parse.js';
import type { Run } from '../../model/entry.js';
import { InputError } from '../../support/errors.js';
import { gitBytes } from '../../support/git.js';
import { decodeSavedText } from '../../support/saved-text.js';

/** The baseline as one commit left it. */
export type Version =
  { state: 'found'; baseline: Run } | { state: 'absent' } | { state: 'unreadable'; reason: string };

export async function readVersion(
  root: string,
  { file, blob }: { file: string; blob: string | undefined },
): Promise<Version> {
  if (blob === undefined) return { state: 'absent' };
  const bytes = await gitBytes(root, ['cat-file', 'blob', blob]);
  if (!bytes) return { state: 'unreadable', reason: `git cannot read ${file}.` };
  try {
    return { state: 'found', baseline: parseBaseline(file, decodeSavedText(bytes, file)) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // Only the cause is kept. The full message also says how to mend the file, which makes no sense for an
    // old commit.
    return { state: 'unreadable', reason: error instanceof UnusableBaseline ? error.reason : error.message };
  }
}
