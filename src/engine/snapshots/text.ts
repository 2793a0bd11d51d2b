import { createHash } from 'node:crypto';
import { channelsOf, isError, type MediaBlock, type Reply } from '../../model/reply.js';
import { kindOf, type RowKind } from '../../model/row.js';
import { isDeeperThan, isObject, parseJson } from '../../support/json.js';
import { unicodeEscape } from '../../support/text.js';

// Never change the text that this module writes: it is compared with snapshots that users have committed.

const HEADER = '# lumen-bench snapshot 1';

const LONGEST_WHOLE_SECTION = 100_000;
const BEGINNING = { text: 2000, base64: 96 };
const DEEPEST_INDENTED_JSON = 32;

/** Editors, git and formatters change or hide these characters, so a snapshot holds them only as escapes. */
const FRAGILE = /(?!\t)[\p{Cc}\p{Cs}\u2028\u2029\ufeff\u202a-\u202e\u2066-\u2069]/u;
const FRAGILE_IN_JSON = /[\u007f-\u009f\u2028\u2029\ufeff\u202a-\u202e\u2066-\u2069]/g;

/** A row's replies, or its whole definition, as the text of its snapshot. */
export function snapshotText(kind: RowKind, replies: readonly Reply[]): string {
  const isDefinition = kindOf({ kind }).form === 'definition';
  const lines = replies.flatMap(({ tool, result }) =>
    isDefinition
      ? ['', `== definition ${toJson(tool)}`, ...jsonSection('json', result)]
      : ['', `== ${isError(result) ? 'failure' : 'reply'} ${toJson(tool)}`, ...replySections(result)],
  );
  return `${[HEADER, ...lines].join('\n')}\n`;
}

export function isSnapshot(text: string): boolean {
  return text.startsWith(HEADER);
}

export function sha256Hex(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

function replySections(result: Reply['result']): string[] {
  if (result.content === undefined && isObject(result.error)) return jsonSection('error', result.error);
  const { textBlocks, media } = channelsOf(result);
  const { structuredContent } = result;
  const sections = [
    ...textBlocks.flatMap(textSection),
    ...media.flatMap(mediaSection),
    ...(structuredContent === undefined ? [] : jsonSection('structuredContent', structuredContent)),
  ];
  const isLong = sections.reduce((length, line) => length + line.length, 0) > 4 * LONGEST_WHOLE_SECTION;
  return isLong ? abridged('sections', sections.join('\n')) : sections;
}

function textSection(text: string): string[] {
  if (text.length > LONGEST_WHOLE_SECTION) return abridged('text', text);
  // One long line of JSON would make an unreadable diff.
  const value = /^[[{]./.test(text) ? parseJson(text) : undefined;
  const isCompactJson =
    value !== undefined && !isDeeperThan(value, DEEPEST_INDENTED_JSON) && JSON.stringify(value) === text;
  return isCompactJson ? jsonSection('text as JSON', value) : ['-- text', ...quotedLines(text)];
}

function jsonSection(name: string, value: unknown): string[] {
  const compact = JSON.stringify(value);
  if (compact.length > LONGEST_WHOLE_SECTION) return abridged(name, compact);
  return [`-- ${name}`, ...toJson(value, 2).split('\n')];
}

function mediaSection({ mimeType, base64 }: MediaBlock): string[] {
  const bytes = Buffer.byteLength(base64, 'base64');
  const beginning = base64.slice(0, BEGINNING.base64);
  return jsonSection('blob', { mimeType, bytes, sha256: sha256Hex(base64), beginning });
}

function abridged(name: string, text: string): string[] {
  const title = `-- beginning of ${name} (${text.length} characters, sha256 ${sha256Hex(text)})`;
  return [title, ...quotedLines(text.slice(0, BEGINNING.text))];
}

/** Prefixes each line with `| `. A line that ends in white space or holds a fragile character becomes a JSON string. */
function quotedLines(text: string): string[] {
  return text
    .split('\n')
    .map((line) => (line === '' ? '|' : /\s$/.test(line) || FRAGILE.test(line) ? toJson(line) : `| ${line}`));
}

function toJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(FRAGILE_IN_JSON, unicodeEscape);
}
