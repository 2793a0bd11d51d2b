import type { Call } from './call.js';

/** Recency goes by row order, since times are only text. This many rows allow for several files read at once. */
const RECENT_READS = 20;

/** Finds reads that come back to a file just read, as an item does after its outline. One plain read would serve both. */
export class FollowUps {
  calls = 0;
  /** The whole-file tokens that they were credited with again. */
  full = 0;
  private readonly recent: Call[] = [];

  add(call: Call): void {
    // A file of another size has been edited, and would have been read again.
    if (this.recent.some(({ full, path }) => full === call.full && path === call.path)) {
      this.calls++;
      this.full += call.full;
    }
    if (this.recent.push(call) > RECENT_READS) this.recent.shift();
  }
}
