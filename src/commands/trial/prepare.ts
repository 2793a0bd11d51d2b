import { type Project, requireEnv, requireSection } from '../../config/project.js';
import { type Arm, ARMS, type TrialConfig } from '../../config/sections/trial.js';
import { FixtureCatalogue } from '../../engine/fixtures/catalogue.js';
import { type SelectionOptions } from '../../engine/measure/spec.js';
import type { Slot, TrialPlan } from '../../report/trial.js';
import { cellId } from '../../report/trial-helpers.js';
import { InputError } from '../../support/errors.js';
import { idMatcher } from '../../support/id-matcher.js';
import type { KeyPath } from '../../support/json.js';
import { shardName } from '../../support/shard.js';
import { plural, suggestion } from '../../support/text.js';
import { scheduleRuns } from './schedule.js';
import { digest, envValuesIn, hashInputs, loadTask, type Task } from './tasks.js';

/** A trial whose config and files have been read and checked. No agent has been started yet. */
export interface PreparedTrial {
  project: Project;
  config: TrialConfig;
  plan: TrialPlan;
  tasks: Map<string, Task>;
  /**
   * The runs that this shard must make, in order. A slot names one run by its task, model, repeat and arm.
   */
  slots: Slot[];
  /** Hashes everything that a run depends on. The hash is the name of the saved run. */
  hashOf(slot: Slot): string;
}

export async function prepareTrial(project: Project, options: SelectionOptions): Promise<PreparedTrial> {
  const config = requireSection(project, 'trial');
  const { label, agent, arms, repeat, seed, limits } = config;
  const cells = selectCells(config, options.only);
  const catalogue = new FixtureCatalogue(project, true);
  const tasks = new Map<string, Task>();
  for (const id of new Set(cells.map(({ task }) => task)))
    tasks.set(id, await loadTask(project, config, id, catalogue));
  const armHashes = await hashArms(project, config);

  const commandOf = (arm: Arm) => [...agent.command, ...arms[arm].args];
  const plan: TrialPlan = {
    label: label ?? null,
    agentFormat: agent.format,
    commands: { control: commandOf('control'), treatment: commandOf('treatment') },
    cells,
    passesModel: passesModel(config),
    ...(arms.treatment.uses && { uses: arms.treatment.uses }),
    repeat,
    seed,
    minReductionPercent: limits.minReductionPercent ?? null,
    maxDollars: limits.maxDollars ?? null,
    inputHash: digest([armHashes, [...tasks.values()].map(({ hash }) => hash)]),
  };
  const slots = scheduleRuns(plan, options.shard);
  if (slots.length === 0) {
    const pairs = plural(cells.length * repeat, 'pair');
    throw new InputError(
      `Nothing to measure: shard ${shardName(options.shard)} of ${pairs} is empty. Use fewer shards.`,
    );
  }
  const hashOf = (slot: Slot) =>
    digest([slot.task, slot.model, slot.repeat, slot.arm, armHashes[slot.arm], tasks.get(slot.task)!.hash]);
  return { project, config, plan, tasks, slots, hashOf };
}

export function requireTrialEnv({ project, config, tasks }: PreparedTrial): void {
  requireEnv(project, [
    [config.agent, ['trial', 'agent']],
    [config.arms, ['trial', 'arms']],
    ...[...tasks.keys()].map((id): [unknown, KeyPath] => [config.tasks.get(id), ['trial', 'tasks', id]]),
  ]);
}

function passesModel({ agent, arms }: TrialConfig): boolean {
  return ARMS.every((arm) =>
    /(?<!\$)\$\{model\}/.test(JSON.stringify([agent.command, agent.env, arms[arm]])),
  );
}

function selectCells({ tasks, models }: TrialConfig, only: readonly string[] | undefined) {
  const all = [...tasks].flatMap(([task, { verify }]) =>
    (models.length > 0 ? models : [null]).map((model) => ({ task, model, verified: verify !== undefined })),
  );
  const matches = idMatcher(only);
  const cells = all.filter((cell) => matches(cell.task) || matches(cellId(cell)));
  if (cells.length > 0) return cells;
  const hint = suggestion(only?.[0] ?? '', [...new Set([...tasks.keys(), ...all.map(cellId)])]);
  throw new InputError(`Nothing to measure: --only ${only?.join(', ')} matches no task. ${hint}`);
}

async function hashArms(project: Project, { agent, arms }: TrialConfig): Promise<Record<Arm, string>> {
  // Prices are not hashed, because they are applied afterwards to the saved token counts.
  const { prices, inputs, ...agentSettings } = agent;
  const shared = [agentSettings, await hashInputs(project, inputs, ['trial', 'agent', 'inputs'])];
  const hashOf = async (arm: Arm) => {
    const files = await hashInputs(project, arms[arm].inputs, ['trial', 'arms', arm, 'inputs']);
    // `uses` does not affect what the agent does, so it is not hashed, and editing it keeps the saved runs.
    const armSettings = { ...arms[arm], uses: undefined };
    return digest([shared, armSettings, files, envValuesIn([agentSettings, armSettings], project)]);
  };
  return { control: await hashOf('control'), treatment: await hashOf('treatment') };
}
