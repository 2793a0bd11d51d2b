import { runWarning, type Warning } from '../../report/common.js';
import { InputError } from '../../support/errors.js';
import { idMatcher } from '../../support/id-matcher.js';
import { suggestion } from '../../support/text.js';
import type { WorkingConfig } from './config/working.js';
import { fromScenario } from './draft/draft.js';
import { type Item, itemsOf, toolItem } from './draft/items.js';
import { type Decision, Planner } from './draft/plan.js';
import { surroundingsOf } from './draft/surroundings.js';
import type { ServerListing } from './server/listing.js';

export interface Decisions {
  items: Item[];
  /**
   * There is a decision for each item that is not covered yet, and for each draft that is now tried or
   * switched on.
   */
  decisions: Decision[];
  /** The ids of the unedited scenarios that `--try` replaces. */
  replaced: string[];
  wasTried: boolean;
  /** Whether the server has an API, whose answers the user is expected to record. */
  willRecord: boolean;
  /** The hosts that the kept drafts contact but do not need, such as telemetry hosts. */
  incidentalHosts: string[];
  warnings: Warning[];
}

/**
 * Decides what the config gets for each tool, prompt and resource. It calls them only if `--try` is given and
 * `canCall` is true.
 */
export async function decide(
  config: WorkingConfig,
  { advertised, hosts }: ServerListing,
  options: { draft?: string[]; try?: boolean },
  canCall: boolean,
): Promise<Decisions> {
  const items = itemsOf(advertised, config.project.config.cover);
  const isNamed = namedBy(options.draft ?? [], items, config);
  const surroundings = surroundingsOf(config.project, advertised, hosts);
  const isTried = options.try === true && canCall;
  // `--draft` overrides the safety rules only for a tool that has no waiver. So `--draft '*'` skips a harmful
  // tool that an earlier `init` waived.
  const isForced = (item: Item) => isNamed(item) && mayForce(item, options) && !config.isWaived(item);
  const planner = new Planner(items, surroundings, (sample) => config.sampleNames.get(sample)!, isForced);
  const untried = items.map((item) => planner.decide(item));
  const needsDecision = ({ item }: Decision) =>
    !config.hasScenario(item) &&
    (!config.isWaived(item) || (config.savedDraftOf(item) !== undefined && (isTried || isNamed(item))));
  const withSavedDraft = (decision: Decision): Decision => {
    const [, written] = config.savedDraftOf(decision.item) ?? [];
    return written ? { ...decision, draft: fromScenario(written), written } : decision;
  };

  if (!isTried) {
    const { upstream, scenarios, waive } = config.project.config;
    // If `refuse` lacks "*", assume that the server has an API: `init` removes "*" when it finds an API.
    const hasApi = upstream !== undefined && !upstream.refuse.includes('*');
    const switchedOn = (decision: Decision) => ({
      ...decision,
      reason: undefined,
      needsRecording: decision.needsRecording || hasApi,
    });
    const decisions = untried.filter(needsDecision).map((decision) =>
      // A saved draft whose waiver was deleted is meant to be switched on too.
      config.savedDraftOf(decision.item) ? switchedOn(withSavedDraft(decision)) : decision,
    );
    const active = decisions.filter(({ reason }) => reason === undefined);
    // Keep "*" in `refuse` if possible, since an untried scenario could send telemetry to any host.
    // `willRecord` removes it, so it is set in only two cases: an active draft needs a recording, or a new
    // config has no active draft and its server seems to have an API.
    const isNewAndOff = scenarios.size + waive.size + active.length === 0;
    const willRecord =
      (isNewAndOff ? decisions : active).some(({ needsRecording }) => needsRecording) ||
      (isNewAndOff && surroundings.hasCredential);
    return { items, decisions, replaced: [], wasTried: false, willRecord, incidentalHosts: [], warnings: [] };
  }

  const replaced = untried.flatMap((decision) => config.untouchedScenarioOf(decision) ?? []);
  const open = untried
    .filter((decision) => needsDecision(decision) || replaced.includes(decision.item.id))
    .map(({ item }) => item);
  const { tryDrafts } = await import('./try/try.js');
  const tried = await tryDrafts(config, planner, open);
  const later = tried.offeredTools
    .map((name) => toolItem({ name }))
    .filter(
      (item) =>
        !advertised.tools.some(({ name }) => name === item.id) &&
        !config.hasScenario(item) &&
        !config.isWaived(item),
    );
  const decisions = [
    // A draft that stays off keeps the user's edits.
    ...tried.decisions.map((decision) =>
      decision.draft && decision.reason ? withSavedDraft(decision) : decision,
    ),
    ...later.map((item) => ({ item, reason: 'appears only after another call' })),
  ];
  const { ownData, hasCredential } = surroundings;
  const message = `The drafts read from ${ownData}. A runner may not have that, and \`bless\` commits the replies as snapshots. Read them first.`;
  const readsOwnData =
    ownData !== undefined &&
    config.project.config.services.size === 0 &&
    decisions.some(({ reason }) => reason === undefined);
  return {
    items: [...items, ...later],
    decisions,
    replaced,
    wasTried: true,
    willRecord: hasCredential || tried.usesApi,
    incidentalHosts: tried.incidentalHosts,
    warnings: [...tried.warnings, ...(readsOwnData ? [runWarning('own-data', message)] : [])],
  };
}

/**
 * Whether `--draft` may override the safety rules for this item. With `--try` it must give the exact name
 * rather than a glob, because the draft is called before the user has seen it.
 */
export function mayForce({ id, target }: Item, options: { draft?: string[]; try?: boolean }): boolean {
  return !options.try || [id, target.name].some((name) => options.draft?.includes(name));
}

/**
 * Returns a test of whether `--draft` names an item. Throws if a glob matches nothing that can be drafted.
 */
function namedBy(
  globs: readonly string[],
  items: readonly Item[],
  config: WorkingConfig,
): (item: Item) => boolean {
  const matches = (glob: string, { id, target }: Item) =>
    glob !== '' && [id, target.name].some(idMatcher([glob]));
  for (const glob of globs) {
    const matching = items.filter((item) => matches(glob, item));
    if (matching.length === 0)
      throw new InputError(
        `--draft ${glob} matches no tool. ${suggestion(
          glob,
          items.map(({ id }) => id),
        )}`,
      );
    if (matching.every((item) => config.isWaived(item) && !config.savedDraftOf(item)))
      throw new InputError(
        `--draft ${glob}: the config waives it, and has no draft for it. Delete the waiver first.`,
      );
  }
  return (item) => globs.some((glob) => matches(glob, item));
}
