/** The lower-case words of a name or a sentence, however they are joined. */
export function wordsOf(text: unknown): string[] {
  if (typeof text !== 'string') return [];
  return (
    text
      .replace(/([a-z\d])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? []
  );
}

/** Returns a test of whether a text contains any of these space-separated words. */
export function anyOf(words: string): (text: unknown) => boolean {
  const wanted = new Set(words.split(' '));
  return (text) => wordsOf(text).some((word) => wanted.has(word));
}

export function singular(word: string): string {
  return word.replace(/ies$/, 'y').replace(/(?<!s)s$/, '');
}

/**
 * The last word of a name, in the singular: `path` for `filePaths`. It usually says what a property holds.
 */
export function lastWord(name: string): string {
  return singular(wordsOf(name).at(-1) ?? '');
}

export function firstSentence(text: unknown): string {
  return typeof text === 'string' ? text.trim().split(/\.\s|\n/)[0]! : '';
}
