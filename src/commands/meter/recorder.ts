import { closeSync, fstatSync, mkdirSync, openSync, readSync, writeSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { readWhole } from '../../engine/count/whole-file.js';
import type { Count } from '../../model/tokenizer.js';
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
import { LEDGER_FORMAT, type WrittenRow } from '../ledger/format.js';
import type { Destination } from './destination.js';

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
  /**
   * Counts the reply. `plain` is undefined if the call failed, is not a read, or has no readable text file.
   */
  reply(count: Count, plain: PlainRead | undefined): ReplyCost;
}

export interface ReplyCost {
  /** Null if the reply cannot be counted in tokens, as when it holds a blob. */
  tokens: number | null;
  estimated?: boolean;
  partial?: boolean;
}

const LF = 0x0a;

/** Turns calls into rows of counts, and appends them. No text of a file or a reply is kept. */
export class Recorder {
  constructor(
    private readonly destination: Destination,
    private readonly count: Count,
  ) {}

  record(call: ObservedCall): void {
    const line = `${JSON.stringify(this.rowFor(call))}\n`;
    const { ledger } = this.destination;
    try {
      append(ledger, line);
    } catch (error) {
      throw new Error(`cannot write ${ledger}: ${messageOf(error)}. Name another file with --ledger`);
    }
  }

  private rowFor(call: ObservedCall): WrittenRow {
    const { ts, id, tool, route, paths, isRead, failed } = call;
    const plain = isRead && !failed ? this.plainRead(paths) : undefined;
    const { tokens, estimated, partial } = call.reply(this.count, plain);
    return {
      format: LEDGER_FORMAT,
      ts,
      id,
      tool,
      route,
      path: paths[0] === undefined ? null : this.recordedPath(paths[0]),
      lines: plain?.lines ?? null,
      full_tokens: plain?.tokens ?? null,
      returned_tokens: tokens,
      token_source: !plain || tokens === null ? 'unsupported' : estimated ? 'estimated' : 'measured',
      tokenizer: this.destination.tokenizer,
      error: failed || undefined,
      partial: partial || undefined,
    };
  }

  private plainRead(paths: readonly string[]): PlainRead | undefined {
    const files = paths.map(readWhole).filter((file) => file.text !== undefined);
    if (files.length === 0 || files.length < paths.length) return undefined;
    return {
      text: files.map(({ text }) => text).join(''),
      lines: sum(files.map(({ lines }) => lines)),
      tokens: sum(files.map(({ text }) => this.count(text))),
    };
  }

  /**
   * Makes a path inside the project relative, so that a shared ledger does not reveal the user's home folder.
   */
  private recordedPath(path: string): string {
    const { folder } = this.destination;
    if (isWithin(folder, path)) return relativePath(folder, path);
    // The agent's path might go through a symbolic link to the project, so the real paths are compared too.
    const [realFolder, realFile] = [realPathOf(folder), realPathOf(path)];
    return isWithin(realFolder, realFile) ? relativePath(realFolder, realFile) : backslashesToSlashes(path);
  }
}

/** Appends the row in a single write, so that rows from several processes cannot interleave. */
function append(path: string, line: string): void {
  const folder = dirname(path);
  if (basename(folder) === STATE_FOLDER) stateFolder(dirname(folder));
  else mkdirSync(folder, { recursive: true });
  const file = openSync(path, 'a+');
  try {
    // If a killed writer left half a row, this row starts on a new line.
    writeSync(file, endsInMidLine(file) ? `\n${line}` : line);
  } finally {
    closeSync(file);
  }
}

function endsInMidLine(file: number): boolean {
  const { size } = fstatSync(file);
  const last = Buffer.alloc(1);
  return size > 0 && readSync(file, last, 0, 1, size - 1) === 1 && last[0] !== LF;
}
