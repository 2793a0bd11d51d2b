import { type Project, requireEnv } from '../../config/project.js';
import { resolveScenario, type Scenario } from '../../config/scenarios.js';
import type { RowKey } from '../../model/row.js';
import { InputError } from '../../support/errors.js';
import { idMatcher } from '../../support/id-matcher.js';
import { type Shard, shardName } from '../../support/shard.js';
import { byCodeUnit, suggestion } from '../../support/text.js';

export interface SelectionOptions {
  only?: readonly string[];
  shard?: Shard;
}

/** The part of the gate that one run measures and answers for. */
export interface Selection {
  all: Scenario[];
  scenarios: Scenario[];
  /** Whether this run answers for a row that is no scenario of the config: a definition, or an entry left over. */
  covers(row: Pick<RowKey, 'id'>): boolean;
  isWhole: boolean;
}

export async function select(project: Project, { only, shard }: SelectionOptions): Promise<Selection> {
  const { config } = project;
  const all = [...config.scenarios].map(([id, written]) =>
    resolveScenario(['scenarios', id], written, config),
  );
  const matches = await idMatcher(only);
  const ids = all
    .map(({ id }) => id)
    .filter(matches)
    .sort(byCodeUnit);
  const chosen = new Set(ids.filter((_, position) => !shard || position % shard.of === shard.index - 1));
  const scenarios = all.filter(({ id }) => chosen.has(id));
  requireEnv(
    project,
    scenarios.map(({ id }) => [config.scenarios.get(id), ['scenarios', id]]),
  );
  return {
    all,
    scenarios,
    // Every shard reads the whole config, so the first alone can judge coverage and stale entries for all.
    covers: ({ id }) => (shard?.index ?? 1) === 1 && matches(id),
    isWhole: !only?.length && !shard,
  };
}

export function nothingSelected(project: Project, { only, shard }: SelectionOptions): InputError {
  const ids = [...project.config.scenarios.keys()];
  const cause =
    ids.length === 0
      ? `${project.source.name} has no scenarios. Add one, or run \`lumen-bench init\` to draft them.`
      : shard && shard.index > 1
        ? `shard ${shardName(shard)} is empty. Use fewer shards.`
        : `--only ${only?.join(', ')} matches no scenario. ${suggestion(only?.[0] ?? '', ids)}`;
  return new InputError(`Nothing to measure: ${cause}`);
}
