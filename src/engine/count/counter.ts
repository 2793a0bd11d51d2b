import type { Count, TokenizerName } from '../../model/tokenizer.js';
import { loadTokenizer } from '../tokenizer/tokenizer.js';

const SHORTEST_REMEMBERED = 256;
const MOST_CHARACTERS_REMEMBERED = 8_000_000;

/** Counts tokens, and equal text once: a read tool returns its fixture, and `bless` measures everything twice. */
export async function loadCounter(name: TokenizerName): Promise<Count> {
  const tokenizer = await loadTokenizer(name);
  const known = new Map<string, number>();
  let characters = 0;
  return (text) => {
    if (text.length < SHORTEST_REMEMBERED) return tokenizer.count(text);
    let tokens = known.get(text);
    if (tokens !== undefined) return tokens;
    if ((characters += text.length) > MOST_CHARACTERS_REMEMBERED) {
      known.clear();
      characters = text.length;
    }
    known.set(text, (tokens = tokenizer.count(text)));
    return tokens;
  };
}
