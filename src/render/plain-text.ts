import { unicodeEscape } from '../support/text.js';

/** Control characters other than LF and tab, Unicode line separators, and bidirectional controls. */
const INVISIBLE = /[^\P{Cc}\n\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Escapes what could move the cursor, change the colour or hide text. Line breaks and tabs stay. */
export function visible(text: string): string {
  return text.replace(INVISIBLE, unicodeEscape);
}

export function oneLine(text: string): string {
  return visible(text).replaceAll('\n', '\\n').replaceAll('\t', ' ');
}

/**
 * A CI runner treats `::name::` at the start of a log line, and `##[name]` anywhere in one, as a command.
 * This breaks both up with a zero-width space.
 */
export function withoutRunnerCommands(text: string): string {
  return text.replace(/^([^\S\n]*):(?=:)/gm, '$1:\u200b').replace(/##(?=(?:vso)?\[)/g, '#\u200b#');
}
