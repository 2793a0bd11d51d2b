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

/** What the files of a call cost when read whole. */
export interface PlainRead {
  text: string;
  lines: number;
  tokens: number;
}

/** A call as the proxy or the hook saw it. */
export interface ObservedCall extends Pick<WrittenRow, 'ts' | 'id' | 'tool' | 'route'> {
  /** The paths are absolute, and the first one names the row. */
  paths: string[];
  /** False for a call, such as a write, whose reply does not stand in for reading its files. */
  isRead: boolean;
  failed: boolean;
  /** `plain` is undefined if the files have no count. */
  reply(count: Count, plain: PlainRead | undefined): ReplyCost;
}

export interface ReplyCost {
  /** Null if the reply has no count in tokens. */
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
      path: paths[0] === undefined ? null : this.shown(paths[0]),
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

  /** A path inside the project is made relative, so that a shared ledger names no one's home folder. */
  private shown(path: string): string {
    const { folder } = this.destination;
    if (isWithin(folder, path)) return relativePath(folder, path);
    // An agent may know the project by a symbolic link, while the system gives us its real name.
    const [realFolder, realFile] = [realPathOf(folder), realPathOf(path)];
    return isWithin(realFolder, realFile) ? relativePath(realFolder, realFile) : backslashesToSlashes(path);
  }
}

/** The row is one write in append mode, which the system never mixes with another process's. */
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
