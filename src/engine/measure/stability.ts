import type { Scenario } from '../../config/scenarios.js';
import { rowKeyOf } from '../../model/row.js';
import { describeDifference, type Instability } from '../normalise/difference.js';
import type { Measurement, Observation } from './measurement.js';
import type { Survey } from './survey.js';

/**
 * Measures the `suspects` again, in a new process and in reverse order, and adds an `unstable` problem to each
 * that comes out differently.
 */
export async function confirmStable(survey: Survey, suspects: readonly Measurement[]): Promise<void> {
  const frozen = suspects.filter(({ figures, gate }) => figures && gate === 'exact');
  const first = new Map(frozen.map((measurement) => [rowKeyOf(measurement), measurement]));
  if (first.size === 0) return;
  const differing = new Map<Measurement, Instability>();
  const compare = ({ measurement: again, replies }: Observation) => {
    const measurement = first.get(rowKeyOf(again));
    first.delete(rowKeyOf(again));
    if (!measurement || measurement.digest === again.digest) return;
    const [fault] = again.problems;
    if (fault?.code === 'server-fault')
      measurement.problems.push({ ...fault, message: `On a second run: ${fault.message}` });
    else if (!again.figures) differing.set(measurement, { detail: `second run: ${fault?.message}` });
    else {
      const earlier = { replies: survey.store.load(measurement) ?? [], pins: measurement.pins };
      differing.set(
        measurement,
        describeDifference(earlier, { replies, pins: again.pins }, measurement.kind),
      );
    }
  };

  await survey.bench.stopServer();
  if (frozen.some(({ kind }) => kind !== 'scenario')) {
    (await survey.observeAdvertised(await survey.bench.advertised())).forEach(compare);
  }
  const scenarios = survey.selection.scenarios.filter(({ id }) =>
    first.has(rowKeyOf({ kind: 'scenario', id })),
  );
  for await (const { observation } of survey.observe(scenarios.toReversed(), 'Measuring again'))
    compare(observation);
  for (const vanished of first.values()) differing.set(vanished, { detail: 'second run: not advertised' });

  const byOrder = await causedByOrder(survey, [...differing.keys()]);
  for (const [measurement, instability] of differing) {
    const { kind, id } = measurement;
    const message = `two runs gave different bytes. ${remedy(measurement, byOrder.has(measurement), instability)}`;
    measurement.problems.push({ code: 'unstable', kind, id, message, detail: instability.detail });
  }
}

/** A reply that the first order reproduces is not random: it depends on what ran before it. */
async function causedByOrder(survey: Survey, differing: readonly Measurement[]): Promise<Set<Measurement>> {
  const byId = new Map(differing.filter(({ kind }) => kind === 'scenario').map((m) => [m.id, m]));
  const shared: Scenario[] = survey.selection.scenarios.filter(({ fresh }) => !fresh);
  const replayed =
    shared.length > 1 ? shared.slice(0, shared.findLastIndex(({ id }) => byId.has(id)) + 1) : [];
  const reproduced = new Set<Measurement>();
  await survey.bench.stopServer();
  for await (const { observation } of survey.observe(replayed, 'Looking for the cause')) {
    const measurement = byId.get(observation.measurement.id);
    if (measurement?.digest === observation.measurement.digest) reproduced.add(measurement);
  }
  return reproduced;
}

function remedy({ kind }: Measurement, byOrder: boolean, { scrub, isReordered }: Instability): string {
  if (byOrder)
    return 'It depends on the scenarios that ran before it. Add `fresh: true` to this scenario, or to `server` if others depend on it too.';
  if (isReordered) return 'They hold the same words in another order. Make the server sort them.';
  if (scrub)
    return `Add to ${kind === 'scenario' ? 'this scenario' : 'the top level of the config'}: scrub: [${scrub}]`;
  if (kind !== 'scenario') return 'Make the server advertise the same text on every start.';
  return (
    'No scrub rule covers the difference. Make the reply repeatable (seed it; keep state under ${tmp}), ' +
    'or set `gate: ceiling` with a `limits.maxTokens`.'
  );
}
