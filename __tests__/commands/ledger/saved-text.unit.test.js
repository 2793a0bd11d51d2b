import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { afterAll, expect, test } from 'vitest';
import { readEditableText, readSavedText, streamSavedLines } from '../../../src/support/saved-text.js';

const folder = mkdtempSync(join(tmpdir(), 'saved-text-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(bytes) {
  const path = join(folder, 'file');
  writeFileSync(path, bytes);
  return path;
}

async function streamed(bytes) {
  let text = '';
  for await (const piece of streamSavedLines(saved(bytes), { length: Infinity })) text += piece;
  return text;
}

const TEXT = 'name: Zoë’s €\nemoji: 😀\n';
const CRLF = TEXT.replaceAll('\n', '\r\n');
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark and CRLF', Buffer.from(`\ufeff${CRLF}`)],
  ['CR line ends', Buffer.from(TEXT.replaceAll('\n', '\r'))],
  ['UTF-16', utf16(`\ufeff${CRLF}`)],
  ['big-endian UTF-16', utf16(`\ufeff${TEXT}`).swap16()],
])('%s is read as the same text, and written back as the same bytes', async (_name, bytes) => {
  expect(await streamed(bytes)).toBe(TEXT);
  expect(readSavedText(saved(bytes), 'file', Infinity)).toBe(TEXT);
  const file = readEditableText(saved(bytes), 'file', Infinity);
  expect(await file.encode(file.text)).toEqual(bytes);
});

const ROW = '2026-01-01T00:00:00Z,src/a.ts,500,smart_read,9000,1000\n';

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['Windows-1252', (text) => iconv.encode(text, 'windows-1252')],
  ['UTF-16 without a mark', utf16],
  ['big-endian UTF-16 without a mark', (text) => utf16(text).swap16()],
])('a table in %s keeps its accents, however late the first one comes', async (_name, encode) => {
  for (const name of ['café', 'Größe', 'Zoë’s €', 'año', '12\u00a0500'])
    for (const before of [1, 5000]) {
      const text = ROW.repeat(before) + ROW.replace('a.ts', name);
      expect(await streamed(encode(text))).toBe(text);
    }
});

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-16', utf16],
])('%s characters and line ends that straddle chunks stay whole', async (_name, encode) => {
  expect(await streamed(encode(CRLF.repeat(40_000)))).toBe(TEXT.repeat(40_000));
});
