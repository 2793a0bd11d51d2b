import { InputError } from '../../support/errors.js';
import { plural } from '../../support/text.js';
import type { RecordedCall } from './call.js';

/** Each call takes about 100 bytes here, and a `Set` refuses its 16,777,217th key. */
const MOST_CALLS = 10_000_000;

/** Finds the rows that record a call a second time. */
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

/** An id alone is not enough, since some recorders start their numbers again in each session. */
function keyOf({ id, ts, path, route, tool, lines, full, returned, failed, partial }: RecordedCall): string {
  const parts = id ? [id, path, route] : [ts, path, route, tool, lines, full, returned, +failed, +partial];
  return parts.join('\0');
}
