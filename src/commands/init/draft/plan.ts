import { atPointer, type JsonObject } from '../../../support/json.js';
import {
  type Choices,
  draftCall,
  type DraftedCall,
  guessesIn,
  schemaBreachOf,
  takesFixturePath,
} from './call.js';
import { after, type Draft, draftOf } from './draft.js';
import type { Item } from './items.js';
import { draftedEffectOf, isPredictable, mayUseApi, reasonAgainstCall, reasonAgainstTool } from './safety.js';
import type { SampleName } from './samples.js';
import { CannotDraft } from './schema.js';
import type { Surroundings } from './surroundings.js';
import { type Effect, isWrite, nounsOf, opensPage, reasonToVary } from './traits.js';
import { singular, wordsOf } from './words.js';

/** What the config gets for one item. */
export interface Decision {
  item: Item;
  draft?: Draft;
  /** The waiver's reason. If there is a draft too, it is saved but not switched on. */
  reason?: string;
  guesses?: string[];
  needsRecording?: boolean;
  changesState?: boolean;
  /** The draft as the user edited it, which is written back as it is. */
  written?: JsonObject;
  /** The start of the reply that `--try` got. */
  reply?: string;
}

/** An item that has a draft, and that the safety rules allow `init` to call. */
export interface Candidate {
  item: Item;
  effect: Effect;
  /** The call that is most likely to work. */
  call: DraftedCall;
  /** Whether `--draft` named it, which overrides the safety rules. */
  isForced: boolean;
}

/** Drafts from definitions alone. It calls nothing. */
export class Planner {
  readonly candidates: Candidate[] = [];
  private readonly refusals = new Map<Item, string>();

  /** `nameOf` gives the name that a sample fixture has in the config. */
  constructor(
    items: readonly Item[],
    readonly surroundings: Surroundings,
    private readonly nameOf: (sample: SampleName) => string,
    isForced: (item: Item) => boolean,
  ) {
    for (const item of items) {
      try {
        this.candidates.push(this.candidateFor(item, isForced(item)));
      } catch (error) {
        if (!(error instanceof CannotDraft)) throw error;
        this.refusals.set(item, error.message);
      }
    }
  }

  /**
   * Decides without calling the item. A draft is switched on only if it is forced or likely to pass `bless`.
   */
  decide(item: Item): Decision {
    const candidate = this.candidates.find((other) => other.item === item);
    if (!candidate) return { item, reason: this.refusals.get(item) };
    const { call, effect, isForced } = candidate;
    const setUp = this.setUpFor(candidate);
    const draft = setUp ? after(this.draft(setUp), this.draft(candidate)) : this.draft(candidate);
    const guesses = guessesIn(call);
    const needsRecording =
      item.target.kind === 'tool' && effect === 'reads' && mayUseApi(item.tool, call, this.surroundings);
    const decision = {
      item,
      draft,
      guesses,
      needsRecording,
      changesState: isWrite(effect) || setUp !== undefined,
    };
    if (isForced) return decision;
    const needs = [
      needsRecording && 'a recording',
      guesses.length > 0 && `a real value for ${guesses.join(', ')}`,
    ];
    if (needs.some(Boolean)) return { ...decision, reason: `needs ${needs.filter(Boolean).join(', and ')}` };
    const breach = schemaBreachOf(item.tool, call);
    if (breach) return { ...decision, reason: `the draft does not fit its input schema: ${breach}` };
    return !setUp && isPredictable(item.tool, call, this.surroundings)
      ? decision
      : { ...decision, reason: 'not tried yet' };
  }

  /** One call to a candidate, with no set-up. */
  draft({ item, effect, call }: Candidate, choices?: Choices): Draft {
    const chosen = choices ? draftCall(item.tool, this.nameOf, choices) : call;
    const { fixtures, browser } = this.surroundings;
    // A write needs a new process. So does a server started on a fixture, which it might hold open while the
    // fixture is rewritten, and a browser server, which keeps its page between calls.
    const isFresh = isWrite(effect) || fixtures.length > 0 || browser !== 'none';
    return draftOf(item.target, chosen, isFresh);
  }

  /**
   * Finds the tool to call before this one: a tool that opens a page, or that creates the thing this one
   * uses.
   */
  setUpFor({ item, call, effect }: Candidate): Candidate | undefined {
    if (item.target.kind !== 'tool' || opensPage(item.tool)) return undefined;
    if (this.surroundings.browser !== 'none')
      return this.candidates.find((other) => opensPage(other.item.tool));
    if (effect === 'creates' || call.fixtures.length > 0) return undefined;
    const creators = this.candidates.filter(
      (other) => other.effect === 'creates' && !takesFixturePath(other.call),
    );
    const { name, description, inputSchema, outputSchema } = item.tool;
    return [name, JSON.stringify([description, inputSchema, outputSchema])]
      .map((text) => new Set(wordsOf(text).map(singular)))
      .flatMap(
        (words) => creators.find((creator) => words.has(nounsOf(creator.item.tool).at(-1) ?? '')) ?? [],
      )[0];
  }

  private candidateFor(item: Item, isForced: boolean): Candidate {
    const { tool } = item;
    const isTool = item.target.kind === 'tool';
    const refuse = (reason: string | false | undefined) => {
      if (reason) throw new CannotDraft(reason);
    };
    const effect = isTool ? draftedEffectOf(tool, this.surroundings) : 'reads';
    const isScreened = isTool && !isForced;
    refuse(isScreened && (reasonAgainstTool(tool, effect, this.surroundings) ?? reasonToVary(tool)));
    refuse(
      atPointer(tool, '/execution/taskSupport') === 'required' && 'runs only as a task, not as a plain call',
    );
    refuse(/^$|\p{Cc}/u.test(item.id) && "its name cannot be a scenario's id");
    const call = draftCall(tool, this.nameOf);
    refuse(isScreened && reasonAgainstCall(tool, effect, call, this.surroundings));
    return { item, effect, call, isForced };
  }
}
