import { readFileSync, statSync } from 'node:fs';
import { lineCount } from '../../report/ratios.js';
import { errnoOf, messageOf } from '../../support/errors.js';
import { textOf } from '../../support/files.js';
import { LIMITS, mebibytes } from '../../support/limits.js';

/** What a plain read of a file gives, which every saving is taken against; or why it gives no tokens. */
export type WholeFile = { text: string; lines: number } | { text?: undefined; reason: string };

export function readWhole(path: string): WholeFile {
  try {
    const stats = statSync(path);
    // Reading a pipe or a device could wait for ever, or take bytes meant for another.
    if (!stats.isFile()) return { reason: 'not a regular file' };
    if (stats.size > LIMITS.replyBytes) return { reason: `larger than ${mebibytes(LIMITS.replyBytes)}` };
    const bytes = readFileSync(path);
    const text = textOf(bytes);
    if (text === undefined) return { reason: bytes.includes(0) ? 'binary' : 'not UTF-8' };
    return { text, lines: lineCount(text) };
  } catch (error) {
    return { reason: `unreadable (${errnoOf(error) ?? messageOf(error)})` };
  }
}
