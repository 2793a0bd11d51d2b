import { isDeepStrictEqual } from 'node:util';
import { GATED_FIGURES } from '../../model/figures.js';
import { rowKeyOf } from '../../model/row.js';
import type { Change } from '../../report/gate.js';
import { quote } from '../../support/text.js';
import type { Baseline, Entry, KeyedEntry } from '../baseline/baseline.js';

/** How a row stands to one baseline. */
export type Comparison =
  | { state: 'new' }
  | { state: 'not-comparable'; entry: Entry; cause: 'tokenizer' | 'gate' | 'input' }
  /** A ceiling on both sides, or a row that could not be measured. */
  | { state: 'no-figures'; entry: Entry; behaviour: string[] }
  | { state: 'compared'; entry: Entry; changes: Change[]; behaviour: string[]; collapsed: boolean };

export function compare(row: KeyedEntry, tokenizer: string, baseline: Baseline | undefined): Comparison {
  const entry = baseline?.entries.get(rowKeyOf(row));
  if (!baseline || !entry) return { state: 'new' };
  if (baseline.tokenizer !== tokenizer) return { state: 'not-comparable', entry, cause: 'tokenizer' };
  if (entry.gate !== row.gate) return { state: 'not-comparable', entry, cause: 'gate' };
  if (entry.input !== row.input && row.gate === 'exact')
    return { state: 'not-comparable', entry, cause: 'input' };
  const [before, after] = [entry.figures, row.figures];
  if (!before || !after) {
    const isSameCall = row.gate === 'ceiling' && entry.input === row.input;
    return { state: 'no-figures', entry, behaviour: isSameCall ? behaviourChanges(entry, row) : [] };
  }

  const changes = (['returned', ...GATED_FIGURES] as const)
    .map((figure) => ({ figure, from: before[figure], to: after[figure] }))
    .filter(({ from, to }) => from !== to);
  const collapsed =
    row.kind === 'scenario' &&
    (after.returned * 2 < before.returned || after.blobBytes * 2 < before.blobBytes);
  return { state: 'compared', entry, changes, behaviour: behaviourChanges(entry, row), collapsed };
}

export function rose({ from, to }: Change): boolean {
  return to > from;
}

export function isMismatch(comparison: Comparison): boolean {
  return comparison.state === 'compared' && comparison.changes.length + comparison.behaviour.length > 0;
}

function behaviourChanges(before: Entry, after: Entry): string[] {
  const pointers = new Set([...Object.keys(before.pins), ...Object.keys(after.pins)]);
  const pins = [...pointers]
    .filter((pointer) => !isDeepStrictEqual(before.pins[pointer], after.pins[pointer]))
    .map(
      (pointer) =>
        `the pin ${pointer} went from ${quote(before.pins[pointer])} to ${quote(after.pins[pointer])}`,
    );
  if (before.error === after.error) return pins;
  return [
    after.error ? 'the call used to succeed and now fails' : 'the call used to fail and now succeeds',
    ...pins,
  ];
}
