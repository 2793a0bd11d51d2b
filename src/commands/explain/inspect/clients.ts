import { CLIENTS } from '../../../engine/clients/clients.js';
import { findClientLosses } from '../../../engine/clients/losses.js';
import { countForClients } from '../../../engine/count/figures.js';
import { CLIENT_NAMES, type ClientName, type ClientTokens } from '../../../model/clients.js';
import type { Definition } from '../../../model/definition.js';
import type { Figures } from '../../../model/figures.js';
import { channelsOf, type Reply } from '../../../model/reply.js';
import type { CountLater } from '../../../model/tokenizer.js';
import type { ClientDetails } from '../../../report/explain.js';
import { sum } from '../../../support/numbers.js';

export interface MeasuredStep extends Reply {
  figures: Figures;
  isTool: boolean;
  definition: Definition | undefined;
}

/**
 * Counts what each client would send of a scenario's replies, and finds what it would cut or lose. Returns
 * undefined if the scenario measures no tool call.
 */
export async function allClients(
  steps: readonly MeasuredStep[],
  listed: readonly ClientName[],
  count: CountLater,
): Promise<{ tokens: ClientTokens; details: ClientDetails[] } | undefined> {
  const toolSteps = steps.filter(({ isTool }) => isTool);
  if (toolSteps.length === 0) return undefined;
  // Client rules cover only tools. As in the gate, the `returned` tokens of a prompt or a resource are added
  // to every client's figure.
  const promptsAndResources = sum(
    steps.filter((step) => !toolSteps.includes(step)).map(({ figures }) => figures.returned),
  );
  const each = await Promise.all(toolSteps.map((step) => countForClients(step, CLIENT_NAMES, count)));
  const losses = toolSteps.flatMap((step) =>
    findClientLosses(step, { channels: channelsOf(step.result), figures: step.figures }, CLIENT_NAMES),
  );
  const describeClient = (client: ClientName): ClientDetails => {
    const own = losses.filter((loss) => loss.client === client);
    return {
      client,
      version: CLIENTS[client].version,
      gated: listed.includes(client),
      cut: own.find((loss) => loss.how === 'cut')?.cut,
      lost: own.find((loss) => loss.how !== 'cut')?.how,
    };
  };
  return {
    tokens: Object.fromEntries(
      CLIENT_NAMES.map((client) => [
        client,
        promptsAndResources + sum(each.map((tokens) => tokens[client]!)),
      ]),
    ),
    details: CLIENT_NAMES.map(describeClient),
  };
}
