import escapeRegExp from 'escape-string-regexp';

/** Returns regex source that matches `text`, even if its symbols are percent-encoded or JSON-escaped. */
export function matchAnySpelling(text: string): string {
  return spell(text, /["'/\\]/, (byte) => `%${hex(byte, 2)}`);
}

/**
 * Like `anySpellingOf`, but also matches repeated percent-encoding and shell escapes. For a space, that adds
 * `%2520`, `\x20`, `\040` and `\ `.
 */
export function matchAnyNestedSpelling(text: string): string {
  return spell(text, /["'/\\ ()&]/, (byte) => {
    const octal = byte.toString(8).padStart(3, '0');
    return String.raw`(?:(?:%(?:25){0,3}|\\{1,4}x)${hex(byte, 2)}|\\{1,4}${octal})`;
  });
}

/** Builds the regex source. Characters that match `escapable` may also have backslashes before them. */
function spell(text: string, escapable: RegExp, spellByte: (byte: number) => string): string {
  return text.replace(/\W/gu, (character) => {
    const asBytes = [...Buffer.from(character)].map(spellByte).join('');
    const inJson = character.split('').map((unit) => String.raw`\\{1,4}u${hex(unit.charCodeAt(0), 4)}`);
    const literal = (escapable.test(character) ? String.raw`\\{0,3}` : '') + escapeRegExp(character);
    return `(?:${literal}|${asBytes}|${inJson.join('')}${character === ' ' ? '|\\+' : ''})`;
  });
}

/** Returns a pattern that matches `value` in hexadecimal, in upper or lower case. */
function hex(value: number, digits: number): string {
  const lowerCase = value.toString(16).padStart(digits, '0');
  return lowerCase.replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
}
