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

/** What identifies a stored reply. Both a measurement and a baseline entry have these fields. */
export interface ReplyKey extends RowKey {
  input: string;
  figures: Figures | null;
  clients?: ClientTokens;
}

const KEPT_UNUSED_MILLISECONDS = 14 * 24 * 60 * 60 * 1000;

/**
 * Stores normalised replies in `.lumen-bench/replies`, one file for each row. The file name is a hash of the
 * row's id, input hash and counts, so looking up a baseline entry finds only a reply that matches it.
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
      // A failed write is ignored. Stored replies are used to explain a verdict, and never to decide it.
    }
  }

  /** Returns undefined if the file is missing or damaged. */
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

  /**
   * Deletes old replies that are not in `wanted`. Recent ones are kept, since another branch may need them.
   */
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
