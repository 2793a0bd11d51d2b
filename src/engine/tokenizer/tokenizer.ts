export const TOKENIZER_NAMES = ['cl100k_base', 'o200k_base'] as const;
export type TokenizerName = (typeof TOKENIZER_NAMES)[number];

/** Counts as `encode_ordinary` of OpenAI's `tiktoken` does: a special token's spelling is ordinary text. */
export interface Tokenizer {
  readonly name: TokenizerName;
  count(text: string): number;
  /** Visits each piece of the split in order (UTF-16 offsets); the tokens add up to count(text). */
  eachPiece(text: string, visit: (start: number, end: number, tokens: number) => void): void;
}

// One literal import each, so that the bundler makes each table a chunk of its own.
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
