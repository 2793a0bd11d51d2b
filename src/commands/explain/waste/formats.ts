import { encode } from '@toon-format/toon';
import { stringify } from 'csv-stringify/sync';
import { dump } from 'js-yaml';
import { markdownTable } from 'markdown-table';
import type { CountLater } from '../../../model/tokenizer.js';
import { DATA_FORMATS, type Formats } from '../../../report/explain.js';
import { isObject, type JsonObject, parseJson } from '../../../support/json.js';
import { sum } from '../../../support/numbers.js';
import { findDocuments, readSource } from '../json-tree.js';
import type { Payload } from '../payload.js';
import { isCopy, REWRITES } from './waste.js';

const LEAST_SHARE_OF_JSON = 0.5;
/** Records with few keys in common would make a huge table of empty cells. */
const LEAST_SHARE_FILLED = 0.25;

/** Each gives undefined for data that its format cannot hold. */
const WRITERS: Record<keyof Formats, (data: unknown) => string | undefined> = {
  json: (data) => JSON.stringify(data),
  yaml: (data) => dump(data, { lineWidth: -1 }),
  toon: writeToon,
  csv: (data) => writeTable(data, (rows) => stringify(rows)),
  markdown: (data) => writeTable(data, writeMarkdown),
};

/** Counts the replies' data in each format. Any prose around the data is kept, and counted in each. */
export async function countFormats(
  payloads: readonly Payload[],
  count: CountLater,
): Promise<Formats | undefined> {
  const found = payloads.map(findData);
  if (!found.every((each) => each !== undefined)) return undefined;
  const formats: Formats = {};
  for (const format of DATA_FORMATS) {
    const texts = found.flatMap(({ prose, data }) => {
      const text = WRITERS[format](data);
      return text === undefined ? [] : prose + text.replace(/\n$/, '');
    });
    if (texts.length === found.length) formats[format] = sum(await Promise.all(texts.map(count)));
  }
  return formats;
}

/** Reads the longer channel, or the text if the other is its copy. Several documents are read as one list. */
function findData(payload: Payload): { prose: string; data: unknown } | undefined {
  const isStructured = payload.structured.length > payload.text.length && !isCopy(payload);
  const text = REWRITES['double-encoded'](isStructured ? payload.structured : payload.text);
  const documents = findDocuments(text).filter(({ isPython }) => !isPython);
  if (sum(documents.map(({ start, end }) => end - start)) <= text.length * LEAST_SHARE_OF_JSON)
    return undefined;
  const values = documents.map((document) => parseJson(readSource(text, document)));
  const gaps = [{ end: 0 }, ...documents].map(({ end }, index) =>
    text.slice(end, documents[index]?.start).trim(),
  );
  const prose = gaps.map((gap) => gap && `${gap}\n`).join('');
  return { prose, data: values.length === 1 ? values[0] : values };
}

function writeToon(data: unknown): string | undefined {
  try {
    return encode(data);
  } catch {
    // TOON has no way to write half of a surrogate pair, which a reply that was cut short may hold.
    return undefined;
  }
}

/** Writes the data's one list of records as a table. The fields beside that list go on a line of JSON above it. */
function writeTable(data: unknown, write: (rows: string[][]) => string): string | undefined {
  const fields = isObject(data) ? flatten(data) : [['', data] as const];
  const lists = fields.filter(([, value]) => holdsRecords(value));
  const list = lists.length === 1 && lists[0]![1];
  if (!Array.isArray(list) || !list.every(isObject)) return undefined;
  const cells = list.map((record) => flatten(record));
  if (cells.flat().some(([, value]) => holdsRecords(value))) return undefined;
  const columns = [...new Set(cells.flat().map(([key]) => key))];
  if (cells.flat().length <= columns.length * list.length * LEAST_SHARE_FILLED) return undefined;
  const rows = cells.map((entries) => {
    const record = new Map(entries);
    return columns.map((key) => (record.has(key) ? writeCell(record.get(key)) : ''));
  });
  const others = fields.filter((field) => field !== lists[0]);
  return (
    (others.length > 0 ? `${JSON.stringify(Object.fromEntries(others))}\n` : '') + write([columns, ...rows])
  );
}

function holdsRecords(value: unknown): boolean {
  return Array.isArray(value) && value.some(isObject);
}

/** Names a nested field by its path, as in `user.name`. */
function flatten(record: JsonObject, prefix = ''): (readonly [string, unknown])[] {
  return Object.entries(record).flatMap(([key, value]) =>
    isObject(value) && Object.keys(value).length > 0
      ? flatten(value, `${prefix}${key}.`)
      : [[prefix + key, value] as const],
  );
}

function writeCell(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** The library leaves escaping to its caller. */
function writeMarkdown(rows: string[][]): string {
  const escaped = rows.map((row) => row.map((cell) => cell.replaceAll('|', '\\|').replace(/\r?\n/g, '<br>')));
  return markdownTable(escaped, { alignDelimiters: false });
}
