import { CLIENT_NAMES } from '../../model/clients.js';
import type { Run } from '../../model/entry.js';
import {
  findVariant,
  isAdvertised,
  isScenario,
  kindOf,
  nameOf,
  type RowKey,
  rowKeyOf,
} from '../../model/row.js';
import { type Problem, rowProblem, runProblem } from '../../report/common.js';
import type { Measurement } from '../measure/run.js';
import type { Pairing, Rules } from './compare.js';
import { type BehaviourChange, describeBehaviour } from './comparison.js';
import { coverageProblems } from './coverage.js';
import { definitionsBudgetProblems, limitProblems } from './limits.js';
import { describeMoves, lostOverHalf, type Move, rose } from './moves.js';
import { isInTokens, type Tolerance } from './tolerance.js';

/** Finds every reason why a run does not pass. */
export function findProblems(
  pairing: Pairing,
  tolerance: Tolerance | undefined,
  { config, baselineName }: Rules,
): Problem[] {
  const { before, after, removed } = pairing;
  const { selection } = after;
  const rows = [...after.rows.values()];
  const unjudged = pairing.unjudged
    .filter(isAdvertised)
    .map((entry) => ({ ...entry, variant: findVariant(entry, config) }));
  const unseenTools = unjudged.filter((entry) => entry.after !== undefined).map(nameOf);
  const coverage = coverageProblems({ ...after, config }, unseenTools).filter(
    (problem) =>
      after.rows.has(rowKeyOf(problem)) || (!isScenario(problem) && selection.covers({ id: problem.id! })),
  );
  // `maxDefinitionsTokens` limits the total, so definitions that `--only` skips count at their blessed size.
  const isBudgetJudged = rows.some((row) => isAdvertised(row) && selection.covers(row));
  const budgeted = isBudgetJudged
    ? [...rows, ...(before?.tokenizer === after.tokenizer ? unjudged : [])]
    : [];
  // A scenario that calls an unknown tool always fails, so its other problems are left out.
  const callsUnknownTool = new Set(coverage.filter(isScenario).map(rowKeyOf));
  return [
    ...after.problems,
    ...(before
      ? wholeRunProblems(before, after)
      : [runProblem('missing-baseline', `There is no baseline at ${baselineName}.`)]),
    ...coverage,
    ...definitionsBudgetProblems(budgeted, config.limits),
    ...rows
      .filter((row) => !callsUnknownTool.has(rowKeyOf(row)))
      .flatMap((row) => [
        ...row.problems,
        ...limitProblems(row, config.limits),
        ...changeProblems(row, pairing, tolerance, config),
      ]),
    ...removed.map((entry) =>
      rowProblem(entry, 'stale-baseline', `the baseline has an entry for it, but ${whyStale(entry, config)}`),
    ),
  ];
}

function whyStale(entry: RowKey, config: Rules['config']): string {
  const variant = findVariant(entry, config);
  if (!isScenario(entry) || !config.scenarios.has(nameOf({ ...entry, variant })))
    return `the ${kindOf(entry).source} no longer does`;
  return variant === undefined
    ? 'only variants run it now. Check that the plain server still offers what it calls'
    : `the variant ${variant} no longer runs it. Check its \`scenarios\`, and that it still offers what this one calls`;
}

function wholeRunProblems(baseline: Run, { tokenizer, rows }: Run): Problem[] {
  if (baseline.tokenizer !== tokenizer) {
    const message = `The baseline was counted in ${baseline.tokenizer} and this run in ${tokenizer}, so the deltas are not comparable.`;
    return [runProblem('not-comparable', message)];
  }
  const pairs = [...rows].flatMap(([key, row]) => {
    const entry = baseline.rows.get(key);
    return entry?.figures && row.figures && row.gate === 'exact'
      ? { before: entry.clients ?? {}, after: row.clients ?? {} }
      : [];
  });
  return CLIENT_NAMES.flatMap((client) => {
    if (pairs.some(({ before, after }) => client in after && !(client in before)))
      return runProblem('missing-baseline', `The baseline has no figures for the client ${client} yet.`);
    if (pairs.some(({ before, after }) => client in before && !(client in after)))
      return runProblem(
        'stale-baseline',
        `The baseline has figures for ${client}, which \`clients\` no longer lists.`,
      );
    return [];
  });
}

function changeProblems(
  row: Measurement,
  pairing: Pairing,
  tolerance: Tolerance | undefined,
  { ratchet }: Rules['config'],
): Problem[] {
  if (!pairing.before || !row.figures || row.instability) return [];
  const comparison = pairing.comparisons.get(rowKeyOf(row))!;
  if (comparison.state === 'new')
    return [rowProblem(row, 'missing-baseline', 'the baseline has no entry for it')];
  if (comparison.state === 'not-comparable') {
    // A changed tokenizer is reported once, for the whole run.
    if (comparison.cause === 'tokenizer') return [];
    if (comparison.cause === 'counting')
      return [rowProblem(row, 'not-comparable', 'it was counted by an earlier release; bless once')];
    const edited = comparison.edited?.slice(0, 3).join(', ');
    const cause =
      comparison.cause === 'gate'
        ? `its gate is now ${row.gate}`
        : comparison.cause === 'answers'
          ? `only its answers are new${edited ? ` (${edited})` : ''}`
          : edited
            ? `${edited}, which a command of the config names, changed`
            : changedInput(row, pairing);
    return [rowProblem(row, 'not-comparable', `${cause}, so the deltas are not comparable`)];
  }

  const { moves, behaviour, snapshot, saysLess } = comparison;
  const mayFall = tolerance !== undefined && !ratchet;
  const problems = behaviourProblems(row, moves, behaviour);
  if (saysLess && !mayFall && problems.length + row.problems.length === 0) {
    const fall = moves.length > 0 ? describeMoves(moves, row) : 'the cost is the same';
    problems.push(rowProblem(row, 'behaviour-changed', `${fall}, and it says less or something else`));
  }
  const rises = moves.filter(rose);
  const isTolerated = tolerance && tolerance.used <= tolerance.limit && rises.every(isInTokens);
  if (rises.length > 0 && !isTolerated)
    problems.push(rowProblem(row, 'regression', describeMoves(rises, row)));
  if (row.problems.length > 0) return problems;
  if (ratchet && rises.length === 0 && moves.length > 0 && problems.length === 0)
    problems.push(rowProblem(row, 'unblessed-improvement', `${describeMoves(moves, row)}; ratchet is on`));
  if (snapshot === 'missing' || (snapshot && !tolerance)) {
    const state = snapshot === 'missing' ? 'has no snapshot yet' : 'differs from its snapshot';
    problems.push(rowProblem(row, 'reply-changed', `the text of the ${kindOf(row).noun} ${state}`));
  }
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
      : 'it lost more than half its size';
    words.push(`${describeMoves(lost, row)}: ${meaning}`);
  }
  if (words.length === 0) return [];
  const problem = rowProblem(row, 'behaviour-changed', words.join('; '));
  const step = behaviour.find(({ type }) => type === 'error-like');
  const detail = step && row.excerpts.find((excerpt) => excerpt.step === (step.step ?? excerpt.step))?.text;
  return [detail ? { ...problem, detail } : problem];
}

/** Whether either the text or the structured content is gone, while the other is unchanged. */
function mayBeDroppedCopy({ figures }: Measurement, moves: readonly Move[]): boolean {
  const [channel, other] = moves.filter(
    ({ figure, step }) => step === undefined && (figure === 'text' || figure === 'structured'),
  );
  return channel?.to === 0 && !other && figures!.text + figures!.structured > 0;
}

function changedInput(row: Measurement, { before, after }: Pairing): string {
  const [fixtures, hashes] = [before!.fixtures, after.fixtures];
  if (isAdvertised(row)) return 'the top-level scrub rules changed, or the data that the server starts with';
  const edited = row.fixtures.filter((name) => fixtures.has(name) && fixtures.get(name) !== hashes.get(name));
  if (edited.length === 0)
    return 'its calls, fixtures or scrub rules changed, or its recorded answers or services';
  return edited
    .map((name) => `fixture ${name} changed (${fixtures.get(name)} -> ${hashes.get(name)})`)
    .join(', ');
}
