import { formatPatch, structuredPatch, type StructuredPatchHunk } from 'diff';
import type { GateReport, Row } from '../../report/gate.js';
import { COUNTING } from '../count/figures.js';
import { entryFor, indexEntries, type KeyedEntry } from './baseline.js';
import { serialiseBaseline } from './serialise.js';

/** A diff takes time with the square of its changed lines, so beyond these the patch replaces the whole file. */
const MOST_EDITS = 4000;

/** The baseline that `bless` would write. `report` is of a whole run in which every row was measured. */
export function blessedText(report: GateReport): string {
  return serialiseBaseline({
    counting: COUNTING,
    tokenizer: report.summary.tokenizer,
    fixtures: new Map(Object.entries(report.fixtures)),
    entries: indexEntries(report.rows.filter(({ status }) => status !== 'removed').map(entryOf)),
  });
}

/** A patch for `git apply` that turns a file, where there is one, into `text`. */
export function filePatch(name: string, committed: Uint8Array | undefined, text: string): Buffer {
  // git matches bytes, line ends and byte-order mark included, and Latin-1 gives each byte a character.
  const asBytes = (content: Uint8Array | string) => Buffer.from(content).toString('latin1');
  const [before, after] = [asBytes(committed ?? ''), asBytes(text)];
  const isCreate = committed === undefined;
  const patch = formatPatch({
    isGit: true,
    isCreate,
    oldFileName: isCreate ? '/dev/null' : `a/${name}`,
    newFileName: `b/${name}`,
    oldHeader: undefined,
    newHeader: undefined,
    hunks: hunksBetween(before, after, MOST_EDITS) ?? [replacement(before, after)],
  });
  return Buffer.from(patch, 'latin1');
}

function entryOf(row: Row): KeyedEntry {
  const figures = {
    returned: row.returned ?? 0,
    text: row.text ?? 0,
    structured: row.structured ?? 0,
    media: row.media ?? 0,
    blobBytes: row.blobBytes ?? 0,
    outputSchema: row.outputSchema ?? 0,
  };
  return entryFor({ ...row, figures });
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
    newLines: added!.newLines,
    lines: [...(removed?.lines ?? []), ...added!.lines],
  };
}
