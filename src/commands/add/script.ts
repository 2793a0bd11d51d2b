import { isWithin, nativeToPosix, realPathOf } from '../../support/files.js';
import { isObject, type JsonObject, type KeyPath, toPointer } from '../../support/json.js';
import { mebibytes } from '../../support/limits.js';
import { grouped } from '../../support/numbers.js';
import { MOST_KEPT } from '../capture/paths.js';
import type { Call, Session } from '../capture/sessions.js';
import { type Draft, type DraftStep, escapePlaceholders, findFreeName, newDraft } from './draft.js';
import type { Layout } from './inputs.js';
import type { Rehearsal, Take } from './rehearsal.js';
import { excerpt, measureLikeness } from './reply.js';
import { findLinks, type Link } from './saves.js';

export type CallStep = DraftStep & { call: Call };

export interface Rules {
  projectFolder: string;
  isRead: (call: Call) => boolean;
  /** Whether the call is a read, or the user named its tool. */
  mayRepeat: (call: Call) => boolean;
}

/** A call that needs more earlier steps than this joins the scenario of the whole session. */
const MOST_OWN_STEPS = 3;
const MOST_EARLIER_CALLS = 300;
const MOST_REMOVALS = 20;
/** A reply that has less than this share of the captured one's words is another reply. */
const LEAST_LIKENESS = 0.5;

/**
 * Turns some of a session's calls into drafts. Each is tried alone, after the calls that gave it an id or wrote its
 * file. Those that then answer otherwise depend on the server's state, and share one draft that follows the session.
 */
export class Script {
  /** Why a call became no draft. */
  readonly flaws = new Map<Call, string>();
  private readonly calls: Call[];
  private readonly links = new Map<Call, Link[]>();

  constructor(
    private readonly session: Session,
    private readonly layout: Layout,
    private readonly rules: Rules,
  ) {
    this.calls = session.calls.filter((call) => rules.mayRepeat(call) && !isTooLarge(call));
  }

  async rehearse(chosen: readonly Call[], rehearsal: Rehearsal): Promise<Draft<CallStep>[]> {
    const alone = new Map<Call, { draft: Draft<CallStep>; likeness: number }>();
    const dependent: Call[] = [];
    for (const call of this.session.calls.filter((each) => chosen.includes(each))) {
      if (isTooLarge(call)) {
        this.flaws.set(call, TOO_LARGE);
        continue;
      }
      const draft = this.draftAlone(call);
      const likeness =
        draft.steps.length > MOST_OWN_STEPS + 1
          ? -1
          : this.judge(draft, await rehearsal.probe(draft)).at(-1)!;
      if (likeness >= LEAST_LIKENESS) alone.set(call, { draft, likeness });
      const earlier = this.listEarlier(call);
      const hasState = this.session.served !== undefined || earlier.some((each) => !this.rules.isRead(each));
      if (hasState ? likeness < 1 : likeness < LEAST_LIKENESS && earlier.length > 0) dependent.push(call);
    }
    const chain = await this.rehearseChain(dependent, rehearsal);
    for (const [index, step] of chain?.draft.steps.entries() ?? []) {
      const likeness = chain!.likeness[index]!;
      step.measure &&= likeness >= LEAST_LIKENESS && likeness > (alone.get(step.call)?.likeness ?? 0);
      if (step.measure) alone.delete(step.call);
    }
    const drafts = [...alone.values(), ...(chain ? [chain] : [])].map(({ draft }) => draft);
    return drafts.filter(({ steps }) => steps.some(({ measure }) => measure));
  }

  draftAlone(call: Call): Draft<CallStep> {
    // With no reply to compare with, nothing would show that a search found nothing in an empty folder.
    return this.draft(this.addNeeds([call]), [call], !call.isCaptured && call.paths.length === 0);
  }

  /** Follows the session's writes, and its other calls too if that mends a failure. A call that still fails is left out. */
  private async rehearseChain(measured: readonly Call[], rehearsal: Rehearsal) {
    const removed = new Set<Call>();
    let widenedFor: Call | undefined;
    while (removed.size < MOST_REMOVALS) {
      const left = measured.filter((call) => !removed.has(call));
      if (left.length === 0) break;
      const earlier = this.listEarlier(left.at(-1)!).filter((call) => !removed.has(call));
      const needed = this.addNeeds([
        ...left,
        ...earlier.filter((call) => widenedFor ?? !this.rules.isRead(call)),
      ]);
      const draft = this.draft(
        needed.filter((call) => !removed.has(call)),
        left,
        true,
      );
      draft.fresh = true;
      const take = await rehearsal.probe(draft);
      const likeness = this.judge(draft, take);
      if (!take.failure) return { draft, likeness };
      const { call } = take.failure.step as CallStep;
      if (!widenedFor && earlier.some((each) => !needed.includes(each))) widenedFor = call;
      else {
        removed.add(call);
        if (widenedFor === call) widenedFor = undefined;
      }
    }
    return undefined;
  }

  /** How much each step's reply is like the user's, from 0 to 1. It notes a flaw for each that is too little. */
  private judge({ steps }: Draft<CallStep>, { calls, failure }: Take): number[] {
    if (failure) {
      const { call } = failure.step as CallStep;
      for (const step of steps.filter((each) => each.measure))
        this.flaws.set(
          step.call,
          step.call === call ? failure.message : `it needs ${call.tool}, which failed (${failure.message})`,
        );
      return steps.map(() => -1);
    }
    return steps.map((step, index) => {
      const { call, measure } = step;
      const { raw, result } = calls[index]![0]!;
      step.reply = result;
      if (!measure || !call.result) return 1;
      const likeness = measureLikeness(call.result, raw.result);
      if (likeness < LEAST_LIKENESS)
        this.flaws.set(call, `it answers otherwise than in the session: ${excerpt(result)}`);
      // What a log holds is old, so another reply is no fault.
      return call.isCaptured ? likeness : Math.max(likeness, LEAST_LIKENESS);
    });
  }

  private listEarlier(call: Call): Call[] {
    return this.calls.slice(0, this.calls.indexOf(call)).slice(-MOST_EARLIER_CALLS);
  }

  private listLinks(call: Call): Link[] {
    if (!this.links.has(call)) {
      const links = findLinks(call, this.listEarlier(call));
      this.links.set(
        call,
        links.filter(({ at }) => !call.paths.some((named) => named.at === at)),
      );
    }
    return this.links.get(call)!;
  }

  /** Adds the calls that gave these an id or wrote to their files, and returns all in the session's order. */
  private addNeeds(calls: readonly Call[]): Call[] {
    const needed = new Set(calls);
    for (const call of needed) {
      const sharesPath = ({ paths }: Call) =>
        paths.some((a) => call.paths.some((b) => isWithin(a.path, b.path) || isWithin(b.path, a.path)));
      for (const { source } of this.listLinks(call)) needed.add(source);
      for (const earlier of this.listEarlier(call))
        if (!this.rules.isRead(earlier) && sharesPath(earlier)) needed.add(earlier);
    }
    return this.calls.filter((call) => needed.has(call));
  }

  private draft(calls: readonly Call[], measured: readonly Call[], needsServed: boolean): Draft<CallStep> {
    const { session, layout } = this;
    const steps: CallStep[] = [];
    const names = new Map<unknown, string>();
    const project = nativeToPosix(realPathOf(this.rules.projectFolder));
    const fill = (call: Call, at: string, leaf: unknown): unknown => {
      const named = call.paths.find((each) => each.at === at);
      if (named) return layout.rewrite(named);
      let filled =
        typeof leaf === 'string' && project.length > 1 ? leaf.replaceAll(project, () => '${project}') : leaf;
      for (const { value, name, source, save } of this.listLinks(call).filter((link) => link.at === at)) {
        const step = steps.find((each) => each.call === source);
        if (!step || !save) continue;
        const isTaken = (free: string) => [...names.values()].includes(free.replace('/', '_'));
        if (!names.has(value))
          names.set(value, findFreeName(name.replace(/\W/g, '_') || 'id', isTaken).replace('/', '_'));
        step.save[names.get(value)!] = save;
        const placeholder = `\${saved.${names.get(value)!}}`;
        filled = value === leaf ? placeholder : String(filled).replaceAll(String(value), () => placeholder);
      }
      return filled;
    };
    for (const call of calls) {
      const args = mapLeaves(escapePlaceholders(call.args), (at, leaf) => fill(call, at, leaf)) as JsonObject;
      const target = { kind: 'tool', name: call.tool } as const;
      steps.push({
        call,
        target,
        args,
        save: {},
        measure: measured.includes(call),
        isRead: this.rules.isRead(call),
      });
    }
    const stores = session.stores.filter(({ at, state }) => at === '/cwd' && state !== 'absent');
    const paths = [
      ...stores,
      ...(needsServed && session.served ? [session.served] : []),
      ...calls.flatMap((call) => call.paths),
    ];
    return {
      ...newDraft(
        steps,
        paths.flatMap((named) => layout.listFixtures(named)),
      ),
      // A server may read its working folder only as it starts.
      ...(stores.length > 0 && { fresh: true }),
      exchanges: [...new Set(calls.flatMap(({ exchanges }) => exchanges))],
      spare: [...session.calls.flatMap(({ exchanges }) => exchanges), ...session.startUp],
    };
  }
}

const TOO_LARGE = `names more than ${grouped(MOST_KEPT.files)} files or ${mebibytes(MOST_KEPT.bytes)}. Call it on a smaller folder`;

function isTooLarge({ paths }: Call): boolean {
  return paths.some(({ state }) => state === 'too-large');
}

function mapLeaves(
  value: unknown,
  change: (at: string, leaf: unknown) => unknown,
  path: KeyPath = [],
): unknown {
  if (Array.isArray(value)) return value.map((item, index) => mapLeaves(item, change, [...path, index]));
  if (!isObject(value)) return change(toPointer(path), value);
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, mapLeaves(item, change, [...path, key])]),
  );
}
