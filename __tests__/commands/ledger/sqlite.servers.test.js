import { execFileSync, execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { condaTools } from '../../../scripts/conda-tools.js';
import { Folder } from '../../support/project.js';

const COLUMNS = 'ts, tool, path, lines, tokens_returned, full_tokens, routed_via, token_source, channel';
const EVENTS = `
  CREATE TABLE turns (ts, tokens);
  CREATE TABLE read_events (${COLUMNS});
  INSERT INTO read_events VALUES
    ('2026-01-01T10:00:00Z', 'read', 'src/a.ts', 500, 1000, 9000, 'smart_read', 'measured', 'cli'),
    ('2026-01-02 10:00:00', 'Read', 'src/Zoë, "b".ts', 400, 6000, 6000.0, 'builtin_read', NULL, x'00'),
    (1767434400000000000, 'Bash', 'ls', NULL, 0, 400, 'bash_output', 'estimated', 'cli');`;
const FIGURES = { optimized: 1, saved: 8000, leaked: 1, ignored: 1, firstDate: '2026-01-01' };

let tools;
beforeAll(() => {
  tools = join(condaTools('sqlite-ledger', ['nodejs=24', 'sqlite=3']), 'bin');
});

function projectWith(sql, ledger = {}) {
  const config = { ledger: { file: 'my usage', ignoreRoutes: ['bash_*'], ...ledger } };
  const folder = new Folder({ 'lumen-bench.json': JSON.stringify(config) });
  execFileSync(join(tools, 'sqlite3'), [folder.path('my usage')], { input: sql });
  return folder;
}

const reportOf = (folder) => folder.report(['ledger'], { node: join(tools, 'node') });

test('the table with our columns is found, and the database is not changed', async () => {
  const folder = projectWith(EVENTS);
  const before = readFileSync(folder.path('my usage'));
  expect(await reportOf(folder)).toMatchObject({
    status: 0,
    table: 'read_events',
    summary: FIGURES,
    leaks: [{ path: 'src/Zoë, "b".ts', full: 6000 }],
  });
  expect(readFileSync(folder.path('my usage'))).toEqual(before);
});

test('rows that are still in the write-ahead log are read', async () => {
  const folder = projectWith(`.dbconfig no_ckpt_on_close on\nPRAGMA journal_mode = WAL;${EVENTS}`);
  expect(folder.exists('my usage-wal')).toBe(true);
  expect((await reportOf(folder)).summary).toMatchObject(FIGURES);
});

test('a time in nanoseconds is read, and a bad row is named by its rowid', async () => {
  const sql = `${EVENTS} UPDATE read_events SET rowid = 70, full_tokens = 'many' WHERE rowid = 1;`;
  const { status, problems, summary } = await reportOf(projectWith(sql, { ignoreRoutes: [] }));
  expect([status, summary.calls, summary.lastDate]).toEqual([2, 2, '2026-01-03']);
  expect(problems[0].message).toContain('my usage, row 70 of read_events: full_tokens is "many"');
});

test('`table` names a view', async () => {
  const sql = `${EVENTS} CREATE VIEW "the ""tools""" AS SELECT * FROM read_events WHERE tool = 'read';`;
  const { summary } = await reportOf(projectWith(sql, { table: 'the "tools"' }));
  expect(summary).toMatchObject({ calls: 1, saved: 8000 });
});

test.each([
  [
    'two such tables',
    `${EVENTS} CREATE TABLE old AS SELECT * FROM read_events;`,
    {},
    'old, read_events. Name one',
  ],
  ['a column missing', `${EVENTS} ALTER TABLE read_events DROP lines;`, {}, 'read_events, lacks lines'],
  ['a misspelt table', EVENTS, { table: 'read_event' }, 'Did you mean "read_events"?'],
  ['no rows', `${EVENTS} DELETE FROM read_events;`, {}, 'is empty'],
])('a database with %s is an error', async (_name, sql, ledger, message) => {
  const { status, problems } = await reportOf(projectWith(sql, ledger));
  expect([status, problems[0].message]).toEqual([2, expect.stringContaining(message)]);
});

test('the oldest Node with node:sqlite reads a table that outlasts a garbage collection', async () => {
  const node = join(condaTools('sqlite-ledger-oldest', ['nodejs=22.13']), 'bin', 'node');
  const folder = projectWith(`CREATE TABLE read_events AS
    SELECT 1767434400 + value AS ts, 'a.ts' AS path, 500 AS lines, 'smart_read' AS route,
      9000 AS full_tokens, 1000 AS returned_tokens FROM generate_series(1, 200000);`);
  const { status, summary } = await folder.report(['ledger'], { node });
  expect([status, summary?.calls]).toEqual([0, 200_000]);
});

test('a truncated database is an error', async () => {
  const folder = projectWith(EVENTS);
  folder.write('my usage', readFileSync(folder.path('my usage')).subarray(0, 5000));
  const { codes, problems } = await reportOf(folder);
  expect([codes, problems[0].message]).toEqual([
    ['bad-input'],
    expect.stringContaining('Cannot read the SQLite'),
  ]);
});

test('without node:sqlite, the command that is printed exports the same figures', async () => {
  const folder = projectWith(EVENTS);
  const hasSqlite = Number(process.versions.node.split('.')[0]) >= 22;
  const env = hasSqlite ? { NODE_OPTIONS: '--no-experimental-sqlite' } : {};
  const { status, problems } = await folder.report(['ledger'], { env });
  expect([status, problems[0].message]).toEqual([2, expect.stringContaining('is a SQLite database')]);

  const [, command] = /`(sqlite3 .*?)`/.exec(problems[0].message);
  execSync(command, { cwd: folder.root, env: { PATH: tools + delimiter + process.env.PATH } });
  expect((await folder.report(['ledger', 'ledger.csv'])).summary).toMatchObject(FIGURES);
});
