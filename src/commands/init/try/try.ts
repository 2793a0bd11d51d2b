import { readdirSync } from 'node:fs';
import { withHarness } from '../../../engine/measure/harness.js';
import { runWarning, type Warning } from '../../../report/common.js';
import { STATE_FOLDER } from '../../../support/files.js';
import { resolveCommit } from '../../../support/git.js';
import type { JsonObject } from '../../../support/json.js';
import type { WorkingConfig } from '../config/working.js';
import { type Draft, toScenario } from '../draft/draft.js';
import type { Item } from '../draft/items.js';
import type { Candidate, Decision, Planner } from '../draft/plan.js';
import { WRITES_TO_API } from '../draft/safety.js';
import type { Success } from './attempts.js';
import { confirm } from './confirm.js';
import { Explorer, type Failure } from './explorer.js';
import { clockRulesFor, excerptOf, expectFor, textOf } from './reply.js';

export interface TryResult {
  decisions: Decision[];
  usesApi: boolean;
  incidentalHosts: string[];
  /** Every tool that the server offered, including those that a kept call makes appear. */
  offeredTools: string[];
  warnings: Warning[];
}

/** The time limit for each call. A slower scenario would hold up every pull request. */
const TIMEOUT_SECONDS = 20;

/** Calls the drafts of the `open` items, which still need a decision, and decides each by its reply. */
export async function tryDrafts(
  config: WorkingConfig,
  planner: Planner,
  open: readonly Item[],
): Promise<TryResult> {
  const projectWith = (drafts: ReadonlyMap<string, Draft>, server?: JsonObject) =>
    config.withOnly(Object.fromEntries([...drafts].map(([id, draft]) => [id, toScenario(draft)])), server);
  // Tools that already have a scenario are called too, since they can supply an id. A waived tool is called
  // only if it is in `open`.
  const candidates = planner.candidates.filter(({ item }) => open.includes(item) || !config.isWaived(item));
  const firstDrafts = new Map(
    candidates.map((candidate, index) => [`draft-${index}`, planner.draft(candidate)]),
  );
  const project = projectWith(firstDrafts, {
    timeout: Math.min(config.project.config.server!.timeout, TIMEOUT_SECONDS),
  });
  const entriesBefore = readdirSync(project.folder);

  const explorer = await withHarness({ project, scenarios: [] }, async ({ runners: [runner] }) => {
    const edited = ({ item }: Candidate) => config.editedDraftOf(item, planner.decide(item).draft);
    const created = new Explorer(runner, planner, edited);
    await created.explore(candidates);
    return created;
  });

  const commit = await resolveCommit(project.folder, 'HEAD');
  const answered = [...explorer.successes.values()].filter(({ candidate }) => open.includes(candidate.item));
  const repeatable = answered.filter((success) => !describesProject(success, entriesBefore, commit));
  const ids = new Map(repeatable.map((success, index) => [success, `draft-${index}`]));
  const { kept, results, dropped, tools } = await confirm(
    new Map(repeatable.map((success) => [ids.get(success)!, withClockRules(success)])),
    projectWith,
  );

  const decisions = open.map((item): Decision => {
    const untried = planner.decide(item);
    const candidate = candidates.find((other) => other.item === item);
    if (!candidate) return untried;
    const success = explorer.successes.get(candidate);
    if (!success)
      return afterFailure({ ...untried, needsRecording: false }, explorer.failures.get(candidate));
    const id = ids.get(success);
    if (id === undefined)
      return {
        item,
        draft: success.draft,
        reason: 'describes the project itself, which changes with each commit',
      };
    const draft = kept.get(id);
    if (!draft) return { item, draft: success.draft, reason: dropped.get(id) };
    const result = results.get(id)!;
    const expect = draft.expect ?? expectFor(result, JSON.stringify([draft.steps, draft.scrub]));
    return { item, draft: { ...draft, expect }, changesState: success.writes, reply: excerptOf(result) };
  });
  const left = readdirSync(project.folder).filter(
    (name) => name !== STATE_FOLDER && !entriesBefore.includes(name),
  );
  return {
    decisions,
    usesApi: explorer.usesApi,
    incidentalHosts: [...explorer.incidentalHosts],
    offeredTools: tools,
    warnings: warningsOf(explorer.toolWithLastingState, left),
  };
}

function withClockRules({ draft, result }: Success): Draft {
  return { ...draft, scrub: [...draft.scrub, ...clockRulesFor(result, Date.now())] };
}

/**
 * Whether a reply describes the project itself: it contains the current commit's hash, or it lists the
 * project's files although the draft has no fixture.
 */
function describesProject(
  { draft, result }: Success,
  entries: readonly string[],
  commit: string | undefined,
): boolean {
  const text = textOf(result);
  if (commit && text.includes(commit.slice(0, 7))) return true;
  const listed = entries.filter((name) => /.\../.test(name) && text.includes(name));
  return (
    draft.fixture.length === 0 &&
    listed.length > 1 &&
    listed.length >= entries.filter((name) => /.\../.test(name)).length
  );
}

function afterFailure(untried: Decision, failure: Failure | undefined): Decision {
  const { item } = untried;
  switch (failure?.cause) {
    case 'failed':
    case 'fault':
      return { ...untried, reason: `failed when tried: ${failure.message}` };
    case 'empty':
      return { ...untried, reason: `found nothing when tried: ${failure.message}` };
    case 'api':
      return { ...untried, reason: `needs a recording of ${failure.hosts.join(', ')}`, needsRecording: true };
    case 'writes-to-api':
      return { item, reason: WRITES_TO_API };
    case 'has-data':
      return { item, reason: `${failure.reader} already lists data, which may be yours` };
    case 'lasting-state':
      return { item, reason: 'the server keeps what it is given outside its scratch folders' };
    case undefined:
      return { ...untried, reason: 'needs an earlier call, and none of those answered well' };
  }
}

function warningsOf(toolWithLastingState: string | undefined, left: readonly string[]): Warning[] {
  const lasting = `What ${toolWithLastingState} stored was still there in a new process, so no more writes were tried. Remove the entry "sample" from the server's data. Then point its data at "\${tmp}" under \`server\`, delete the waivers, and try again.`;
  const leftFiles = `The server left ${left.join(', ')} in the project. Delete it, and point the server's output at "\${tmp}" or add it to .gitignore.`;
  return [
    ...(toolWithLastingState === undefined ? [] : [runWarning('lasting-state', lasting)]),
    ...(left.length === 0 ? [] : [runWarning('left-files', leftFiles)]),
  ];
}
