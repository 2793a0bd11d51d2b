import type { Project } from '../../config/project.js';
import type { Baseline } from '../../engine/baseline/baseline.js';
import { movesOf } from '../../engine/compare/moves.js';
import type { Measurement } from '../../engine/measure/measurement.js';
import type { ReplyStore } from '../../engine/measure/reply-store.js';
import { COUNTING_RULES } from '../../model/counting.js';
import type { Reply } from '../../model/reply.js';
import { rowKeyOf } from '../../model/row.js';
import type { CountLater } from '../../model/tokenizer.js';
import { runWarning } from '../../report/common.js';
import { byImportance, type Explanation, type ShownReply } from '../../report/explanation.js';
import type { GateReport, Row } from '../../report/gate.js';
import { messageOf } from '../../support/errors.js';
import type { EarlierSources } from './change/earlier.js';
import { ChangeExplainer } from './change/explainer.js';
import { PassageCopier } from './cost/passages.js';
import { type Counters, loadCounters } from './counters.js';
import { payloadsOf } from './payload.js';

export interface ExplanationSources {
  project: Project;
  measurements: readonly Measurement[];
  /** Holds the replies of this run, and the baseline's replies if they are still cached. */
  store: ReplyStore;
  count: CountLater;
  /** The baseline that the rows were compared with. */
  earlier: Baseline | undefined;
  /** Reads the snapshots that belong to that baseline. */
  earlierReplies: EarlierSources['readSnapshot'];
  /** Whether the report will be an HTML page, which also shows the replies themselves. */
  forPage: boolean;
}

type PresentReplies = (row: Row) => Reply[] | undefined;

const CHARACTERS_ON_A_PAGE = { each: 30_000, inAll: 500_000 };

/**
 * Adds to the report why each row changed. An error here becomes a warning, and never changes the verdict.
 */
export async function withExplanations(report: GateReport, sources: ExplanationSources): Promise<GateReport> {
  const { project, measurements, count, store, forPage } = sources;
  const measured = new Map(measurements.map((measurement) => [rowKeyOf(measurement), measurement]));
  const presentOf: PresentReplies = (row) => {
    const measurement = measured.get(rowKeyOf(row));
    return measurement?.figures ? store.load(measurement) : undefined;
  };
  const rows = report.rows
    .map((row) => ({ row, kind: row.kind, causes: deltasOf(row) }))
    .sort(byImportance)
    .map(({ row }) => row);
  try {
    const counters = await loadCounters(project, count);
    const explanations = await explanationsOf({ ...report, rows }, sources, presentOf, counters);
    return { ...report, explanations, replies: forPage ? repliesOf(rows, presentOf, counters) : undefined };
  } catch (error) {
    const message = `The changes could not be explained, which leaves the figures and the verdict as they are: ${messageOf(error)}`;
    return { ...report, warnings: [...report.warnings, runWarning('no-explanation', message)] };
  }
}

async function explanationsOf(
  { rows, problems, settled }: GateReport,
  { store, earlier, earlierReplies: readSnapshot }: ExplanationSources,
  presentOf: PresentReplies,
  counters: Counters,
): Promise<Explanation[]> {
  if (!earlier) return [];
  const rules = COUNTING_RULES[earlier.counting];
  const explainer = new ChangeExplainer({ readSnapshot, store, rules }, counters);
  const replyChanged = new Set(
    [...problems, ...(settled ?? [])].filter(({ code }) => code === 'reply-changed').map(rowKeyOf),
  );
  const explanations: Explanation[] = [];
  for (const row of rows) {
    const entry = earlier.entries.get(rowKeyOf(row));
    const isKnownToDiffer = replyChanged.has(rowKeyOf(row)) || deltasOf(row).length > 0;
    const mayDiffer = isKnownToDiffer || row.status === 'changed' || row.marks.includes('blessed');
    if (!entry?.figures || row.status === 'not-comparable' || !mayDiffer || explainer.isFull) continue;
    const present = presentOf(row);
    if (!present) continue;
    const explanation = await explainer.explain({ ...row, entry, present, isKnownToDiffer });
    if (explanation) explanations.push(explanation);
  }
  return explanations;
}

function repliesOf(rows: readonly Row[], presentOf: PresentReplies, counters: Counters): ShownReply[] {
  const copier = new PassageCopier(counters, { ...CHARACTERS_ON_A_PAGE, withPieces: true });
  return rows.flatMap((row) => {
    const { kind, id } = row;
    const present = copier.isFull ? undefined : presentOf(row);
    return present ? { kind, id, passages: copier.copy(payloadsOf(kind, present)) } : [];
  });
}

/**
 * How far each figure moved. `scrubbed` is left out, because stored replies no longer have the scrubbed text.
 */
function deltasOf(row: Row): { delta: number }[] {
  return movesOf(row).flatMap(({ figure, from, to }) => (figure === 'scrubbed' ? [] : { delta: to - from }));
}
