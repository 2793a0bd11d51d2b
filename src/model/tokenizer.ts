/** The encodings that are built in. */
export const TOKENIZER_NAMES = ['cl100k_base', 'o200k_base'] as const;
export type TokenizerName = (typeof TOKENIZER_NAMES)[number];

export type Count = (text: string) => number;
export type CountLater = (text: string) => Promise<number>;

/** Counts like `encode_ordinary` in OpenAI's `tiktoken`: special tokens are treated as ordinary text. */
export interface Tokenizer {
  readonly name: TokenizerName;
  count(text: string): number;
  /** Visits each piece that the text splits into, with UTF-16 offsets. The tokens add up to `count(text)`. */
  eachPiece(text: string, visit: (start: number, end: number, tokens: number) => void): void;
}
