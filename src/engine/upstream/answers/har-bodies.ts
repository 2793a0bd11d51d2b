import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { isWithin, realPathOf } from '../../../support/files.js';
import { LIMITS, mebibytes } from '../../../support/limits.js';
import { grouped } from '../../../support/numbers.js';
import { quote } from '../../../support/text.js';
import { findHeader, type HeaderList } from '../http.js';

interface Content {
  size?: number | null;
  text?: string | null;
  comment?: string | null;
  _file?: string | null;
}

/** A text can be shorter than its size by the byte-order mark that the browser dropped. */
const MARK_BYTES = 3;

/** Reads a body that Playwright saved beside the HAR file. Returns the fault in words if it cannot. */
export function readAttached(name: string, folder: string): Buffer | string {
  const path = resolve(folder, name);
  const place = `has its body in ${quote(name)}, which`;
  if (!isWithin(realPathOf(folder), realPathOf(path))) return `${place} is outside the recording's folder`;
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return `${place} is missing. Copy that file beside the recording`;
  if (stats.size > LIMITS.answerBytes)
    return `${place} is above the limit of ${mebibytes(LIMITS.answerBytes)}`;
  return readFileSync(path);
}

/** Says in words how an export's body is incomplete, if it is. */
export function findBodyFault(content: Content | null | undefined, headers: HeaderList, body: Buffer) {
  const { size, text, comment, _file } = content ?? {};
  if (body.length === 0 && !_file) {
    const length = findHeader(headers, 'content-length');
    const isCompressed = findHeader(headers, 'content-encoding') !== undefined;
    const hadBytes = (size ?? 0) > 0 || (Number(length) > 0 && !(isCompressed && size === 0));
    const isUnknown = length !== '0' && (comment || (typeof text !== 'string' && size !== 0));
    return hadBytes || isUnknown ? 'was exported without its body. Export it again with content' : undefined;
  }
  const isWide = /charset="?utf-?(16|32)/i.test(findHeader(headers, 'content-type') ?? '');
  if (isWide || body.length + MARK_BYTES >= (size ?? 0)) return undefined;
  return `has ${grouped(body.length)} of its ${grouped(size!)} bytes. Export it again whole, or delete its \`size\` if you shortened it`;
}
