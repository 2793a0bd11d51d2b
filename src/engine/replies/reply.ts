import type { Expect } from '../../config/sections/scenario.js';
import type { ClientName, ClientTokens } from '../../model/clients.js';
import type { Definition, Target } from '../../model/definition.js';
import type { ReplyTraits } from '../../model/entry.js';
import type { Figures } from '../../model/figures.js';
import { type Channels, channelsOf, isError, type Reply } from '../../model/reply.js';
import type { CountLater } from '../../model/tokenizer.js';
import { digestOf } from '../../support/digest.js';
import { type JsonObject, mapStrings } from '../../support/json.js';
import type { PatternLimit } from '../../support/pattern.js';
import { type ClientLoss, findClientLosses } from '../clients/losses.js';
import { countForClients, countReply } from '../count/figures.js';
import type { Normalised, Normaliser } from '../normalise/normaliser.js';
import { normaliserOf, type NormaliserSpec } from '../normalise/spec.js';
import { expandedExpect, unmetExpectations } from './expect.js';
import { checkOutputSchema } from './output-schema.js';
import { traitsOf } from './traits.js';

/** One call and its reply, as they were sent, with what is to be done to the reply. */
export interface ReplyJob {
  target: Target;
  args: JsonObject;
  /** The tool as it was advertised, if the call is to one that is listed. */
  definition: Definition | undefined;
  result: JsonObject;
  /** The rest of the JSON-RPC message, around the result. */
  envelope: JsonObject;
  normaliser: NormaliserSpec;
  /** If this is not set, the reply is not checked. */
  checks?: Checks;
  /** The clients to count for. If this is not set, the reply is not counted. */
  clients?: readonly ClientName[];
}

export interface Checks {
  /** The condition for which the call is repeated. */
  until: Expect | undefined;
  expects: Expect[];
  /** For each text of `expects` that holds a placeholder, its value before normalising. */
  expansions: ReadonlyMap<string, unknown>;
  limit: PatternLimit;
}

export interface ProcessedReply {
  /** The result after normalising and scrubbing, unless it is the same as before. Sending it back is costly. */
  changed?: JsonObject;
  /** Why `until` does not hold yet. Such a reply is neither checked further nor counted. */
  notReady?: string;
  /** The expectations that do not hold, and any breach of the tool's `outputSchema`. */
  unmet: string[];
  /** Set if a part of the tool's `outputSchema` cannot be checked. */
  schemaWarning?: string;
  counted?: CountedReply;
}

/** The counts of one reply, or of one definition. */
export interface Counts {
  figures: Figures;
  clients: ClientTokens;
  /** The figures before scrubbing and before secrets were masked. */
  unscrubbed: Figures;
  /** How many characters scrubbing and masking removed; negative if they made the reply longer. */
  removedCharacters: number;
  traits: ReplyTraits;
}

export interface CountedReply extends Counts, Pick<Reply, 'args'> {
  /** The job's envelope, normalised. The gate does not count it. */
  envelope: JsonObject;
  /** A hash of the counted bytes. */
  digest: string;
  losses: ClientLoss[];
}

interface NormalisedReply extends Normalised<JsonObject> {
  channels: Channels;
  normaliser: Normaliser;
}

/** Normalises a reply, checks it, and counts it. */
export async function processReply(job: ReplyJob, count: CountLater): Promise<ProcessedReply> {
  const { checks, clients } = job;
  const normaliser = normaliserOf(job.normaliser);
  const { result, unscrubbed } = await normaliser.result(job.result);
  const reply = { result, unscrubbed, normaliser, channels: channelsOf(result, job.normaliser.counting) };

  const [notReady] = checks?.until ? await unmetBy(reply, [checks.until], checks) : [];
  if (notReady !== undefined) return { notReady, unmet: [] };
  const unmet = checks ? await unmetBy(reply, checks.expects, checks) : [];
  const schema = checks && checkOutputSchema(job.definition, job.result, checks.limit.seconds);
  if (schema?.breach) unmet.push(normaliser.text(schema.breach));
  const counted = clients && (await countedReply(job, reply, clients, count));
  return {
    changed: result === job.result ? undefined : result,
    unmet,
    schemaWarning: schema?.warning,
    counted,
  };
}

async function unmetBy(reply: NormalisedReply, expects: Expect[], { expansions, limit }: Checks) {
  // Normalise and scrub each placeholder's value like the reply, so that the two can be compared.
  const valueOf = async (text: string) => (await reply.normaliser.value(expansions.get(text))).result;
  const expanded = await Promise.all(expects.map((expect) => expandedExpect(expect, valueOf)));
  return unmetExpectations(expanded, reply, limit);
}

async function countedReply(
  job: ReplyJob,
  { result, unscrubbed, channels, normaliser }: NormalisedReply,
  listed: readonly ClientName[],
  count: CountLater,
): Promise<CountedReply> {
  const { target, definition } = job;
  const isTool = target.kind === 'tool';
  // Keep the arguments only if the call failed, since a client can then show them to the model. Otherwise
  // they are not needed, and they can be as large as a file.
  const args = isError(result) ? (await normaliser.value(job.args)).result : undefined;
  const call = { tool: target.name, args: args ?? {}, result, definition };
  const before = unscrubbed === result ? channels : channelsOf(unscrubbed, job.normaliser.counting);
  const counting = countReply(channels, count);
  const [figures, unscrubbedFigures, clients] = await Promise.all([
    counting,
    before === channels ? counting : countReply(before, count),
    isTool ? countForClients(call, listed, count) : undefined,
  ]);
  const { text, structured, media } = channels;
  return {
    args,
    figures,
    // Client rules apply only to tools. For a prompt or a resource, every client gets the `returned` figure.
    clients: clients ?? Object.fromEntries(listed.map((client) => [client, figures.returned])),
    unscrubbed: unscrubbedFigures,
    removedCharacters: lengthOf(before) - lengthOf(channels),
    traits: traitsOf(result, channels),
    envelope: mapStrings(job.envelope, normaliser.text),
    digest: digestOf([String(isError(result)), text, structured, ...media.map(({ base64 }) => base64)]),
    losses: isTool ? findClientLosses(call, { channels, figures }, listed) : [],
  };
}

function lengthOf({ text, structured }: Channels): number {
  return text.length + structured.length;
}
