import type { KeyedEntry } from '../../../engine/baseline/baseline.js';
import type { ReplyStore } from '../../../engine/measure/reply-store.js';
import type { Reply } from '../../../model/reply.js';
import type { Count, Tokenizer } from '../../../model/tokenizer.js';
import type { Explanation } from '../../../report/explanation.js';
import type { Change } from '../../../report/gate.js';
import { countsAs, isTooLarge, type Payload, payloadsOf, weightOf } from '../payload.js';
import { findWaste } from '../waste/waste.js';
import { causeOf, type Movement } from './causes.js';

// What one report may spend on explanations.
const MOST_ROWS = 500;
const MOST_ROWS_IN_DETAIL = 40;
const MOST_WEIGHT = 24_000_000;

/** Explains changed rows one after another, in less detail and then not at all as its allowance runs out. */
export class ChangeExplainer {
  private rows = 0;
  private weight = 0;

  constructor(
    private readonly store: ReplyStore,
    private readonly tokenizer: Tokenizer,
    private readonly count: Count,
  ) {}

  get isSpent(): boolean {
    return this.rows >= MOST_ROWS || this.weight >= MOST_WEIGHT;
  }

  explain(entry: KeyedEntry, changes: readonly Change[], present: readonly Reply[]): Explanation {
    const { kind, id } = entry;
    const inDetail = ++this.rows <= MOST_ROWS_IN_DETAIL;
    const moved = changes.filter((change): change is Movement => change.figure !== 'returned');
    const after = payloadsOf(kind, present);
    const before = isTooLarge(after) ? 'too-large' : this.earlierReply(entry);
    if (before === 'too-large') {
      const causes = moved.map(({ figure, from, to }) => ({
        figure,
        delta: to - from,
        code: 'unknown' as const,
      }));
      return { kind, id, basis: 'too-large', causes };
    }

    this.weight += weightOf(after) + weightOf(before ?? []);
    const causes = moved.map((movement) => causeOf(movement, { kind, before, after, moved }, this.tokenizer));
    for (const cause of causes) delete cause.details;
    const isUnexplained = inDetail && causes.some(({ code }) => code === 'unknown');
    return {
      kind,
      id,
      basis: before ? 'both-replies' : 'present-reply',
      causes: inDetail ? causes : causes.map(({ diff, breakdown, ...cause }) => cause),
      waste: isUnexplained ? findWaste(kind, after, this.count).waste : undefined,
    };
  }

  private earlierReply(entry: KeyedEntry): Payload[] | 'too-large' | undefined {
    const stored = this.store.load(entry);
    if (!stored || !entry.figures) return undefined;
    const payloads = payloadsOf(entry.kind, stored);
    if (isTooLarge(payloads)) return 'too-large';
    return countsAs(entry.kind, stored, entry.figures, this.count) ? payloads : undefined;
  }
}
