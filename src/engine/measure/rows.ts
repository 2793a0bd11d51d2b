import { setImmediate } from 'node:timers/promises';
import type { Scenario } from '../../config/scenarios.js';
import { rowIdOf, rowKeyOf } from '../../model/row.js';
import type { Warning } from '../../report/common.js';
import type { Pending } from '../replies/worker.js';
import type { Advertised } from './advertised.js';
import { type AdvertisedItem, itemsOf } from './advertised-rows.js';
import { LaterTools } from './later-tools.js';
import type { Observation } from './measurement.js';
import type { Observer, ScenarioObservation } from './observer.js';
import type { ScenarioRunner } from './runner.js';
import type { ScenarioTask } from './schedule.js';
import type { Selection } from './selection.js';
import { assignScenarios } from './variants.js';
import { ignoredFixtureWarnings } from './warnings.js';

/** The names that one server advertises, and the scenarios assigned to it before `--only` or sharding. */
export interface Offer {
  variant: string | undefined;
  tools: string[];
  laterTools: string[];
  prompts: string[];
  resources: string[];
  resourceTemplates: string[];
  scenarios: string[];
}

export interface ObservedRows<Row> {
  /** The scenarios' rows in the config's order, server by server, and then the advertised rows. */
  rows: Row[];
  tasks: ScenarioTask[];
  offers: Offer[];
  warnings: Warning[];
}

/**
 * Measures every selected row once. Only what `keep` returns is retained, because the replies may not all fit
 * in memory.
 */
export async function observeRows<Row>(
  observer: Observer,
  selection: Selection,
  keep: (observation: Observation | ScenarioObservation) => Row | Promise<Row>,
): Promise<ObservedRows<Row>> {
  const { project, rules } = observer.harness;
  const { variants, cover } = project.config;
  const [servers, warnings] = await Promise.all([
    listServers(observer, selection),
    prepare(observer, selection),
  ]);
  const assigned = assignScenarios(selection.all, servers, variants);
  const tasks = servers.flatMap(({ runner }, index) =>
    assigned[index]!.filter(({ id }) => selection.includes(id, runner.variant)).map((scenario) => ({
      runner,
      scenario,
    })),
  );

  const kept = new Map<string, Row>();
  await observer.observeScenarios(tasks, 'Measuring', async (observation) => {
    servers.find(({ runner }) => runner === observation.runner)!.later.add(observation);
    kept.set(rowKeyOf(observation.measurement), await keep(observation));
  });
  const rows: Row[] = tasks.map(({ runner, scenario }) =>
    kept.get(rowKeyOf({ kind: 'scenario', id: rowIdOf(scenario.id, runner.variant) }))!,
  );
  for (const server of servers) {
    const laterItems = rules.gatesLaterTools && cover.includes('tools') ? server.later.items() : [];
    for (const observation of await advertisedBy(observer, server, laterItems))
      rows.push(await keep(observation));
  }
  return { rows, tasks, offers: servers.map((server, index) => offerOf(server, assigned[index]!)), warnings };
}

/**
 * While the server starts, this starts the tokenizer and builds the fixtures. Returns warnings about fixtures
 * that git ignores.
 */
async function prepare({ harness, wholeReads }: Observer, { scenarios }: Selection): Promise<Warning[]> {
  // The server takes longest, so let its process be spawned first.
  await setImmediate();
  harness.worker.startTokenizer();
  return ignoredFixtureWarnings(harness.project, await wholeReads.prepare(scenarios));
}

interface ListedRunner {
  runner: ScenarioRunner;
  variant: string | undefined;
  advertised: Advertised;
  observations: Pending<Observation[]>;
  later: LaterTools;
}

/**
 * Lists what each server advertises. The one without a variant goes last, because its scenarios run first and
 * can then reuse its process.
 */
export async function listServers(observer: Observer, selection: Selection): Promise<ListedRunner[]> {
  const { config, context } = observer.harness.project;
  const servers: ListedRunner[] = [];
  for (const runner of observer.runners.toReversed()) {
    const { variant } = runner;
    context.progress.status(
      variant === undefined ? 'Starting the server' : `Starting the variant ${variant}`,
    );
    await observer.stopServers(runner);
    const listing = await runner.list();
    const items = itemsOf(listing, config.cover).filter(({ name }) =>
      selection.covers({ id: rowIdOf(name, variant) }),
    );
    const observations = await observer.observeAdvertised(runner, items);
    servers.unshift({
      runner,
      variant,
      advertised: listing.raw,
      observations,
      later: new LaterTools(listing.raw.tools),
    });
  }
  return servers;
}

/** The rows of what a server listed at its start, followed by those of `laterItems`. */
export async function advertisedBy(
  observer: Observer,
  { runner, observations }: ListedRunner,
  laterItems: readonly AdvertisedItem[],
): Promise<Observation[]> {
  const ofLater = await observer.observeAdvertised(runner, laterItems);
  return [...(await observations()), ...(await ofLater())];
}

function offerOf({ variant, advertised, later }: ListedRunner, scenarios: readonly Scenario[]): Offer {
  return {
    variant,
    tools: advertised.tools.map(({ name }) => name),
    laterTools: later.names(),
    prompts: advertised.prompts.map(({ name }) => name),
    resources: advertised.resources.map(({ uri }) => String(uri)),
    resourceTemplates: advertised.resourceTemplates.map(({ uriTemplate }) => String(uriTemplate)),
    scenarios: scenarios.map(({ id }) => id),
  };
}
