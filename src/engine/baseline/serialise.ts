import { stringify } from 'safe-stable-stringify';
import type { Counts, KeyedEntry } from '../../model/entry.js';
import { kindOf, ROW_KIND_NAMES } from '../../model/row.js';
import { type Baseline, LATEST_FORMAT } from './baseline.js';

/**
 * Writes sorted JSON with one value on each line, and with no totals, times or facts about the machine. The
 * same figures therefore always give the same bytes, and git can merge two branches' baselines.
 */
export function serialiseBaseline({ counting, tokenizer, fixtures, entries }: Baseline): string {
  const all = [...entries.values()];
  const sections = ROW_KIND_NAMES.map((kind) => ({ kind, rows: all.filter((entry) => entry.kind === kind) }))
    .filter(({ kind, rows }) => rows.length > 0 || kindOf({ kind }).format === 1)
    .map(
      ({ kind, rows }) => [kind, Object.fromEntries(rows.map((row) => [row.id, writtenEntry(row)]))] as const,
    );
  const file = {
    format: counting === 1 && all.every(fitsFormat1) ? 1 : LATEST_FORMAT,
    counting,
    tokenizer,
    fixtures: Object.fromEntries(fixtures),
    entries: Object.fromEntries(sections),
  };
  return `${stringify(file, null, 2)}\n`;
}

function fitsFormat1({ kind, clients = {} }: KeyedEntry): boolean {
  return kindOf({ kind }).format === 1 && Object.keys(clients).length === 0;
}

/** Most values of an entry are zero, false or empty. They become undefined here, which JSON leaves out. */
function writtenEntry(entry: KeyedEntry): object {
  const { input, gate, error, pins, tools, steps, after, recounted } = entry;
  return {
    ...writtenCounts(entry),
    input,
    gate: gate === 'ceiling' ? gate : undefined,
    error: error || undefined,
    pins: unlessEmpty(pins),
    tools: unlessEmpty(tools),
    steps: unlessEmpty(steps?.map((counts) => ({ ...writtenCounts(counts), step: counts.step }))),
    after,
    recounted: recounted || undefined,
  };
}

function writtenCounts({ figures, clients, removedCharacters, filled, errorLike }: Counts): object {
  return {
    ...Object.fromEntries(Object.entries(figures ?? {}).filter(([, value]) => value > 0)),
    returned: figures?.returned,
    clients: unlessEmpty(clients),
    removedCharacters: removedCharacters || undefined,
    filled: unlessEmpty(filled),
    errorLike: errorLike || undefined,
  };
}

function unlessEmpty<Value extends object>(value: Value | undefined): Value | undefined {
  return value && Object.keys(value).length > 0 ? value : undefined;
}
