import { formatPatch, structuredPatch, type StructuredPatchHunk } from 'diff';
import { COUNTING } from '../count/figures.js';
import type { GateReport, Row } from '../report/gate.js';
import { entryFor, indexEntries, type KeyedEntry } from './baseline.js';
import { serialiseBaseline } from './serialise.js';

/** A diff takes time with the square of its changed lines, so beyond these the patch replaces the whole file. */
const MOST_EDITS = 4000;

/**
 * What `bless` would do to the baseline, for `git apply` in the folder that the command ran in. `report` is of a
 * whole run in which every row was measured; `committed` is the baseline's present text, where there is one.
 */
export function baselinePatch(report: GateReport, committed: string | undefined): string {
  const blessed = serialiseBaseline({
    counting: COUNTING,
    tokenizer: report.summary.tokenizer,
    fixtures: new Map(Object.entries(report.fixtures)),
    entries: indexEntries(report.rows.filter(({ status }) => status !== 'removed').map(entryOf)),
  });
  const isCreate = committed === undefined;
  return formatPatch({
    isGit: true,
    isCreate,
    oldFileName: isCreate ? '/dev/null' : `a/${report.baselineFile}`,
    newFileName: `b/${report.baselineFile}`,
    oldHeader: undefined,
    newHeader: undefined,
    hunks: hunksBetween(committed ?? '', blessed, MOST_EDITS) ?? [replacement(committed ?? '', blessed)],
  });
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
