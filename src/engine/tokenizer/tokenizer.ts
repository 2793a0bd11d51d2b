import type { Tokenizer, TokenizerName } from '../../model/tokenizer.js';

// Each `import()` names its table literally, so that the bundler puts each table in a separate chunk.
const RANK_FILES = {
  cl100k_base: () => import('js-tiktoken/ranks/cl100k_base'),
  o200k_base: () => import('js-tiktoken/ranks/o200k_base'),
};

const loaded: Partial<Record<TokenizerName, Promise<Tokenizer>>> = {};

export function loadTokenizer(name: TokenizerName): Promise<Tokenizer> {
  return (loaded[name] ??= load(name));
}

async function load(name: TokenizerName): Promise<Tokenizer> {
  const [{ Counter }, ranks] = await Promise.all([import('./counter.js'), RANK_FILES[name]()]);
  return new Counter(name, ranks.default.bpe_ranks);
}
