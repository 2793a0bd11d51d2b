import type { Harness } from '../../engine/measure/harness.js';
import type { Call as Made } from '../../engine/measure/steps.js';
import { machineTraceIn } from '../../engine/normalise/traces.js';
import { channelsOf } from '../../model/reply.js';
import type { JsonObject } from '../../support/json.js';
import { Answers } from './answers.js';
import { type Draft, type DraftStep, escapePlaceholders, resolveDraft } from './draft.js';
import { applyRules, countAlike, excerpt, hasFailed, oneLine, reconcile, suggestExpect } from './reply.js';

/** One run of a draft. */
export interface Take {
  /** The calls of each step that ran. A read that was repeated has several. */
  calls: Made[][];
  /** The hosts that the server asked for, other than those that `refuse` names. */
  hosts: string[];
  failure?: { step: DraftStep; message: string; code: string };
}

/** Two runs are too few: a reply whose order is random often comes out the same twice. */
const REPEATS = 12;
const REPEAT_MICROS = 10e6;
const MOST_PASSES = 3;
/** Another year, month, weekday and time of day. */
const LATER_MILLISECONDS = 410.4 * 86_400_000;

/** Runs drafts on the server, and adds what makes them pass: `fresh`, scrub rules and an `expect`. */
export class Rehearsal {
  private readonly answers: Answers;
  private readonly takes = new Map<Draft, Take[]>();
  private lastId = 0;

  constructor(private readonly harness: Harness) {
    this.answers = new Answers(harness);
  }

  /** The first run of a draft. One with a recording gets a process of its own, so that no cache hides a request. */
  async probe(draft: Draft): Promise<Take> {
    const take = await this.run({ ...draft, fresh: draft.fresh || draft.exchanges.length > 0 }, draft);
    this.takes.set(draft, [take]);
    return take;
  }

  /**
   * Runs drafts that `probe` passed in another process and the other order, with each read repeated. If it may start
   * more processes, it goes on until they pass as they are written. A step that cannot pass is given a `flaw`.
   */
  async settle(drafts: readonly Draft[], mayRestart: boolean): Promise<void> {
    let broken: Take | undefined;
    let unsettled = drafts.toReversed();
    for (let pass = 0; unsettled.length > 0; pass++) {
      await this.harness.stopServers();
      const again = new Set<Draft>();
      // A fresh one stops the shared process, so those go last.
      for (const draft of unsettled.toSorted((a, b) => Number(a.fresh) - Number(b.fresh))) {
        const [rules, takes] = [draft.scrub.length, this.takes.get(draft)!];
        const take: Take = broken ?? (await this.run(draft, draft, pass === 0 ? takes[0] : undefined));
        if (!take.failure) takes.push(take);
        if (!mayRestart && take.failure?.code === 'server-fault') broken = take;
        const flaws = take.failure
          ? new Map(draft.steps.map((step) => [step, take.failure!.message]))
          : this.scrub(draft);
        if (flaws.size > 0 && mayRestart && (!draft.fresh || (take.failure && pass === 0))) {
          // The reply may depend on the calls before it, its own repeats among them.
          [draft.fresh, draft.scrub] = [true, []];
          this.takes.set(draft, []);
          again.add(draft);
          continue;
        }
        for (const [step, flaw] of flaws) if (step.measure) Object.assign(step, { measure: false, flaw });
        const isOpen =
          takes.length < MOST_PASSES || (draft.scrub.length > rules && takes.length < 2 * MOST_PASSES);
        if (mayRestart && isOpen && draft.steps.some(({ measure }) => measure)) again.add(draft);
      }
      unsettled = unsettled.filter((draft) => again.has(draft)).reverse();
    }
    for (const draft of drafts) this.addExpectations(draft);
  }

  /** Runs each settled draft that has no recording on a later day. One that then answers otherwise gets today's clock for good. */
  async pinClocks(drafts: readonly Draft[]): Promise<void> {
    const now = Date.now();
    const unpinned = drafts.filter(({ exchanges }) => this.harness.upstream && exchanges.length === 0);
    for (const draft of unpinned.toSorted((a, b) => Number(a.fresh) - Number(b.fresh))) {
      draft.time = now + LATER_MILLISECONDS;
      const { calls, failure } = await this.run(draft, draft);
      const moves =
        failure ??
        draft.steps.some(
          (step, at) => step.measure && !countAlike(calls[at]![0]!.result, step.reply!, draft.scrub),
        );
      draft.time = moves ? now : undefined;
    }
  }

  /** Extends the draft's scrub rules to cover all of its takes. Returns the steps that no rule makes repeatable. */
  private scrub(draft: Draft): Map<DraftStep, string> {
    const flaws = new Map<DraftStep, string>();
    for (const [index, step] of draft.steps.entries()) {
      if (!step.measure) continue;
      const samples = this.takes.get(draft)!.map(({ calls }) => calls[index]!.map(({ result }) => result));
      let rules = reconcile(samples.flat(), draft.scrub);
      // In a process of its own, a scenario never meets its own repeats.
      if (typeof rules === 'string' && draft.fresh)
        rules = reconcile(
          samples.map(([first]) => first!),
          draft.scrub,
        );
      if (typeof rules === 'string') flaws.set(step, `differs between runs: ${oneLine(rules)}`);
      else draft.scrub = rules;
    }
    return flaws;
  }

  private addExpectations(draft: Draft): void {
    for (const [index, step] of draft.steps.entries()) {
      if (!step.measure) continue;
      step.reply = applyRules(this.takes.get(draft)!.at(-1)!.calls[index]![0]!.result, draft.scrub);
      step.expect = escapePlaceholders(suggestExpect(step.reply, JSON.stringify(step.args)));
    }
    while (
      draft.steps.length > 1 &&
      !draft.steps.at(-1)!.measure &&
      draft.steps.some(({ measure }) => measure)
    )
      draft.steps.pop();
  }

  /** With `timed`, an earlier take, each measured read is repeated as often as its time allows. */
  private async run(draft: Draft, owner: Draft, timed?: Take): Promise<Take> {
    const { project, runners } = this.harness;
    project.context.progress.status(`Calling ${draft.steps.at(-1)!.target.name}`);
    const steps = draft.steps.flatMap((step, index) => {
      // Repeats would use up the answers that later steps need.
      const isRepeated =
        timed && step.measure && step.isRead && (owner.exchanges.length === 0 || step === draft.steps.at(-1));
      const count = isRepeated
        ? Math.min(REPEATS, Math.ceil(REPEAT_MICROS / (timed.calls[index]![0]!.micros + 1)))
        : 1;
      return Array.from({ length: count }, () => step);
    });
    const scenario = resolveDraft({ ...draft, steps }, `draft-${++this.lastId}`, project);
    // With only the first step measured, a failure still returns the calls before it.
    scenario.steps.forEach((step, index) => (step.measure = index === 0));
    const { outcome, hosts } = await this.answers.serve(owner, scenario, () => runners[0].run(scenario));
    const { calls, failures, normaliser } = outcome;
    const take = {
      hosts,
      calls: draft.steps.map((step) => calls.filter((_, index) => steps[index] === step)),
    };
    const fail = (index: number, message: string, code = 'expectation'): Take => ({
      ...take,
      failure: { step: steps[index] ?? steps.at(-1)!, code, message: oneLine(message, 300) },
    });
    for (const [index, { result }] of calls.entries()) {
      if (hasFailed(result)) return fail(index, `it answered: ${excerpt(result)}`);
      const flaw =
        steps[index]!.measure && (normaliser!.findLeak(result, 'the reply')?.message ?? findTrace(result));
      if (flaw) return fail(index, flaw);
    }
    const [first] = failures;
    if (!first) return take;
    const number = /^step (\d+) /.exec(
      calls.length > 0 ? first.message : (first.detail ?? first.message),
    )?.[1];
    return fail(
      Number(number ?? 0) - 1,
      first.message.replace(/^step \d+ \(.*?\): |(?<=The nearest answer) is for .*?\)/g, ''),
      first.code,
    );

    function findTrace(result: JsonObject) {
      const { text, structured } = channelsOf(result);
      if (text.includes(project.context.env.PATH || '\0'))
        return 'it prints the environment, which differs between machines';
      return machineTraceIn([text, structured], normaliser!.options);
    }
  }
}
