import type { Merger } from './merge.js';

/**
 * A multiple of every character size (1 to 4 bytes) and of the longest token (128). A repeated character then
 * gives identical windows, and the last merge can be reused.
 */
export const WINDOW_BYTES = 384;

/**
 * Counts a piece of any length exactly and in near linear time, by merging one small window at a time.
 *
 * A sequence of tokens is the correct result of merging its bytes if, and only if, each adjacent pair
 * comes out unchanged when merged alone. So each window also re-merges the last few tokens already found.
 * If the first of them comes out the same, it fits the tokens on both sides, and the two sequences can be
 * joined. If it changes, the new bytes affect earlier tokens too, so the overlap is doubled and tried again.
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
