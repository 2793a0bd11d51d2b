// Loads one counter, counts a JSON list of texts once, and prints the times. Run in a process of its own.
import { readFileSync } from 'node:fs';

const LOADERS = {
  async 'lumen-bench'(encoding, entry) {
    const { loadTokenizer } = await import(entry);
    const tokenizer = await loadTokenizer(encoding);
    return (text) => tokenizer.count(text);
  },
  async 'gpt-tokenizer'(encoding) {
    const { countTokens } = await import(`gpt-tokenizer/encoding/${encoding}`);
    const options = { disallowedSpecial: new Set() };
    return (text) => countTokens(text, options);
  },
  async 'js-tiktoken'(encoding) {
    const { Tiktoken } = await import('js-tiktoken/lite');
    const encoder = new Tiktoken((await import(`js-tiktoken/ranks/${encoding}`)).default);
    return (text) => encoder.encode(text, [], []).length;
  },
  async tiktoken(encoding) {
    const encoder = (await import('tiktoken')).get_encoding(encoding);
    return (text) => encoder.encode_ordinary(text).length;
  },
};

const [counter, encoding, textsFile, entry] = process.argv.slice(2);
const texts = JSON.parse(readFileSync(textsFile, 'utf8'));

const started = performance.now();
const count = await LOADERS[counter](encoding, entry);
const loaded = performance.now();
const tokens = texts.reduce((sum, text) => sum + count(text), 0);
const countMs = performance.now() - loaded;

const peakBytes = process.resourceUsage().maxRSS * 1024;
console.log(JSON.stringify({ loadMs: loaded - started, countMs, tokens, peakBytes }));
