import type { Scenario, Step } from '../../config/scenarios.js';
import type { ClientTokens } from '../../model/clients.js';
import type { CountingRules } from '../../model/counting.js';
import { addFigures, type Figures, NO_FIGURES } from '../../model/figures.js';
import { isError, type Reply } from '../../model/reply.js';
import type { JsonObject } from '../../support/json.js';
import { sum } from '../../support/numbers.js';
import { resultValue } from '../replies/expect.js';
import type { CountedReply, Counts } from '../replies/reply.js';
import type { Harness } from './harness.js';
import type { Abandoned, Call, Calls } from './steps.js';

/** The counts of one measured step, or of one definition. */
export interface StepCount extends Counts {
  /** The step's position in its scenario, from 1, counting unmeasured steps too. */
  step: number;
}

export interface MeasuredStep extends Reply, StepCount, CountedReply {
  call: Call;
  schemaWarning: string | undefined;
}

/** A scenario whose measured steps all ran. It can still have unmet expectations. */
export interface Completed extends Pick<Calls, 'completed' | 'laterTools' | 'normaliser' | 'wholeInputs'> {
  /** Expectations that do not hold. */
  unmet: string[];
  /** The measured steps only. */
  steps: MeasuredStep[];
  figures: Figures;
  clients: ClientTokens;
  error: boolean;
  /** The server asked for roots during some step, and was refused. */
  refusedRoots: boolean;
  /**
   * The pinned values, keyed by JSON pointer. The key of a pin set on step N starts with `N:`. A pointer that
   * finds nothing is listed in `absentPins` instead.
   */
  pins: JsonObject;
  absentPins: string[];
  /** The tokens that scrubbing and masking removed; negative if they added some. 0 without scrub rules. */
  scrubbed: number;
  micros: number;
}

export type { Abandoned };
export type Outcome = Completed | Abandoned;

/** Waits for a scenario's counts, and adds them up. Under other `rules` than the run's, it counts again. */
export async function outcomeOf(
  scenario: Scenario,
  called: Calls | Abandoned,
  harness: Harness,
  rules: CountingRules = harness.rules,
): Promise<Outcome> {
  if (!called.completed) return called;
  const { calls, laterTools, wholeInputs } = called;
  const normaliser = { ...called.normaliser, counting: rules };
  const replies = await Promise.all(
    calls.map(async (call) => {
      const pending =
        rules === harness.rules
          ? call.counted
          : harness.worker.send('reply', { ...call.job, normaliser, checks: undefined });
      const [{ schemaWarning }, { changed, counted }] = await Promise.all([call.checked(), pending()]);
      return { call, step: call.step, result: changed ?? call.raw.result, schemaWarning, counted };
    }),
  );
  const steps = replies.flatMap(({ call, step, result, schemaWarning, counted }, index): MeasuredStep[] =>
    step.measure
      ? [{ ...counted!, call, result, schemaWarning, tool: step.target.name, step: index + 1 }]
      : [],
  );
  const ofClient = (client: keyof ClientTokens) => [
    client,
    sum(steps.map(({ clients }) => clients[client]!)),
  ];
  return {
    completed: true,
    unmet: await called.unmet(),
    laterTools,
    normaliser,
    wholeInputs,
    ...pinsOf(scenario, replies),
    steps,
    figures: steps.map(({ figures }) => figures).reduce(addFigures, NO_FIGURES),
    clients: Object.fromEntries(harness.project.config.clients.map(ofClient)) as ClientTokens,
    error: steps.some(({ result }) => isError(result)),
    refusedRoots: calls.some(({ raw }) => raw.refusedRoots),
    scrubbed:
      scenario.scrub.length > 0
        ? sum(steps.map(({ figures, unscrubbed }) => unscrubbed.returned - figures.returned))
        : 0,
    micros: sum(steps.map(({ call }) => call.micros)),
  };
}

function pinsOf(
  scenario: Scenario,
  replies: readonly { step: Step; result: JsonObject }[],
): Pick<Completed, 'pins' | 'absentPins'> {
  const lastMeasured = replies.findLastIndex(({ step }) => step.measure);
  const found = replies.flatMap(({ step, result }, index) => {
    const valuesAt = (pointers: readonly string[], prefix: string) =>
      pointers.map((pointer) => [prefix + pointer, resultValue(result, pointer)] as const);
    return [
      ...valuesAt(step.pin ?? [], `${index + 1}:`),
      ...valuesAt(index === lastMeasured ? scenario.pin : [], ''),
    ];
  });
  return {
    pins: Object.fromEntries(found.filter(([, value]) => value !== undefined)),
    absentPins: found.filter(([, value]) => value === undefined).map(([pointer]) => pointer),
  };
}
