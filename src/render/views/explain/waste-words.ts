import { CHANNELS, type Saving, type WasteCode } from '../../../report/explanation.js';
import type { Medium } from '../../document.js';
import { numberText } from '../common.js';

/**
 * The name and remedy for each kind of waste. Its saving is measured by applying that remedy and recounting.
 */
export const WASTE_WORDS: Record<WasteCode, { name: string; remedy: string }> = {
  'duplicate-payload': {
    name: 'the same payload twice',
    remedy: 'Drop structuredContent, and the outputSchema with it, unless a client reads it.',
  },
  'double-encoded': {
    name: 'JSON encoded twice',
    remedy: 'Serialise it once. Return the object itself if your SDK serialises what a tool returns.',
  },
  base64: {
    name: 'base64 inside text',
    remedy: 'Leave it out. An image block or a resource link in its place has a cost of its own.',
  },
  'colour-codes': { name: 'colour codes', remedy: 'Strip them, or run the program with NO_COLOR=1.' },
  'unicode-escapes': {
    name: '\\uXXXX escapes',
    remedy: 'Write the characters themselves (in Python, ensure_ascii=False).',
  },
  'line-numbers': {
    name: 'line-number gutter',
    remedy: 'Leave the numbers out, unless the agent edits or cites by line.',
  },
  'repeated-lines': { name: 'repeated lines', remedy: 'Give each once, with its count.' },
  'empty-fields': { name: 'null and empty fields', remedy: 'Leave out fields that are null, "", [] or {}.' },
  'repeated-keys': {
    name: 'keys repeated down a list',
    remedy: 'Give the keys once, then a row of values for each record.',
  },
  'indented-json': { name: 'indented JSON', remedy: 'Write it without indents, line breaks and spaces.' },
  'path-prefixes': {
    name: 'repeated path prefix',
    remedy: 'Name the folder once, and give paths from there.',
  },
  'unused-definitions': {
    name: '$defs that nothing refers to',
    remedy: 'Give each tool only the definitions that its schema reaches through $ref.',
  },
  'schema-boilerplate': {
    name: 'schema boilerplate',
    remedy: "Drop $schema, and each title that only repeats its property's name.",
  },
};

/** Lists the savings, such as `text by 120, structured by 80`. */
export function loweredText(saves: Saving, medium: Medium): string {
  return CHANNELS.filter((channel) => saves[channel] > 0)
    .map((channel) => `${channel} by ${numberText(saves[channel], medium)}`)
    .join(', ');
}
