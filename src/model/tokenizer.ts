/** The encodings that are built in. */
export const TOKENIZER_NAMES = ['cl100k_base', 'o200k_base'] as const;
export type TokenizerName = (typeof TOKENIZER_NAMES)[number];

export type Count = (text: string) => number;
export type CountLater = (text: string) => Promise<number>;

/** Counts as `encode_ordinary` of OpenAI's `tiktoken` does: a special token's spelling is ordinary text. */
export interface Tokenizer {
  readonly name: TokenizerName;
  count(text: string): number;
  /** Visits each piece of the split in order (UTF-16 offsets); the tokens add up to count(text). */
  eachPiece(text: string, visit: (start: number, end: number, tokens: number) => void): void;
}
