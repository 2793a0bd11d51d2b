import type { Project } from '../../config/project.js';
import { listMoves } from '../../engine/compare/moves.js';
import type { MeasuredRun } from '../../engine/measure/run.js';
import type { Run } from '../../model/entry.js';
import { rowKeyOf } from '../../model/row.js';
import type { CountLater } from '../../model/tokenizer.js';
import { runWarning } from '../../report/common.js';
import { byImportance, type Explanation, type ShownReply } from '../../report/explanation.js';
import type { GateReport, Row } from '../../report/gate.js';
import { messageOf } from '../../support/errors.js';
import type { EarlierSources } from './change/earlier.js';
import { ChangeExplainer } from './change/explainer.js';
import { PassageCopier } from './cost/breakdown.js';
import { type Counters, loadCounters, toPayloads } from './payload.js';

export interface ExplanationSources extends EarlierSources {
  project: Project;
  /** The run that the rows were compared with. `EarlierSources` has its replies. */
  before: Run | undefined;
  after: MeasuredRun;
  count: CountLater;
  /** Whether the report will be an HTML page, which also shows the replies themselves. */
  forPage: boolean;
}

const CHARACTERS_ON_A_PAGE = { each: 30_000, inAll: 500_000 };

/**
 * Adds to the report why each row changed. An error here becomes a warning, and never changes the verdict.
 */
export async function withExplanations(report: GateReport, sources: ExplanationSources): Promise<GateReport> {
  const { project, after, count, forPage } = sources;
  const rows = report.rows
    .map((row) => ({ row, kind: row.kind, causes: listDeltas(row) }))
    .sort(byImportance)
    .map(({ row }) => row);
  try {
    const counters = await loadCounters(project, count);
    const explanations = await explainRows({ ...report, rows }, sources, counters);
    return { ...report, explanations, replies: forPage ? showReplies(rows, after, counters) : undefined };
  } catch (error) {
    const message = `The changes could not be explained, which leaves the figures and the verdict as they are: ${messageOf(error)}`;
    return { ...report, warnings: [...report.warnings, runWarning('no-explanation', message)] };
  }
}

async function explainRows(
  { rows, problems, settled }: GateReport,
  sources: ExplanationSources,
  counters: Counters,
): Promise<Explanation[]> {
  const explainer = new ChangeExplainer(sources, counters);
  const replyChanged = new Set(
    [...problems, ...(settled ?? [])].filter(({ code }) => code === 'reply-changed').map(rowKeyOf),
  );
  const explanations: Explanation[] = [];
  for (const row of rows) {
    const entry = sources.before?.rows.get(rowKeyOf(row));
    const isKnownToDiffer = replyChanged.has(rowKeyOf(row)) || listDeltas(row).length > 0;
    const mayDiffer = isKnownToDiffer || row.status === 'changed' || row.marks.includes('blessed');
    if (!entry?.figures || row.status === 'not-comparable' || !mayDiffer || explainer.isFull) continue;
    const present = sources.after.replies.load(row);
    if (!present) continue;
    const explanation = await explainer.explain({ ...row, entry, present, isKnownToDiffer });
    if (explanation) explanations.push(explanation);
  }
  return explanations;
}

function showReplies(rows: readonly Row[], { replies }: MeasuredRun, counters: Counters): ShownReply[] {
  const copier = new PassageCopier(counters, { ...CHARACTERS_ON_A_PAGE, withPieces: true });
  return rows.flatMap((row) => {
    const { kind, id } = row;
    const present = copier.isFull ? undefined : replies.load(row);
    return present ? { kind, id, passages: copier.copy(toPayloads(kind, present)) } : [];
  });
}

/**
 * How far each figure moved. `scrubbed` is left out, because stored replies no longer have the scrubbed text.
 */
function listDeltas(row: Row): { delta: number }[] {
  return listMoves(row).flatMap(({ figure, from, to }) =>
    figure === 'scrubbed' ? [] : { delta: to - from },
  );
}
