import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tokens } from '../../support/oracle.js';
import { Folder } from '../../support/project.js';
import { LEDGER, rowsOf } from './metering.js';

const LINE = 'const confidential = 1;\n';
const SOURCE = LINE.repeat(400);
const SILENT = { status: 0, stdout: '', stderr: '' };

const project = () => new Folder({ 'src/a.ts': SOURCE, 'latin.ts': Buffer.from('é', 'latin1') });
const hook = (folder, event, flags = []) =>
  folder.run(['meter', '--hook', ...flags], {
    input: typeof event === 'string' ? event : JSON.stringify(event),
  });

function claudeRead(folder, { path = 'src/a.ts', content = SOURCE, ...range } = {}) {
  return {
    hook_event_name: 'PostToolUse',
    cwd: folder.root,
    tool_name: 'Read',
    tool_use_id: 'toolu_1',
    tool_input: { file_path: folder.path(path), ...range },
    tool_response: { type: 'text', file: { filePath: folder.path(path), content } },
  };
}

test('a whole read is a leak, once, though the hook is registered twice', async () => {
  const folder = project();
  for (const result of await Promise.all([1, 2].map(() => hook(folder, claudeRead(folder)))))
    expect(result).toMatchObject(SILENT);
  const counts = { lines: 400, full_tokens: tokens(SOURCE), returned_tokens: tokens(SOURCE) };
  expect(rowsOf(folder)[0]).toMatchObject({ route: 'builtin_read', path: 'src/a.ts', ...counts });
  expect(folder.read(LEDGER)).not.toContain('confidential');
  expect((await folder.report(['ledger'])).summary).toMatchObject({ leaked: 1, duplicates: 1 });
});

test('a read that the agent cut short is partial, and is counted as it came', async () => {
  const folder = project();
  await hook(folder, claudeRead(folder, { content: LINE.repeat(100) }));
  expect(rowsOf(folder)).toMatchObject([{ returned_tokens: tokens(LINE.repeat(100)) }]);
  expect((await folder.report(['ledger'])).summary).toMatchObject({ partial: 1, leaked: 0, saved: 0 });
});

test('with a tokenizer command, the row and stderr name the encoding that was used', async () => {
  const folder = project();
  folder.write('lumen-bench.yml', 'tokenizer: { name: mine, command: [no-such-counter] }\nledger: {}\n');
  expect((await hook(folder, claudeRead(folder))).stderr).toContain('counting in cl100k_base');
  expect(rowsOf(folder)).toMatchObject([{ tokenizer: 'cl100k_base', full_tokens: tokens(SOURCE) }]);
});

test('a SQLite ledger is never appended to', async () => {
  const folder = project();
  folder.write('calls', 'SQLite format 3\0');
  expect((await hook(folder, claudeRead(folder), ['--ledger', 'calls'])).stderr).toContain('would damage');
  expect(folder.read('calls')).toBe('SQLite format 3\0');
});

test("Gemini CLI's event is read, with a path from the agent's folder", async () => {
  const folder = project();
  await hook(folder, {
    hook_event_name: 'AfterTool',
    timestamp: '2026-01-01T00:00:00.000Z',
    cwd: folder.path('src'),
    tool_name: 'read_file',
    tool_input: { file_path: 'a.ts', start_line: 1, end_line: 2 },
    tool_response: { llmContent: LINE + LINE },
  });
  expect(rowsOf(folder)).toMatchObject([
    { ts: '2026-01-01T00:00:00.000Z', path: 'src/a.ts', partial: true, returned_tokens: tokens(LINE + LINE) },
  ]);
});

test('a file that is not UTF-8 is unsupported, and never a zero', async () => {
  const folder = project();
  await hook(folder, claudeRead(folder, { path: 'latin.ts' }));
  expect(rowsOf(folder)).toMatchObject([
    { token_source: 'unsupported', full_tokens: null, returned_tokens: null },
  ]);
});

test('an event of another tool is passed over in silence', async () => {
  const folder = project();
  expect(await hook(folder, { ...claudeRead(folder), tool_name: 'Edit' })).toMatchObject(SILENT);
  expect(folder.exists(LEDGER)).toBe(false);
});

test.each([
  ['no JSON', '{"tool', [], 'JSON object on stdin'],
  ['no path', { tool_name: 'Read', tool_input: {} }, [], 'names no file'],
  ['no place to write', undefined, ['--ledger', 'latin.ts/x.jsonl'], 'cannot write'],
  ['a misspelt flag', undefined, ['--leger', 'x'], 'unknown option'],
])('with %s it says why, and still exits 0 with an empty stdout', async (_name, event, flags, message) => {
  const folder = project();
  const result = await hook(folder, event ?? claudeRead(folder), flags);
  expect(result).toMatchObject({ ...SILENT, stderr: expect.stringContaining(message) });
});

test('a file reached through a link to the project is named from the project', async () => {
  const folder = project();
  symlinkSync(folder.root, folder.path('../link'), 'junction');
  await hook(folder, claudeRead(folder, { path: '../link/src/a.ts' }));
  expect(rowsOf(folder)).toMatchObject([{ path: 'src/a.ts' }]);
});
