import type { Merger } from './merge.js';

/** A multiple of every character size and of the longest token, so that the windows of a run repeat. */
export const WINDOW_BYTES = 384;

/**
 * Counts a piece of any length exactly and in near linear time, by merging one small window at a time.
 *
 * A row of tokens is the merge of its bytes if, and only if, every two neighbours would come out
 * unchanged when merged on their own. So each window starts a few tokens back. If it begins with the
 * same token as before, that token suits both its neighbours and the two rows join. If not, the new
 * bytes reach further back, and so must the window.
 */
export function countLongPiece(
  merger: Merger,
  bytes: Uint8Array,
  start: number,
  end: number,
  windowBytes = WINDOW_BYTES,
): number {
  const tokenSizes = new Uint8Array(end - start);
  let tokens = 0;
  let lastWindow = bytes.subarray(0, 0);
  for (let merged = start; merged < end;) {
    const windowEnd = Math.min(merged + windowBytes, end);
    for (let overlap = 2; ; overlap *= 2) {
      const kept = Math.max(tokens - overlap, 0);
      while (tokens > kept) merged -= tokenSizes[--tokens]!;
      const window = bytes.subarray(merged, windowEnd);
      if (Buffer.compare(window, lastWindow) !== 0) merger.merge(bytes, merged, windowEnd);
      lastWindow = window;
      if (tokens === 0 || merger.sizes[0] === tokenSizes[tokens]) break;
    }
    for (const windowStart = merged; merged < windowEnd; merged += tokenSizes[tokens++]!) {
      tokenSizes[tokens] = merger.sizes[merged - windowStart]!;
    }
  }
  return tokens;
}
