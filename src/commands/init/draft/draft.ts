import { type Target, TARGET_KINDS } from '../../../model/definition.js';
import { isObject, type JsonObject, mapStrings } from '../../../support/json.js';
import { compact } from '../../flags/section.js';
import type { DraftedCall } from './call.js';

/** A drafted scenario. Only its last step is measured. */
export interface Draft {
  steps: JsonObject[];
  fixture: string[];
  answers: unknown[];
  fresh: boolean;
  scrub: unknown[];
  expect?: unknown;
}

export function draftOf({ kind, name }: Target, call: DraftedCall, fresh: boolean): Draft {
  const step = { [kind]: name, ...compact({ args: call.args }) };
  return { steps: [step], fixture: call.fixtures, answers: call.answers, fresh, scrub: [] };
}

/**
 * Puts the steps of `setUp` before those of `draft`, unmeasured. `save` is attached to the last set-up step.
 */
export function after(setUp: Draft, draft: Draft, save: JsonObject = {}): Draft {
  const earlier = setUp.steps.map((step): JsonObject => ({ ...step, measure: false }));
  Object.assign(earlier.at(-1)!, compact({ save }));
  // `${fixture.text}` refers to the first fixture, so if the draft uses it, its own fixtures must come first.
  const [first, second] = JSON.stringify(draft.steps).includes('${fixture.text}')
    ? [draft, setUp]
    : [setUp, draft];
  return {
    steps: [...earlier, ...draft.steps],
    fixture: [...new Set([...first.fixture, ...second.fixture])],
    answers: draft.answers.length > 0 ? draft.answers : setUp.answers,
    fresh: setUp.fresh || draft.fresh,
    scrub: draft.scrub,
  };
}

/** The draft as it is written in the config. */
export function toScenario({ steps, fixture, ...rest }: Draft): JsonObject {
  const shortened = mapStrings(steps, (text) =>
    text.replace(/\$\{fixtures(\.abs)?\}\/(.*)$/, (path, form = '', name) =>
      name === fixture[0] ? `\${fixture${form}}` : path,
    ),
  );
  const fixtures = compact({ fixture: fixture.length === 1 ? fixture[0] : fixture });
  if (steps.length > 1) return { ...fixtures, steps: shortened, ...compact(rest) };
  const { args, ...target } = shortened[0]!;
  return { ...target, ...fixtures, ...compact({ args, ...rest }) };
}

/** Reads a scenario back from the config, where the user may have edited it. */
export function fromScenario(scenario: JsonObject): Draft {
  const {
    tool,
    prompt,
    resource,
    args,
    steps,
    fixture = [],
    answers = [],
    fresh,
    scrub = [],
    expect,
  } = scenario;
  return {
    steps: Array.isArray(steps) ? steps.filter(isObject) : [compact({ tool, prompt, resource, args })],
    fixture: [fixture].flat().map(String),
    answers: [answers].flat(),
    fresh: fresh === true,
    scrub: [scrub].flat(),
    expect,
  };
}

export function targetOf(step: JsonObject | undefined): Target | undefined {
  const kind = TARGET_KINDS.find((key) => typeof step?.[key] === 'string');
  return kind && { kind, name: step![kind] as string };
}
