import type { Baseline } from '../../../engine/baseline/baseline.js';
import { compare } from '../../../engine/compare/comparison.js';
import type { Observation } from '../../../engine/measure/measurement.js';
import type { MeasuredStep } from '../../../engine/measure/outcome.js';
import type { ReplyStore } from '../../../engine/measure/reply-store.js';
import type { Count, Tokenizer } from '../../../model/tokenizer.js';
import type { ExplainRow } from '../../../report/explain.js';
import type { Explanation } from '../../../report/explanation.js';
import { ChangeExplainer } from '../change/explainer.js';
import { PassageCopier } from '../cost/passages.js';
import { isTooLarge, payloadsOf } from '../payload.js';
import { findWaste } from '../waste/waste.js';
import { anatomyOf } from './anatomy.js';

const CHARACTERS_IN_A_REPORT = { each: 1_000_000, inAll: 4_000_000 };
const CHARACTERS_ON_A_PAGE = { each: 200_000, inAll: 500_000 };

interface Means {
  tokenizer: Tokenizer;
  count: Count;
  store: ReplyStore;
  baseline: Baseline | undefined;
  /** Whether to take each reply apart, and not only look for its waste. */
  inDetail: boolean;
  forPage: boolean;
}

/** Makes the report's row for each reply, so that the reply itself need not be kept. */
export class Examiner {
  private readonly copier: PassageCopier;
  private readonly explainer: ChangeExplainer;

  constructor(private readonly means: Means) {
    const { tokenizer, count, store, forPage } = means;
    const room = forPage ? CHARACTERS_ON_A_PAGE : CHARACTERS_IN_A_REPORT;
    this.copier = new PassageCopier(tokenizer, { ...room, withPieces: forPage });
    this.explainer = new ChangeExplainer(store, tokenizer, count);
  }

  /** The observation must have figures. */
  rowOf(observation: Observation, steps: readonly MeasuredStep[]): ExplainRow {
    const { tokenizer, count, inDetail } = this.means;
    const { kind, id, figures, error, micros } = observation.measurement;
    const payloads = payloadsOf(kind, observation.replies);
    return {
      kind,
      id,
      ...figures!,
      error,
      micros,
      runs: micros === null ? 0 : 1,
      ...(isTooLarge(payloads) ? { waste: null, together: null } : findWaste(kind, payloads, count)),
      anatomy: inDetail ? anatomyOf(payloads, steps, this.copier, tokenizer) : undefined,
      change: inDetail ? this.changeOf(observation) : undefined,
    };
  }

  private changeOf({ measurement, replies }: Observation): Explanation | undefined {
    const comparison = compare(measurement, this.means.tokenizer.name, this.means.baseline);
    if (comparison.state !== 'compared' || comparison.changes.length === 0) return undefined;
    const { kind, id } = measurement;
    return this.explainer.explain({ ...comparison.entry, kind, id }, comparison.changes, replies);
  }
}
