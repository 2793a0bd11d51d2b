import { readFileSync, statSync } from 'node:fs';
import { lineCount } from '../../report/ratios.js';
import { errnoOf, messageOf } from '../../support/errors.js';
import { textOf } from '../../support/files.js';
import { LIMITS, mebibytes } from '../../support/limits.js';

/** The full text of a file, or the reason it cannot be counted. Savings are measured against this text. */
export type WholeFile = { text: string; lines: number } | { text?: undefined; reason: string };

export function readWhole(path: string): WholeFile {
  try {
    const stats = statSync(path);
    // Reading a pipe or a device could block for ever, or consume bytes meant for another process.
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
