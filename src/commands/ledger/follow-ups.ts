import type { RecordedCall } from './call.js';

/**
 * How many of the latest optimised reads count as recent. Timestamps are not used, since they can be in any
 * format.
 */
const RECENT_READS = 20;

/**
 * Counts follow-ups: optimised reads of a file that another optimised call read recently, such as fetching
 * its outline and then one function. Each call is credited with avoiding a read of the whole file, but
 * together they avoid only one, so the saving is overstated.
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
