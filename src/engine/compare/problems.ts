import { isAdvertised, type RowKey } from '../../model/row.js';
import type { Problem, ProblemCode } from '../../report/common.js';
import type { Baseline } from '../baseline/baseline.js';
import type { Measurement } from '../measure/measurement.js';
import { type BehaviourChange, type Comparison, describeBehaviour } from './comparison.js';
import { describeMoves, lostOverHalf, type Move, rose } from './moves.js';

export function problemFor({ kind, id }: RowKey, code: ProblemCode, message: string): Problem {
  return { code, kind, id, message };
}

interface Settings {
  ratchet: boolean;
  fixtureHashes: ReadonlyMap<string, string>;
}

/** The problems that follow from a row's comparison with the checkout's baseline. */
export function baselineProblems(
  row: Measurement,
  comparison: Comparison,
  baseline: Baseline,
  { ratchet, fixtureHashes }: Settings,
): Problem[] {
  if (!row.figures) return [];
  if (comparison.state === 'new')
    return [problemFor(row, 'missing-baseline', 'the baseline has no entry for it')];
  if (comparison.state === 'not-comparable') {
    // A changed tokenizer is reported once, for the whole run.
    if (comparison.cause === 'tokenizer') return [];
    const cause =
      comparison.cause === 'gate'
        ? `its gate is now ${row.gate}`
        : changedInput(row, baseline, fixtureHashes);
    return [problemFor(row, 'not-comparable', `${cause}, so the deltas are not comparable`)];
  }

  const { moves, behaviour } = comparison;
  const problems = behaviourProblems(row, moves, behaviour);
  if (moves.some(rose)) problems.push(problemFor(row, 'regression', describeMoves(moves.filter(rose), row)));
  if (ratchet && moves.length > 0 && problems.length + row.problems.length === 0)
    problems.push(problemFor(row, 'unblessed-improvement', `${describeMoves(moves, row)}; ratchet is on`));
  return problems;
}

function behaviourProblems(
  row: Measurement,
  moves: readonly Move[],
  behaviour: readonly BehaviourChange[],
): Problem[] {
  const lost = moves.filter(lostOverHalf);
  // An emptied channel is not mentioned if a figure fell by over half, because that fall is reported below.
  const words = behaviour
    .filter(({ type }) => type !== 'emptied' || lost.length === 0)
    .map(describeBehaviour);
  if (lost.length > 0) {
    const meaning = mayBeDroppedCopy(row, moves)
      ? 'one channel is gone. If it only repeated the other, this is a saving'
      : 'it lost more than half its size, which often means that it is broken';
    words.push(`${describeMoves(lost, row)}: ${meaning}`);
  }
  if (words.length === 0) return [];
  const problem = problemFor(row, 'behaviour-changed', words.join('; '));
  const step = behaviour.find(({ type }) => type === 'error-like');
  const detail =
    step && row.steps.find((counts) => counts.step === (step.step ?? counts.step))?.traits.errorExcerpt;
  return [detail ? { ...problem, detail } : problem];
}

/** Whether either the text or the structured content is gone, while the other is unchanged. */
function mayBeDroppedCopy({ figures }: Measurement, moves: readonly Move[]): boolean {
  const [channel, other] = moves.filter(
    ({ figure, step }) => step === undefined && (figure === 'text' || figure === 'structured'),
  );
  return channel?.to === 0 && !other && figures!.text + figures!.structured > 0;
}

function changedInput(row: Measurement, { fixtures }: Baseline, hashes: Settings['fixtureHashes']): string {
  if (isAdvertised(row)) return 'the top-level scrub rules changed, or the data that the server starts with';
  const edited = row.fixtures.filter((name) => fixtures.has(name) && fixtures.get(name) !== hashes.get(name));
  if (edited.length === 0)
    return 'its calls, fixtures or scrub rules changed, or its recorded answers or services';
  return edited
    .map((name) => `fixture ${name} changed (${fixtures.get(name)} -> ${hashes.get(name)})`)
    .join(', ');
}
