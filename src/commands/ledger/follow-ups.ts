import type { RecordedCall } from './call.js';

/** How many earlier reads are searched. Their times are not compared, because a time can be in any format. */
const RECENT_READS = 20;

/**
 * Counts follow-ups, which are reads of a file that was just read, such as one function after the file's
 * outline. One plain read could have replaced both calls, so crediting both with the whole file overstates
 * the saving.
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
