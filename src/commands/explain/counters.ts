import type { Project } from '../../config/project.js';
import { loadTokenizer } from '../../engine/tokenizer/tokenizer.js';
import type { CountLater, Tokenizer } from '../../model/tokenizer.js';

/**
 * `count` is the project's tokenizer, and gives totals and savings. `tokenizer` is a built-in encoding, and
 * gives breakdowns, because a tokenizer command cannot say where in a text its tokens are.
 */
export interface Counters {
  count: CountLater;
  tokenizer: Tokenizer;
  /** The name of the built-in encoding, or undefined if the project's tokenizer is that same encoding. */
  encoding: string | undefined;
}

export async function loadCounters({ config }: Project, count: CountLater): Promise<Counters> {
  const encoding = config.encoding === config.tokenizer ? undefined : config.encoding;
  return { count, tokenizer: await loadTokenizer(config.encoding), encoding };
}
