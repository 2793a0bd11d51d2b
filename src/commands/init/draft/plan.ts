import { isDeepStrictEqual } from 'node:util';
import { overlappingNames } from '../../../config/fixture-names.js';
import type { Project } from '../../../config/project.js';
import { measuredToolsOf, resolveScenario } from '../../../config/scenarios.js';
import type { Definition } from '../../../model/definition.js';
import type { InitRow } from '../../../report/init.js';
import { atPointer, type JsonObject, toPointer } from '../../../support/json.js';
import type { Entry } from '../config/entry.js';
import { STOCK_SCRUB } from '../config/skeleton.js';
import { knownServer } from '../known-servers.js';
import { draftCall, type DraftedCall } from './call.js';
import { SAMPLE_FIXTURES, type SampleName } from './paths.js';
import { CannotDraft } from './schema.js';
import { creatorsAmong, stepsTo } from './set-up.js';
import { changesState, reasonToAvoid } from './traits.js';

export interface Plan {
  rows: InitRow[];
  additions: Record<'fixtures' | 'scenarios' | 'waive', Entry[]>;
  /** Whether any tool is handed a path among the fixtures. */
  takesPaths: boolean;
}

/** What to add to a config so that it covers every tool. `isWanted` tools are drafted whatever they may do. */
export function planFor(
  project: Project,
  tools: readonly Definition[],
  isWanted: (tool: string) => boolean,
): Plan {
  const { config } = project;
  const names = fixtureNames(project);
  const drafts = new Map<string, DraftedCall | string>();
  for (const tool of tools)
    drafts.set(
      tool.name,
      callOrReason(tool, (sample) => names.get(sample)!, isWanted(tool.name)),
    );
  const calls = [...drafts.values()].filter((draft) => typeof draft !== 'string');
  // A tool that the user waived is not called to set up another one either.
  const creators = creatorsAmong(calls.filter(({ tool }) => !config.waive.has(tool.name)));
  const covered = coveredTools(project);
  const ids = new Set(config.scenarios.keys());
  const stockScrub = STOCK_SCRUB.filter((rule) => !config.scrub.includes(rule));
  const knownScrub = knownServer(tools)?.scrub;
  const scenarios: Entry[] = [];

  const rows = [...drafts].map(([id, draft]): InitRow => {
    const row = { id, kind: 'tool' as const, scenario: null, reason: null, guesses: [], changesState: false };
    if (covered.has(id)) return { ...row, status: 'covered' };
    if (typeof draft === 'string') return { ...row, status: 'waived', reason: draft };
    const { steps, guesses } = stepsTo(draft, creators);
    const key = firstFree(
      id,
      (name) => !ids.has(name),
      (count) => `${id}/${count}`,
    );
    const value = scenarioOf(draft, steps, [...stockScrub, ...(knownScrub?.get(id) ?? [])]);
    const comment =
      guesses.length > 0 ? `A guess, to be replaced by a real value: ${guesses.join(', ')}` : undefined;
    scenarios.push({ key, value, comment });
    ids.add(key);
    return { ...row, status: 'drafted', scenario: key, guesses, changesState: value.fresh === true };
  });
  const used = new Set(calls.flatMap(({ tool, fixtures }) => (covered.has(tool.name) ? [] : fixtures)));
  const fixtures = [...names]
    .filter(([, name]) => used.has(name) && !config.fixtures.has(name))
    .map(([sample, key]) => ({ key, value: SAMPLE_FIXTURES[sample] }));
  const waive = rows.flatMap(({ id, reason }) => (reason === null ? [] : { key: id, value: reason }));
  return {
    rows,
    additions: { fixtures, scenarios, waive },
    takesPaths: calls.some((call) => call.takesPath),
  };
}

function callOrReason(
  tool: Definition,
  nameOf: (sample: SampleName) => string,
  isWanted: boolean,
): DraftedCall | string {
  const reason = isWanted ? undefined : reasonToAvoid(tool);
  if (reason) return reason;
  if (atPointer(tool, '/execution/taskSupport') === 'required')
    return 'runs only as a task, not as a plain call';
  if (/^$|\p{Cc}/u.test(tool.name)) return "its name cannot be a scenario's id";
  try {
    return draftCall(tool, nameOf);
  } catch (error) {
    if (error instanceof CannotDraft) return error.message;
    throw error;
  }
}

function scenarioOf({ tool, fixtures }: DraftedCall, steps: JsonObject[], scrub: unknown[]): JsonObject {
  const fixture = fixtures.length > 0 && { fixture: fixtures.length > 1 ? fixtures : fixtures[0] };
  return {
    ...(steps.length > 1 ? { ...fixture, steps } : { tool: tool.name, ...fixture, ...steps[0] }),
    // In a process of its own, what a call leaves behind cannot reach another scenario.
    ...((steps.length > 1 || changesState(tool)) && { fresh: true }),
    ...(scrub.length > 0 && { scrub }),
  };
}

function coveredTools({ config }: Project): Set<string> {
  const scenarios = [...config.scenarios].map(([id, written]) =>
    resolveScenario(['scenarios', id], written, config),
  );
  return new Set([...scenarios.flatMap(measuredToolsOf), ...config.waive.keys()]);
}

function fixtureNames(project: Project): Map<SampleName, string> {
  const samples = Object.keys(SAMPLE_FIXTURES) as SampleName[];
  return new Map(samples.map((sample) => [sample, freeFixtureName(project, sample)]));
}

/** A fixture of the user's is only shared where it is the very same one. */
function freeFixtureName({ config, source }: Project, sample: SampleName): string {
  const isFree = (name: string) =>
    isDeepStrictEqual(atPointer(source.value, toPointer(['fixtures', name])), SAMPLE_FIXTURES[sample]) ||
    overlappingNames([...config.fixtures.keys(), name]).length === 0;
  return firstFree(sample, isFree, (count) => sample.replace('sample', `sample-${count}`));
}

function firstFree(
  wanted: string,
  isFree: (name: string) => boolean,
  numbered: (count: number) => string,
): string {
  let name = wanted;
  for (let count = 2; !isFree(name); count++) name = numbered(count);
  return name;
}
