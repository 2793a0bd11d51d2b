import { get_encoding } from 'tiktoken';

const encodings = {};

/** What OpenAI's own tokenizer counts. */
export function tokens(text, name = 'cl100k_base') {
  return (encodings[name] ??= get_encoding(name)).encode_ordinary(text).length;
}

/** Text of exactly this many tokens. */
export function words(count) {
  return ' word'.repeat(count);
}

/** Text of exactly this many tokens that says the same at every size, so that a fall is a saving. */
export function padded(count) {
  return ` word${' .'.repeat(count - 1)}`;
}
