import { isAdvertised, rowIdOf, rowKeyOf } from '../../model/row.js';
import type { Problem } from '../../report/common.js';
import { describeDifference, type Instability } from '../normalise/difference.js';
import type { Measurement, Observation } from './measurement.js';
import type { Observer } from './observer.js';
import type { ReplyStore } from './reply-store.js';
import { advertisedBy, listServers } from './rows.js';
import type { ScenarioTask } from './schedule.js';
import type { Selection } from './selection.js';

/** What the second run needs from the first. */
interface FirstRun {
  observer: Observer;
  selection: Selection;
  tasks: readonly ScenarioTask[];
  store: ReplyStore;
}

/**
 * How many times the scenarios are replayed in their original order. Once is not enough, since a random reply
 * can repeat by chance.
 */
const REPLAYS = 3;

/**
 * Measures the `suspects` again, in new processes and in reverse order. Returns, by row key, a copy of each one
 * that came out differently, with the problem added.
 */
export async function findUnstable(
  suspects: readonly Measurement[],
  run: FirstRun,
): Promise<Map<string, Measurement>> {
  const frozen = suspects.filter(({ figures, gate }) => figures && gate === 'exact');
  const unseen = new Map(frozen.map((measurement) => [rowKeyOf(measurement), measurement]));
  const differing = new Map<Measurement, Instability>();
  const faults = new Map<Measurement, Problem>();
  await measureAgain(frozen, run, ({ measurement: again, replies }) => {
    const first = unseen.get(rowKeyOf(again));
    unseen.delete(rowKeyOf(again));
    if (!first || first.digest === again.digest) return;
    const [problem] = again.problems;
    if (again.figures) {
      const earlier = { replies: run.store.load(first) ?? [], pins: first.pins };
      differing.set(first, describeDifference(earlier, { replies, pins: again.pins }, first.kind));
    } else if (problem!.code === 'expectation')
      differing.set(first, { detail: `second run: ${problem!.message}` });
    else faults.set(first, { ...problem!, message: `On a second run: ${problem!.message}` });
  });
  for (const vanished of unseen.values()) differing.set(vanished, { detail: 'second run: not advertised' });

  // Skip the replay for a reply whose words only changed order. A random order often repeats by chance, so a
  // replay would prove little, and sorting fixes the reply whatever the cause.
  const candidates = [...differing].flatMap(([row, { isReordered }]) => (isReordered ? [] : row));
  const causedByOrder = await reproducedInFirstOrder(candidates, run);
  const changed = [
    ...[...faults].map(([row, fault]) => ({ ...row, problems: [...row.problems, fault] })),
    ...[...differing].map(([row, instability]) =>
      asUnstable(row, { ...instability, byOrder: causedByOrder.has(row) }),
    ),
  ];
  return new Map(changed.map((row) => [rowKeyOf(row), row]));
}

async function measureAgain(
  rows: readonly Measurement[],
  { observer, selection, tasks }: FirstRun,
  visit: (observation: Observation) => void,
): Promise<void> {
  if (rows.length === 0) return;
  await observer.stopServers();
  const servers = rows.some(isAdvertised) ? await listServers(observer, selection) : [];
  const wanted = new Set(rows.flatMap((row) => (isAdvertised(row) ? (row.after ?? []) : row.id)));
  const again = tasks.filter((task) => wanted.has(idOf(task))).reverse();
  await observer.observeScenarios(again, 'Measuring again', (observation) => {
    servers.find(({ runner }) => runner === observation.runner)?.later.add(observation);
    visit(observation);
  });
  for (const server of servers)
    for (const observation of await advertisedBy(observer, server, server.later.items())) visit(observation);
}

/**
 * Replays the scenarios in their original order, and returns the rows that match the first run every time.
 * Those rows are not random: they depend on the scenarios that ran before them.
 */
async function reproducedInFirstOrder(
  rows: readonly Measurement[],
  { observer, tasks }: FirstRun,
): Promise<Set<Measurement>> {
  const shared = tasks.filter(({ scenario }) => !scenario.fresh);
  const withNeighbours = shared.filter((task, index) =>
    [shared[index - 1], shared[index + 1]].some((other) => other?.runner === task.runner),
  );
  const ids = new Set(withNeighbours.map(idOf));
  const left = new Map(
    rows.filter((row) => !isAdvertised(row) && ids.has(row.id)).map((row) => [row.id, row]),
  );
  for (let replay = 0; replay < REPLAYS && left.size > 0; replay++) {
    await observer.stopServers();
    const needed = withNeighbours.slice(0, withNeighbours.findLastIndex((task) => left.has(idOf(task))) + 1);
    await observer.observeScenarios(needed, 'Looking for the cause', ({ measurement: { id, digest } }) => {
      if (left.get(id)?.digest !== digest) left.delete(id);
    });
  }
  return new Set(left.values());
}

function idOf({ runner, scenario }: ScenarioTask): string {
  return rowIdOf(scenario.id, runner.variant);
}

function asUnstable(row: Measurement, instability: NonNullable<Measurement['instability']>): Measurement {
  const { kind, id } = row;
  const message = `two runs gave different bytes. ${remedyFor(row, instability)}`;
  const problem: Problem = { code: 'unstable', kind, id, message, detail: instability.detail };
  return { ...row, instability, problems: [...row.problems, problem] };
}

function remedyFor(
  row: Measurement,
  { byOrder, scrub, isReordered }: NonNullable<Measurement['instability']>,
): string {
  if (byOrder)
    return 'It depends on the scenarios that ran before it. Add `fresh: true` to this scenario, or to `server` if others depend on it too.';
  if (scrub)
    return `Add to ${isAdvertised(row) ? 'the top level of the config' : 'this scenario'}: scrub: [${scrub}]`;
  if (isReordered) return 'They hold the same words in another order. Make the server sort them.';
  if (isAdvertised(row)) return 'Make the server advertise the same text on every start.';
  return (
    'No scrub rule covers the difference. Make the reply repeatable (seed it; keep state under ${tmp}), ' +
    'or set `gate: ceiling` with a `limits.maxTokens`.'
  );
}
