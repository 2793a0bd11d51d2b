import { groupBy } from '../../support/collections.js';
import { hashJson } from '../../support/hash.js';
import { sum } from '../../support/numbers.js';
import type { Call } from '../capture/sessions.js';

/** A log may lack a reply's size, or hold one that was cut, so this many of a tool's calls are measured afresh. */
const MOST_MEASURED = 5;

/** For each tool, the calls that are worth trying. The first is typical: the most frequent, and of median cost. */
export function chooseCalls(calls: readonly Call[]): Call[] {
  return [...groupBy(calls, ({ tool }) => tool).values()].flatMap((ofTool) => {
    const distinct = [...groupBy(ofTool, ({ args }) => hashJson(args)).values()]
      .map((repeats) => ({
        call: findCostliest(repeats, ({ size }) => size),
        uses: sum(repeats.map(({ uses }) => uses)),
      }))
      .sort((a, b) => b.uses - a.uses || a.call.size - b.call.size);
    const frequent = distinct.filter(({ uses }) => uses === distinct[0]!.uses);
    const typical = frequent[(frequent.length - 1) >> 1]!.call;
    const ranked = distinct.map(({ call }) => call);
    const costliest = findCostliest([typical, ...ranked], ({ size }) => size);
    return [...new Set([typical, costliest, ...ranked.filter(({ isCaptured }) => !isCaptured)])].slice(
      0,
      MOST_MEASURED,
    );
  });
}

/** Of equally costly items, this is the first. */
export function findCostliest<Item>(items: readonly Item[], cost: (item: Item) => number): Item {
  return items.reduce((most, item) => (cost(item) > cost(most) ? item : most));
}
