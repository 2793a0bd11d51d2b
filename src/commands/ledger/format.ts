// This is the format that `meter` writes and `ledger` reads. Users keep old rows, so never redefine a column.

import type { TokenizerName } from '../../model/tokenizer.js';
import { MIB } from '../../support/limits.js';

export const LEDGER_FORMAT = 1;
export const LONGEST_ROW = MIB;

/**
 * A row's `route` says what served the read. This value means the agent's own read tool. Any other value
 * means an MCP tool.
 */
export const BUILTIN_READ = 'builtin_read';

export const TOKEN_SOURCES = ['measured', 'estimated', 'unsupported'] as const;
export type TokenSource = (typeof TOKEN_SOURCES)[number];

/** A row as `meter` writes it. `format` comes first, so that a row that was cut short can be recognised. */
export interface WrittenRow {
  format: typeof LEDGER_FORMAT;
  ts: string;
  id?: string;
  tool?: string;
  route: string;
  path: string | null;
  lines: number | null;
  full_tokens: number | null;
  returned_tokens: number | null;
  token_source: TokenSource;
  tokenizer: TokenizerName;
  error?: true;
  partial?: true;
}

export type Column = keyof WrittenRow;

export const REQUIRED_COLUMNS = ['ts', 'path', 'lines', 'route', 'full_tokens', 'returned_tokens'] as const;
const OPTIONAL_COLUMNS = ['token_source', 'tool', 'id', 'error', 'partial', 'tokenizer', 'format'] as const;

function keepLetters(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\d]/gu, '');
}

/**
 * Ignores case and punctuation, so that a spelling such as `builtin-read` is not mistaken for an MCP tool and
 * counted as an optimised read.
 */
export function isBuiltinRead(route: string): boolean {
  return route === BUILTIN_READ || keepLetters(route) === 'builtinread';
}

const COLUMNS = new Map<string, Column>([
  ...[...REQUIRED_COLUMNS, ...OPTIONAL_COLUMNS].flatMap((column): [string, Column][] => [
    [column, column],
    [keepLetters(column), column],
  ]),
  ['routedvia', 'route'],
  ['tokensreturned', 'returned_tokens'],
]);

/** Returns the column that a CSV heading or a JSON key names. Case, spaces and punctuation are ignored. */
export function columnNamed(name: string): Column | undefined {
  return COLUMNS.get(name) ?? COLUMNS.get(keepLetters(name));
}
