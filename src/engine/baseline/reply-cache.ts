import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Entry, ReplySource } from '../../model/entry.js';
import { GATED_FIGURES } from '../../model/figures.js';
import type { Reply } from '../../model/reply.js';
import { stateFolder } from '../../support/files.js';
import { hashJson } from '../../support/hash.js';
import { isDeeperThan, isObject, parseJson } from '../../support/json.js';
import { LIMITS } from '../../support/limits.js';

const KEPT_UNUSED_MILLISECONDS = 14 * 24 * 60 * 60 * 1000;

/**
 * Keeps the replies of earlier runs in `.lumen-bench/replies`, to explain a verdict and never to decide it. A
 * file's name is a hash of its row's id, input hash and counts, so an entry finds only a reply that matches it.
 */
export class ReplyCache implements ReplySource {
  readonly folder: string;

  constructor(projectFolder: string) {
    this.folder = stateFolder(projectFolder, 'replies');
  }

  /** Copies a run's replies. One that is cached at the same figures is replaced only if `replaces` is set. */
  keep(rows: Iterable<Entry>, replies: ReplySource, replaces: boolean): void {
    for (const row of rows) {
      if (!row.figures || row.gate !== 'exact') continue;
      const path = this.locate(row);
      try {
        if (replaces || !existsSync(path)) writeFileSync(path, JSON.stringify(replies.load(row)));
      } catch {
        // The cache only explains a verdict, so a full disk is no failure.
        rmSync(path, { force: true, recursive: true });
      }
    }
  }

  /** Returns undefined if the file is missing or damaged. */
  load(row: Entry): Reply[] | undefined {
    try {
      const stored = parseJson(readFileSync(this.locate(row), 'utf8'));
      const isReply = (value: unknown): value is Reply =>
        isObject(value) && typeof value.tool === 'string' && isObject(value.result);
      return Array.isArray(stored) && stored.every(isReply) && !isDeeperThan(stored, LIMITS.replyDepth + 2)
        ? stored
        : undefined;
    } catch {
      return undefined;
    }
  }

  /** Deletes old replies that are not in `wanted`. Recent ones are kept, since another branch may need them. */
  prune(wanted: Iterable<Entry>, keptMilliseconds = KEPT_UNUSED_MILLISECONDS): void {
    const kept = new Set([...wanted].map((row) => this.locate(row)));
    for (const path of readdirSync(this.folder).map((name) => join(this.folder, name))) {
      if (kept.has(path) || Date.now() - statSync(path).mtimeMs < keptMilliseconds) continue;
      rmSync(path, { recursive: true, force: true });
    }
  }

  private locate({ kind, id, input, figures, clients = {} }: Entry): string {
    const counts = figures && GATED_FIGURES.map((name) => figures[name]);
    return join(
      this.folder,
      `${hashJson([kind, id, input, counts, ...Object.entries(clients).sort()])}.json`,
    );
  }
}
