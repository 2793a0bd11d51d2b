import type { WorstCall } from '../../report/ledger.js';
import { byCodeUnit } from '../../support/text.js';
import type { Call } from './call.js';

/** Running sums over some calls. */
export class Totals {
  calls = 0;
  full = 0;
  returned = 0;
  overspentCalls = 0;
  overspend = 0;
  worstCall: WorstCall | null = null;

  add({ path, route, line, full, returned }: Call): void {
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

  /** As a report gives them for optimised calls. */
  savings() {
    const { full, returned, overspentCalls, overspend, worstCall } = this;
    return { full, returned, saved: full - returned, overspentCalls, overspend, worstCall };
  }
}

const MOST_NAMES = 10_000;

/** Totals by name. Once it is full, further names share the name null, so memory is bounded and sums stay whole. */
export class TotalsByName {
  private readonly totals = new Map<string | null, Totals>();

  add(name: string, call: Call): void {
    const key = this.totals.size < MOST_NAMES || this.totals.has(name) ? name : null;
    let totals = this.totals.get(key);
    if (!totals) this.totals.set(key, (totals = new Totals()));
    totals.add(call);
  }

  /** The most tokens first. */
  ranked(): [name: string | null, totals: Totals][] {
    return [...this.totals].sort(([a, ofA], [b, ofB]) => ofB.full - ofA.full || byCodeUnit(a ?? '', b ?? ''));
  }
}
