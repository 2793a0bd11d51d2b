import { ROW_KIND_NAMES, type RowKey } from '../../model/row.js';
import type { History, HistoryCommit, HistoryRow } from '../../report/history.js';
import { sum, toPercent } from '../../support/numbers.js';
import { byCodeUnit } from '../../support/text.js';
import type { Track } from './track.js';

export type CommitFacts = Omit<HistoryCommit, 'total' | 'delta' | 'net' | 'effects'>;

/**
 * Builds the history from the tracks. A commit's delta is the sum of its rows' deltas, not the difference
 * between totals, so that removing a row does not count as a saving.
 */
export function historyFrom(
  facts: readonly CommitFacts[],
  unsorted: readonly Track[],
  extent: { shallow: boolean; truncated: boolean },
): History {
  const tracks = unsorted.toSorted((a, b) => byKindAndId(a.entry, b.entry));
  let net = 0;
  const commits = facts.map((commit, index): HistoryCommit => {
    const delta = sumOrNull(tracks.flatMap(({ deltas }) => deltas.get(index) ?? []));
    net += delta ?? 0;
    return {
      ...commit,
      total: sumOrNull(tracks.flatMap(({ values }) => values.get(index) ?? [])),
      delta,
      net: commit.state === 'found' ? net : null,
      effects: tracks.flatMap(({ effects }) => effects.get(index) ?? []),
    };
  });
  const summary = {
    commits: commits.length,
    total: commits.at(-1)?.total ?? null,
    delta: sumOrNull(commits.flatMap(({ delta }) => delta ?? [])),
    breaks: tokenizerChanges(facts),
    ...extent,
  };
  return { commits, rows: tracks.map((track) => buildRow(track, facts.length)), summary };
}

function buildRow({ entry, ids, isPresent, values, deltas }: Track, commits: number): HistoryRow {
  const breaks = [...values.keys()].slice(1).filter((index) => !deltas.has(index));
  const delta = sumOrNull([...deltas.values()]);
  const [first = 0] = values.values();
  return {
    id: entry.id,
    kind: entry.kind,
    formerIds: [...ids].filter((id) => id !== entry.id),
    removed: !isPresent,
    values: Array.from({ length: commits }, (_, index) => values.get(index) ?? null),
    breaks,
    returned: values.get(commits - 1) ?? null,
    delta,
    percent: delta === null || breaks.length > 0 ? null : toPercent(delta, first),
  };
}

function tokenizerChanges(facts: readonly CommitFacts[]): number[] {
  const counted = facts.flatMap(({ tokenizer }, index) => (tokenizer ? { tokenizer, index } : []));
  return counted
    .slice(1)
    .flatMap(({ tokenizer, index }, at) => (tokenizer === counted[at]!.tokenizer ? [] : index));
}

function sumOrNull(values: readonly number[]): number | null {
  return values.length > 0 ? sum(values) : null;
}

export function byKindAndId(a: RowKey, b: RowKey): number {
  return ROW_KIND_NAMES.indexOf(a.kind) - ROW_KIND_NAMES.indexOf(b.kind) || byCodeUnit(a.id, b.id);
}
