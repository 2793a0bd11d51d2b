import { type Entry, indexRows, type ReplySource, type Run } from '../../model/entry.js';
import { type RowKey, rowKeyOf } from '../../model/row.js';
import type { SnapshotChanges } from '../../report/gate.js';
import type { SnapshotFolder } from './folder.js';
import { snapshotName } from './names.js';
import { sha256Hex, snapshotText } from './text.js';

/** A report includes new snapshot texts for the action's patch, until they total this many characters. */
const MOST_CHARACTERS_REPORTED = 4_000_000;

/** Gives each of a baseline's rows the hash of its committed snapshot. */
export function withSnapshots(baseline: Run, folder: SnapshotFolder): Run {
  const rows = [...baseline.rows.values()].map((row) => ({ snapshot: hashFile(folder, row), ...row }));
  return { ...baseline, rows: indexRows(rows) };
}

/**
 * Lists the files that blessing a run changes, with their texts for a patch. With `writes`, it changes them
 * instead. `others` are the rows that the run left out, and that keep their snapshots.
 */
export function updateSnapshots(
  folder: SnapshotFolder,
  run: Run & { replies: ReplySource },
  others: readonly RowKey[],
  writes: boolean,
): SnapshotChanges {
  const rows = [...run.rows.values()].filter(({ gate }) => gate === 'exact');
  const kept = [...rows, ...others.filter((row) => !run.rows.has(rowKeyOf(row)))];
  const stale = folder.othersThan(new Set(kept.map(snapshotName)));
  if (writes) for (const name of stale) folder.remove(name);

  // The texts are built one at a time, to bound memory.
  const build = (row: Entry) => snapshotText(row.kind, run.replies.load(row)!);
  let room = writes ? 0 : MOST_CHARACTERS_REPORTED;
  const written = rows
    .filter((row) => row.snapshot !== undefined && row.snapshot !== hashFile(folder, row))
    .map((row) => {
      if (writes) folder.write(snapshotName(row), build(row));
      const text = room > 0 ? build(row) : undefined;
      room -= text?.length ?? 0;
      return { name: snapshotName(row), text };
    });
  return { folder: folder.name, changed: [...written, ...stale.map((name) => ({ name, text: null }))] };
}

function hashFile(folder: SnapshotFolder, row: RowKey): string | undefined {
  const text = folder.read(snapshotName(row));
  return text && sha256Hex(text);
}
