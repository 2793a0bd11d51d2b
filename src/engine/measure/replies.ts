import { randomUUID } from 'node:crypto';
import { close, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ReplySource } from '../../model/entry.js';
import type { Reply } from '../../model/reply.js';
import { type RowKey, rowKeyOf } from '../../model/row.js';
import { InputError, messageOf } from '../../support/errors.js';
import { MIB } from '../../support/limits.js';

const MOST_BYTES_IN_MEMORY = 8 * MIB;

const openFiles = new FinalizationRegistry<number>((file) => close(file));

/** A run's replies. Those that do not fit in memory go to a file without a name, so nothing is ever left behind. */
export class Replies implements ReplySource {
  private readonly kept = new Map<string, Buffer | { position: number; length: number }>();
  private inMemory = 0;
  private inFile = 0;
  private file: number | undefined;

  save(row: RowKey, replies: readonly Reply[]): void {
    const bytes = Buffer.from(
      JSON.stringify(replies.map(({ tool, args, result, envelope }) => ({ tool, args, result, envelope }))),
    );
    if (this.inMemory + bytes.length <= MOST_BYTES_IN_MEMORY) {
      this.inMemory += bytes.length;
      this.kept.set(rowKeyOf(row), bytes);
      return;
    }
    try {
      writeFileSync((this.file ??= this.openFile()), bytes);
    } catch (error) {
      throw new InputError(
        `The reply of ${row.id} could not be kept in ${tmpdir()}: ${messageOf(error)}. Check the disk's free space.`,
      );
    }
    this.kept.set(rowKeyOf(row), { position: this.inFile, length: bytes.length });
    this.inFile += bytes.length;
  }

  load(row: RowKey): Reply[] | undefined {
    const kept = this.kept.get(rowKeyOf(row));
    if (!kept) return undefined;
    const bytes = Buffer.isBuffer(kept) ? kept : Buffer.alloc(kept.length);
    if (!Buffer.isBuffer(kept)) readSync(this.file!, bytes, kept);
    return JSON.parse(bytes.toString()) as Reply[];
  }

  private openFile(): number {
    const path = join(tmpdir(), `lumen-bench-${randomUUID()}`);
    const file = openSync(path, 'ax+', 0o600);
    rmSync(path);
    openFiles.register(this, file);
    return file;
  }
}
