import type { Project } from '../../config/project.js';
import { resolveScenario, type Scenario } from '../../config/scenarios.js';
import { scenarioSchema } from '../../config/sections/scenario.js';
import type { ScrubRule } from '../../config/sections/scrub.js';
import type { Exchange } from '../../engine/upstream/http.js';
import type { Target } from '../../model/definition.js';
import { InputError } from '../../support/errors.js';
import { idMatcher } from '../../support/id-matcher.js';
import { type JsonObject, mapStrings } from '../../support/json.js';
import { suggestion } from '../../support/text.js';
import { compact } from '../flags/section.js';

/** The reason of a waiver that is ours to lift. */
export const NEEDS_CALL = 'needs a real call';

export interface DraftStep {
  target: Target;
  args: JsonObject;
  save: JsonObject;
  measure: boolean;
  isRead: boolean;
  expect?: JsonObject;
  /** The latest reply, or why the step is no longer measured. */
  reply?: JsonObject;
  flaw?: string;
}

/** A scenario that is not in the config yet. */
export interface Draft<Step extends DraftStep = DraftStep> {
  steps: Step[];
  fixtures: string[];
  fresh: boolean;
  scrub: ScrubRule[];
  /** Its recording. */
  exchanges: Exchange[];
  /** The time that its server's clock starts at, if it has no answers to take that from. */
  time?: number;
  /** Other answers of the same session, such as a login that the server had cached. */
  spare: readonly Exchange[];
}

export function newDraft<Step extends DraftStep>(steps: Step[], fixtures: readonly string[]): Draft<Step> {
  const fresh = steps.some(({ isRead }) => !isRead);
  return { steps, fixtures: [...new Set(fixtures)], fresh, scrub: [], exchanges: [], spare: [] };
}

/** Escapes another program's text, so that it is not read as a placeholder. */
export function escapePlaceholders<T>(value: T): T {
  return mapStrings(value, (text) => text.replaceAll('${', () => '$${'));
}

/** The draft as it is written in the config. */
export function toScenario({ steps, fixtures, fresh, scrub }: Draft): JsonObject {
  const written = steps.map(({ target, args, save, measure, expect }) => ({
    [target.kind]: target.name,
    ...compact({ args, save, expect }),
    ...(!measure && { measure }),
  }));
  const fixture = fixtures.length === 1 ? fixtures[0] : fixtures;
  return compact({
    ...(steps.length === 1 ? written[0] : {}),
    fixture,
    fresh,
    scrub,
    steps: steps.length > 1 && written,
  });
}

export function resolveDraft(draft: Draft, id: string, { config }: Project): Scenario {
  return resolveScenario(['scenarios', id], scenarioSchema.parse(toScenario(draft)), config);
}

export function listScenarios({ config }: Project): Scenario[] {
  return [...config.scenarios].map(([id, written]) => resolveScenario(['scenarios', id], written, config));
}

/** Returns a test for the tools that a flag names. Each glob has to match one. */
export function matchGlobs(flag: string, globs: readonly string[], tools: readonly string[]) {
  const idle = globs.find((glob) => glob === '' || !tools.some(idMatcher([glob])));
  if (idle !== undefined) throw new InputError(`${flag} ${idle} matches no tool. ${suggestion(idle, tools)}`);
  return globs.length > 0 ? idMatcher(globs) : () => false;
}

export function findFreeName(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted;
  for (let count = 2; isTaken(name); count++) name = `${wanted}/${count}`;
  return name;
}
