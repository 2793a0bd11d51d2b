import { join } from 'node:path';
import { dump } from 'js-yaml';
import { ledgerReport } from '../../../src/commands/ledger/report.js';
import { loadProject } from '../../../src/config/project.js';
import { DEFAULT_ECONOMICS } from '../../../src/report/economics.js';
import { EXIT_STATUS } from '../../../src/report/report.js';
import { Secrets } from '../../../src/support/secrets.js';
import { Folder } from '../../support/project.js';

export const COLUMNS = ['ts', 'path', 'lines', 'route', 'full_tokens', 'returned_tokens', 'token_source'];

let second = 0;

/** An optimised read, at a time of its own. */
export function call(fields = {}) {
  const ts = new Date(Date.UTC(2026, 0, 1, 0, 0, second++)).toISOString();
  const counts = { full_tokens: 9000, returned_tokens: 1000, token_source: 'measured' };
  return { ts, path: 'src/a.ts', lines: 500, route: 'smart_read', ...counts, ...fields };
}

export function builtin(path, tokens, fields = {}) {
  return call({ path, route: 'builtin_read', full_tokens: tokens, returned_tokens: tokens, ...fields });
}

export function jsonLines(rows) {
  return rows.map((row) => `${JSON.stringify(row)}\n`).join('');
}

export function csv(rows, { delimiter = ',', header = COLUMNS } = {}) {
  const cells = [header, ...rows.map((row) => COLUMNS.map((column) => row[column] ?? ''))];
  return cells.map((row) => `${row.join(delimiter)}\n`).join('');
}

/** A project with a ledger, given as rows or as the file's content. */
export function ledgerProject(content, { file = 'ledger.jsonl', economics, ...section } = {}) {
  const ledger = { file, extensions: ['.ts', '.rs'], minLines: 300, ...section };
  return new Folder({
    [file]: Array.isArray(content) ? jsonLines(content) : content,
    'lumen-bench.yml': dump({ ledger, ...(economics && { economics }) }),
  });
}

/** The report of such a project, made in this process, with `status`, `codes` and `row(id)` beside its fields. */
export async function reportOn(content, section) {
  const cwd = ledgerProject(content, section).root;
  const { config, source } = loadProject(undefined, { cwd, env: {}, secrets: new Secrets() });
  const { ledger, economics = DEFAULT_ECONOMICS } = config;
  const run = {
    commit: null,
    configHash: '0',
    platform: 'linux',
    shard: null,
    config: null,
    only: [],
    version: '1',
  };
  const input = { path: join(cwd, ledger.file), name: ledger.file, section: ledger, economics, source };
  const report = await ledgerReport(run, input);
  return {
    ...report,
    status: EXIT_STATUS[report.verdict],
    codes: report.problems.map(({ code }) => code),
    row: (id) => report.rows.find((row) => row.id === id),
  };
}
