import { isObject, type JsonObject } from '../../../support/json.js';
import { type Blank, guessesIn, literal, takesFixturePath } from '../draft/call.js';
import { after, type Draft } from '../draft/draft.js';
import type { Candidate, Planner } from '../draft/plan.js';
import { CannotDraft, propertiesOf } from '../draft/schema.js';
import { mayWrite, nounsOf, opensPage, usesGit } from '../draft/traits.js';
import { anyOf, lastWord, wordsOf } from '../draft/words.js';
import { fitOf, type FoundValue, GOOD_FIT, valueOfferedIn } from './values.js';

/**
 * A draft that got a useful reply. Later drafts can start with its steps, and use the values in its reply.
 */
export interface Success {
  candidate: Candidate;
  draft: Draft;
  result: JsonObject;
  values: FoundValue[];
  /** Whether one of its steps writes. */
  writes: boolean;
  /** Whether the reply is about things that the drafts made, and so names nothing of the user's. */
  isAboutSamples: boolean;
}

export interface Attempt {
  draft: Draft;
  /** The earlier success whose steps run first in this draft. */
  source?: Success;
}

/** How many sources, and how many alternative values, are tried for one tool. */
const MAX_SOURCES = 2;
const MAX_ALTERNATIVES = 4;
const namesPreparation = anyOf('init initialize index load open connect set start create add');

/**
 * Yields the drafts to try for one candidate, most promising first. The caller stops at the first useful
 * reply. `lastError` returns the error text of the previous attempt.
 */
export function* attemptsFor(
  candidate: Candidate,
  planner: Planner,
  successes: readonly Success[],
  lastError: () => string,
): Generator<Attempt> {
  const others = successes.filter(
    (success) => success.candidate !== candidate || success.draft.steps.length === 1,
  );
  const setUpCandidate = planner.setUpFor(candidate);
  const setUp = others.find((success) => success.candidate === setUpCandidate);
  const needsPage = setUpCandidate !== undefined && opensPage(setUpCandidate.item.tool);
  if (needsPage && !setUp) return;
  const following = (source: Success | undefined, draft: Draft): Attempt =>
    source ? { draft: after(source.draft, draft), source } : { draft };

  // A tool that might write gets values only from things that the drafts created, or from a database or
  // repository fixture. A name from any other reply could point to the user's own data.
  const isOnFixture = planner.surroundings.fixtures.length > 0 || usesGit(candidate.item.tool);
  const ids = isOnFixture ? [] : idsNotToGuess(candidate);
  const filled = others
    .filter((source) => !mayWrite(candidate.effect) || isOnFixture || source.isAboutSamples)
    .map((source) => filledFrom(source, candidate, planner))
    .filter(({ fit, given }) => fit > 0 && ids.every((name) => given.has(name)))
    .sort((a, b) => b.fit - a.fit || a.draft.steps.length - b.draft.steps.length);
  yield* filled.filter(({ fit }) => fit >= GOOD_FIT).slice(0, MAX_SOURCES);

  // A tool that changes things may be given a guessed name only after a set-up step, which should have
  // created something with that name.
  const changesGuessedThing =
    candidate.effect === 'changes' &&
    guessesIn(candidate.call).length > 0 &&
    candidate.call.fixtures.length === 0;
  const mayGuess = ids.length === 0 && (setUp !== undefined || !changesGuessedThing);
  for (let alternative = 0; mayGuess && alternative < MAX_ALTERNATIVES; alternative++) {
    yield following(setUp, planner.draft(candidate, { alternative }));
    const corrected = correctedBy(lastError(), candidate, planner);
    if (corrected) yield following(setUp, corrected);
  }
  if (candidate.effect !== 'unknown') yield* filled.filter(({ fit }) => fit < GOOD_FIT).slice(0, MAX_SOURCES);

  if (candidate.item.target.kind !== 'tool' || needsPage || ids.length > 0) return;
  const preparations = others.filter(
    (other) =>
      other.candidate !== candidate &&
      other.candidate.effect !== 'reads' &&
      namesPreparation(other.candidate.item.tool.name),
  );
  for (const source of preparations.slice(0, MAX_SOURCES))
    yield following(source, planner.draft(candidate, { hasFixture: source.draft.fixture.length > 0 }));
}

/**
 * The ids that must come from an earlier reply. If the tool might write, a guess such as 1 could change
 * something real.
 */
function idsNotToGuess({ effect, call }: Candidate): string[] {
  if (!mayWrite(effect) || effect === 'creates' || takesFixturePath(call)) return [];
  return call.blanks
    .filter(({ kind, name }) => kind === 'number' || /^(id|uid|uuid|identifier)$/.test(lastWord(name)))
    .map(({ name }) => name);
}

/**
 * Fills a candidate's blanks with values from the reply or the arguments of `source`. The returned `fit` is
 * that of the best-fitting value, plus 0.01 for each filled blank to break ties.
 */
function filledFrom(
  source: Success,
  candidate: Candidate,
  planner: Planner,
): Attempt & { fit: number; given: ReadonlyMap<string, unknown> } {
  const given = new Map<string, unknown>();
  const save: JsonObject = {};
  const sent = source.draft.steps.at(-1)!.args;
  const fits: number[] = [];
  for (const blank of candidate.call.blanks) {
    if (namesNewThing(blank, candidate)) continue;
    const isName = blank.kind === 'name' || blank.kind === 'number';
    const earlier = isName && isObject(sent) ? sent[blank.name] : undefined;
    const [found, fit] = bestValue(blank, candidate, source);
    const isSaved = typeof earlier === 'string' && earlier.startsWith('${saved.');
    if ((typeof earlier === 'string' || typeof earlier === 'number') && (isSaved || fit < GOOD_FIT)) {
      given.set(blank.name, earlier);
      fits.push(isSaved ? GOOD_FIT : source.writes ? 2 : 1);
    } else if (found) {
      // Most values are passed on with `save`. Two kinds are written into the draft literally: a search term,
      // and a value that must be converted between string and number.
      const isLiteral =
        blank.kind === 'search' || (blank.kind === 'number') !== (typeof found.value === 'number');
      const name = blank.name.replace(/\W/g, '_');
      if (!isLiteral) save[name] = found.save;
      const written = blank.kind === 'number' ? Number(found.value) : literal(String(found.value));
      given.set(blank.name, isLiteral ? written : `\${saved.${name}}`);
      fits.push(fit);
    }
  }
  const draft = planner.draft(candidate, { given, hasFixture: source.draft.fixture.length > 0 });
  const needsSteps = source.writes || JSON.stringify([...given.values()]).includes('${saved.');
  return {
    draft: needsSteps ? after(source.draft, draft, save) : draft,
    source: needsSteps ? source : undefined,
    fit: Math.max(0, ...fits) + fits.length / 100,
    given,
  };
}

/**
 * Whether a blank names the thing that the tool creates. That name must be new, so it is not taken from a
 * reply.
 */
function namesNewThing({ name }: Blank, { item, effect }: Candidate): boolean {
  const noun = nounsOf(item.tool).at(-1);
  return effect === 'creates' && ['name', `${noun} name`].includes(wordsOf(name).join(' '));
}

function bestValue(blank: Blank, { item }: Candidate, source: Success): [FoundValue | undefined, number] {
  return source.values.reduce<[FoundValue | undefined, number]>(
    (best, found) => {
      const fit = fitOf(blank, item.tool, found, source.candidate.item.tool);
      return fit > best[1] ? [found, fit] : best;
    },
    [undefined, 0],
  );
}

/**
 * Builds a draft from the hints in an error message: a value that it suggests, or an optional property that
 * it names.
 */
function correctedBy(error: string, candidate: Candidate, planner: Planner): Draft | undefined {
  const { item, call } = candidate;
  const isNamed = (name: string) => error.split(/[^\w-]+/).includes(name);
  const declared = Object.keys(isObject(item.tool.inputSchema) ? propertiesOf(item.tool.inputSchema) : {});
  const included = new Set(declared.filter((name) => !(name in call.args) && isNamed(name)).slice(0, 1));
  const guesses = call.blanks.filter(({ kind }) => kind === 'name').map(({ name }) => name);
  const blank = guesses.find(isNamed) ?? guesses[0];
  // The offered value could be an action such as "delete", so only a tool that reads gets it.
  const offered = candidate.effect === 'reads' ? valueOfferedIn(error) : undefined;
  const given = new Map(blank && offered ? [[blank, offered]] : []);
  try {
    return included.size + given.size > 0 ? planner.draft(candidate, { given, included }) : undefined;
  } catch (cause) {
    if (cause instanceof CannotDraft) return undefined;
    throw cause;
  }
}
