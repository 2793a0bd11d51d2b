import { InputError } from '../../support/errors.js';
import { plural } from '../../support/text.js';
import type { RecordedCall } from './call.js';

/**
 * A ledger with more distinct calls is refused. Each call's key takes about 100 bytes of memory, and a `Set`
 * can hold at most 16,777,216 keys.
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

/** The key includes more than the id, because some programs that write ledgers reuse ids across sessions. */
function keyOf({ id, ts, path, route, tool, lines, full, returned, failed, partial }: RecordedCall): string {
  const parts = id ? [id, path, route] : [ts, path, route, tool, lines, full, returned, +failed, +partial];
  return parts.join('\0');
}
