import type { Project } from '../../../config/project.js';
import type { Baseline } from '../../../engine/baseline/baseline.js';
import { observedEntry } from '../../../engine/baseline/entry.js';
import { compare } from '../../../engine/compare/comparison.js';
import { fieldsOf } from '../../../engine/compare/moves.js';
import type { Observation } from '../../../engine/measure/measurement.js';
import { ReplyStore } from '../../../engine/measure/reply-store.js';
import { snapshotReader } from '../../../engine/snapshots/earlier.js';
import { COUNTING_RULES, type CountingRules, LATEST_COUNTING } from '../../../model/counting.js';
import type { Explanation } from '../../../report/explanation.js';
import { ChangeExplainer } from '../change/explainer.js';
import type { Counters } from '../counters.js';

/**
 * Says why a row differs from the checkout's baseline. Returns undefined if the row is unchanged or not
 * comparable.
 */
export type CompareWithBaseline = (observation: Observation) => Promise<Explanation | undefined>;

/** `explain` counts by the baseline's rules, so that its figures are those of `check`. */
export function rulesOf(baseline: Baseline | undefined): CountingRules {
  return COUNTING_RULES[baseline?.counting ?? LATEST_COUNTING];
}

export function baselineComparer(
  project: Project,
  baseline: Baseline | undefined,
  counters: Counters,
): CompareWithBaseline {
  const sources = {
    readSnapshot: snapshotReader(project),
    store: new ReplyStore(project.folder),
    rules: rulesOf(baseline),
  };
  const explainer = new ChangeExplainer(sources, counters);
  return async ({ measurement, replies: present }) => {
    const { kind, id, clients } = measurement;
    const comparison = compare(observedEntry(measurement), project.config.tokenizer, baseline);
    if (comparison.state !== 'compared' || !comparison.entry.figures) return undefined;
    const { changes, clientChanges, stepChanges } = fieldsOf(comparison.moves);
    const entry = { ...comparison.entry, kind, id };
    return explainer.explain({
      entry,
      present,
      changes,
      clientChanges,
      clients,
      isKnownToDiffer: Boolean(stepChanges),
    });
  };
}
