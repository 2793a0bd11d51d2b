import { isDeepStrictEqual } from 'node:util';
import type { Project } from '../../config/project.js';
import { measuredToolsOf, resolveScenario } from '../../config/scenarios.js';
import type { ToolDefinition } from '../../dispatch/dispatcher.js';
import { overlappingNames } from '../../fixtures/names.js';
import type { InitRow } from '../../report/init.js';
import { atPointer, type JsonObject, toPointer } from '../../support/json.js';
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
export async function planFor(
  project: Project,
  tools: readonly ToolDefinition[],
  isWanted: (tool: string) => boolean,
): Promise<Plan> {
  const { config } = project;
  const samples = new Map<string, SampleName>();
  const nameOf = (sample: SampleName) => {
    const name = freeFixtureName(project, sample);
    samples.set(name, sample);
    return name;
  };
  const drafts = new Map<string, DraftedCall | string>();
  for (const tool of tools) drafts.set(tool.name, await callOrReason(tool, nameOf, isWanted(tool.name)));
  const calls = [...drafts.values()].filter((draft) => typeof draft !== 'string');
  // A tool that the user waived is not called to set up another one either.
  const creators = creatorsAmong(calls.filter(({ tool }) => !config.waive.has(tool.name)));
  const covered = coveredTools(project);
  const ids = new Set(config.scenarios.keys());
  const [scenarios, waive, used] = [[] as Entry[], [] as Entry[], new Set<string>()];

  const rows = [...drafts].map(([id, draft]): InitRow => {
    const row = { id, kind: 'tool' as const, scenario: null, reason: null, guesses: [] };
    if (covered.has(id)) return { ...row, status: 'covered' };
    if (typeof draft === 'string') {
      waive.push({ key: id, value: draft });
      return { ...row, status: 'waived', reason: draft };
    }
    const { steps, guesses } = stepsTo(draft, creators);
    const key = firstFree(
      id,
      (name) => !ids.has(name),
      (count) => `${id}/${count}`,
    );
    const scrub = [
      ...STOCK_SCRUB.filter((rule) => !config.scrub.includes(rule)),
      ...(knownServer(tools)?.scrub?.get(id) ?? []),
    ];
    const comment =
      guesses.length > 0 ? `A guess, to be replaced by a real value: ${guesses.join(', ')}` : undefined;
    scenarios.push({ key, value: scenarioOf(draft, steps, scrub), comment });
    ids.add(key);
    for (const name of draft.fixtures) used.add(name);
    return { ...row, status: 'drafted', scenario: key, guesses };
  });
  const fixtures = [...used]
    .filter((name) => !config.fixtures.has(name))
    .map((key) => ({ key, value: SAMPLE_FIXTURES[samples.get(key)!] }));
  return {
    rows,
    additions: { fixtures, scenarios, waive },
    takesPaths: calls.some((call) => call.takesPath),
  };
}

async function callOrReason(
  tool: ToolDefinition,
  nameOf: (sample: SampleName) => string,
  isWanted: boolean,
): Promise<DraftedCall | string> {
  const reason = isWanted ? undefined : reasonToAvoid(tool);
  if (reason) return reason;
  if (atPointer(tool, '/execution/taskSupport') === 'required')
    return 'runs only as a task, not as a plain call';
  if (/^$|\p{Cc}/u.test(tool.name)) return "its name cannot be a scenario's id";
  try {
    return await draftCall(tool, nameOf);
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
  const scenarios = [...config.scenarios].map(([id, written]) => resolveScenario(id, written, config));
  return new Set([...scenarios.flatMap(measuredToolsOf), ...config.waive.keys()]);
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
