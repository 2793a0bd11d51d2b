import type { RowKey, RowKind } from '../../model/row.js';
import type { Problem, ProblemCode } from '../../report/common.js';
import type { Change } from '../../report/gate.js';
import { signed } from '../../support/numbers.js';
import type { Baseline } from '../baseline/baseline.js';
import type { Measurement } from '../measure/measurement.js';
import { type Comparison, rose } from './comparison.js';

export interface Rules {
  ratchet: boolean;
  fixtureHashes: ReadonlyMap<string, string>;
}

export function problemFor({ kind, id }: RowKey, code: ProblemCode, message: string): Problem {
  return { code, kind, id, message };
}

/** What a row's comparison with the checkout's baseline holds against it. */
export function baselineProblems(
  row: Measurement,
  comparison: Comparison,
  baseline: Baseline,
  rules: Rules,
): Problem[] {
  if (!row.figures) return [];
  if (comparison.state === 'no-figures')
    return comparison.behaviour.map((change) => problemFor(row, 'behaviour-changed', change));
  if (comparison.state === 'new')
    return [problemFor(row, 'missing-baseline', 'the baseline has no entry for it')];
  if (comparison.state === 'not-comparable') {
    // A changed tokenizer is said once, for the whole run.
    if (comparison.cause === 'tokenizer') return [];
    const cause =
      comparison.cause === 'gate' ? `its gate is now ${row.gate}` : changedInput(row, baseline, rules);
    return [problemFor(row, 'not-comparable', `${cause}, so the deltas are not comparable`)];
  }

  const { changes, collapsed } = comparison;
  const behaviour = [...comparison.behaviour];
  if (collapsed)
    behaviour.push(
      `${describeChanges(changes, row.kind)}: it lost more than half its size, as broken replies do`,
    );
  const problems = behaviour.length > 0 ? [problemFor(row, 'behaviour-changed', behaviour.join('; '))] : [];
  if (changes.some(rose))
    problems.push(problemFor(row, 'regression', describeChanges(changes.filter(rose), row.kind)));
  if (rules.ratchet && changes.length > 0 && problems.length === 0 && row.problems.length === 0) {
    problems.push(
      problemFor(row, 'unblessed-improvement', `${describeChanges(changes, row.kind)}; ratchet is on`),
    );
  }
  return problems;
}

/** As `returned 768 -> 870 (+102) in text`, naming each figure that moved. */
export function describeChanges(changes: readonly Change[], kind: RowKind): string {
  const name = ({ figure }: Change) =>
    figure === 'text' && kind !== 'scenario' ? kind : figure === 'media' ? 'media (estimated)' : figure;
  const move = ({ from, to }: Change) => `${from} -> ${to} (${signed(to - from)})`;
  const returned = changes.find(({ figure }) => figure === 'returned');
  const alike = changes.filter(
    (change) => returned && change !== returned && move(change) === move(returned),
  );
  const words = (change: Change) =>
    `${name(change)} ${move(change)}${change === returned && alike.length > 0 ? ` in ${alike.map(name).join(' and ')}` : ''}`;
  return changes
    .filter((change) => !alike.includes(change))
    .map(words)
    .join(', ');
}

function changedInput({ kind, fixtures }: Measurement, baseline: Baseline, { fixtureHashes }: Rules): string {
  if (kind !== 'scenario') return 'the top-level scrub rules changed';
  const edited = fixtures.filter(
    (name) => baseline.fixtures.has(name) && baseline.fixtures.get(name) !== fixtureHashes.get(name),
  );
  if (edited.length === 0) return 'its calls, fixtures or scrub rules changed';
  return edited
    .map((name) => `fixture ${name} changed (${baseline.fixtures.get(name)} -> ${fixtureHashes.get(name)})`)
    .join(', ');
}

export function limitProblems(row: Measurement): Problem[] {
  if (!row.figures) return [];
  const { returned } = row.figures;
  const { maxTokens, maxOverFull } = row.limits;
  const messages: string[] = [];
  if (typeof maxTokens === 'number' && returned > maxTokens) {
    messages.push(`returned ${returned}, which is ${returned - maxTokens} above maxTokens ${maxTokens}`);
  }
  if (typeof maxOverFull === 'number' && row.full !== null && returned - row.full > maxOverFull) {
    messages.push(
      `returned ${returned} against ${row.full} for a plain read (${signed(returned - row.full)}), above maxOverFull ${maxOverFull}`,
    );
  }
  return messages.map((message) => problemFor(row, 'over-limit', message));
}
