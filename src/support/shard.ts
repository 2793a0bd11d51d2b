import { InputError } from './errors.js';
import { quote } from './text.js';

export interface Shard {
  /** The first shard is 1. */
  index: number;
  of: number;
}

export function parseShard(text: string): Shard {
  const [index = 0, of = 0] = /^(\d{1,6})\/(\d{1,6})$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= of) return { index, of };
  throw new InputError(
    `The shard ${quote(text)} is not valid. Write it as 2/4: the second of four, counted from 1.`,
  );
}

export function shardName(shard: Shard | undefined): string | null {
  return shard ? `${shard.index}/${shard.of}` : null;
}
