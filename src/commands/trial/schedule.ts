import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { shuffle } from 'simple-statistics';
import { ARMS } from '../../config/sections/trial.js';
import type { Slot, TrialPlan } from '../../report/trial.js';
import type { Shard } from '../../support/shard.js';

/** The shard, from 1, that runs a pair. Each task's pairs are spread evenly, so shards cost about the same. */
export function shardOfPair(plan: TrialPlan, cellIndex: number, repeat: number, shards: number): number {
  return ((cellIndex * plan.repeat + repeat - 1) % shards) + 1;
}

/**
 * The runs in their order: round by round, so that a drift in the service or an early stop touches every task
 * alike; and the two arms of a pair side by side, either first, so that neither always finds a warm cache.
 */
export function scheduleOf(plan: TrialPlan, shard: Shard | undefined): Slot[] {
  const generator = xoroshiro128plus(plan.seed);
  // The first values after a small seed are far from random.
  generator.jump();
  const shuffled = <Item>(items: Iterable<Item>) => shuffle([...items], () => uniformFloat64(generator));
  const round = (repeat: number) =>
    shuffled(plan.cells.entries()).flatMap(([index, { task, model }]) => {
      const pair = shuffled(ARMS).map((arm) => ({ task, model, repeat, arm }));
      return !shard || shardOfPair(plan, index, repeat, shard.of) === shard.index ? pair : [];
    });
  return Array.from({ length: plan.repeat }, (_, index) => round(index + 1)).flat();
}
