import type { Project } from '../../../config/project.js';
import { measureAgain } from '../../../engine/measure/again.js';
import { withHarness } from '../../../engine/measure/harness.js';
import { measureOn } from '../../../engine/measure/measure.js';
import type { Measurement } from '../../../engine/measure/run.js';
import { isScenario } from '../../../model/row.js';
import type { JsonObject } from '../../../support/json.js';
import type { Draft } from '../draft/draft.js';
import { oneLine } from './reply.js';

export interface Confirmation {
  /** The drafts that `bless` accepts, including any scrub rules and `fresh: true` that were added to them. */
  kept: Map<string, Draft>;
  /** The reply of each kept draft, after scrubbing. */
  results: Map<string, JsonObject>;
  /** Why each of the others was dropped. */
  dropped: Map<string, string>;
  /** Every tool that the server offered, including those that a call made appear. */
  tools: string[];
}

/** A draft that still differs after this many corrections is dropped. */
const MAX_CORRECTIONS = 3;

/** Measures the drafts as `bless` will, and corrects or drops each one until all that are left pass. */
export async function confirm(
  drafts: ReadonlyMap<string, Draft>,
  projectWith: (drafts: ReadonlyMap<string, Draft>) => Project,
): Promise<Confirmation> {
  const kept = new Map(drafts);
  const dropped = new Map<string, string>();
  const tools = new Set<string>();
  const results = new Map<string, JsonObject>();
  let unconfirmed = new Map(drafts);
  for (let round = 0; unconfirmed.size > 0; round++) {
    const spec = { project: projectWith(unconfirmed), vets: true };
    const { rows, warnings, offers, replies } = await withHarness(spec, async (harness) => {
      const run = await measureOn(harness);
      return measureAgain(harness, run, [...run.rows.values()].filter(isScenario));
    });
    for (const name of offers.flatMap((offer) => offer.tools)) tools.add(name);
    const changed = new Set<string>();
    for (const measurement of [...rows.values()].filter(isScenario)) {
      const { id, problems, instability } = measurement;
      const flaw =
        problems[0] ?? warnings.find((warning) => warning.id === id && DISQUALIFYING.includes(warning.code));
      if (!flaw) {
        results.set(id, replies.load(measurement)!.at(-1)!.result);
        continue;
      }
      changed.add(id);
      const corrected =
        instability && round < MAX_CORRECTIONS ? correct(kept.get(id)!, instability) : undefined;
      if (corrected) kept.set(id, corrected);
      else {
        kept.delete(id);
        dropped.set(
          id,
          instability ? `differs between runs: ${oneLine(instability.detail)}` : oneLine(flaw.message),
        );
      }
    }
    // Drafts without `fresh` share a process, and can affect each other. If one of them was corrected or
    // dropped, measure them all again.
    const isSharedChanged = [...changed].some((id) => !unconfirmed.get(id)!.fresh);
    unconfirmed = new Map(
      [...kept].filter(([id, { fresh }]) => changed.has(id) || (isSharedChanged && !fresh)),
    );
  }
  return { kept, results, dropped, tools: [...tools] };
}

/**
 * A draft that gets one of these warnings is dropped. `bless` would accept it, but it would fail later or
 * measure nothing.
 */
const DISQUALIFYING = ['todays-date', 'machine-path', 'refused-roots'];

function correct(
  draft: Draft,
  { byOrder, rules }: NonNullable<Measurement['instability']>,
): Draft | undefined {
  // Try `fresh` first if the reply depends on the order of calls, or if no scrub rule was suggested.
  // Otherwise add the suggested rules.
  if (!draft.fresh && (byOrder || !rules)) return { ...draft, fresh: true };
  return rules && { ...draft, scrub: [...draft.scrub, ...rules] };
}
