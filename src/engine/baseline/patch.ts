import { formatPatch, structuredPatch, type StructuredPatchHunk } from 'diff';
import type { GateReport } from '../../report/gate.js';
import { InputError } from '../../support/errors.js';
import { quote } from '../../support/text.js';
import { isSnapshotName } from '../snapshots/names.js';
import { isSnapshot } from '../snapshots/text.js';
import { readRunFromReport } from './blessed.js';
import { serialiseBaseline } from './serialise.js';

/**
 * If more lines than this changed, the patch replaces the whole file, because a diff takes quadratic time.
 */
const MOST_EDITS = 4000;

/** A file that `bless` would write. `text` is null if it would remove the file. */
export interface BlessedFile {
  name: string;
  text: string | null;
}

/**
 * Lists the files that `bless` would write: the baseline, then each changed snapshot. Every row of `report`
 * must have been measured. The list is empty if the report was too large to hold every snapshot.
 */
export function blessedFiles(report: GateReport): BlessedFile[] {
  const { folder = '', changed = [] } = report.snapshots ?? {};
  const files: BlessedFile[] = [
    { name: report.baselineFile, text: serialiseBaseline(readRunFromReport(report)) },
  ];
  for (const { name, text } of changed) {
    if (text === undefined) return [];
    // A saved report may come from a fork, and must not be able to patch any other file.
    if (!folder.endsWith('.snapshots') || !isSnapshotName(name) || (text !== null && !isSnapshot(text)))
      throw new InputError(`The report lists ${quote(`${folder}/${name}`)}, which is not a snapshot.`);
    files.push({ name: `${folder}/${name}`, text });
  }
  return files;
}

/** A patch for `git apply` that creates a file, changes it to `text`, or removes it if `text` is null. */
export function filePatch(name: string, committed: Uint8Array | undefined, text: string | null): Buffer {
  // Decode as Latin-1, so that each character is one byte. Git compares exact bytes, including line ends and
  // any byte-order mark.
  const asBytes = (content: Uint8Array | string) => Buffer.from(content).toString('latin1');
  const [before, after] = [asBytes(committed ?? ''), asBytes(text ?? '')];
  if (before === after) return Buffer.alloc(0);
  const [isCreate, isDelete] = [committed === undefined, text === null];
  const patch = formatPatch({
    isGit: true,
    isCreate,
    isDelete,
    oldFileName: isCreate ? '/dev/null' : `a/${name}`,
    newFileName: isDelete ? '/dev/null' : `b/${name}`,
    oldHeader: undefined,
    newHeader: undefined,
    hunks: hunksBetween(before, after, MOST_EDITS) ?? [replacement(before, after)],
  });
  return Buffer.from(patch, 'latin1');
}

function hunksBetween(
  before: string,
  after: string,
  maxEditLength: number,
): StructuredPatchHunk[] | undefined {
  return structuredPatch('', '', before, after, undefined, undefined, { context: 3, maxEditLength })?.hunks;
}

function replacement(before: string, after: string): StructuredPatchHunk {
  const [removed] = hunksBetween(before, '', Infinity)!;
  const [added] = hunksBetween('', after, Infinity)!;
  return {
    oldStart: 1,
    oldLines: removed?.oldLines ?? 0,
    newStart: 1,
    newLines: added?.newLines ?? 0,
    lines: [...(removed?.lines ?? []), ...(added?.lines ?? [])],
  };
}
