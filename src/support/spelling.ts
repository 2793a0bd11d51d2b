import escapeRegExp from 'escape-string-regexp';

/** A regular expression for a text in which each character may also be percent-encoded, or escaped as JSON. */
export function anySpellingOf(text: string): string {
  return [...text].map(anySpellingOfCharacter).join('');
}

function anySpellingOfCharacter(character: string): string {
  if (/\w/.test(character)) return character;
  const hex = (value: number, digits: number) =>
    value
      .toString(16)
      .padStart(digits, '0')
      .replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
  const inUrl = [...Buffer.from(character)].map((byte) => `%${hex(byte, 2)}`).join('');
  const inJson = character.split('').map((unit) => String.raw`\\{1,4}u${hex(unit.charCodeAt(0), 4)}`);
  const literal = (/["'/\\]/.test(character) ? String.raw`\\{0,3}` : '') + escapeRegExp(character);
  return `(?:${literal}|${inUrl}|${inJson.join('')}${character === ' ' ? '|\\+' : ''})`;
}
