import { type Project, requireEnv } from '../../config/project.js';
import { resolveScenario, type Scenario } from '../../config/scenarios.js';
import { rowIdOf, type RowKey } from '../../model/row.js';
import { runWarning, type Warning } from '../../report/common.js';
import { InputError } from '../../support/errors.js';
import { idMatcher } from '../../support/id-matcher.js';
import { type Shard, shardName } from '../../support/shard.js';
import { byCodeUnit, suggestion } from '../../support/text.js';
import type { Upstream } from '../upstream/upstream.js';

export interface SelectionOptions {
  only?: readonly string[];
  shard?: Shard;
}

/** What to start, and what to call. */
export interface Spec extends SelectionOptions {
  /** It needs no file: `projectFrom` makes one from any value. */
  project: Project;
  /** Gives the fixtures, answers, services and tokenizer, if `project` is another version in another folder. */
  inputs?: Project;
  /** Runs these in place of the config's scenarios, and gives no row to what the server advertises. */
  scenarios?: Scenario[];
  /**
   * For calls that are real, and not replayed. Only the scenarios with these ids may call a tool that is not known
   * to be a read; any other such scenario is skipped. After a problem at start-up, nothing is called.
   */
  mayWrite?: readonly string[];
  /** How many server processes may run at once. */
  jobs?: number;
  keepFixtures?: boolean;
  /** Starts the server as the user would, with their environment and home, and writes nothing in the project. */
  isLive?: boolean;
  /** Also looks for what makes a reply unfit to be blessed, such as today's date. */
  vets?: boolean;
  /** Replaces the default upstream, which replays recordings. */
  upstream?: Upstream;
  /** Lets git find the project's repository, for a run on the project's own files. */
  showsRepository?: boolean;
}

/** The rows that this run measures and judges, after `--only` and sharding. */
export interface Selection {
  all: Scenario[];
  /** The scenarios selected for at least one server, with or without a variant. */
  scenarios: Scenario[];
  /** Whether the scenario is selected for this variant. It does not check that the variant can run it. */
  includes(scenarioId: string, variant: string | undefined): boolean;
  /** Whether this run judges a row that has no scenario in the config: a definition, or a stale entry. */
  covers(row: Pick<RowKey, 'id'>): boolean;
  isWhole: boolean;
}

export function select({ project, only, shard, scenarios: given }: Spec): Selection {
  if (given)
    return { all: given, scenarios: given, includes: () => true, covers: () => false, isWhole: false };
  const { config } = project;
  const all = [...config.scenarios].map(([id, written]) =>
    resolveScenario(['scenarios', id], written, config),
  );
  const matches = idMatcher(only);
  const variants = [undefined, ...config.variants.keys()];
  const ids = all
    .map(({ id }) => id)
    .filter((id) => variants.some((variant) => matches(rowIdOf(id, variant))))
    .sort(byCodeUnit);
  const chosen = new Set(ids.filter((_, position) => !shard || position % shard.of === shard.index - 1));
  const scenarios = all.filter(({ id }) => chosen.has(id));
  if (scenarios.length === 0 && shard && shard.index > 1)
    throw new InputError(`Nothing to measure: shard ${shardName(shard)} is empty. Use fewer shards.`);
  requireEnv(
    project,
    scenarios.map(({ id, path }) => [config.scenarios.get(id), path]),
  );
  return {
    all,
    scenarios,
    includes: (id, variant) => chosen.has(id) && matches(rowIdOf(id, variant)),
    // Only the first shard judges rows without a scenario. It can do so alone, as it reads the whole config.
    covers: ({ id }) => (shard?.index ?? 1) === 1 && matches(id),
    isWhole: !only?.length && !shard,
  };
}

export function nothingSelected({ project, only }: Spec): InputError {
  const cause = only?.length
    ? `--only ${only.join(', ')} matches no scenario. ${suggestion(only[0]!, [...project.config.scenarios.keys()])}`
    : 'there are no scenarios, and the server advertises nothing. Check how it is started.';
  return new InputError(`Nothing to measure: ${cause}`);
}

/** Warns about each glob in `--only` or in a variant's `scenarios` that matches nothing. */
export function unusedGlobWarnings(
  { project: { config }, only = [] }: Spec,
  rows: readonly RowKey[],
): Warning[] {
  const ids = [...config.scenarios.keys()];
  const variantIds = [...config.variants.keys()].flatMap((variant) => ids.map((id) => rowIdOf(id, variant)));
  const unused = (place: string, globs: readonly string[], among: readonly string[]) =>
    globs
      .filter((glob) => !among.some(idMatcher([glob])))
      .map((glob) =>
        runWarning('idle-glob', `${place} ${glob} matches no scenario. ${suggestion(glob, ids)}`),
      );
  return [
    ...unused('--only', only, [...ids, ...variantIds, ...rows.map(({ id }) => id)]),
    ...[...config.variants].flatMap(([name, { scenarios = [] }]) =>
      unused(`variants.${name}.scenarios:`, scenarios, ids),
    ),
  ];
}
