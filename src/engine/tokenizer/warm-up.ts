import type { Tokenizer } from '../../model/tokenizer.js';

const EVERY_BRANCH = `He's sure we'll 'quote' it'ſ they'Re I've 'a XMLHttpRequest(ABC, 12345) => {
\t  // é中A 😀\u0301 ٣;\r\n/  \n x  \u3000\u3000y ==== `;
const ROUNDS = 150;

/**
 * Runs every branch of the tokenizer on a sample text. V8 discards a function's optimised code whenever a
 * branch runs for the first time. Without a warm-up, recompiling takes longer than counting during the first
 * megabyte of text. With it, V8 compiles while the server starts.
 */
export function warmUp(tokenizer: Tokenizer): void {
  for (let round = 0; round < ROUNDS; round++) {
    const unseenWord = `zq${round.toString(2).replaceAll('0', 'in').replaceAll('1', 'ter')}`;
    tokenizer.count(`${EVERY_BRANCH}${unseenWord}  `);
  }
}
