import escapeRegExp from 'escape-string-regexp';

/**
 * Returns a regular expression that matches `text`, even if its symbols are percent-encoded or JSON-escaped.
 */
export function anySpellingOf(text: string): string {
  return spell(text, '%');
}

/** As `anySpellingOf`, but each byte may also be percent-encoded more than once, or escaped as `\x20`. */
export function anyNestedSpellingOf(text: string): string {
  return spell(text, String.raw`(?:%(?:25){0,3}|\\{1,4}x)`);
}

function spell(text: string, bytePrefix: string): string {
  return text.replace(/\W/gu, (character) => {
    const asBytes = [...Buffer.from(character)].map((byte) => bytePrefix + hex(byte, 2)).join('');
    const inJson = character.split('').map((unit) => String.raw`\\{1,4}u${hex(unit.charCodeAt(0), 4)}`);
    const literal = (/["'/\\]/.test(character) ? String.raw`\\{0,3}` : '') + escapeRegExp(character);
    return `(?:${literal}|${asBytes}|${inJson.join('')}${character === ' ' ? '|\\+' : ''})`;
  });
}

/** Returns a pattern that matches `value` in hexadecimal, in upper or lower case. */
function hex(value: number, digits: number): string {
  const lowerCase = value.toString(16).padStart(digits, '0');
  return lowerCase.replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
}
