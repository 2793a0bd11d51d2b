import type { Project } from '../../config/project.js';
import type { Count, CountLater, TokenizerName } from '../../model/tokenizer.js';
import { loadTokenizer } from '../tokenizer/tokenizer.js';
import { CommandCounter } from './command.js';

const SHORTEST_REMEMBERED = 256;
const MOST_CHARACTERS_REMEMBERED = 8_000_000;

/** Calls `use` with the project's tokenizer, which is loaded or started at the first count. */
export async function withCounter<T>(project: Project, use: (count: CountLater) => Promise<T>): Promise<T> {
  const { encoding, tokenizerCommand } = project.config;
  let command: CommandCounter | undefined;
  let isOpen = true;
  const count = memoised(async (text) => {
    if (!tokenizerCommand) return (await loadTokenizer(encoding)).count(text);
    // Work that outlives a failed run must not start the command again.
    return text === '' || !isOpen ? 0 : (command ??= new CommandCounter(project)).count(text);
  });
  try {
    const result = await use(count);
    command?.throwIfFailed();
    return result;
  } finally {
    isOpen = false;
    await command?.close();
  }
}

/** Counts in a built-in encoding. */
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
