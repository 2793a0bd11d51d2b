import type { Economics } from '../../config/sections/economics.js';
import type { LedgerConfig } from '../../config/sections/ledger.js';
import { price } from '../../report/economics.js';
import { type Bucket, BUCKETS, type LedgerReport } from '../../report/ledger.js';
import { ratioOf } from '../../report/ratios.js';
import { sum } from '../../support/numbers.js';
import { BucketRules, extensionOf } from './buckets.js';
import type { RecordedCall } from './call.js';
import { DateRange } from './dates.js';
import { FollowUps } from './follow-ups.js';
import { BUILTIN_READ } from './format.js';
import { SeenCalls } from './seen.js';
import { Totals, TotalsByName } from './totals.js';

/** Matches a time that is exact to the second or better. */
const TO_THE_SECOND = /\d[:.]\d\d[:.]\d\d(?!\d)|T\d{6}|^\d{9}/;
const MOST_TOKENIZERS = 5;

function byBucket<Value>(make: (bucket: Bucket) => Value): Record<Bucket, Value> {
  return Object.fromEntries(BUCKETS.map((bucket) => [bucket, make(bucket)])) as Record<Bucket, Value>;
}

/** Adds up a ledger in one pass, without holding its rows in memory. */
export class Tally {
  readonly warningFacts = {
    builtinRows: 0,
    /** Optimised reads of a non-empty file that returned no tokens, by route. */
    emptyReplies: new TotalsByName(),
    coarseDuplicates: 0,
    tokenizers: new Set<string>(),
  };
  private readonly rules: BucketRules;
  private readonly seen = new SeenCalls();
  private readonly followUps = new FollowUps();
  private readonly buckets = byBucket(() => new Totals());
  private readonly routes = new TotalsByName();
  private readonly leaks = new TotalsByName();
  private readonly backlog = new TotalsByName();
  /**
   * Tokens saved, by `token_source`. A call that returned more than a plain read adds 0 instead of a negative
   * amount, so that each source's share of the total stays between 0 and 1.
   */
  private readonly savedBy = { measured: 0, estimated: 0, unknown: 0, unsupported: 0 };
  private readonly dates = new DateRange();
  private duplicates = 0;
  private unmeasurableTokens = 0;
  private eligibleOptimized = 0;
  private unknownSource = 0;

  constructor(config: LedgerConfig) {
    this.rules = new BucketRules(config);
  }

  add(call: RecordedCall): void {
    const { warningFacts } = this;
    if (!this.seen.add(call)) {
      this.duplicates++;
      if (!call.id && !TO_THE_SECOND.test(call.ts)) warningFacts.coarseDuplicates++;
      return;
    }
    if (call.route === BUILTIN_READ) warningFacts.builtinRows++;
    if (call.tokenizer && warningFacts.tokenizers.size < MOST_TOKENIZERS)
      warningFacts.tokenizers.add(call.tokenizer);
    this.dates.add(call.ts);

    const bucket = this.rules.bucketOf(call);
    this.buckets[bucket].add(call);
    if (bucket === 'optimized') this.addOptimized(call);
    else if (bucket === 'leaked') this.leaks.add(call.path, call);
    else if (bucket === 'unhandled') this.backlog.add(extensionOf(call.path), call);
    else if (bucket === 'unmeasurable') this.unmeasurableTokens += call.statedTokens;
  }

  private addOptimized(call: RecordedCall): void {
    this.routes.add(call.route, call);
    this.followUps.add(call);
    this.savedBy[call.source] += Math.max(0, call.full - call.returned);
    if (call.returned === 0 && call.full > 0) this.warningFacts.emptyReplies.add(call.route, call);
    if (call.source === 'unknown') this.unknownSource++;
    if (this.rules.isEligible(call)) this.eligibleOptimized++;
  }

  summary(economics: Economics, leftOut: { badRows: number; ignored: number }): LedgerReport['summary'] {
    const { optimized, leaked, unhandled, partial, underThreshold } = this.buckets;
    const builtin = [leaked, unhandled, partial, underThreshold];
    const { firstDate, lastDate, undated } = this.dates;
    const calls = byBucket((bucket) => this.buckets[bucket].calls);
    const savings = optimized.savings();
    const savedOnce = savings.saved - this.followUps.full;
    const eligible = this.eligibleOptimized + leaked.calls;
    const savedBeforeOverspend = sum(Object.values(this.savedBy));
    const shareOf = (source: RecordedCall['source']) => ratioOf(this.savedBy[source], savedBeforeOverspend);
    return {
      calls: sum(Object.values(calls)),
      ...calls,
      duplicates: this.duplicates,
      ...leftOut,
      firstDate,
      lastDate,
      undated,
      ...savings,
      overspendShare: ratioOf(savings.overspend, savedBeforeOverspend),
      missed: leaked.full + unhandled.full,
      builtinReads: sum(builtin.map(({ calls }) => calls)),
      builtinTokens: sum(builtin.map(({ returned }) => returned)),
      unmeasurableTokens: this.unmeasurableTokens,
      eligible,
      leakShare: ratioOf(leaked.calls, eligible),
      measuredShare: shareOf('measured'),
      estimatedShare: shareOf('estimated'),
      unknownShare: shareOf('unknown'),
      unknownSource: this.unknownSource,
      ...price(economics, { saved: savings.saved, rounds: optimized.calls }),
      followUps: this.followUps.calls,
      savedOnce,
      netOnce: price(economics, { saved: savedOnce, rounds: optimized.calls }).net,
    };
  }

  lists(): Pick<LedgerReport, 'rows' | 'routes' | 'leaks' | 'backlog'> {
    return {
      rows: BUCKETS.map((id) => {
        const { calls, full, returned } = this.buckets[id];
        const tokens =
          id === 'failed' || id === 'unmeasurable' ? { full: null, returned: null } : { full, returned };
        return { id, kind: 'bucket', calls, ...tokens };
      }),
      routes: this.routes
        .ranked()
        .map(([route, totals]) => ({ route, calls: totals.calls, ...totals.savings() })),
      leaks: this.leaks.ranked().map(([path, { calls, full }]) => ({ path, calls, full })),
      backlog: this.backlog.ranked().map(([extension, { calls, full }]) => ({ extension, calls, full })),
    };
  }
}
