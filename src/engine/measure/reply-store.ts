import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ClientTokens } from '../../model/clients.js';
import { type Figures, GATED_FIGURES } from '../../model/figures.js';
import type { Reply } from '../../model/reply.js';
import type { RowKey } from '../../model/row.js';
import { stateFolder } from '../../support/files.js';
import { hashJson } from '../../support/hash.js';
import { isDeeperThan, isObject, parseJson } from '../../support/json.js';
import { LIMITS } from '../../support/limits.js';

/** A row at one input and one set of counts: a measurement, or an entry of any baseline. */
export interface ReplyKey extends RowKey {
  input: string;
  figures: Figures | null;
  clients?: ClientTokens;
}

const KEPT_UNUSED_MILLISECONDS = 14 * 24 * 60 * 60 * 1000;

/**
 * Normalised replies in `.lumen-bench/replies`, one file a row. A file is named for the input hash and the
 * counts, so whatever is found for a baseline's entry is a reply that this entry describes.
 */
export class ReplyStore {
  readonly folder: string;

  constructor(projectFolder: string) {
    this.folder = stateFolder(projectFolder, 'replies');
  }

  has(key: ReplyKey): boolean {
    return existsSync(this.pathOf(key));
  }

  save(key: ReplyKey, replies: readonly Reply[]): void {
    try {
      writeFileSync(this.pathOf(key), JSON.stringify(replies));
    } catch {
      // Stored replies only explain a verdict, and never decide one.
    }
  }

  /** Undefined if there is none, or the file is damaged. */
  load(key: ReplyKey): Reply[] | undefined {
    try {
      const stored = parseJson(readFileSync(this.pathOf(key), 'utf8'));
      const isReply = (value: unknown): value is Reply =>
        isObject(value) && typeof value.tool === 'string' && isObject(value.result);
      return Array.isArray(stored) && stored.every(isReply) && !isDeeperThan(stored, LIMITS.replyDepth + 2)
        ? stored
        : undefined;
    } catch {
      return undefined;
    }
  }

  /** Drops replies that none of `wanted` describes, once other branches have had time to use them. */
  prune(wanted: readonly ReplyKey[], keptMilliseconds = KEPT_UNUSED_MILLISECONDS): void {
    const kept = new Set(wanted.map((key) => this.pathOf(key)));
    for (const path of readdirSync(this.folder).map((name) => join(this.folder, name))) {
      if (kept.has(path) || Date.now() - statSync(path).mtimeMs < keptMilliseconds) continue;
      rmSync(path, { recursive: true, force: true });
    }
  }

  private pathOf({ kind, id, input, figures, clients = {} }: ReplyKey): string {
    const counts = figures && GATED_FIGURES.map((name) => figures[name]);
    return join(
      this.folder,
      `${hashJson([kind, id, input, counts, ...(figures ? Object.entries(clients).sort() : [])])}.json`,
    );
  }
}
