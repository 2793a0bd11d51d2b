import type { Project } from '../../config/project.js';
import type { Baseline } from '../../engine/baseline/baseline.js';
import { loadCounter } from '../../engine/count/counter.js';
import type { ReplyStore } from '../../engine/measure/reply-store.js';
import { loadTokenizer } from '../../engine/tokenizer/tokenizer.js';
import type { Figures } from '../../model/figures.js';
import type { Reply } from '../../model/reply.js';
import { rowKeyOf } from '../../model/row.js';
import type { Tokenizer } from '../../model/tokenizer.js';
import { runWarning } from '../../report/common.js';
import type { Explanation, ShownReply } from '../../report/explanation.js';
import type { GateReport, Row } from '../../report/gate.js';
import { messageOf } from '../../support/errors.js';
import { ChangeExplainer } from './change/explainer.js';
import { PassageCopier } from './cost/passages.js';
import { payloadsOf } from './payload.js';

export interface Evidence {
  project: Project;
  store: ReplyStore;
  /** The baseline that the rows were compared with. */
  earlier: Baseline | undefined;
  /** Whether the report is for a page, which shows every reply. */
  forPage: boolean;
}

const CHARACTERS_ON_A_PAGE = { each: 30_000, inAll: 500_000 };

/** Adds why each row changed. Nothing here can change a verdict or fail a run. */
export async function withExplanations(report: GateReport, evidence: Evidence): Promise<GateReport> {
  const rows = report.rows.toSorted((a, b) => largestMove(b) - largestMove(a));
  try {
    const tokenizer = await loadTokenizer(evidence.project.config.encoding);
    const explanations = await explanationsOf(rows, evidence, tokenizer);
    const replies = evidence.forPage ? repliesOf(rows, evidence.store, tokenizer) : undefined;
    return { ...report, explanations, replies };
  } catch (error) {
    const message = `The changes could not be explained, which leaves the figures and the verdict as they are: ${messageOf(error)}`;
    return { ...report, warnings: [...report.warnings, runWarning('no-explanation', message)] };
  }
}

async function explanationsOf(
  rows: readonly Row[],
  { store, earlier }: Evidence,
  tokenizer: Tokenizer,
): Promise<Explanation[]> {
  const explainer = new ChangeExplainer(store, tokenizer, await loadCounter(tokenizer.name));
  return rows.flatMap((row) => {
    const entry = earlier?.entries.get(rowKeyOf(row));
    if (!entry || row.changes.length === 0 || explainer.isSpent) return [];
    const present = presentReplies(row, store);
    return present ? explainer.explain(entry, row.changes, present) : [];
  });
}

function repliesOf(rows: readonly Row[], store: ReplyStore, tokenizer: Tokenizer): ShownReply[] {
  const copier = new PassageCopier(tokenizer, { ...CHARACTERS_ON_A_PAGE, withPieces: true });
  return rows.flatMap((row) => {
    const { kind, id } = row;
    const present = copier.isFull ? undefined : presentReplies(row, store);
    return present ? { kind, id, passages: copier.copy(payloadsOf(kind, present)) } : [];
  });
}

/** This run has just stored them. */
function presentReplies(row: Row, store: ReplyStore): Reply[] | undefined {
  return row.returned === null ? undefined : store.load({ ...row, figures: row as Figures });
}

function largestMove({ changes }: Row): number {
  return Math.max(0, ...changes.map(({ from, to }) => Math.abs(to - from)));
}
