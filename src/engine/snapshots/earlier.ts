import { join } from 'node:path';
import type { Project } from '../../config/project.js';
import { channelsOf, type MediaBlock, type Reply } from '../../model/reply.js';
import type { RowKey } from '../../model/row.js';
import type { ReadCommitted } from '../../support/git.js';
import { isDeeperThan, isObject, type JsonObject, parseJson } from '../../support/json.js';
import { LIMITS } from '../../support/limits.js';
import { decodeSnapshot, openSnapshotFolder } from './folder.js';
import { snapshotName } from './names.js';
import { isSnapshot, sha256Hex } from './text.js';

type ReadEarlier = (row: RowKey, present: readonly Reply[]) => Promise<Reply[] | undefined>;

/**
 * Returns a function that reads a row's blessed replies from its snapshot. The snapshot comes from the base
 * commit if `readBase` is given, and otherwise from the checkout.
 */
export function snapshotReader(
  project: Project,
  readBase?: ReadCommitted,
  folder = openSnapshotFolder(project),
): ReadEarlier {
  const read = async (name: string) => {
    if (!folder || !readBase) return folder?.read(name);
    const bytes = await readBase(join(folder.path, name));
    return bytes && decodeSnapshot(bytes);
  };
  // A read error is ignored, because the snapshot is needed here only to explain a change.
  return async (row, present) =>
    repliesOfSnapshot((await read(snapshotName(row)).catch(() => '')) ?? '', present);
}

/**
 * Parses a snapshot back into replies, to explain a change. Returns undefined if the snapshot is abridged or
 * damaged. A snapshot holds only a blob's start and hash. If one of this run's replies (`present`) has a blob
 * with that hash, the whole blob is restored from it.
 */
export function repliesOfSnapshot(text: string, present: readonly Reply[] = []): Reply[] | undefined {
  if (!isSnapshot(text)) return undefined;
  const blobs = present.flatMap(({ result }) => channelsOf(result).media);
  const replies = text
    .split('\n== ')
    .slice(1)
    .map((part) => replyFrom(part, blobs));
  const isWhole = replies.length > 0 && replies.every((reply) => reply !== undefined);
  return isWhole && !isDeeperThan(replies, LIMITS.replyDepth + 2) ? replies : undefined;
}

function replyFrom(part: string, blobs: readonly MediaBlock[]): Reply | undefined {
  const [heading = '', ...sections] = part.trimEnd().split('\n-- ');
  const [, form, quotedName = ''] = /^(\w+) (.*)$/.exec(heading) ?? [];
  const tool = parseJson(quotedName);
  if (typeof tool !== 'string') return undefined;

  const content: JsonObject[] = [];
  const result: JsonObject = form === 'failure' ? { content, isError: true } : { content };
  for (const section of sections) {
    const [title, ...lines] = section.split('\n');
    const value = title === 'text' ? lines.map(unquotedLine).join('\n') : parseJson(lines.join('\n'));
    if (value === undefined) return undefined;
    if (title === 'text') content.push({ type: 'text', text: value });
    else if (title === 'text as JSON') content.push({ type: 'text', text: JSON.stringify(value) });
    else if (title === 'structuredContent') result.structuredContent = value;
    else if (title === 'error') return { tool, result: { isError: true, error: value } };
    else if (title === 'json' && isObject(value)) return { tool, result: value };
    else if (title === 'blob' && isObject(value)) content.push(blockFor(value, blobs));
    else return undefined;
  }
  return { tool, result };
}

function unquotedLine(line: string): unknown {
  return line.startsWith('"') ? parseJson(line) : line.slice('| '.length);
}

function blockFor({ mimeType, sha256, beginning }: JsonObject, blobs: readonly MediaBlock[]): JsonObject {
  const data = blobs.find(({ base64 }) => sha256Hex(base64) === sha256)?.base64 ?? beginning;
  return { type: 'image', mimeType, data };
}
