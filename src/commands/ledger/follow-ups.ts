import type { RecordedCall } from './call.js';

/** A read is recent if it is among this many rows. Row order is used because a time may be in any format. */
const RECENT_READS = 20;

/** Finds a second read of a file, such as an item after its outline. One plain read would replace both. */
export class FollowUps {
  calls = 0;
  /** The whole-file tokens that they were credited with again. */
  full = 0;
  private readonly recent: RecordedCall[] = [];

  add(call: RecordedCall): void {
    // A file of another size has been edited, and would have been read again.
    if (this.recent.some(({ full, path }) => full === call.full && path === call.path)) {
      this.calls++;
      this.full += call.full;
    }
    if (this.recent.push(call) > RECENT_READS) this.recent.shift();
  }
}
