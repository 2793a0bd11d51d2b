import type { TrialReport } from '../report/trial.js';

/** `shards` are the complete set, of one commit and one config. */
export function mergeTrialShards(shards: TrialReport[]): TrialReport {
  throw new Error(`not built yet: ${shards.length}`);
}
