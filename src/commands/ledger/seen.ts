import { InputError } from '../../support/errors.js';
import { plural } from '../../support/text.js';
import type { RecordedCall } from './call.js';

/**
 * This bounds memory, at about 100 bytes a call. It also stays below the 16,777,216 keys that a `Set` can
 * hold.
 */
const MOST_CALLS = 10_000_000;

/** Detects duplicate rows, which record the same call twice. */
export class SeenCalls {
  private readonly keys = new Set<string>();

  /** Returns whether this is the first row of its call. */
  add(call: RecordedCall): boolean {
    const before = this.keys.size;
    this.keys.add(keyOf(call));
    if (this.keys.size > MOST_CALLS)
      throw new InputError(
        `The ledger has over ${plural(MOST_CALLS, 'call')}. Split it up, such as by month.`,
      );
    return this.keys.size > before;
  }
}

/** An id alone does not identify a call, because some recorders restart their ids in each session. */
function keyOf({ id, ts, path, route, tool, lines, full, returned, failed, partial }: RecordedCall): string {
  const parts = id ? [id, path, route] : [ts, path, route, tool, lines, full, returned, +failed, +partial];
  return parts.join('\0');
}
