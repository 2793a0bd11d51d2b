import { setImmediate } from 'node:timers/promises';
import { listCalledTools, type Scenario } from '../../config/scenarios.js';
import { isRead } from '../../model/definition.js';
import { indexRows } from '../../model/entry.js';
import type { Reply } from '../../model/reply.js';
import { isAdvertised, rowIdOf, rowKeyOf } from '../../model/row.js';
import type { Warning } from '../../report/common.js';
import { withLf } from '../../support/text.js';
import { clientWarnings } from '../clients/warnings.js';
import { listAgainIfScrubbed, measureItem } from './advertised-rows.js';
import { type Harness, withHarness } from './harness.js';
import { type Advertised, type AdvertisedItem, LaterTools, splitListing } from './listing.js';
import { Replies } from './replies.js';
import type { MeasuredRun, Measurement, Offer } from './run.js';
import type { ScenarioRunner } from './runner.js';
import { type MeasuredScenario, measureScenario } from './scenario-row.js';
import { groupIntoBatches, runBatches, type ScenarioTask } from './schedule.js';
import { type Spec, unusedGlobWarnings } from './spec.js';
import { assignScenarios } from './variants.js';
import { vetReplies, vetRun } from './vet.js';
import { definitionWarnings, findLosses, ignoredFixtureWarnings, replyWarnings } from './warnings.js';

/** Starts the servers, measures the selected rows once, and leaves nothing running. */
export function measure(spec: Spec): Promise<MeasuredRun> {
  return withHarness(spec, measureOn);
}

/** The same on an open harness, for a caller that goes on to measure some rows again. */
export async function measureOn(harness: Harness): Promise<MeasuredRun> {
  const { spec, project, selection, fixtures } = harness;
  const [servers, warnings] = await Promise.all([listServers(harness), prepareFixtures(harness)]);
  const assigned = assignScenarios(selection.all, servers, project.config.variants);
  const selected = servers.flatMap((server, index) =>
    assigned[index]!.filter(({ id }) => selection.includes(id, server.variant)).map((scenario) => ({
      ...server,
      scenario,
    })),
  );
  const skipped = findSkipped(spec, selected);
  const isStopped = spec.mayWrite && harness.problems.size > 0;
  const tasks = selected.filter(({ scenario }) => !isStopped && !skipped.has(scenario.id));

  const replies = new Replies();
  const found = new Map<
    string,
    { row: Measurement; warnings: Warning[]; losses: ReturnType<typeof findLosses> }
  >();
  await measureScenarios(harness, tasks, 'Measuring', (measured) => {
    const { row } = measured;
    servers.find(({ runner }) => runner === measured.runner)!.later.add(row.id, measured.laterTools);
    if (row.figures) replies.save(row, measured.replies);
    const own = [...replyWarnings(measured), ...(spec.vets ? vetReplies(measured) : [])];
    found.set(row.id, { row, warnings: own, losses: findLosses(measured) });
  });
  const scenarios = tasks.map(({ scenario, variant }) => found.get(rowIdOf(scenario.id, variant))!);
  const rows = scenarios.map(({ row }) => row);
  await measureAdvertised(servers, (row, texts) => {
    replies.save(row, texts);
    rows.push(row);
  });
  if (spec.vets) await fixtures.confirmFrozen();

  return {
    ...{ tokenizer: project.config.tokenizer, fixtures: fixtures.hashes, rows: indexRows(rows) },
    ...{ replies, selection, skipped, problems: [...harness.problems.values()] },
    offers: servers.map((server, index) => describeOffer(server, assigned[index]!)),
    warnings: [
      ...warnings,
      ...(spec.vets ? fixtures.warnings : []),
      ...scenarios.flatMap((scenario) => scenario.warnings),
      ...clientWarnings(scenarios.flatMap(({ losses }) => losses)),
      ...(rows.some(isAdvertised)
        ? definitionWarnings(
            project,
            servers.map(({ advertised }) => advertised),
          )
        : []),
      ...unusedGlobWarnings(spec, rows),
      ...(spec.vets ? [...vetRun(rows, replies), ...(harness.upstream?.warnOfUnusedRecordings() ?? [])] : []),
    ],
  };
}

/** Runs the tasks, and passes each to `visit` as it ends. `activity` is the label on the progress line. */
export async function measureScenarios(
  harness: Harness,
  tasks: readonly ScenarioTask[],
  activity: string,
  visit: (measured: MeasuredScenario) => void,
): Promise<void> {
  const { jobs = 1 } = harness.spec;
  const hasVariants = harness.runners.length > 1;
  let started = 0;
  if (jobs > 1 && hasVariants) await harness.stopServers();
  await runBatches(groupIntoBatches(tasks), jobs, async ({ runner, scenarios }) => {
    if (jobs === 1) await harness.stopServers(runner);
    for (const scenario of scenarios) {
      harness.project.context.progress.status(`${activity} ${++started}/${tasks.length} ${scenario.id}`);
      visit(await measureScenario({ runner, scenario }));
    }
    if (hasVariants) await runner.stopServer();
  });
}

interface ListedServer {
  runner: ScenarioRunner;
  variant: string | undefined;
  advertised: Advertised;
  /** The selected items, and the same as a second process listed them if that was needed. */
  items: AdvertisedItem[];
  second: AdvertisedItem[];
  later: LaterTools;
}

/** The server without a variant is listed last, because its scenarios run first and can then reuse its process. */
export async function listServers(harness: Harness): Promise<ListedServer[]> {
  const { config, context } = harness.project;
  const servers: ListedServer[] = [];
  for (const runner of harness.runners.toReversed()) {
    const { variant } = runner;
    context.progress.status(
      variant === undefined ? 'Starting the server' : `Starting the variant ${variant}`,
    );
    await harness.stopServers(runner);
    const listing = await runner.list();
    const items = splitListing(listing, config.cover).filter(({ name }) =>
      harness.selection.covers({ id: rowIdOf(name, variant) }),
    );
    const second = await listAgainIfScrubbed(runner, items);
    servers.unshift({
      runner,
      variant,
      advertised: listing.raw,
      items,
      second,
      later: new LaterTools(listing.raw.tools),
    });
  }
  return servers;
}

/** Counts what each server listed at its start, and then the tools that appeared later. */
export async function measureAdvertised(
  servers: readonly ListedServer[],
  visit: (row: Measurement, replies: Reply[]) => void,
): Promise<void> {
  for (const { runner, items, second, later } of servers) {
    const coversLater = runner.project.config.cover.includes('tools') && !runner.harness.spec.scenarios;
    const again = new Map(second.map((item) => [rowKeyOf({ kind: item.kind, id: item.name }), item]));
    for (const item of [...items, ...(coversLater ? later.items() : [])]) {
      const { row, replies } = await measureItem(
        runner,
        item,
        again.get(rowKeyOf({ kind: item.kind, id: item.name })),
      );
      visit(row, replies);
    }
  }
}

/** Builds and counts the fixtures while the server starts. Returns warnings about those that git ignores. */
async function prepareFixtures(harness: Harness): Promise<Warning[]> {
  // The server takes longest, so its process is spawned before the tokenizer loads.
  await setImmediate();
  await harness.count('');
  const paths: string[] = [];
  for (const name of new Set(harness.selection.scenarios.flatMap(({ fixtures }) => fixtures))) {
    const { files } = await harness.fixtures.get(name);
    const texts = files.flatMap(({ text }) => (text === undefined ? [] : withLf(text)));
    harness.fixtureTokens.set(name, await Promise.all(texts.map(harness.count)));
    for (const { path } of files) paths.push(path);
    // The server's handshake goes on meanwhile, so its messages must get a chance to be read.
    await setImmediate();
  }
  return ignoredFixtureWarnings(harness.project, paths);
}

function findSkipped(
  { mayWrite }: Spec,
  tasks: readonly (ListedServer & ScenarioTask)[],
): Map<string, string[]> {
  const skipped = new Map<string, string[]>();
  for (const { scenario, advertised } of mayWrite ? tasks : []) {
    if (mayWrite!.includes(scenario.id)) continue;
    const others = listCalledTools(scenario).filter(
      (name) => !advertised.tools.some((tool) => tool.name === name && isRead(tool)),
    );
    if (others.length > 0)
      skipped.set(scenario.id, [...new Set([...(skipped.get(scenario.id) ?? []), ...others])]);
  }
  return skipped;
}

function describeOffer({ variant, advertised, later }: ListedServer, scenarios: readonly Scenario[]): Offer {
  return {
    variant,
    server: advertised.server,
    tools: advertised.tools.map(({ name }) => name),
    laterTools: later.added().map(({ name }) => name),
    prompts: advertised.prompts.map(({ name }) => name),
    resources: advertised.resources.map(({ uri }) => String(uri)),
    resourceTemplates: advertised.resourceTemplates.map(({ uriTemplate }) => String(uriTemplate)),
    scenarios: scenarios.map(({ id }) => id),
    definitions: [...advertised.tools, ...later.added()],
  };
}
