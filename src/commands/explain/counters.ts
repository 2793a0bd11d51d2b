import type { Project } from '../../config/project.js';
import { loadTokenizer } from '../../engine/tokenizer/tokenizer.js';
import type { CountLater, Tokenizer } from '../../model/tokenizer.js';

/** Totals and savings are in the project's tokenizer. Parts of a text need an encoding that shows its pieces. */
export interface Counters {
  count: CountLater;
  tokenizer: Tokenizer;
  /** The name of `tokenizer`, if `count` is a different one. */
  encoding: string | undefined;
}

export async function loadCounters({ config }: Project, count: CountLater): Promise<Counters> {
  const encoding = config.encoding === config.tokenizer ? undefined : config.encoding;
  return { count, tokenizer: await loadTokenizer(config.encoding), encoding };
}
