import { type Project, requireEnv } from '../../config/project.js';
import { resolveScenario, type Scenario } from '../../config/scenarios.js';
import { rowIdOf, type RowKey } from '../../model/row.js';
import { runWarning, type Warning } from '../../report/common.js';
import { InputError } from '../../support/errors.js';
import { idMatcher } from '../../support/id-matcher.js';
import { type Shard, shardName } from '../../support/shard.js';
import { byCodeUnit, suggestion } from '../../support/text.js';

export interface SelectionOptions {
  only?: readonly string[];
  shard?: Shard;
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

export function select(project: Project, { only, shard }: SelectionOptions): Selection {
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

export function nothingSelected(project: Project, { only }: SelectionOptions): InputError {
  const cause = only?.length
    ? `--only ${only.join(', ')} matches no scenario. ${suggestion(only[0]!, [...project.config.scenarios.keys()])}`
    : `${project.source.name} has no scenarios, and the server advertises nothing. Check how it is started.`;
  return new InputError(`Nothing to measure: ${cause}`);
}

/** Warns about each glob in `--only` or in a variant's `scenarios` that matches nothing. */
export function unusedGlobWarnings(
  { config }: Project,
  { only = [] }: SelectionOptions,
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
