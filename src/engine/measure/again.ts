import { indexRows } from '../../model/entry.js';
import type { Reply } from '../../model/reply.js';
import { isAdvertised, nameOf, rowIdOf, type RowKey, rowKeyOf } from '../../model/row.js';
import { type Problem, runWarning } from '../../report/common.js';
import { describeDifference, type Instability } from '../normalise/difference.js';
import type { Harness } from './harness.js';
import { listServers, measureAdvertised, measureScenarios } from './measure.js';
import type { MeasuredRun, Measurement } from './run.js';
import type { ScenarioTask } from './schedule.js';

/**
 * How many times the scenarios are replayed in their original order. Once is not enough, since a random reply
 * can repeat by chance.
 */
const REPLAYS = 3;

/**
 * Measures some of a run's rows again, in new processes and in reverse order. Returns the run with a problem
 * added to each row that came out differently.
 */
export async function measureAgain(
  harness: Harness,
  run: MeasuredRun,
  keys: Iterable<RowKey>,
): Promise<MeasuredRun> {
  const frozen = [...keys]
    .flatMap((key) => run.rows.get(rowKeyOf(key)) ?? [])
    .filter(({ figures, gate }) => figures && gate === 'exact');
  if (frozen.length === 0) return run;
  const tasks = listTasks(harness, run);
  const unseen = indexRows(frozen);
  const differing = new Map<Measurement, Instability>();
  const faults = new Map<Measurement, Problem>();
  const listings = await measureInReverse(harness, frozen, tasks, (again, replies) => {
    const first = unseen.get(rowKeyOf(again));
    unseen.delete(rowKeyOf(again));
    if (!first || first.digest === again.digest) return;
    const [problem] = again.problems;
    if (again.figures) {
      const earlier = { replies: run.replies.load(first)!, pins: first.pins };
      differing.set(first, describeDifference(earlier, { replies, pins: again.pins }, first.kind));
    } else if (problem!.code === 'expectation')
      differing.set(first, { detail: `second run: ${problem!.message}` });
    else faults.set(first, { ...problem!, message: `On a second run: ${problem!.message}` });
  });
  for (const vanished of unseen.values()) differing.set(vanished, { detail: 'second run: not advertised' });

  // Skip the replay for a reply whose words only changed order. A random order often repeats by chance, so a
  // replay would prove little, and sorting fixes the reply whatever the cause.
  const candidates = [...differing].flatMap(([row, { isReordered }]) => (isReordered ? [] : row));
  const causedByOrder = await reproducedInFirstOrder(harness, candidates, tasks);
  const changed = [
    ...[...faults].map(([row, fault]) => ({ ...row, problems: [...row.problems, fault] })),
    ...[...differing].map(([row, instability]) =>
      asUnstable(row, { ...instability, byOrder: causedByOrder.has(row) }),
    ),
  ];
  const rows = changed.length > 0 ? indexRows([...run.rows.values(), ...changed]) : run.rows;
  const isReordered = listings.some((names, index) => haveOtherOrder(names, run.offers[index]!.tools));
  return { ...run, rows, warnings: [...run.warnings, ...(isReordered ? [UNSTABLE_ORDER] : [])] };
}

const UNSTABLE_ORDER = runWarning(
  'unstable-order',
  'The server lists its tools in another order at each start, which defeats the prompt cache of a client. Sort them.',
);

function haveOtherOrder(a: readonly string[], b: readonly string[]): boolean {
  return a.join() !== b.join() && a.toSorted().join() === b.toSorted().join();
}

/** The scenarios that a run measured, in its order. */
export function listTasks({ runners }: Harness, { rows, selection }: MeasuredRun): ScenarioTask[] {
  const scenarios = new Map(selection.all.map((scenario) => [scenario.id, scenario]));
  return [...rows.values()]
    .filter((row) => !isAdvertised(row))
    .map((row) => ({
      runner: runners.find(({ variant }) => variant === row.variant)!,
      scenario: scenarios.get(nameOf(row))!,
    }));
}

/** Returns the names of each server's tools, if they were listed again. */
async function measureInReverse(
  harness: Harness,
  rows: readonly Measurement[],
  tasks: readonly ScenarioTask[],
  visit: (row: Measurement, replies: Reply[]) => void,
): Promise<string[][]> {
  await harness.stopServers();
  const servers = rows.some(isAdvertised) ? await listServers(harness) : [];
  const wanted = new Set(rows.flatMap((row) => (isAdvertised(row) ? (row.after ?? []) : row.id)));
  const again = tasks.filter((task) => wanted.has(nameRow(task))).reverse();
  await measureScenarios(harness, again, 'Measuring again', ({ runner, row, replies, laterTools }) => {
    servers.find((server) => server.runner === runner)?.later.add(row.id, laterTools);
    visit(row, replies);
  });
  await measureAdvertised(servers, visit);
  return servers.map(({ advertised }) => advertised.tools.map(({ name }) => name));
}

/**
 * Replays the scenarios in their original order, and returns the rows that match the first run every time.
 * Those rows are not random: they depend on the scenarios that ran before them.
 */
async function reproducedInFirstOrder(
  harness: Harness,
  rows: readonly Measurement[],
  tasks: readonly ScenarioTask[],
): Promise<Set<Measurement>> {
  const shared = tasks.filter(({ scenario }) => !scenario.fresh);
  const withNeighbours = shared.filter((task, index) =>
    [shared[index - 1], shared[index + 1]].some((other) => other?.runner === task.runner),
  );
  const ids = new Set(withNeighbours.map(nameRow));
  const left = new Map(
    rows.filter((row) => !isAdvertised(row) && ids.has(row.id)).map((row) => [row.id, row]),
  );
  for (let replay = 0; replay < REPLAYS && left.size > 0; replay++) {
    await harness.stopServers();
    const needed = withNeighbours.slice(
      0,
      withNeighbours.findLastIndex((task) => left.has(nameRow(task))) + 1,
    );
    await measureScenarios(harness, needed, 'Looking for the cause', ({ row: { id, digest } }) => {
      if (left.get(id)?.digest !== digest) left.delete(id);
    });
  }
  return new Set(left.values());
}

function nameRow({ runner, scenario }: ScenarioTask): string {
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
