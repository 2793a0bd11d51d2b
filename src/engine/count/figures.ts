import { imageDimensionsFromData } from 'image-dimensions';
import { type Figures, NO_FIGURES } from '../../model/figures.js';
import type { Channels, MediaBlock } from '../../model/reply.js';
import type { Count } from '../../model/tokenizer.js';

/** Raised by a release that counts differently, which must then keep the old way for old baselines. */
export const COUNTING = 1;

export function figuresOf(channels: Channels, count: Count): Figures {
  const figures = { ...NO_FIGURES, text: count(channels.text), structured: count(channels.structured) };
  for (const block of channels.media) {
    const { tokens, bytes } = costOfMedia(block);
    if (tokens === undefined) figures.blobBytes += bytes;
    else figures.media += tokens;
  }
  return { ...figures, returned: Math.max(figures.text, figures.structured) + figures.media };
}

// Anthropic's published rule for its current models: scale down to fit both caps, then one token a patch.
const PATCH_PIXELS = 28;
const LONGEST_EDGE = 2576;
const MOST_IMAGE_TOKENS = 4784;

/** `tokens` is an estimate from the dimensions, and undefined for anything but a readable image. */
export function costOfMedia({ base64 }: MediaBlock): { tokens: number | undefined; bytes: number } {
  const data = Buffer.from(base64, 'base64');
  const size = dimensionsOf(data);
  if (!size?.width || !size.height) return { tokens: undefined, bytes: data.length };
  const [long, short] = [Math.max(size.width, size.height), Math.min(size.width, size.height)];
  for (let edge = Math.min(long, LONGEST_EDGE); ; edge--) {
    const otherEdge = Math.max(1, Math.round((short * edge) / long));
    const tokens = Math.ceil(edge / PATCH_PIXELS) * Math.ceil(otherEdge / PATCH_PIXELS);
    if (tokens <= MOST_IMAGE_TOKENS) return { tokens, bytes: data.length };
  }
}

function dimensionsOf(data: Buffer): { width: number; height: number } | undefined {
  try {
    // A copy, since the library reads the underlying buffer from its start and small Buffers share one.
    return imageDimensionsFromData(new Uint8Array(data));
  } catch {
    return undefined;
  }
}
