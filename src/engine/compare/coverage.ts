import { listMeasuredSteps, namesIn, type Scenario } from '../../config/scenarios.js';
import type { Config } from '../../config/schema.js';
import type { Target } from '../../model/definition.js';
import { kindOf, RESOURCES_ID, ROW_KIND_NAMES, rowIdOf, type RowKey } from '../../model/row.js';
import { type Problem, rowProblem } from '../../report/common.js';
import { idMatcher } from '../../support/id-matcher.js';
import { shellWord, suggestion } from '../../support/text.js';
import { findLoading } from '../clients/definitions.js';
import type { Offer } from '../measure/run.js';
import type { Selection } from '../measure/spec.js';

interface Coverage {
  offers: Offer[];
  selection: Pick<Selection, 'all'>;
  config: Pick<Config, 'cover' | 'waive'>;
}

/**
 * The kinds of row that each need their own scenario: tools and prompts. `list` is the key of their names in
 * an `Offer`. Resources are handled by `uncoveredResources`.
 */
const NAMED_TARGETS = ROW_KIND_NAMES.flatMap((kind) => {
  const { target } = kindOf({ kind });
  return target ? { kind, target, list: `${target}s` as const } : [];
});

/**
 * Reports tools, prompts and resources that no scenario measures on any variant, and names in the config that
 * no server offers. `unseenTools` appear only during scenarios that this run skipped; waivers may name them.
 */
export function coverageProblems(coverage: Coverage, unseenTools: readonly string[] = []): Problem[] {
  return [
    ...uncoveredTargets(coverage),
    ...uncoveredResources(coverage),
    ...findUnknownTargets(coverage),
    ...unusedWaivers(coverage, unseenTools),
  ];
}

/** Returns a function that is true for a tool or prompt that is waived and that no scenario measures. */
export function waiverTest({ config, selection }: Coverage): (row: RowKey['kind'], name: string) => boolean {
  const isWaived = waiverMatcher(config);
  const measured = new Map<string, Set<string>>(
    NAMED_TARGETS.map(({ target, kind }) => [kind, measuredNames(selection.all, target)]),
  );
  return (kind, name) => measured.get(kind)?.has(name) === false && isWaived(name);
}

function uncoveredTargets({ offers: listed, selection, config }: Coverage): Problem[] {
  const offers = listed.map(withLaterTools);
  const isWaived = waiverMatcher(config);
  return NAMED_TARGETS.filter(({ list }) => config.cover.includes(list)).flatMap(({ target, list, kind }) => {
    const measured = measuredNames(selection.all, target);
    const called = new Set(selection.all.flatMap(({ steps }) => namesIn(steps, target)));
    const run = measuredNames(scenariosRun({ offers, selection }), target);
    const offered = offers.flatMap((offer) => {
      const forApps = new Set(
        offer.definitions.flatMap((tool) =>
          target === 'tool' && findLoading(tool) === 'never' ? tool.name : [],
        ),
      );
      return offer[list].filter((name) => !forApps.has(name)).map((name) => [name, offer.variant] as const);
    });
    const firstVariants = new Map(offered.toReversed());
    return [...new Set(offered.map(([name]) => name))]
      .filter((name) => !run.has(name) && !isWaived(name))
      .map((name) => {
        const cause = measured.has(name)
          ? `no variant that has this ${target} runs its scenario`
          : called.has(name)
            ? `only steps with \`measure: false\` call this ${target}`
            : `no scenario measures this ${target}`;
        const row = { kind, id: rowIdOf(name, firstVariants.get(name)) };
        const command = target === 'tool' ? ` with \`lumen-bench add ${shellWord(name)} '{…}'\`` : '';
        return rowProblem(
          row,
          'uncovered-tool',
          `${cause}. Add one${command}, or list it under \`waive\` with a reason.`,
        );
      });
  });
}

/** A server may list thousands of resources, so they are one row, and one scenario covers it. */
function uncoveredResources({ offers, selection, config }: Coverage): Problem[] {
  const offer = offers.find((candidate) => listUris(candidate).length > 0);
  if (!offer || !config.cover.includes('resources') || measuredNames(selection.all, 'resource').size > 0)
    return [];
  if ([RESOURCES_ID, ...offers.flatMap(listUris)].some(waiverMatcher(config))) return [];
  const message = `no scenario reads a resource. Add one, or list \`${RESOURCES_ID}\` under \`waive\` with a reason.`;
  return [
    rowProblem({ kind: 'resources', id: rowIdOf(RESOURCES_ID, offer.variant) }, 'uncovered-tool', message),
  ];
}

export function findUnknownTargets({ offers, selection, config }: Coverage): Problem[] {
  const byId = new Map(selection.all.map((scenario) => [scenario.id, scenario]));
  return NAMED_TARGETS.filter(({ target, list }) => target === 'tool' || config.cover.includes(list)).flatMap(
    ({ target, list }) =>
      offers.map(withLaterTools).flatMap(({ variant, scenarios, [list]: names }) => {
        const known = new Set(names);
        const server = variant === undefined ? 'the server' : `the variant ${variant}`;
        return scenarios.flatMap((id) =>
          namesIn(byId.get(id)!.unlisted ? [] : byId.get(id)!.steps, target)
            .filter((name) => !known.has(name))
            .map((name) => {
              const message = `it calls "${name}", which ${server} does not advertise. ${suggestion(name, names)}`;
              return rowProblem({ kind: 'scenario', id: rowIdOf(id, variant) }, 'unknown-tool', message);
            }),
        );
      }),
  );
}

/** Finds the waivers that match nothing. Such a waiver would silently excuse a tool that is added later. */
function unusedWaivers({ offers, config }: Coverage, unseenTools: readonly string[]): Problem[] {
  const offered = offers.flatMap((offer) => [
    ...offer.tools,
    ...offer.laterTools,
    ...offer.prompts,
    ...listUris(offer),
  ]);
  const names = new Set([...offered, ...unseenTools]);
  if (config.cover.includes('resources')) names.add(RESOURCES_ID);
  return [...config.waive.keys()]
    .filter((waiver) => !names.has(waiver) && !(waiver && [...names].some(idMatcher([waiver]))))
    .map((id) => {
      const message = `\`waive\` names "${id}", which the server does not advertise. ${suggestion(id, [...names])}`;
      return rowProblem({ kind: 'definition', id }, 'unknown-tool', message);
    });
}

function withLaterTools(offer: Offer): Offer {
  return { ...offer, tools: [...offer.tools, ...offer.laterTools] };
}

function listUris({ resources, resourceTemplates }: Offer): string[] {
  return [...resources, ...resourceTemplates];
}

function waiverMatcher({ waive }: Coverage['config']): (name: string) => boolean {
  const globs = [...waive.keys()].filter(Boolean);
  return globs.length > 0 ? idMatcher(globs) : () => false;
}

function scenariosRun({ offers, selection }: Pick<Coverage, 'offers' | 'selection'>): Scenario[] {
  const ids = new Set(offers.flatMap(({ scenarios }) => scenarios));
  return selection.all.filter(({ id }) => ids.has(id));
}

function measuredNames(scenarios: readonly Scenario[], target: Target['kind']): Set<string> {
  return new Set(scenarios.flatMap((scenario) => namesIn(listMeasuredSteps(scenario), target)));
}
