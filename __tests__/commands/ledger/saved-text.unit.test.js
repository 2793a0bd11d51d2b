import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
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
  ['UTF-16 without a mark', utf16(TEXT)],
  ['big-endian UTF-16', utf16(`\ufeff${TEXT}`).swap16()],
  ['big-endian UTF-16 without a mark', utf16(TEXT).swap16()],
])('%s is read as the same text, and written back as the same bytes', async (_name, bytes) => {
  expect(await streamed(bytes)).toBe(TEXT);
  expect(readSavedText(saved(bytes), 'file', Infinity)).toBe(TEXT);
  const file = readEditableText(saved(bytes), 'file', Infinity);
  expect(await file.encode(file.text)).toEqual(bytes);
});

test('a Windows-1252 line is decoded by itself, among lines in UTF-8', async () => {
  const bytes = Buffer.concat([Buffer.from('Zo\xeb\x92s \x80\r\n', 'latin1'), Buffer.from(TEXT)]);
  expect(await streamed(bytes)).toBe(`Zoë’s €\n${TEXT}`);
});

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-16', utf16],
])('%s characters and line ends that straddle chunks stay whole', async (_name, encode) => {
  expect(await streamed(encode(CRLF.repeat(40_000)))).toBe(TEXT.repeat(40_000));
});
