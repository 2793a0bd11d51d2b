import { imageDimensionsFromData } from 'image-dimensions';
import type { MediaBlock } from '../../model/reply.js';

// Anthropic's published rule for its current models: an image costs one token for each 28 × 28 pixel patch,
// after it is scaled down to fit `LONGEST_EDGE` (in pixels) and `MOST_IMAGE_TOKENS`.
const PATCH_PIXELS = 28;
const LONGEST_EDGE = 2576;
const MOST_IMAGE_TOKENS = 4784;

export interface ImageSize {
  width: number;
  height: number;
}

/** `tokens` is an estimate from the dimensions, and undefined for anything but a readable image. */
export function costOfMedia({ base64 }: MediaBlock): {
  tokens: number | undefined;
  bytes: number;
  size?: ImageSize;
} {
  const data = Buffer.from(base64, 'base64');
  const size = readDimensions(data);
  if (!size?.width || !size.height) return { tokens: undefined, bytes: data.length };
  const [long, short] = [Math.max(size.width, size.height), Math.min(size.width, size.height)];
  for (let edge = Math.min(long, LONGEST_EDGE); ; edge--) {
    const otherEdge = Math.max(1, Math.round((short * edge) / long));
    const tokens = Math.ceil(edge / PATCH_PIXELS) * Math.ceil(otherEdge / PATCH_PIXELS);
    if (tokens <= MOST_IMAGE_TOKENS) return { tokens, bytes: data.length, size };
  }
}

function readDimensions(data: Buffer): ImageSize | undefined {
  try {
    // Pass a copy. The library ignores a Buffer's offset, and small Buffers are slices of a shared pool.
    return imageDimensionsFromData(new Uint8Array(data));
  } catch {
    return undefined;
  }
}
