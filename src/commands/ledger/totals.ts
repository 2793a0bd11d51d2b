import type { WorstCall } from '../../report/ledger.js';
import { byCodeUnit } from '../../support/text.js';
import type { RecordedCall } from './call.js';

/** Running sums over some calls. */
export class Totals {
  calls = 0;
  full = 0;
  returned = 0;
  overspentCalls = 0;
  overspend = 0;
  worstCall: WorstCall | null = null;

  add({ path, route, line, full, returned }: RecordedCall): void {
    const excess = returned - full;
    this.calls++;
    this.full += full;
    this.returned += returned;
    if (excess > 0) {
      this.overspentCalls++;
      this.overspend += excess;
    }
    if (!this.worstCall || excess > this.worstCall.tokens)
      this.worstCall = { path, route, line, tokens: excess };
  }

  /** The fields that a report gives for optimised calls. */
  savings() {
    const { full, returned, overspentCalls, overspend, worstCall } = this;
    return { full, returned, saved: full - returned, overspentCalls, overspend, worstCall };
  }
}

const MOST_NAMES = 10_000;

/**
 * Returns the key under which to count `name`. Once the map has `MOST_NAMES` keys, all new names share the
 * key null. This bounds memory, and still counts every call.
 */
export function boundedName(map: ReadonlyMap<string | null, unknown>, name: string): string | null {
  return map.size < MOST_NAMES || map.has(name) ? name : null;
}

export class TotalsByName {
  private readonly totals = new Map<string | null, Totals>();

  add(name: string, call: RecordedCall): void {
    const key = boundedName(this.totals, name);
    let totals = this.totals.get(key);
    if (!totals) this.totals.set(key, (totals = new Totals()));
    totals.add(call);
  }

  /** Returns the totals sorted by `full` tokens, largest first. */
  ranked(): [name: string | null, totals: Totals][] {
    return [...this.totals].sort(([a, ofA], [b, ofB]) => ofB.full - ofA.full || byCodeUnit(a ?? '', b ?? ''));
  }
}
