import {
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname } from 'node:path';
import { findConfig, loadProject, type Project } from '../../config/project.js';
import { loadCounter } from '../../engine/count/counter.js';
import { readWhole } from '../../engine/count/whole-file.js';
import { type Count, TOKENIZER_NAMES } from '../../model/tokenizer.js';
import { messageOf } from '../../support/errors.js';
import {
  backslashesToSlashes,
  isWithin,
  realPathOf,
  relativePath,
  STATE_FOLDER,
  stateFolder,
} from '../../support/files.js';
import { sum } from '../../support/numbers.js';
import { Secrets } from '../../support/secrets.js';
import { LEDGER_FORMAT, type WrittenRow } from '../ledger/format.js';
import { isSqlite, ledgerPath } from '../ledger/locate.js';
import type { MeterOptions, Warn } from './options.js';

/** The text and size of a call's files, as a plain read of them would return. */
export interface PlainRead {
  text: string;
  lines: number;
  tokens: number;
}

/** A call as the proxy or the hook saw it. */
export interface ObservedCall extends Pick<WrittenRow, 'ts' | 'id' | 'tool' | 'route'> {
  /** The absolute paths of the call's files. Only the first is written in the row. */
  paths: string[];
  /** False if the call does not replace reading its files, as with a write. */
  isRead: boolean;
  failed: boolean;
  /** Counts the reply. `plain` is undefined if the call failed, is not a read, or has no readable text file. */
  reply: (count: Count, plain: PlainRead | undefined) => ReplyCost;
}

export interface ReplyCost {
  /** Null if the reply cannot be counted in tokens, as when it holds a blob. */
  tokens: number | null;
  estimated?: boolean;
  partial?: boolean;
}

const LF = 0x0a;

/** Returns a function that appends a call to the ledger as counts. No text of a file or a reply is kept. */
export async function openRecorder(options: MeterOptions, warn: Warn) {
  const { ledger, folder, tokenizer } = chooseDestination(options, process.cwd(), warn);
  const count = await loadCounter(tokenizer);
  return ({ ts, id, tool, route, paths, isRead, failed, reply }: ObservedCall): void => {
    const plain = isRead && !failed ? readPlainly(paths, count) : undefined;
    const { tokens, estimated, partial } = reply(count, plain);
    const row: WrittenRow = {
      format: LEDGER_FORMAT,
      ts,
      id,
      tool,
      route,
      path: paths[0] === undefined ? null : shortenPath(folder, paths[0]),
      lines: plain?.lines ?? null,
      full_tokens: plain?.tokens ?? null,
      returned_tokens: tokens,
      token_source: !plain || tokens === null ? 'unsupported' : estimated ? 'estimated' : 'measured',
      tokenizer,
      error: failed || undefined,
      partial: partial || undefined,
    };
    try {
      append(ledger, `${JSON.stringify(row)}\n`);
    } catch (error) {
      throw new Error(`cannot write ${ledger}: ${messageOf(error)}. Name another file with --ledger`);
    }
  };
}

/** Chooses the ledger file and the tokenizer. Flags override the config, which is optional. */
function chooseDestination(options: MeterOptions, cwd: string, warn: Warn) {
  let project: Project | undefined;
  try {
    const progress = { status: () => undefined, note: warn };
    if (findConfig(options.config, cwd) !== undefined)
      project = loadProject(options.config, { cwd, env: process.env, progress, secrets: new Secrets() });
  } catch (error) {
    // This is only a warning, so that recording continues while the user is editing the config.
    warn(`recording without the config: ${messageOf(error)}`);
  }
  const ledger = ledgerPath(options.ledger, project, cwd);
  if (/\.(?:[ct]sv|db|sqlite3?)$/i.test(ledger) || isSqlite(ledger))
    throw new Error(`rows are JSON Lines, which would damage ${ledger}. Name a .jsonl file with --ledger`);
  // Writing to a pipe could block forever, and writing to /dev/stdout would corrupt the MCP traffic.
  if (existsSync(ledger) && !statSync(ledger).isFile())
    throw new Error(`${ledger} is not a regular file. Name one with --ledger`);
  const tokenizer = options.tokenizer ?? project?.config.encoding ?? TOKENIZER_NAMES[0];
  if (project?.config.tokenizerCommand && !options.tokenizer)
    warn(
      `counting in ${tokenizer}, since the meter does not run the command of ${project.config.tokenizer}. Choose an encoding with --tokenizer to silence this.`,
    );
  return { ledger, folder: project?.folder ?? cwd, tokenizer };
}

function readPlainly(paths: readonly string[], count: Count): PlainRead | undefined {
  const files = paths.map(readWhole).filter((file) => file.text !== undefined);
  if (files.length === 0 || files.length < paths.length) return undefined;
  return {
    text: files.map(({ text }) => text).join(''),
    lines: sum(files.map(({ lines }) => lines)),
    tokens: sum(files.map(({ text }) => count(text))),
  };
}

/** Makes a path inside the project relative, so that a shared ledger does not reveal the user's home folder. */
function shortenPath(folder: string, path: string): string {
  if (isWithin(folder, path)) return relativePath(folder, path);
  // The agent's path might go through a symbolic link to the project, so the real paths are compared too.
  const [realFolder, realFile] = [realPathOf(folder), realPathOf(path)];
  return isWithin(realFolder, realFile) ? relativePath(realFolder, realFile) : backslashesToSlashes(path);
}

/** Appends the row in a single write, so that rows from several processes cannot interleave. */
function append(path: string, line: string): void {
  const folder = dirname(path);
  if (basename(folder) === STATE_FOLDER) stateFolder(dirname(folder));
  else mkdirSync(folder, { recursive: true });
  const file = openSync(path, 'a+');
  try {
    // If a killed writer left half a row, this row starts on a new line.
    writeFileSync(file, endsInMidLine(file) ? `\n${line}` : line);
  } finally {
    closeSync(file);
  }
}

function endsInMidLine(file: number): boolean {
  const { size } = fstatSync(file);
  const last = Buffer.alloc(1);
  return size > 0 && readSync(file, last, 0, 1, size - 1) === 1 && last[0] !== LF;
}
