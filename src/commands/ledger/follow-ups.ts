import type { RecordedCall } from './call.js';

/**
 * A read is recent if it is among this many previous reads. Order is used instead of timestamps, which can be
 * in any format.
 */
const RECENT_READS = 20;

/**
 * Counts follow-ups: optimised reads of a recently read file, such as fetching one function after the file's
 * outline. Each call's saving is measured against reading the whole file, but one plain read could have
 * replaced both calls, so follow-ups overstate the saving.
 */
export class FollowUps {
  calls = 0;
  /** The sum of the follow-ups' `full` tokens. The saving is overstated by up to this much. */
  full = 0;
  private readonly recent: RecordedCall[] = [];

  add(call: RecordedCall): void {
    // If the size differs, the file was edited and needed a new read anyway, so the call is not a follow-up.
    if (this.recent.some(({ full, path }) => full === call.full && path === call.path)) {
      this.calls++;
      this.full += call.full;
    }
    if (this.recent.push(call) > RECENT_READS) this.recent.shift();
  }
}
