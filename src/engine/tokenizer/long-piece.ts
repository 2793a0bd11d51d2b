import type { Merger } from './merge.js';

/**
 * A multiple of every character size (1 to 4 bytes) and of the longest token (128 bytes). A run of one
 * repeated character then gives identical windows, so the previous window's result can be reused.
 */
export const WINDOW_BYTES = 384;

/**
 * Counts a piece of any length exactly and in near linear time, by merging one small window at a time.
 *
 * A token sequence is the correct encoding if and only if every adjacent pair is valid, meaning that merging
 * just that pair's bytes gives the same two tokens. So each window starts a few tokens back, and re-merges
 * them. If the first re-merged token is unchanged, it forms a valid pair with the old token before it and the
 * new one after it, so the window's tokens can be appended to those kept. If it changed, the new bytes may
 * affect earlier tokens too, so the window is retried with twice the overlap.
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
  for (let mergedUpTo = start; mergedUpTo < end;) {
    const windowEnd = Math.min(mergedUpTo + windowBytes, end);
    for (let overlap = 2; ; overlap *= 2) {
      const kept = Math.max(tokens - overlap, 0);
      while (tokens > kept) mergedUpTo -= tokenSizes[--tokens]!;
      const window = bytes.subarray(mergedUpTo, windowEnd);
      if (Buffer.compare(window, lastWindow) !== 0) merger.merge(bytes, mergedUpTo, windowEnd);
      lastWindow = window;
      if (tokens === 0 || merger.sizes[0] === tokenSizes[tokens]) break;
    }
    for (const windowStart = mergedUpTo; mergedUpTo < windowEnd; mergedUpTo += tokenSizes[tokens++]!) {
      tokenSizes[tokens] = merger.sizes[mergedUpTo - windowStart]!;
    }
  }
  return tokens;
}
