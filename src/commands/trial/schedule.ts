import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { shuffle } from 'simple-statistics';
import { ARMS } from '../../config/sections/trial.js';
import type { Slot, TrialPlan } from '../../report/trial.js';
import type { Shard } from '../../support/shard.js';

/**
 * Returns the shard that runs a pair, counting from 1. Pairs go to the shards in rotation, to even out the
 * cost.
 */
export function assignShard(plan: TrialPlan, cellIndex: number, repeat: number, shards: number): number {
  return ((cellIndex * plan.repeat + repeat - 1) % shards) + 1;
}

/**
 * Lists the runs in the order in which they start. Every task runs once before any task is repeated, so that
 * an early stop or a change in the model's service affects all tasks alike. The two runs of a pair are
 * adjacent and in random order, so that neither arm always gets the warm prompt cache.
 */
export function scheduleRuns(plan: TrialPlan, shard: Shard | undefined): Slot[] {
  const generator = xoroshiro128plus(plan.seed);
  // The generator's first values are poorly mixed if the seed is small, so they are skipped.
  generator.jump();
  const shuffled = <Item>(items: Iterable<Item>) => shuffle([...items], () => uniformFloat64(generator));
  const round = (repeat: number) =>
    shuffled(plan.cells.entries()).flatMap(([index, { task, model }]) => {
      const pair = shuffled(ARMS).map((arm) => ({ task, model, repeat, arm }));
      return !shard || assignShard(plan, index, repeat, shard.of) === shard.index ? pair : [];
    });
  return Array.from({ length: plan.repeat }, (_, index) => round(index + 1)).flat();
}
