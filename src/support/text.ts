import { distance } from 'fastest-levenshtein';
import { grouped } from './numbers.js';

/** Compares by UTF-16 code unit, so that the order is the same in every locale. */
export function byCodeUnit(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function withLf(text: string): string {
  return text.includes('\r') ? text.replaceAll('\r\n', '\n') : text;
}

export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** Writes one UTF-16 code unit as JSON's escape, such as `\u2028`. */
export function unicodeEscape(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** A short one-line quotation of any value, for a message. */
export function quote(value: unknown, length = 120): string {
  return clip(JSON.stringify(value) ?? 'nothing', length);
}

export function plural(count: number, noun: string, many = `${noun}s`): string {
  return `${grouped(count)} ${count === 1 ? noun : many}`;
}

/** The valid name that `name` is most likely a misspelling of. */
export function nearest(name: string, valid: Iterable<string>): string | undefined {
  let best: string | undefined;
  let least = Math.max(2, Math.floor(name.length / 3)) + 1;
  for (const candidate of valid) {
    const edits = distance(name.toLowerCase(), candidate.toLowerCase());
    if (edits < least && edits < name.length) [best, least] = [candidate, edits];
  }
  return best;
}

/** A sentence that suggests the nearest valid name, or lists the valid names if none is near. */
export function suggestion(name: string, valid: readonly string[]): string {
  const near = nearest(name, valid);
  if (near !== undefined) return `Did you mean "${near}"?`;
  if (valid.length === 0) return 'There are none.';
  return `Valid: ${valid.slice(0, 20).join(', ')}${valid.length > 20 ? ', …' : ''}.`;
}

/** Quotes a word if a POSIX shell needs that. */
export function shellWord(word: string): string {
  return /^[\w./:=@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** Whether `text` fits a pattern in which `*` stands for any text. */
export function fitsWildcard(pattern: string, text: string): boolean {
  const [first = '', ...middle] = pattern.split('*');
  const last = middle.pop();
  if (last === undefined) return text === first;
  let position = first.length;
  for (const part of middle) {
    const found = text.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return text.startsWith(first) && text.endsWith(last) && position <= text.length - last.length;
}
