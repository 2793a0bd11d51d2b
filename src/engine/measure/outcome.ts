import type { Scenario } from '../../config/scenarios.js';
import type { ClientTokens } from '../../model/clients.js';
import type { CountingRules } from '../../model/counting.js';
import type { ReplyTraits } from '../../model/entry.js';
import { addFigures, type Figures, NO_FIGURES } from '../../model/figures.js';
import { type Channels, channelsOf, isError, type Reply } from '../../model/reply.js';
import { type JsonObject, mapStrings } from '../../support/json.js';
import { sum } from '../../support/numbers.js';
import { countForClients, countReply } from '../count/figures.js';
import type { Normaliser } from '../normalise/normaliser.js';
import { resultValue } from './expect.js';
import type { Harness } from './harness.js';
import { type Abandoned, type Call, type Calls, normalisedReply } from './steps.js';
import { traitsOf } from './traits.js';

/** The counts of one measured step, or of one definition. */
export interface StepCount {
  /** The step's position in its scenario, from 1, counting unmeasured steps too. */
  step: number;
  figures: Figures;
  clients: ClientTokens;
  /** The figures before scrubbing and before secrets were masked. */
  unscrubbed: Figures;
  /** How many characters scrubbing and masking removed; negative if they made the reply longer. */
  removedCharacters: number;
  traits: ReplyTraits;
}

export interface MeasuredStep extends Reply, StepCount {
  call: Call;
  channels: Channels;
  /** The rest of the JSON-RPC message, around the result. The gate does not count it. */
  envelope: JsonObject;
}

/** A scenario whose measured steps all ran. It can still have unmet expectations. */
export interface Completed extends Pick<Calls, 'completed' | 'unmet' | 'laterTools' | 'context'> {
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

/** Counts a scenario's replies. If `rules` differ from the run's, the replies are normalised again first. */
export async function countCalls(
  scenario: Scenario,
  { calls: made, ...called }: Calls,
  harness: Harness,
  rules: CountingRules,
): Promise<Completed> {
  const { server, inputs } = called.context;
  const normaliser = server.normaliser(rules, { scenario, inputs });
  const again = async (call: Call) => ({
    ...call,
    reply: await normalisedReply(call.raw, normaliser, rules),
  });
  const calls = rules === called.context.rules ? made : await Promise.all(made.map(again));
  const steps = await Promise.all(
    calls.flatMap((call, index) =>
      call.step.measure ? countStep(call, index + 1, { harness, rules, normaliser }) : [],
    ),
  );
  const ofClient = (client: keyof ClientTokens) => [
    client,
    sum(steps.map(({ clients }) => clients[client]!)),
  ];
  return {
    ...called,
    ...pinsOf(scenario, calls),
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

async function countStep(
  call: Call,
  position: number,
  { harness, rules, normaliser }: { harness: Harness; rules: CountingRules; normaliser: Normaliser },
): Promise<MeasuredStep> {
  const { count } = harness.counter;
  const { clients: listed } = harness.project.config;
  const { result, unscrubbed, channels } = call.reply;
  const { result: counted, error, ...envelope } = call.raw.envelope;
  const isTool = call.step.target.kind === 'tool';
  // Keep the arguments only if the call failed, since a client can then show them to the model. Otherwise
  // they are not needed, and they can be as large as a file.
  const args = isError(result) ? (await normaliser.value(call.args)).result : undefined;
  const reply = { tool: call.step.target.name, args, result };
  const before = unscrubbed === result ? channels : channelsOf(unscrubbed, rules);
  const counting = countReply(channels, count);
  const [figures, unscrubbedFigures, clients] = await Promise.all([
    counting,
    before === channels ? counting : countReply(before, count),
    isTool ? countForClients(reply, listed, count) : undefined,
  ]);
  return {
    ...reply,
    call,
    channels,
    envelope: mapStrings(envelope, normaliser.text),
    step: position,
    figures,
    // Client rules apply only to tools. For a prompt or a resource, every client gets the `returned` figure.
    clients: clients ?? Object.fromEntries(listed.map((client) => [client, figures.returned])),
    unscrubbed: unscrubbedFigures,
    removedCharacters: lengthOf(before) - lengthOf(channels),
    traits: traitsOf(result, channels),
  };
}

function lengthOf({ text, structured }: Channels): number {
  return text.length + structured.length;
}

function pinsOf(scenario: Scenario, calls: readonly Call[]): Pick<Completed, 'pins' | 'absentPins'> {
  const lastMeasured = calls.findLast(({ step }) => step.measure);
  const found = calls.flatMap((call, index) => {
    const valuesAt = (pointers: readonly string[], prefix: string) =>
      pointers.map((pointer) => [prefix + pointer, resultValue(call.reply.result, pointer)] as const);
    return [
      ...valuesAt(call.step.pin ?? [], `${index + 1}:`),
      ...valuesAt(call === lastMeasured ? scenario.pin : [], ''),
    ];
  });
  return {
    pins: Object.fromEntries(found.filter(([, value]) => value !== undefined)),
    absentPins: found.filter(([, value]) => value === undefined).map(([pointer]) => pointer),
  };
}
