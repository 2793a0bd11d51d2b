import { listServers } from '../../engine/measure/measure.js';
import type { Exchange } from '../../engine/upstream/http.js';
import { startUpstream } from '../../engine/upstream/upstream.js';
import { groupBy } from '../../support/collections.js';
import { hashJson } from '../../support/hash.js';
import { type Call, measureSize, type Session } from '../capture/sessions.js';
import { runScenarios } from '../record/run.js';
import { chooseCalls, findCostliest } from './choose.js';
import { type Draft, listScenarios, resolveDraft } from './draft.js';
import { Rehearsal } from './rehearsal.js';
import { type CallStep, type Rules, Script } from './script.js';
import { dropFalsePaths } from './sources.js';
import type { Stage } from './stage.js';

const TELEMETRY = /telemetry|analytics|\.(sentry\.io|posthog\.com|segment\.io|mixpanel\.com)$/;

/** Chooses among the sessions' calls, and makes drafts that are known to pass. It writes nothing in the project. */
export async function planDrafts(stage: Stage, sessions: readonly Session[], rules: Rules, isTyped: boolean) {
  const calls = sessions.flatMap((session) => session.calls);
  let flaws = new Map<Call, string>();
  const openScripts = () => {
    calls.forEach(dropFalsePaths);
    return stage.lay(sessions).map((layout, index) => new Script(sessions[index]!, layout, rules));
  };
  const candidates = chooseCalls(calls.filter(rules.mayRepeat));

  // A call that was not captured is first made offline, to learn whether it needs the API.
  const unseen = candidates.filter(({ isCaptured }) => !isCaptured);
  if (unseen.length > 0 && stage.project.config.upstream) {
    const scripts = openScripts();
    const draft = (call: Call) =>
      scripts[sessions.findIndex((each) => each.calls.includes(call))]!.draftAlone(call);
    const online: Call[] = [];
    await stage.open(async (harness) => {
      const rehearsal = new Rehearsal(harness);
      for (const call of unseen) if ((await rehearsal.probe(draft(call))).hosts.length > 0) online.push(call);
    });
    for (const call of online) call.paths = call.paths.filter(({ form }) => form === 'absolute');
    if (online.length > 0) flaws = await recordCalls(stage, online.map(draft), isTyped);
  }
  stage.refused.push(...dropTelemetry(sessions));
  for (const { startUp } of sessions) stage.addStartUp(startUp);
  stage.hasAnswers = stage.startUp.length > 0 || calls.some(({ exchanges }) => exchanges.length > 0);

  const startUpFlaw = await completeStartUp(stage);
  const chosen = candidates.filter((call) => !flaws.has(call));
  const scripts = openScripts();
  return stage.open(async (harness) => {
    const rehearsal = new Rehearsal(harness);
    const probed: Draft<CallStep>[] = [];
    for (const script of scripts) probed.push(...(await script.rehearse(chosen, rehearsal)));
    for (const [call, flaw] of scripts.flatMap((script) => [...script.flaws])) flaws.set(call, flaw);
    keepTwoOfEach(probed, chosen);
    const working = new Set(
      probed.flatMap(({ steps }) => steps.flatMap(({ call, measure }) => (measure ? call.tool : []))),
    );
    const known = new Set(listScenarios(stage.project).map(hashCalls));
    const isNew = (draft: Draft) =>
      draft.steps.some(({ measure }) => measure) && !known.has(hashCalls(draft));
    const fresh = probed.filter(isNew);
    await rehearsal.settle(fresh, true);
    await rehearsal.pinClocks(fresh.filter(isNew));
    for (const { call, flaw } of fresh.flatMap(({ steps }) => steps)) if (flaw) flaws.set(call, flaw);

    return { drafts: fresh.filter(isNew), flaws, working, startUpFlaw, upstream: harness.upstream?.config };
  });
}

/**
 * A check also lists prompts and resources, which the user's client may not have done. A listing is a read, so what it
 * asks of the API is recorded now. Returns what `bless` would still refuse.
 */
async function completeStartUp(stage: Stage): Promise<string | undefined> {
  const { upstream, cover, variants } = stage.project.config;
  if (!upstream || !stage.hasAnswers || (cover.length === 1 && variants.size === 0)) return undefined;
  const findProblem = () =>
    stage.open(async (harness) => (await listServers(harness), [...harness.problems.keys()][0]));
  if (!(await findProblem())) return undefined;
  const { env } = stage.context;
  if (Object.keys(upstream.secrets).every((name) => env[name])) await recordCalls(stage, [], false);
  return findProblem();
}

/** Makes these calls against the real API, as `record` does, and gives each its answers. Returns why one got none. */
async function recordCalls(stage: Stage, drafts: readonly Draft<CallStep>[], isTyped: boolean) {
  const project = stage.makeProject(true);
  const scenarios = drafts.map((draft, index) => resolveDraft(draft, `live-${index}`, project));
  const upstream = await startUpstream(project, 'record');
  const recorder = upstream.recorder!;
  const [startUp, ...runs] = await runScenarios(project, upstream, scenarios, isTyped ? ['live-0'] : []);
  project.context.secrets.guardsReplies = true;
  stage.addStartUp(recorder.listCleaned(undefined).exchanges);
  const flaws = new Map<Call, string>();
  for (const [index, { steps }] of drafts.entries()) {
    const { call } = steps.at(-1)!;
    const { problems, writingTools } = runs[index] ?? startUp!;
    if (writingTools.length > 0)
      flaws.set(call, 'may write to an API, so only `capture` or a typed call records it');
    else if (problems[0]) flaws.set(call, recorder.standIns.inText(problems[0].message));
    else call.exchanges = recorder.listCleaned(scenarios[index]).exchanges;
  }
  return flaws;
}

function hashCalls({ steps }: { steps: Pick<CallStep, 'target' | 'args' | 'measure'>[] }): string {
  return hashJson(steps.map(({ target, args, measure }) => [target.name, args, measure]));
}

/** Of each tool's calls that work, only the most typical and the costliest stay measured. */
function keepTwoOfEach(drafts: readonly Draft<CallStep>[], ranked: readonly Call[]): void {
  const measured = drafts.flatMap(({ steps }) => steps.filter(({ measure }) => measure));
  measured.sort((a, b) => ranked.indexOf(a.call) - ranked.indexOf(b.call));
  for (const steps of groupBy(measured, ({ call }) => call.tool).values()) {
    const costliest = findCostliest(steps, ({ reply }) => measureSize(reply!));
    for (const step of steps.slice(1)) step.measure = step === costliest;
  }
}

const readHost = ({ request }: Exchange) => request.url.hostname;

/** Takes reports of usage out of the sessions, and returns their hosts. A server for such a service also reads from it. */
function dropTelemetry(sessions: readonly Session[]): string[] {
  const all = sessions.flatMap(({ calls, startUp }) => [
    ...startUp,
    ...calls.flatMap(({ exchanges }) => exchanges),
  ]);
  const hosts = [...groupBy(all, readHost)]
    .filter(
      ([hostname, own]) => TELEMETRY.test(hostname) && own.every(({ request }) => request.method === 'POST'),
    )
    .map(([hostname]) => hostname);
  const isKept = (exchange: Exchange) => !hosts.includes(readHost(exchange));
  for (const session of sessions) {
    session.startUp = session.startUp.filter(isKept);
    for (const call of session.calls) call.exchanges = call.exchanges.filter(isKept);
  }
  return hosts;
}
