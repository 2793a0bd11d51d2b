import type { Count, TokenizerName } from '../../model/tokenizer.js';
import { loadTokenizer } from '../tokenizer/tokenizer.js';

const SHORTEST_REMEMBERED = 256;
const MOST_CHARACTERS_REMEMBERED = 8_000_000;

/** Counts on this thread, in a built-in encoding. */
export async function loadCounter(name: TokenizerName): Promise<Count> {
  const tokenizer = await loadTokenizer(name);
  return memoised((text) => tokenizer.count(text));
}

/**
 * Caches the counts of long texts. The same text is often counted again: a read tool returns its fixture
 * unchanged, and `bless` measures rows twice.
 */
export function memoised<Tokens>(count: (text: string) => Tokens): (text: string) => Tokens {
  const known = new Map<string, Tokens>();
  let characters = 0;
  return (text) => {
    if (text.length < SHORTEST_REMEMBERED) return count(text);
    let tokens = known.get(text);
    if (tokens !== undefined) return tokens;
    if ((characters += text.length) > MOST_CHARACTERS_REMEMBERED) {
      known.clear();
      characters = text.length;
    }
    known.set(text, (tokens = count(text)));
    return tokens;
  };
}
