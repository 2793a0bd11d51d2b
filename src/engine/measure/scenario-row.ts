import { listMeasuredTools, type Scenario } from '../../config/scenarios.js';
import { addSteps } from '../../model/entry.js';
import type { Figures } from '../../model/figures.js';
import { type Channels, channelsOf, isError } from '../../model/reply.js';
import { rowIdOf } from '../../model/row.js';
import { sum } from '../../support/numbers.js';
import { byCodeUnit } from '../../support/text.js';
import { countForClients, countReply, estimateRemoved } from '../count/figures.js';
import { resultValue } from '../replies/expect.js';
import { findTraits } from '../replies/traits.js';
import type { Harness } from './harness.js';
import type { CorpusFile } from './placeholders.js';
import { blankFields, hashRow, type Measurement } from './run.js';
import type { ScenarioRunner } from './runner.js';
import type { ScenarioTask } from './schedule.js';
import type { Call, Outcome } from './steps.js';

export interface MeasuredScenario extends ScenarioTask, Outcome {
  row: Measurement;
  /** The calls of the measured steps. */
  replies: Call[];
}

/** Runs a scenario, and only then counts its replies, so that counting never delays a step. */
export async function measureScenario(task: ScenarioTask, file?: CorpusFile): Promise<MeasuredScenario> {
  const { runner, scenario } = task;
  const { harness, variant } = runner;
  const { gate, fixtures, intent, limits } = scenario;
  const outcome = await runner.run(scenario, file);
  const key = { kind: 'scenario', id: rowIdOf(scenario.id, variant) } as const;
  const wholeFiles = fixtures.flatMap((name) => harness.fixtureTokens.get(name) ?? []);
  const replies = outcome.calls.filter(({ step }) => step.measure);
  const row: Measurement = {
    gate,
    ...blankFields(),
    ...key,
    ...{ variant, fixtures, intent, limits },
    full: wholeFiles.length > 0 ? sum(wholeFiles) : null,
    ...(await hashInputs(scenario, runner)),
    tools: listMeasuredTools(scenario),
    problems: outcome.failures.map((failure) => ({ ...failure, ...key })),
    ...(replies.length > 0 && (await countCalls(harness, scenario, outcome.calls, replies))),
  };
  return { row, replies, ...task, ...outcome };
}

async function countCalls(harness: Harness, scenario: Scenario, calls: Call[], replies: Call[]) {
  const counted = await Promise.all(replies.map((call) => countCall(harness, call, calls.indexOf(call) + 1)));
  const counts = addSteps(counted.map(({ counts: step }) => step));
  const unscrubbed = sum(counted.map(({ before }) => before.returned));
  const found = listPins(scenario).map(({ name, index, pointer }) => {
    const result = calls[index]?.result;
    return [name, result && resultValue(result, pointer)] as const;
  });
  const pins = Object.fromEntries(found.filter(([, value]) => value !== undefined));
  const bytes = replies.flatMap(({ result, channels: { text, structured, media } }) => [
    `${isError(result)} ${media.length}`,
    ...[text, structured, ...media.map(({ base64 }) => base64)],
  ]);
  const key = { kind: 'scenario', gate: scenario.gate } as const;
  return {
    pins,
    ...counts,
    ...hashRow(harness.project, key, replies, [JSON.stringify([pins, counts.clients]), ...bytes]),
    unscrubbed,
    scrubbed: scenario.scrub.length > 0 ? unscrubbed - counts.figures!.returned : 0,
    error: replies.some(({ result }) => isError(result)),
    excerpts: counted.flatMap(({ counts: { step }, text }) => (text === undefined ? [] : { step, text })),
    micros: sum(replies.map(({ micros }) => micros)),
  } satisfies Partial<Measurement>;
}

async function countCall({ count, project }: Harness, call: Call, step: number) {
  const { result, channels } = call;
  const listed = project.config.clients;
  const figures = await countReply(channels, count);
  const unscrubbed = call.unscrubbed === result ? channels : channelsOf(call.unscrubbed);
  const before: Figures = unscrubbed === channels ? figures : await countReply(unscrubbed, count);
  const length = ({ text, structured }: Channels) => text.length + structured.length;
  const { filled, errorExcerpt } = findTraits(result, channels);
  const counts = {
    step,
    figures,
    filled,
    errorLike: errorExcerpt !== undefined,
    // Client rules apply only to tools. For a prompt or a resource, every client gets the `returned` figure.
    clients:
      call.step.target.kind === 'tool'
        ? await countForClients(call, listed, count)
        : Object.fromEntries(listed.map((client) => [client, figures.returned])),
    removedCharacters: estimateRemoved(before, figures, length(unscrubbed) - length(channels)),
  };
  return { counts, before, text: errorExcerpt };
}

/** Each pin with its step's index. Its name is its pointer, after `N:` if it is set on step N. */
export function listPins({ steps, pin }: Scenario) {
  const lastMeasured = steps.findLastIndex((step) => step.measure);
  return steps.flatMap((step, index) => [
    ...(step.pin ?? []).map((pointer) => ({ name: `${index + 1}:${pointer}`, index, pointer })),
    ...(index === lastMeasured ? pin : []).map((pointer) => ({ name: pointer, index, pointer })),
  ]);
}

/** Hashes the calls, with placeholders unexpanded, and the data that they read. */
function hashInputs(scenario: Scenario, { harness, serverFixtures }: ScenarioRunner) {
  const { steps, scrub } = scenario;
  const fixtures = [...new Set([...scenario.fixtures, ...serverFixtures])];
  const { fixtureDir } = harness.project.config;
  const sorted = (object: object = {}) => Object.entries(object).sort(([a], [b]) => byCodeUnit(a, b));
  const parts = {
    calls: steps.map(({ target, args, measure, save, until }) => [
      target.kind === 'tool' ? target.name : target,
      sorted(args),
      measure,
      sorted(save),
      sorted(until),
    ]),
    fixtures: fixtures.map((name) => [`${fixtureDir}/${name}`, harness.fixtures.hashes.get(name)]),
    scrub,
  };
  return harness.hashInputs(parts, fixtures, scenario);
}
